//! What each cell of a cover means: a tile's number, a tile's letter, or no tile.

use std::fmt;

use itertools::Itertools;

use super::Question;
use crate::error::ErrorKind;
use crate::text::{Result, fault, whole_float};
use crate::wording::quoted;

/// What a handed-in cover has on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// No tile.
    Bare,
    /// The tile with this number. It is 0 only if the reader was told where the hole is.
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

/// Whether `cell` says that its square has no tile, wherever it stands.
pub(super) fn is_bare(cell: &str) -> bool {
    matches!(cell, "" | "*" | "#" | "." | "_" | "-") || matches!(whole_float(cell), Some(0 | -1))
}

/// The label of each cell. What stands on the holes of the `question` marks a square with no tile,
/// unless a tile has it too. If that mark is not 0, three zeros are a tile.
pub(super) fn labels(rows: &[Vec<&str>], question: Option<&Question>) -> Result<Vec<Vec<Label>>> {
    let at = |row: usize, col: usize| rows.get(row)?.get(col).copied();
    let cells = || rows.iter().flatten().copied();
    let holes = question.filter(|it| it.is_shape_of(rows)).map_or(&[][..], |it| &it.holes);
    let on_holes = holes.iter().filter_map(|&(row, col)| at(row, col)).collect_vec();
    let mark = on_holes.first().copied().filter(|&mark| {
        let count = cells().filter(|&cell| cell == mark).count();
        count != 3 && count == on_holes.iter().filter(|&&cell| cell == mark).count()
    });
    let is_zero = |cell: &str| whole_float(cell) == Some(0);
    let zeros = cells().filter(|cell| is_zero(cell)).collect_vec();
    let is_zero_a_tile =
        zeros.len() == 3 && !holes.is_empty() && !on_holes.into_iter().any(is_zero);
    if let Some(zero) = zeros.first().filter(|_| holes.is_empty())
        && cells().any(|cell| whole_float(cell) == Some(-1))
    {
        let message = "this 0 could be a tile's number, or a square with no tile as -1 is";
        return Err(fault(zero, ErrorKind::Ambiguous, message).help("number the tiles from 1"));
    }
    let is_numbered =
        cells().any(|cell| Some(cell) != mark && cell.starts_with(|c| matches!(c, '1'..='9')));
    let label = |row: usize, col: usize, cell: &str| {
        let (above, left) = (at(row.wrapping_sub(1), col), at(row, col.wrapping_sub(1)));
        let is_alone = || ![above, left, at(row + 1, col), at(row, col + 1)].contains(&Some(cell));
        // A number too large to hold would be the same as every other such number.
        match (cell, whole_float(cell), cell.parse::<char>()) {
            (_, Some(0), _) if is_zero_a_tile => Ok(Label::Number(0)),
            _ if Some(cell) == mark || is_bare(cell) => Ok(Label::Bare),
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
