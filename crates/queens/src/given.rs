//! Chooses the method that suits a board, whatever its side.

use queentile_board::{Board, Placement, Puzzle};
use queentile_budget::Budget;

use crate::{
    Count, Counter, Error, Solution, Solutions, complete_placement, complete_within, construct,
};

/// The board that a search starts from.
#[derive(Clone, Debug)]
pub enum Given {
    /// An empty board of this side.
    Empty(u32),
    /// A board of side up to 64, which may have forbidden squares.
    Puzzle(Puzzle),
    /// Queens on a board of any side.
    Placement(Placement),
}

impl Given {
    /// The number of rows, and of columns.
    pub fn side(&self) -> u32 {
        match self {
            Self::Empty(side) => *side,
            Self::Puzzle(puzzle) => puzzle.side(),
            Self::Placement(placement) => placement.side(),
        }
    }

    /// The board as a puzzle.
    ///
    /// # Errors
    /// [`Error::Side`] if the side is not from 1 to 64.
    pub fn to_puzzle(&self) -> Result<Puzzle, Error> {
        let side = self.side();
        let board = match self {
            Self::Puzzle(puzzle) => return Ok(puzzle.clone()),
            Self::Empty(_) => Board::empty(side),
            Self::Placement(placement) => Board::new(side, placement.queens().iter().copied()),
        };
        let puzzle = board.and_then(|board| Puzzle::new(board, [] as [(u32, u32); 0]));
        puzzle.map_err(|_| Error::Side { side, limit: Board::MAX_SIDE })
    }

    /// Two queens of a puzzle that attack each other, which explain an empty list or a count of 0.
    /// For a placement, the count and the list return this error themselves.
    pub fn attack(&self) -> Option<Error> {
        let Self::Puzzle(puzzle) = self else { return None };
        let pair = puzzle.given().attacking_pairs().next()?;
        Some(Error::Attack { pair, side: puzzle.side() })
    }

    /// The number of solutions.
    ///
    /// # Errors
    /// As [`Counter::count_within`] and [`Counter::count_placement`].
    pub fn count(&self, counter: Counter, budget: &Budget) -> Result<Count, Error> {
        match self {
            Self::Placement(placement) => counter.count_placement(placement, budget),
            _ => counter.count_within(&self.to_puzzle()?, budget),
        }
    }

    /// Every solution.
    ///
    /// # Errors
    /// As [`Self::to_puzzle`] and [`Solutions::of_placement`].
    pub fn solutions(&self) -> Result<Solutions, Error> {
        match self {
            Self::Placement(placement) => Solutions::of_placement(placement),
            _ => Ok(Solutions::new(&self.to_puzzle()?)),
        }
    }

    /// One solution.
    ///
    /// # Errors
    /// As [`construct()`], [`complete_within`] and [`complete_placement`].
    pub fn complete(&self, budget: &Budget) -> Result<Solution, Error> {
        match self {
            Self::Empty(side) => construct(*side),
            Self::Puzzle(puzzle) => complete_within(puzzle, budget),
            Self::Placement(placement) => complete_placement(placement, budget),
        }
    }
}
