use std::ops::Range;

use queentile_board::Square;

use crate::Tile;

/// A rectangular part of a cover, from [`Cover::window`](crate::Cover::window) or
/// [`Cover::whole`](crate::Cover::whole).
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    pub(crate) cover: &'a crate::Cover,
    pub(crate) frame: Frame,
}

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

impl<'a> Window<'a> {
    /// The cover that this is a part of.
    pub fn cover(self) -> &'a crate::Cover {
        self.cover
    }

    /// The top left square.
    pub fn origin(self) -> Square {
        Square::new(self.frame.top, self.frame.left)
    }

    /// The height.
    pub fn rows(self) -> u32 {
        self.frame.rows
    }

    /// The width.
    pub fn cols(self) -> u32 {
        self.frame.cols
    }

    /// Rows times columns.
    pub fn area(self) -> u64 {
        u64::from(self.rows()) * u64::from(self.cols())
    }

    /// The cells in reading order, computed a stretch at a time.
    pub fn cells(self) -> impl Iterator<Item = crate::Cell> + 'a {
        const STRETCH: u32 = 4096;
        let columns = self.frame.col_range();
        let starts =
            itertools::iproduct!(self.frame.row_range(), columns.clone().step_by(STRETCH as usize));
        starts.flat_map(move |(row, col)| {
            let mut cells = vec![crate::Cell::default(); STRETCH.min(columns.end - col) as usize];
            self.cover.read_row(Square::new(row, col), &mut cells);
            cells
        })
    }

    /// The tiles that have a square in the window, with their numbers, in order of number.
    pub fn tiles(self) -> impl Iterator<Item = (u64, Tile)> + 'a {
        self.cover.tiles_near(self.frame).filter(move |&(_, tile)| self.frame.touches(tile))
    }
}
