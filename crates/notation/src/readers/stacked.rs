//! Lists that have a line for each queen.

use super::classify::Form;
use super::{guess, rows};
use crate::error::ErrorKind;
use crate::forms::{
    Entry, Header, Heading, LEAST_SIDE, Order, Setting, Sketch, entries, entry, lists, names,
};
use crate::shape::{Line, fields};
use crate::text::{Cursor, Result, among_rows, fault, is_digit, name};

/// The board of `first` and the names on the lines below it.
pub(super) fn names<'a>(
    first: &'a str,
    end: &mut Cursor<'a>,
    setting: Setting<'_>,
) -> Result<Sketch> {
    let (mut all, mut ahead, mut last) = (vec![first], *end, *end);
    while let Ok(Form::Name(text) | Form::Cells(text, _)) =
        Form::read_past_asides(&mut ahead, setting)
        && name(text.trim()).is_some()
        && all.len() <= setting.max_side as usize
    {
        all.push(text.trim());
        last = ahead;
    }
    // `a1` alone is a whole board of side 1.
    let alone =
        |fault| names::figure(&[first], setting).ok().filter(|it| it.rows == 1).ok_or(fault);
    names::figure(&all, setting).inspect(|_| *end = last).or_else(alone)
}

/// The board in a spreadsheet that has more columns than the row and the column, if one follows.
pub(super) fn sheet(
    header: &Header<'_>,
    end: &mut Cursor<'_>,
    setting: Setting<'_>,
) -> Result<Option<Sketch>> {
    let (mut ahead, mut all) = (*end, Vec::new());
    loop {
        let line = match Line::read(&mut ahead)? {
            Line::Aside(_) => continue,
            Line::Text(line, classes) if classes != 0 && line != header.text => line,
            _ => break,
        };
        let Some(&[(Heading::Row, row), (Heading::Column, col)]) = header.pick(line).as_deref()
        else {
            if !all.is_empty() && fields(line).nth(1).is_some() {
                return Err(fault(
                    line,
                    ErrorKind::Shape,
                    "this line does not fit the header above it",
                ));
            }
            break;
        };
        for text in [row, col] {
            all.push(
                entry(text)
                    .ok_or_else(|| fault(text, ErrorKind::Syntax, "expected a whole number"))?,
            );
        }
        *end = ahead;
    }
    // Under `board,row,col`, the queens of several boards would fill a corner of a larger one.
    let fills_a_corner = all.iter().all(|entry| entry.value <= all.len() as i64 / 4);
    if setting.side.is_none() && all.len() >= 4 * LEAST_SIDE && fills_a_corner {
        let message = "this table could hold the queens of several boards";
        return Err(
            fault(header.text, ErrorKind::Ambiguous, message).help("give each its own table")
        );
    }
    let setting = Setting { order: Order::RowFirst, ..setting };
    (!all.is_empty()).then(|| lists::pairs(&all, setting)).transpose()
}

/// What lines that each have one number, or each two, turn out to be.
pub(super) enum Reading {
    /// A count, or rows of a grid.
    Rows,
    /// The size of the grid below.
    Size,
    List(Sketch),
}

/// Reads the line `top`, which has the numbers in `all`, and the lines below that have as many.
pub(super) fn numbers<'a>(
    top: &'a str,
    mut all: Vec<Entry<'a>>,
    has_header: bool,
    cursor: &mut Cursor<'a>,
    setting: Setting<'a>,
) -> Result<Reading> {
    let (width, mut end, mut ahead) = (all.len(), *cursor, *cursor);
    let is_header = |text| Header::parse(text).is_some_and(|header| header.is_pure);
    let more = |text| {
        entries(text).filter(|it| it.len() == width && guess::may_be_listed(text, it, setting))
    };
    let title = loop {
        match Form::read(&mut ahead, setting) {
            _ if all.len() > width * (setting.max_side as usize + 1) => break None,
            Ok(Form::Aside(text)) if !is_header(text) => {}
            Ok(Form::Cells(text, _)) if let Some(more) = more(text) => {
                all.extend(more);
                end = ahead;
            }
            Ok(Form::Words(text)) if !is_header(text) => break Some(text),
            _ => break None,
        }
    };
    if !guess::is_a_list(top, &all, width, setting) {
        return Ok(Reading::Rows);
    }
    if let ([rows, cols], 2) = (&all[..], width)
        && all.iter().any(|entry| !setting.alphabet.could_be_squares(entry.text))
        && let Some(side) = rows::width_below(end, setting)
    {
        let message =
            format!("this size is {}×{}, but the grid's side is {side}", rows.text, cols.text);
        let fits = [rows.value, cols.value] == [side as i64; 2];
        return fits.then_some(Reading::Size).ok_or(fault(top, ErrorKind::Shape, message));
    }
    // Nothing else would show that the list had lost a line.
    let goes_on =
        title.is_some() && guess::next_cells(&mut ahead, setting).and_then(more).is_some();
    if let Some(title) = title.filter(|it| goes_on || it.trim_start().starts_with(is_digit)) {
        return Err(among_rows(title));
    }
    *cursor = end;
    lists::lines(&all, width, has_header, setting).map(Reading::List)
}
