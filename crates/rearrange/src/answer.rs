//! What the solver returns for one board: a plan and a lower bound.

use std::fmt;
use std::hint::select_unpredictable;

use queentile_board::{Move, Square};

/// A legal plan, and a lower bound on the length of any plan.
#[derive(Clone)]
pub struct Answer(Stored);

#[derive(Clone)]
enum Stored {
    /// The usual answer, which takes no allocation: proven, and equal to the jump answer.
    Words {
        plan: ShortPlan,
        target: u64,
        moves: u8,
        side: u8,
    },
    Full(Box<Full>),
}

#[derive(Clone)]
struct Full {
    plan: Vec<Move>,
    target: Vec<u8>,
    lower_bound: u32,
    jump_moves: Option<u32>,
}

/// Moves on a board in a word, between squares numbered `8 * row + col`. Each move has one byte
/// in both fields, and the last move has the lowest. Words stay in registers, so they are quicker
/// to copy than arrays.
#[derive(Clone, Copy, Default)]
pub(crate) struct ShortPlan {
    from: u64,
    to: u64,
}

impl ShortPlan {
    pub const MOST_MOVES: usize = 8;

    /// Adds a move if it `is_played`, with no branch to mispredict.
    #[inline(always)]
    pub fn push_if(&mut self, is_played: bool, from: usize, to: usize) {
        self.from = select_unpredictable(is_played, self.from << 8 | from as u64, self.from);
        self.to = select_unpredictable(is_played, self.to << 8 | to as u64, self.to);
    }

    fn counted_from_last(self, back: usize) -> Move {
        let square = |word: u64| {
            let at = u32::from(word.to_le_bytes()[back]);
            Square::new(at / 8, at % 8)
        };
        Move::new(square(self.from), square(self.to))
    }
}

impl Answer {
    pub(crate) fn new(
        plan: &[Move],
        target: &[u8],
        lower_bound: u32,
        jump_moves: Option<u32>,
    ) -> Self {
        Self(Stored::Full(Box::new(Full {
            plan: plan.into(),
            target: target.into(),
            lower_bound,
            jump_moves,
        })))
    }

    /// A plan of `moves` moves, which is also the jump answer, to the word `target`.
    #[inline(always)]
    pub(crate) fn from_words(plan: ShortPlan, moves: u8, target: u64, side: u8) -> Self {
        Self(Stored::Words { plan, target, moves, side })
    }

    /// The length of the plan: the fewest moves, if [`is_proven`](Self::is_proven).
    #[inline]
    pub fn moves(&self) -> u32 {
        match &self.0 {
            Stored::Words { moves, .. } => (*moves).into(),
            Stored::Full(full) => full.plan.len() as u32,
        }
    }

    /// No plan is shorter than this.
    #[inline]
    pub fn lower_bound(&self) -> u32 {
        if let Stored::Full(full) = &self.0 { full.lower_bound } else { self.moves() }
    }

    /// Whether the plan meets the lower bound. It is false only if the budget ran out.
    #[inline]
    pub fn is_proven(&self) -> bool {
        self.moves() == self.lower_bound()
    }

    /// The fewest moves if queens may jump, when that is proven.
    #[inline]
    pub fn jump_moves(&self) -> Option<u32> {
        if let Stored::Full(full) = &self.0 { full.jump_moves } else { Some(self.moves()) }
    }

    /// The moves in order. Which of the shortest plans this is may change between releases.
    pub fn plan(&self) -> impl ExactSizeIterator<Item = Move> + Clone + '_ {
        (0..self.moves() as usize).map(|index| match &self.0 {
            Stored::Words { plan, moves, .. } => {
                plan.counted_from_last(usize::from(*moves) - 1 - index)
            }
            Stored::Full(full) => full.plan[index],
        })
    }

    /// Where the plan ends: the column of each row's queen.
    pub fn target(&self) -> impl ExactSizeIterator<Item = u32> + Clone + '_ {
        let side = match &self.0 {
            Stored::Words { side, .. } => usize::from(*side),
            Stored::Full(full) => full.target.len(),
        };
        (0..side).map(|row| match &self.0 {
            Stored::Words { target, .. } => (target >> (8 * row)).trailing_zeros(),
            Stored::Full(full) => full.target[row].into(),
        })
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        (self.lower_bound(), self.jump_moves()) == (other.lower_bound(), other.jump_moves())
            && self.plan().eq(other.plan())
            && self.target().eq(other.target())
    }
}

impl Eq for Answer {}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Answer")
            .field("plan", &self.plan().collect::<Vec<_>>())
            .field("target", &self.target().collect::<Vec<_>>())
            .field("lower_bound", &self.lower_bound())
            .field("jump_moves", &self.jump_moves())
            .finish()
    }
}
