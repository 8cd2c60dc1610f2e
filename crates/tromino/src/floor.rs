use itertools::iproduct;
use queentile_board::{Rectangle, Region, ShapeError, Square};

/// The squares to cover. A call that takes a floor takes a `&Rectangle` or a `&Region`.
#[derive(Clone, Copy, Debug)]
pub struct Floor<'a> {
    rows: u32,
    cols: u32,
    hole: Option<Square>,
    region: Option<&'a Region>,
}

impl From<&Rectangle> for Floor<'_> {
    fn from(board: &Rectangle) -> Self {
        Self { rows: board.rows(), cols: board.cols(), hole: board.hole(), region: None }
    }
}

impl<'a> From<&'a Region> for Floor<'a> {
    fn from(region: &'a Region) -> Self {
        Self { rows: region.rows(), cols: region.cols(), hole: None, region: Some(region) }
    }
}

impl Floor<'_> {
    pub(crate) fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub(crate) fn index(self, at: Square) -> Option<usize> {
        (at.row() < self.rows && at.col() < self.cols)
            .then(|| at.row() as usize * self.cols as usize + at.col() as usize)
    }

    pub(crate) fn needs_cover(self, at: Square) -> bool {
        Some(at) != self.hole && self.region.is_none_or(|region| region.contains(at))
    }

    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        iproduct!(0..self.rows, 0..self.cols).map(Square::from)
    }

    /// The floor as a set of squares, unless it is a rectangle too large for that.
    pub(crate) fn to_region(self) -> Result<Region, ShapeError> {
        let from_rectangle = || Region::from_fn(self.rows, self.cols, |at| self.needs_cover(at));
        self.region.cloned().map_or_else(from_rectangle, Ok)
    }
}
