//! The eight ways to rotate or reflect a square board.

use crate::Square;

/// One of the eight rotations and reflections of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    transpose: bool,
    flip_rows: bool,
    flip_cols: bool,
}

impl Symmetry {
    /// All eight symmetries. The first one changes nothing.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..8).map(|i| Self { flip_cols: i & 1 != 0, flip_rows: i & 2 != 0, transpose: i & 4 != 0 })
    }

    /// The square to which this symmetry moves `square`, on a board of this `side`.
    ///
    /// # Panics
    /// If the square is off the board.
    #[inline]
    pub fn apply(self, square: Square, side: u32) -> Square {
        let (row, col) = (square.row(), square.col());
        assert!(row < side && col < side, "square {square} is off a board of side {side}");
        let (row, col) = if self.transpose { (col, row) } else { (row, col) };
        let flip = |wanted: bool, at: u32| if wanted { side - 1 - at } else { at };
        Square::new(flip(self.flip_rows, row), flip(self.flip_cols, col))
    }
}
