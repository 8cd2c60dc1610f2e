//! The reader of a cover: a grid with a number or a letter on each square of a tile.

use std::fmt;
use std::io::Read;

use itertools::Itertools;

use super::margins::{characters, is_bare, is_packed, remove_margins};
use crate::error::{ErrorKind, ReadError};
use crate::forms::dimensions;
use crate::shape::{
    Kind, Line, Row, Table, Tree, is_dashes, is_header_of_r, starts_a_tree, statement,
    without_code, without_label_of_r,
};
use crate::text::{
    Conventions, Cursor, Fault, Result, Source, Spot, Topic, among_rows, fault, is_title,
    whole_float, words,
};
use crate::wording::quoted;

/// More than the largest cover that is checked.
const MOST_CELLS: usize = 1 << 22;

/// What a handed-in cover has on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// No tile.
    Bare,
    /// The tile with this number, which is at least 1.
    Number(u64),
    /// A tile that has this letter, as others that do not touch it may.
    Letter(char),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare => f.write_str("*"),
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// Reads the rows of a cover, which may be of any lengths. Its tiles have all numbers or all
/// letters. A square with no tile is `0`, `-1`, one of `* # . _ -`, an empty cell, or an `X` that
/// is not part of a tile.
///
/// ```
/// use queentile_notation::{Label, read_labels};
///
/// let rows = read_labels("7 0\n7 7".as_bytes())?;
/// assert_eq!(rows[0], [Label::Number(7), Label::Bare]);
/// assert_eq!(read_labels("A*\nAA".as_bytes())?[1], [Label::Letter('A'); 2]);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
///
/// # Errors
/// If there is no row, or a square holds anything else.
pub fn read_labels(input: impl Read) -> Result<Vec<Vec<Label>>, ReadError> {
    read_labels_with(input, &Conventions::new())
}

/// As [`read_labels`], and reports the titles that it skips as `conventions` ask.
///
/// # Errors
/// As [`read_labels`].
pub fn read_labels_with(
    mut input: impl Read,
    conventions: &Conventions,
) -> Result<Vec<Vec<Label>>, ReadError> {
    Source::new(&mut input as &mut dyn Read, Topic::Cover, conventions).read(cover)
}

fn cover(cursor: &mut Cursor<'_>) -> Result<Vec<Vec<Label>>> {
    let (start, alphabet) = (cursor.rest, cursor.alphabet());
    let (lines, tree) = lines(cursor)?;
    let is_numbered =
        |text: &&str| text.contains(|c| matches!(c, '1'..='9')) && !alphabet.has_word(text);
    let lone_words =
        lines.iter().filter(|text| words(text).count() == 1 && alphabet.has_word(text));
    let has_numbers = tree.is_some()
        || lines.iter().copied().filter(is_numbered).count() > lone_words.count()
        || lines.last().is_some_and(is_numbered);
    // Among tiles with letters, one word alone is a row, unless it comes first and has another length.
    let length = |text: &str| text.trim().chars().count();
    let is_odd = |text: &str| {
        lines.len() > 2
            && text == lines[0].trim()
            && lines[1..].iter().all(|it| length(it) != length(text))
    };
    let is_title = |text: &str| {
        text.ends_with(':') && text.contains(char::is_alphabetic)
            || text == "YES"
            || (has_numbers || words(text).nth(1).is_some() || is_odd(text))
                && is_title(text, alphabet)
    };
    let is_packed = tree.is_none()
        && lines.iter().all(|text| is_title(text.trim()) || words(text).nth(1).is_none());
    let (mut table, mut title) = (Table::new(), None);
    for &text in lines.iter().filter(|text| is_packed || !is_dashes(text)) {
        if is_title(text.trim()) {
            title = title.or(Some(text).filter(|_| {
                table.height() > 1 || table.height() == 1 && dimensions(table.row(0).text).is_none()
            }));
            // The `YES` that a judge asks for says only that a cover follows.
            if text.trim() != "YES" {
                cursor.skip(Spot::of(text));
            }
        } else if let Some(title) = title {
            return Err(among_rows(title));
        } else if tree.as_ref().is_some_and(|tree| {
            table.height() > 0
                || tree.root().raw().as_ptr() < text.as_ptr()
                || dimensions(text).is_none()
        }) {
            return Err(fault(
                text,
                ErrorKind::Syntax,
                "this line stands outside the brackets of the cover",
            ));
        } else {
            // Tabs that only indent a row are not empty cells.
            table.push(if text.trim().contains(' ') { text.trim() } else { text });
        }
    }
    let Some(tree) = &tree else { return labels(table, start) };
    let mut grids = tree.root().under("grid").filter(|grid| grid.kind() == Kind::List);
    let (list, second) = (grids.next().unwrap_or(tree.top()), grids.next());
    second.map_or(Ok(()), |second| Err(second_cover(second.raw())))?;
    if let Some(stray) = list
        .items()
        .find(|it| it.kind() != Kind::List)
        .filter(|_| list.items().any(|it| it.kind() == Kind::List))
    {
        return Err(fault(
            stray.raw(),
            ErrorKind::Syntax,
            format!("{} stands outside the brackets of a row", quoted(stray.text())),
        ));
    }
    list.table()?.rows().for_each(|row| table.push_cells(row.text, row.cells.iter().copied()));
    labels(table, start).map_err(|fault| tree.located(fault))
}

