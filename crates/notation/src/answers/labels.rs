//! A cover as a grid: a number or a letter on each square of a tile.

use std::fmt;
use std::io::Read;

use super::table::{self, is_bare, number};
use super::{MOST_BYTES, filled_lines};
use crate::chars::quoted;
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, ReadError};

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
/// letters. A square with no tile is `0`, `-1`, one of `* # . _ -`, an empty cell, or among
/// numbers an `X`.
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
pub fn read_labels(mut input: impl Read) -> std::result::Result<Vec<Vec<Label>>, ReadError> {
    let lines = filled_lines(&mut input, MOST_BYTES)?;
    let rows = table::rows(&lines)?;
    let all = || rows.iter().flat_map(|(line, cells)| cells.iter().map(move |cell| (*line, *cell)));
    if let Some((line, zero)) = all()
        .find(|(_, cell)| number(cell) == Some(0))
        .filter(|_| all().any(|(_, cell)| number(cell) == Some(-1)))
    {
        let message = "this 0 could be a tile's number, or a square with no tile as -1 is";
        return Err(line
            .error(zero, ErrorKind::Ambiguous, message)
            .with_help("number the tiles from 1"));
    }
    let is_numbered = all().any(|(_, cell)| cell.starts_with(|c| matches!(c, '1'..='9')));
    rows.iter()
        .map(|(line, cells)| cells.iter().map(|cell| label(line, cell, is_numbered)).collect())
        .collect()
}

fn label(line: &Line, cell: &str, is_numbered: bool) -> Result<Label> {
    // A number too large to hold would be the same as every other such.
    let number = number(cell).filter(|number| (1..i64::MAX).contains(number));
    match (cell, number.map(i64::unsigned_abs), cell.parse::<char>()) {
        _ if is_bare(cell) => Ok(Label::Bare),
        ("X" | "x", ..) if is_numbered => Ok(Label::Bare),
        (_, Some(number), _) => Ok(Label::Number(number)),
        (_, _, Ok(letter)) if letter.is_ascii_alphabetic() && !is_numbered => {
            Ok(Label::Letter(letter))
        }
        _ => {
            let what = if is_numbered { "a tile's number" } else { "a tile's letter" };
            let message = format!("{} is not {what}", quoted(cell));
            // A row of a list may go on over later lines.
            let is_here = line.text.as_bytes().as_ptr_range().contains(&cell.as_ptr());
            let place = if is_here { line.place(cell) } else { line.start() };
            Err(place
                .error(ErrorKind::Symbol, message)
                .with_help("write `0` or `*` where there is no tile"))
        }
    }
}
