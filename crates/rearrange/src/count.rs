//! The number of moves for one board, without a plan.

use crate::Answer;

/// The numbers of an [`Answer`], without its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    moves: u32,
    lower_bound: u32,
    jump_moves: Option<u32>,
}

impl MoveCount {
    /// A proven number, which is also the jump answer.
    #[inline]
    pub(crate) fn exactly(moves: u8) -> Self {
        let moves = moves.into();
        Self { moves, lower_bound: moves, jump_moves: Some(moves) }
    }

    /// The length of a legal plan: the fewest moves, if [`is_proven`](Self::is_proven).
    #[inline]
    pub fn moves(self) -> u32 {
        self.moves
    }

    /// No plan is shorter than this.
    #[inline]
    pub fn lower_bound(self) -> u32 {
        self.lower_bound
    }

    /// Whether the moves equal the lower bound. It is false only if the budget ran out.
    #[inline]
    pub fn is_proven(self) -> bool {
        self.moves == self.lower_bound
    }

    /// The fewest moves if queens may jump, when that is proven.
    #[inline]
    pub fn jump_moves(self) -> Option<u32> {
        self.jump_moves
    }
}

impl From<&Answer> for MoveCount {
    #[inline]
    fn from(answer: &Answer) -> Self {
        let (moves, lower_bound) = (answer.moves(), answer.lower_bound());
        Self { moves, lower_bound, jump_moves: answer.jump_moves() }
    }
}
