//! A rectangle to cover with tiles. It may have one hole.

use std::fmt;

use crate::error::{check_side, check_square};
use crate::{ShapeError, Square};

/// A rectangular board that may lack one square, its hole. It prints as `ROWS×COLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rectangle {
    rows: u32,
    cols: u32,
    hole: Option<Square>,
}

impl Rectangle {
    /// The longest side.
    pub const MAX_SIDE: u32 = 1 << 31;

    /// A rectangle without a hole.
    ///
    /// # Errors
    /// If a side is not from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: u32, cols: u32) -> Result<Self, ShapeError> {
        check_side(rows.into(), Self::MAX_SIDE)?;
        check_side(cols.into(), Self::MAX_SIDE)?;
        Ok(Self { rows, cols, hole: None })
    }

    /// The same rectangle with `hole` as its one missing square. A rectangle of any size is stored
    /// as only a few numbers.
    ///
    /// ```
    /// # use queentile_board::{Rectangle, Region};
    /// let board = Rectangle::new(2, 5)?.with_hole((0, 3))?;
    /// assert_eq!(Region::try_from(board)?.to_string(), "\
    ///     ...#.\n\
    ///     .....");
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If the hole is off the board.
    pub fn with_hole(self, hole: impl Into<Square>) -> Result<Self, ShapeError> {
        let hole = hole.into();
        check_square(hole, self.rows, self.cols)?;
        Ok(Self { hole: Some(hole), ..self })
    }

    /// The height.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> u32 {
        self.cols
    }

    /// The missing square, if any.
    pub fn hole(self) -> Option<Square> {
        self.hole
    }

    /// Rows times columns, the hole included.
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
