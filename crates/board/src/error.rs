//! The errors from making a board, and from reading the name of a square or a move.

use crate::Square;

/// Why a board, puzzle, rectangle or region cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A side is zero or too long.
    #[error("a side of {side} is out of range: it must be from 1 to {limit}")]
    Side {
        /// The side asked for.
        side: u64,
        /// The longest side allowed.
        limit: u32,
    },
    /// A region has too many squares.
    #[error("{area} squares is over the limit of {limit} for a region or a count")]
    Area {
        /// Rows times columns.
        area: u64,
        /// The largest area allowed.
        limit: u64,
    },
    /// A square lies outside the board.
    #[error("square {square} is off the {rows}×{cols} board{}", counting_hint(*square, *rows, *cols))]
    OffBoard {
        /// The square.
        square: Square,
        /// The board's height.
        rows: u32,
        /// The board's width.
        cols: u32,
    },
    /// A square was given twice.
    #[error("square {0} is given twice")]
    Repeated(Square),
}

/// Why a text does not name a square or a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// The text is not `ROW,COL`.
    #[error("`{}` is not a row and a column, such as `1,4`", .0.escape_debug())]
    NotCoordinates(String),
    /// The text is neither a chess name nor `ROW,COL`.
    #[error("`{}` is not a square, such as `e7` or `1,4`", .0.escape_debug())]
    NotASquare(String),
    /// The text is not two squares.
    #[error("`{}` is not a move, such as `Qe7-d8` or `1,4-0,3`", .0.escape_debug())]
    NotAMove(String),
    /// The square that is named lies outside the board.
    #[error("{name} is off the {side}×{side} board")]
    OffBoard {
        /// The square's name, as it was written.
        name: String,
        /// The board's side.
        side: u32,
    },
}

fn counting_hint(square: Square, rows: u32, cols: u32) -> String {
    if square.row() <= rows && square.col() <= cols {
        let last = Square::new(rows.saturating_sub(1), cols.saturating_sub(1));
        format!(": counting starts at 0, so the last square is {last}")
    } else {
        String::new()
    }
}

pub(crate) fn check_side(side: u64, limit: u32) -> Result<u32, ShapeError> {
    let fits = (1..=u64::from(limit)).contains(&side);
    fits.then_some(side as u32).ok_or(ShapeError::Side { side, limit })
}

pub(crate) fn check_square(square: Square, rows: u32, cols: u32) -> Result<(), ShapeError> {
    let inside = square.row() < rows && square.col() < cols;
    inside.then_some(()).ok_or(ShapeError::OffBoard { square, rows, cols })
}
