//! What every written form of a board comes to.

use crate::coordinates::Coordinates;
use crate::place::Place;
use crate::text::Role;

/// A square that is not free, counted from 0 at the top left. Marks sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub(crate) row: u32,
    pub(crate) col: u32,
    pub(crate) role: Role,
}

impl Mark {
    /// The row and the column.
    pub fn square(self) -> (u32, u32) {
        (self.row, self.col)
    }

    /// What stands on the square.
    pub fn role(self) -> Role {
        self.role
    }
}

/// A rectangle of squares, some of them marked: a board, a puzzle or a region as it was written.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(crate) place: Place,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) marks: Vec<Mark>,
    pub(crate) coordinates: Coordinates,
}

impl Figure {
    /// Where it starts in the input.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// How its squares were written.
    pub fn coordinates(&self) -> Coordinates {
        self.coordinates
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The squares that are not free, in reading order. Each is inside the figure, and none comes
    /// twice.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The row and column of each mark that has this `role`.
    pub fn squares(&self, role: Role) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.marks.iter().filter(move |mark| mark.role == role).map(|mark| mark.square())
    }
}