/// The lines of text other than borders, and the nested list if there is one.
fn lines<'a>(cursor: &mut Cursor<'a>) -> Result<(Vec<&'a str>, Option<Tree<'a>>)> {
    let (mut lines, mut tree, mut bytes) = (Vec::new(), None, 0);
    let alphabet = cursor.alphabet();
    loop {
        let (text, classes) = match Line::read(cursor)? {
            Line::End => return Ok((lines, tree)),
            Line::Text(text, classes) => (without_label_of_r(text), classes),
            _ => continue,
        };
        bytes += text.len() + 1;
        match without_code(text, alphabet) {
            _ if bytes > MOST_CELLS * 4 => {
                return Err(fault(text, ErrorKind::Limit, "this is far longer than any cover"));
            }
            _ if is_header_of_r(text) => {}
            Some(list) if starts_a_tree(list, classes, alphabet) => {
                cursor.move_to(list);
                if tree.replace(statement(cursor)?).is_some() {
                    return Err(second_cover(list));
                }
            }
            Some(list) if words(list).next().is_some() && !alphabet.has_word(list) => {
                lines.push(list)
            }
            _ if text.contains([']', '}']) && words(text).next().is_none() => {}
            _ => lines.push(text),
        }
    }
}

fn second_cover(at: &str) -> Fault {
    fault(at, ErrorKind::Extra, "a second cover starts here, but one is checked at a time")
}

fn labels<'a>(mut table: Table<'a>, start: &str) -> Result<Vec<Vec<Label>>> {
    remove_margins(&mut table)?;
    if table.height() == 0 {
        return Err(fault(start, ErrorKind::Missing, "the input holds no cover"));
    }
    let is_packed = is_packed(table.rows());
    let squares = |row: Row<'_, 'a>| {
        if is_packed { characters(row.cells[0]).collect_vec() } else { row.cells.to_vec() }
    };
    let rows = table.rows().map(squares).collect_vec();
    let find = |value| rows.iter().flatten().find(|cell| whole_float(cell) == Some(value));
    if let (Some(zero), Some(_)) = (find(0), find(-1)) {
        let message = "this 0 could be a tile's number, or a square with no tile as -1 is";
        return Err(fault(zero, ErrorKind::Ambiguous, message).help("number the tiles from 1"));
    }
    let is_numbered =
        rows.iter().flatten().any(|cell| cell.starts_with(|c| matches!(c, '1'..='9')));
    let at = |row: usize, col: usize| rows.get(row)?.get(col);
    let label = |row: usize, col: usize, cell: &str| {
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let is_alone = || around.iter().all(|&(row, col)| at(row, col) != Some(&cell));
        // A number too large to hold would be the same as every other such number.
        match (cell, whole_float(cell), cell.parse::<char>()) {
            _ if is_bare(cell) => Ok(Label::Bare),
            ("X" | "x", ..) if is_numbered || is_alone() => Ok(Label::Bare),
            (_, Some(number @ 1..), _) if number < i64::MAX => {
                Ok(Label::Number(number.unsigned_abs()))
            }
            (.., Ok(letter)) if letter.is_ascii_alphabetic() && !is_numbered => {
                Ok(Label::Letter(letter))
            }
            _ => {
                let what = if is_numbered { "a tile's number" } else { "a tile's letter" };
                Err(fault(cell, ErrorKind::Symbol, format!("{} is not {what}", quoted(cell)))
                    .help("write `0` or `*` where there is no tile"))
            }
        }
    };
    let row = |(row, cells): (usize, &Vec<&str>)| {
        cells.iter().enumerate().map(|(col, cell)| label(row, col, cell)).collect()
    };
    rows.iter().enumerate().map(row).collect()
}
