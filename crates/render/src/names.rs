//! What a picture calls the rows, columns and moves of a board of queens.

use queentile_board::read::Coordinates;
use queentile_board::{Move, Square};

/// The longest side whose columns have letters.
const LONGEST_LETTERED: u32 = 26;

#[derive(Clone, Copy)]
pub(crate) struct Names {
    pub side: u32,
    coordinates: Coordinates,
    /// What is added to each row and column before it is named.
    shift: u32,
}

impl Names {
    /// Chess names, or on a larger board numbers that count from `first`.
    pub fn chess(side: u32, first: u32) -> Self {
        let shift = if side > LONGEST_LETTERED { first } else { 0 };
        Self { side, coordinates: Coordinates::CHESS, shift }
    }

    /// The names that an input used.
    pub fn as_read(side: u32, coordinates: Coordinates) -> Self {
        Self { side, coordinates, shift: 0 }
    }

    pub fn row(self, row: u32) -> String {
        self.coordinates.row(row + self.shift, self.side)
    }

    pub fn column(self, col: u32) -> String {
        self.coordinates.column(col + self.shift, self.side)
    }

    pub fn square(self, square: Square) -> String {
        self.shifted(square).name(self.side)
    }

    pub fn step(self, step: Move) -> String {
        Move::new(self.shifted(step.from()), self.shifted(step.to())).name(self.side)
    }

    /// A move that was handed in may be any distance off the board.
    fn shifted(self, square: Square) -> Square {
        Square::new(
            square.row().saturating_add(self.shift),
            square.col().saturating_add(self.shift),
        )
    }
}
