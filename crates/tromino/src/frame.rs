use std::ops::Range;

use queentile_board::Square;

use crate::Tile;

/// A rectangle of squares, not empty, that ends by 2^31.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Frame {
    pub fn row_range(self) -> Range<u32> {
        self.top..self.top + self.rows
    }

    pub fn col_range(self) -> Range<u32> {
        self.left..self.left + self.cols
    }

    /// The squares in both, if any.
    pub fn meet(self, other: Self) -> Option<Self> {
        let (top, left) = (self.top.max(other.top), self.left.max(other.left));
        let rows = self.row_range().end.min(other.row_range().end).saturating_sub(top);
        let cols = self.col_range().end.min(other.col_range().end).saturating_sub(left);
        (rows > 0 && cols > 0).then_some(Self { top, left, rows, cols })
    }

    pub fn touches(self, tile: Tile) -> bool {
        let inside = |at: &Square| {
            self.row_range().contains(&at.row()) && self.col_range().contains(&at.col())
        };
        tile.squares().iter().any(inside)
    }
}
