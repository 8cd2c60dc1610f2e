//! The reader of a size and a hole.
//!
//! ```text
//! input = header? size (row column)?
//! size  = side | rows "x" columns | rows columns, but only before a hole or below a header
//! ```

use std::io::Read;

use itertools::Itertools;

use super::numbers::line;
use crate::error::{ErrorKind, ReadError};
use crate::forms::{Header, Heading, Number, Order, heading, numbers, power, title_or_header};
use crate::place::Place;
use crate::shape::{Line, fields};
use crate::text::{Conventions, Cursor, Origin, Result, Source, Spot, Topic, fault};

const FORM: &str = "write the side or ROWSxCOLS, then the hole's row and column";
const MAX_SIDE: u64 = 1 << 31;

/// A rectangle with sides from 1 to 2^31, and perhaps a hole inside it.
#[derive(Clone, Debug)]
pub struct Size {
    place: Place,
    rows: u32,
    cols: u32,
    hole: Option<(u32, u32)>,
}

impl Size {
    /// Where it starts in the input.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The hole's row and column, from 0.
    pub fn hole(&self) -> Option<(u32, u32)> {
        self.hole
    }
}

/// Reads a size (`8`, `2^20` or `6x9`) and then, if there is one, the hole's row and column. A
/// header such as `size,col,row` or `k row col` gives the numbers another order or meaning.
///
/// # Errors
/// If the input holds anything else, a side is out of range, or the hole is off the board.
pub fn read_size(input: &mut dyn Read, conventions: &Conventions) -> Result<Size, ReadError> {
    Source::new(input, Topic::Numbers, conventions)
        .read(|cursor| parts(cursor)?.checked(conventions.origin.unwrap_or_default(), cursor))
}

/// Reads the side of a square board: `8`, `2^3` or `8x8`.
///
/// # Errors
/// If `text` is anything else, or the side is not from 1 to 2^31.
pub fn read_side(text: &str) -> Result<u32, ReadError> {
    match read_size(&mut text.as_bytes(), &Conventions::new())? {
        Size { rows, cols, hole: None, .. } if rows == cols => Ok(rows),
        Size { place, .. } => {
            let message = "expected the side of a square board, such as 8 or 2^3";
            Err(ReadError::new(place, message).with_kind(ErrorKind::Shape))
        }
    }
}

/// Which number is which.
struct Parts<'a> {
    sides: [Number<'a>; 2],
    hole: Option<[Number<'a>; 2]>,
}

fn parts<'a>(cursor: &mut Cursor<'a>) -> Result<Parts<'a>> {
    let (mut all, mut header) = (Vec::new(), None);
    while all.len() < 5 {
        let before = *cursor;
        let Some((text, numbers)) = line(cursor, !all.is_empty())? else { break };
        all.extend(numbers);
        let Some(names) = Header::parse(text).filter(|_| all.is_empty()) else { continue };
        let mut ahead = before;
        if let [_, Line::Text(next, _)] = [Line::read(&mut ahead)?, Line::read(&mut ahead)?]
            && let Some(parts) = among_other_columns(&names, next)
        {
            *cursor = ahead;
            while let Some((_, more)) = line(cursor, true)? {
                more.first()
                    .map_or(Ok(()), |extra| Err(fault(extra.text, ErrorKind::Extra, ENDED)))?;
            }
            return Ok(parts);
        }
        header = Some(names);
    }
    let Some(mut header) = header else { return in_usual_order(&all, cursor) };
    // `size` names both numbers of `6x9`.
    if let Some(at) = header.headings.iter().position(|&heading| heading == Heading::Side)
        && all.get(at + 1).is_some_and(|next| next.after_times)
    {
        header.headings.splice(at..=at, [Heading::Height, Heading::Width]);
    }
    let named = header.headings.iter().copied().zip(all.iter().copied());
    let is_unusual = header.order() != Order::RowFirst && all.len() > 2
        || header.puts(Heading::Width, Heading::Height)
        || header.puts(Heading::Row, Heading::Side)
        || header.headings.contains(&Heading::Exponent);
    match by_heading(named).filter(|_| header.headings.len() == all.len()) {
        Some(parts) => Ok(parts),
        None if is_unusual && !all.is_empty() => Err(title_or_header(header.text)),
        None => in_usual_order(&all, cursor),
    }
}

const ENDED: &str = "the input should end before this";

