//! An n-queens puzzle: a board with given queens and forbidden squares.

use std::fmt;

use crate::board::write_grid;
use crate::{Board, ShapeError, Square};

/// An n-queens problem: queens that must stay, and squares where none may stand.
/// A forbidden square does not block attacks. It prints as rows of `q`, `*` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    given: Board,
    forbidden: Board,
}

impl Puzzle {
    /// The puzzle with no queens and no forbidden squares.
    ///
    /// # Errors
    /// If the side is not from 1 to [`Board::MAX_SIDE`].
    pub fn empty(side: u32) -> Result<Self, ShapeError> {
        Self::new(Board::empty(side)?, [] as [Square; 0])
    }

    /// The puzzle that keeps the queens of `given` and avoids `forbidden`. It costs a step for
    /// each queen and each forbidden square.
    ///
    /// ```
    /// # use queentile_board::{Board, Puzzle};
    /// let puzzle = Puzzle::new(Board::new(4, [(0, 1)])?, [(1, 0), (3, 3)])?;
    /// assert_eq!(puzzle.to_string(), "\
    ///     .q..\n\
    ///     *...\n\
    ///     ....\n\
    ///     ...*");
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If a forbidden square is off the board, repeated or under a queen.
    pub fn new<S: Into<Square>>(
        given: Board,
        forbidden: impl IntoIterator<Item = S>,
    ) -> Result<Self, ShapeError> {
        let forbidden = Board::new(given.side(), forbidden)?;
        let clash = given.queens().find(|&queen| forbidden.has_queen(queen));
        clash.map_or(Ok(Self { given, forbidden }), |square| Err(ShapeError::Repeated(square)))
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u32 {
        self.given.side()
    }

    /// The queens that stay.
    pub fn given(&self) -> &Board {
        &self.given
    }

    /// Whether no queen may stand on `square`.
    pub fn is_forbidden(&self, square: Square) -> bool {
        self.forbidden.has_queen(square)
    }

    /// The forbidden squares in reading order.
    pub fn forbidden(&self) -> impl Iterator<Item = Square> + '_ {
        self.forbidden.queens()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.side(), self.side(), |square| match self.given.has_queen(square) {
            true => 'q',
            false if self.is_forbidden(square) => '*',
            false => '.',
        })
    }
}
