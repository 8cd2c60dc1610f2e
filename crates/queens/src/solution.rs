use std::fmt;

use itertools::Itertools;
use queentile_board::{Puzzle, Square, Symmetry};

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

/// Whether no image of the solution `columns` comes before it.
pub(crate) fn is_first_of_class(columns: &[u32], symmetries: &[Symmetry]) -> bool {
    let side = columns.len();
    symmetries.iter().all(|symmetry| {
        let mut image = [0; 64];
        for (row, &col) in (0..).zip(columns) {
            let square = symmetry.apply(Square::new(row, col), side as u32);
            image[square.row() as usize] = square.col();
        }
        *columns <= image[..side]
    })
}
