use queentile_board::{Move, Square};
use smallvec::SmallVec;

/// A move as the row and column left, then the row and column reached.
pub(crate) type Step = [u8; 4];

/// A legal plan, and how far it is proven to be the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) plan: SmallVec<[Step; 8]>,
    pub(crate) target: SmallVec<[u8; 16]>,
    pub(crate) lower_bound: u8,
    pub(crate) jump_moves: Option<u8>,
}

impl Answer {
    pub(crate) fn new(plan: &[Move], target: &[u8], lower_bound: u32, jump: Option<u32>) -> Self {
        let step = |m: &Move| {
            [m.from().row(), m.from().col(), m.to().row(), m.to().col()].map(|at| at as u8)
        };
        Self {
            plan: plan.iter().map(step).collect(),
            target: target.into(),
            lower_bound: lower_bound as u8,
            jump_moves: jump.map(|moves| moves as u8),
        }
    }

    /// The length of the plan: the fewest moves, if [`is_proven`](Self::is_proven).
    #[inline]
    pub fn moves(&self) -> u32 {
        self.plan.len() as u32
    }

    /// No plan is shorter than this.
    #[inline]
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound.into()
    }

    /// Whether the plan meets the lower bound. Only a time limit makes it false.
    #[inline]
    pub fn is_proven(&self) -> bool {
        self.moves() == self.lower_bound()
    }

    /// The fewest moves if queens may jump, when that is proven.
    #[inline]
    pub fn jump_moves(&self) -> Option<u32> {
        self.jump_moves.map(u32::from)
    }

    /// The moves in order. Which of the shortest plans this is may change between releases.
    pub fn plan(&self) -> impl ExactSizeIterator<Item = Move> + Clone + '_ {
        let square = |row: u8, col: u8| Square::new(row.into(), col.into());
        self.plan.iter().map(move |&[a, b, c, d]| Move::new(square(a, b), square(c, d)))
    }

    /// Where the plan ends: the column of each row's queen.
    pub fn target(&self) -> impl ExactSizeIterator<Item = u32> + Clone + '_ {
        self.target.iter().map(|&col| col.into())
    }
}
