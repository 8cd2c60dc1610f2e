//! How an input names its squares.

use crate::text::Origin;

/// The way in which a figure's squares were written, so that a message can name them in that way
/// too. A grid names no square: it gets numbers if it is a placement to check, and otherwise chess
/// names.
///
/// ```
/// # use queentile_notation::Coordinates;
/// assert_eq!(Coordinates::CHESS.square((1, 4), 8), "e7");
/// assert_eq!(Coordinates::CHESS.square((1, 4), 32), "1,4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinates {
    pub(crate) style: Style,
    /// `None` if the numbers could count from 0 or from 1.
    pub(crate) origin: Option<Origin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Chess,
    RowFirst,
    ColumnFirst,
    /// The grid of a placement, whose squares are named row first.
    Drawn,
}

impl Coordinates {
    /// Chess names on a board of up to 26 columns, and `ROW,COL` from 0 on a larger one.
    pub const CHESS: Self = Self { style: Style::Chess, origin: Some(Origin::Zero) };

    pub(crate) fn numbers(origin: Option<Origin>) -> Self {
        Self { style: Style::RowFirst, origin }
    }

    /// Whether the input did not show where its numbers start. They were then read from 0.
    pub fn is_assumed(self) -> bool {
        self.origin.is_none()
    }

    /// Whether the input was a placement to check, drawn as a grid.
    pub fn is_drawn(self) -> bool {
        self.style == Style::Drawn
    }

    /// The name of a square, which is given as its row and column from 0 on a board of this `side`.
    pub fn square(self, (row, col): (u32, u32), side: u32) -> String {
        let (row, col) = (self.row(row, side), self.column(col, side));
        match self.style {
            _ if self.has_letters(side) => col + &row,
            Style::ColumnFirst => format!("{col},{row}"),
            _ => format!("{row},{col}"),
        }
    }

    /// The label of a row of a board of this `side`.
    pub fn row(self, row: u32, side: u32) -> String {
        if self.has_letters(side) { side.saturating_sub(row).to_string() } else { self.number(row) }
    }

    /// The label of a column of a board of this `side`.
    pub fn column(self, col: u32, side: u32) -> String {
        let letter = ('a'..='z').nth(col as usize).filter(|_| self.has_letters(side));
        letter.map_or_else(|| self.number(col), String::from)
    }

    fn has_letters(self, side: u32) -> bool {
        self.style == Style::Chess && side <= 26
    }

    fn number(self, index: u32) -> String {
        (u64::from(index) + u64::from(self.origin.unwrap_or_default().first())).to_string()
    }
}
