//! The numbers of moves alone, for many boards at once.

use queentile_board::Board;
use queentile_budget::Budget;
use rayon::prelude::*;

use crate::batch::groups;
use crate::error::check;
use crate::middle::{self, TargetList};
use crate::solver::LIST_UP_TO;
use crate::word::Tables;
use crate::{Answer, Error, Method, Solver};

/// Fewer small boards than this are not worth another thread.
const SMALLEST_SHARE: usize = 512;

type Counted = Result<MoveCount, Error>;
/// Counts the moves of the board with this index by making a plan.
type Alone<'a> = &'a (dyn Fn(usize) -> Counted + Sync);

/// The numbers of an [`Answer`], without its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCount {
    moves: u32,
    lower_bound: u32,
    jump_moves: Option<u32>,
}

impl MoveCount {
    #[inline]
    fn exactly(moves: u8) -> Counted {
        let moves = moves.into();
        Ok(Self { moves, lower_bound: moves, jump_moves: Some(moves) })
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

impl Solver {
    /// The numbers that [`solve_all`](Self::solve_all) would give, without the plans. For many
    /// boards, this is about twice as fast at side 8, and over 100 times as fast at sides 9 to 13.
    /// So it may prove a number for which `solve_all` would run out of its budget.
    ///
    /// ```
    /// let boards = ["a4 b4 c1 d3".parse()?, "a8 e7 h7 h6 f5 c4 g3 b2".parse()?];
    /// let counts = queentile_rearrange::Solver::new().count_all(&boards);
    /// assert_eq!((counts[0]?.moves(), counts[1]?.moves()), (1, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_all(&self, boards: &[Board]) -> Vec<Result<MoveCount, Error>> {
        self.count_together(boards, &self.budget(), &|_, _| {})
    }

    /// As [`solve_in_order`](Self::solve_in_order), for the numbers of
    /// [`count_all`](Self::count_all).
    pub fn count_in_order<'a>(
        &'a self,
        boards: &'a [Board],
        budget: &'a Budget,
        improved: &'a (dyn Fn(usize, &Answer) + Sync),
    ) -> impl Iterator<Item = Vec<Result<MoveCount, Error>>> + 'a {
        let quick_up_to = if self.method == Method::Dp { LIST_UP_TO } else { middle::MAX_SIDE };
        groups(boards, quick_up_to).map(move |(first, group)| {
            self.count_together(group, budget, &|index, so_far| improved(first + index, so_far))
        })
    }

    fn count_together(
        &self,
        boards: &[Board],
        budget: &Budget,
        improved: &(dyn Fn(usize, &Answer) + Sync),
    ) -> Vec<Counted> {
        let numbers = |solved: Result<Answer, Error>| solved.map(|answer| (&answer).into());
        let alone = |index: usize| {
            numbers(self.solve_within(&boards[index], budget, |so_far| improved(index, so_far)))
        };
        // The tables never look at the budget, so a budget that allows nothing must keep them out.
        if self.method == Method::Dp || budget.start().check().is_err() {
            self.solve_together(boards, budget, improved).into_iter().map(numbers).collect()
        } else if boards.iter().all(|board| board.word().is_some()) {
            self.count_small(boards, &alone)
        } else {
            self.count_mixed(boards, &alone)
        }
    }

    /// Gives each thread one share of boards whose sides are at most 8. Those that need a plan, or
    /// whose side is not that of the share's first board, are left to `alone`.
    fn count_small(&self, boards: &[Board], alone: Alone<'_>) -> Vec<Counted> {
        let size = boards.len().div_ceil(rayon::current_num_threads()).max(SMALLEST_SHARE);
        let mut counts = vec![MoveCount::exactly(0); boards.len()];
        let shares = boards.par_chunks(size).zip(counts.par_chunks_mut(size));
        shares.enumerate().for_each(|(share, (boards, counts))| {
            let quick = Tables::of(boards[0].side()).count(self.level, boards);
            for (index, (quick, count)) in (share * size..).zip(quick.into_iter().zip(counts)) {
                match quick {
                    Some(moves) => *count = MoveCount::exactly(moves),
                    None => *count = alone(index),
                }
            }
        });
        counts
    }

    /// Counts a batch that has larger boards. Those that no table settles are left to `alone`. The
    /// small tables pick their boards out of the whole batch, because they gain only on many at once.
    fn count_mixed(&self, boards: &[Board], alone: Alone<'_>) -> Vec<Counted> {
        for run in boards.chunk_by(|a, b| a.side() == b.side()) {
            TargetList::expect(run[0].side(), run.len());
        }
        let small = boards.iter().find(|board| board.word().is_some());
        let small = small.map(|first| Tables::of(first.side()).count(self.level, boards));
        let count = |(index, board): (usize, &Board)| {
            let list = TargetList::of(board.side()).filter(|_| check(board).is_ok());
            let quick = list.and_then(|list| list.count(self.level, board, self.rules));
            quick
                .or(small.as_ref().and_then(|counts| counts[index]))
                .map_or_else(|| alone(index), MoveCount::exactly)
        };
        boards.par_iter().enumerate().map(count).collect()
    }
}
