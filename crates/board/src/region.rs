//! A shape to cover with tiles: any set of squares.

use std::fmt;

use bitvec::vec::BitVec;
use itertools::iproduct;

use crate::board::write_grid;
use crate::{Rectangle, ShapeError, Square};

/// Any set of squares inside a rectangle. It prints as rows of `.` (in) and `#` (out).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    rows: u32,
    cols: u32,
    inside: BitVec,
}

impl Region {
    /// The largest area that the rectangle around a region may have.
    pub const MAX_AREA: u64 = 1 << 18;

    /// The squares of a `rows`×`cols` rectangle for which `inside` returns true. It calls `inside`
    /// once for each square, in reading order, and keeps one bit for each.
    ///
    /// ```
    /// # use queentile_board::Region;
    /// let stairs = Region::from_fn(3, 3, |square| square.col() <= square.row())?;
    /// assert_eq!(stairs.to_string(), "\
    ///     .##\n\
    ///     ..#\n\
    ///     ...");
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If a side is zero or the area is over [`MAX_AREA`](Self::MAX_AREA).
    pub fn from_fn(
        rows: u32,
        cols: u32,
        inside: impl FnMut(Square) -> bool,
    ) -> Result<Self, ShapeError> {
        let area = Rectangle::new(rows, cols)?.area();
        if area > Self::MAX_AREA {
            return Err(ShapeError::Area { area, limit: Self::MAX_AREA });
        }
        let inside = iproduct!(0..rows, 0..cols).map(Square::from).map(inside).collect();
        Ok(Self { rows, cols, inside })
    }

    /// The height of the enclosing rectangle.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width of the enclosing rectangle.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Whether `square` belongs to the region.
    pub fn contains(&self, square: Square) -> bool {
        square.row() < self.rows
            && square.col() < self.cols
            && self.inside[(square.row() * self.cols + square.col()) as usize]
    }

    /// The region's squares in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        self.inside.iter_ones().map(|i| Square::new(i as u32 / self.cols, i as u32 % self.cols))
    }
}

impl TryFrom<Rectangle> for Region {
    type Error = ShapeError;

    fn try_from(rectangle: Rectangle) -> Result<Self, ShapeError> {
        Self::from_fn(rectangle.rows(), rectangle.cols(), |square| Some(square) != rectangle.hole())
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.rows, self.cols, |square| if self.contains(square) { '.' } else { '#' })
    }
}
