//! A solution, stored as the column of each row's queen, and the symmetries of a puzzle.

use std::fmt;

use itertools::Itertools;
use queentile_board::{Board, Placement, Puzzle, ShapeError, Square, Symmetry};

/// One queen in each row, no two attacking. Solutions sort lexicographically, and print as
/// their columns with spaces between.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Vec<u32>);

impl Solution {
    /// The column of each row's queen, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// The queens in reading order.
    pub fn queens(&self) -> impl ExactSizeIterator<Item = Square> + '_ {
        self.0.iter().enumerate().map(|(row, &col)| Square::new(row as u32, col))
    }

    /// The solution as a board.
    ///
    /// ```
    /// let board = queentile_queens::construct(4)?.to_board()?;
    /// assert_eq!(board.to_string(), ".q..\n...q\nq...\n..q.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the side is over [`Board::MAX_SIDE`].
    pub fn to_board(&self) -> Result<Board, ShapeError> {
        Board::new(self.0.len() as u32, self.queens())
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(" "))
    }
}

/// The symmetries, other than the identity, that map `puzzle` to itself.
pub(crate) fn symmetries_of(puzzle: &Puzzle) -> Vec<Symmetry> {
    let keeps = |&symmetry: &Symmetry| {
        puzzle.given().transformed(symmetry) == *puzzle.given()
            && puzzle.forbidden().all(|s| puzzle.is_forbidden(symmetry.apply(s, puzzle.side())))
    };
    Symmetry::all().skip(1).filter(keeps).collect()
}

/// The symmetries, other than the identity, that map the given queens to themselves.
pub(crate) fn symmetries_of_placement(given: &Placement) -> Vec<Symmetry> {
    let is_given = |square: Square| given.queens().binary_search(&square).is_ok();
    let keeps = |symmetry: &Symmetry| {
        given.queens().iter().all(|&queen| is_given(symmetry.apply(queen, given.side())))
    };
    Symmetry::all().skip(1).filter(keeps).collect()
}

/// Whether no image of the solution `columns` comes before it.
pub(crate) fn is_first_of_class(columns: &[u32], symmetries: &[Symmetry]) -> bool {
    let side = columns.len();
    let mut image = vec![0; if symmetries.is_empty() { 0 } else { side }];
    symmetries.iter().all(|symmetry| {
        for (row, &col) in (0..).zip(columns) {
            let square = symmetry.apply(Square::new(row, col), side as u32);
            image[square.row() as usize] = square.col();
        }
        *columns <= *image
    })
}