/// The parts of a spreadsheet's line that has other columns too, as under `id,size,row,col`.
fn among_other_columns<'a>(header: &Header<'_>, line: &'a str) -> Option<Parts<'a>> {
    let names = fields(header.text).collect_vec();
    // Beside `m`, `n` is only one of two sides. After `rows,cols`, any two names may be the hole's.
    let is_usual = names.iter().any(|name| name.eq_ignore_ascii_case("m"))
        || header.headings.len() == 2 && names.len() == 4 && heading(names[0]).is_some();
    let number = |text| numbers(text).ok()?.into_iter().exactly_one().ok();
    let named = header.pick(line).filter(|_| !is_usual)?.into_iter();
    by_heading(named.map(|(name, text)| Some((name, number(text)?))).collect::<Option<Vec<_>>>()?)
}

/// The parts, if the headings name a whole size and perhaps a whole hole.
fn by_heading<'a>(named: impl IntoIterator<Item = (Heading, Number<'a>)>) -> Option<Parts<'a>> {
    use Heading::{Column, Exponent, Height, Row, Side, Width};
    let named = named.into_iter().sorted_by_key(|&(heading, _)| heading).collect_vec();
    let (size, hole) = match named[..] {
        [ref size @ .., (Row, row), (Column, col)] => (size, Some([row, col])),
        _ => (&named[..], None),
    };
    let sides = match *size {
        [(Side, side)] => [side; 2],
        [(Exponent, k)] => [Number { value: power(2, k.value), ..k }; 2],
        [(Height, rows), (Width, cols)] => [rows, cols],
        _ => return None,
    };
    Some(Parts { sides, hole })
}

fn in_usual_order<'a>(numbers: &[Number<'a>], cursor: &Cursor<'_>) -> Result<Parts<'a>> {
    let fail = |at: &str, kind, message: &str| Err(fault(at, kind, message).help(FORM));
    if let Some(number) = numbers.iter().skip(2).find(|number| number.after_times) {
        return fail(number.text, ErrorKind::Syntax, "only the size may have an `x`, and only one");
    }
    let (sides, hole) = match *numbers {
        [] => return fail(cursor.rest, ErrorKind::Missing, "the input holds no size"),
        [side] => ([side; 2], None),
        [rows, cols] if cols.after_times => ([rows, cols], None),
        [_, second] => {
            let message = "this could be the width, or the row of a hole without its column";
            return fail(second.text, ErrorKind::Ambiguous, message);
        }
        [_, cols, row] if cols.after_times => {
            return fail(row.text, ErrorKind::Missing, "the hole has a row but no column");
        }
        [side, row, col] => ([side; 2], Some([row, col])),
        [rows, cols, row, col] => ([rows, cols], Some([row, col])),
        [_, _, _, _, extra, ..] => return fail(extra.text, ErrorKind::Extra, ENDED),
    };
    Ok(Parts { sides, hole })
}

impl Parts<'_> {
    fn checked(self, origin: Origin, cursor: &Cursor<'_>) -> Result<Size> {
        if let Some(side) = self.sides.iter().find(|side| !(1..=MAX_SIDE).contains(&side.value)) {
            return Err(fault(
                side.text,
                ErrorKind::Range,
                "a side must be from 1 to 2^31 (2147483648)",
            ));
        }
        let ([rows, cols], first) = (self.sides.map(|side| side.value), u64::from(origin.first()));
        let mut numbers = self.hole.into_iter().flatten().zip([rows, cols]);
        let outside =
            numbers.find(|(number, length)| !(first..first + length).contains(&number.value));
        let hole = self.hole.map(|hole| hole.map(|number| number.value));
        if let Some(((number, _), [row, col])) = outside.zip(hole) {
            let message = format!("the hole's square {row},{col} is off the {rows}×{cols} board");
            if row > rows || col > cols {
                return Err(fault(number.text, ErrorKind::Range, message).help(FORM));
            }
            let last = format!("{},{}", rows - 1 + first, cols - 1 + first);
            let message =
                format!("{message}: counting starts at {first}, so the last square is {last}");
            return Err(fault(number.text, ErrorKind::Origin, message));
        }
        let hole = hole.map(|[row, col]| ((row - first) as u32, (col - first) as u32));
        let place = cursor.place(Spot::of(self.sides[0].text));
        Ok(Size { place, rows: rows as u32, cols: cols as u32, hole })
    }
}
