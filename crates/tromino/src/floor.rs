use itertools::iproduct;
use queentile_board::{Rectangle, Region, ShapeError, Square};

use crate::{NoCover, rule};

/// The squares to cover. A call that takes a floor takes a `&Rectangle` or a `&Region`.
#[derive(Clone, Copy, Debug)]
pub struct Floor<'a>(Shape<'a>);

#[derive(Clone, Copy, Debug)]
enum Shape<'a> {
    Rectangle(Rectangle),
    Region(&'a Region),
}

/// What a cover remembers of its floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    pub rows: u32,
    pub cols: u32,
    pub hole: Option<Square>,
}

impl Outline {
    pub fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }
}

impl From<&Rectangle> for Floor<'_> {
    fn from(board: &Rectangle) -> Self {
        Self(Shape::Rectangle(*board))
    }
}

impl<'a> From<&'a Region> for Floor<'a> {
    fn from(region: &'a Region) -> Self {
        Self(Shape::Region(region))
    }
}

impl Floor<'_> {
    pub(crate) fn outline(self) -> Outline {
        match self.0 {
            Shape::Rectangle(board) => {
                Outline { rows: board.rows(), cols: board.cols(), hole: board.hole() }
            }
            Shape::Region(region) => {
                Outline { rows: region.rows(), cols: region.cols(), hole: None }
            }
        }
    }

    pub(crate) fn area(self) -> u64 {
        self.outline().area()
    }

    pub(crate) fn index(self, at: Square) -> Option<usize> {
        let Outline { rows, cols, .. } = self.outline();
        (at.row() < rows && at.col() < cols)
            .then(|| at.row() as usize * cols as usize + at.col() as usize)
    }

    pub(crate) fn needs_cover(self, at: Square) -> bool {
        match self.0 {
            Shape::Rectangle(board) => Some(at) != board.hole(),
            Shape::Region(region) => region.contains(at),
        }
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let Outline { rows, cols, .. } = self.outline();
        iproduct!(0..rows, 0..cols).map(Square::from)
    }

    /// Fails if this is a rectangle that has no cover.
    pub(crate) fn check_rule(self) -> Result<(), NoCover> {
        match self.0 {
            Shape::Rectangle(board) => rule::check(board),
            Shape::Region(_) => Ok(()),
        }
    }

    /// The floor as a set of squares, unless it is a rectangle too large for that.
    pub(crate) fn to_region(self) -> Result<Region, ShapeError> {
        match self.0 {
            Shape::Rectangle(board) => Region::try_from(board),
            Shape::Region(region) => Ok(region.clone()),
        }
    }
}
