//! The solutions of one n-queens puzzle, ready to draw in any format.

use itertools::Itertools;
use queentile_board::{Board, Puzzle, Square};

/// One solution alone, or a numbered sheet of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed<'a> {
    pub puzzle: &'a Puzzle,
    pub boards: &'a [Board],
    pub is_sheet: bool,
}

impl Placed<'_> {
    /// Whether a queen on `square` is to be told apart from the given ones.
    pub fn is_added(self, square: Square) -> bool {
        let given = self.puzzle.given();
        given.queen_count() > 0 && !given.has_queen(square)
    }

    /// What the colours and crosses mean, if the puzzle has any.
    pub fn legend(self) -> String {
        let has_given = self.puzzle.given().queen_count() > 0;
        let has_forbidden = self.puzzle.forbidden().next().is_some();
        let sentences = [
            has_given.then_some("Black queens were given, and blue ones are added."),
            has_forbidden.then_some("Crossed squares are forbidden."),
        ];
        sentences.into_iter().flatten().join(" ")
    }

    pub fn caption(self, index: usize) -> Option<String> {
        self.is_sheet.then(|| format!("Solution {}", index + 1))
    }
}
