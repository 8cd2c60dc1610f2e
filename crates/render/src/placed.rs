//! Solutions of one puzzle, as every format draws them.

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

    pub fn caption(self, index: usize) -> Option<String> {
        self.is_sheet.then(|| format!("Solution {}", index + 1))
    }
}
