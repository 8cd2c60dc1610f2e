//! Solves or counts many boards at once, on rayon's current pool. The results keep the order of the
//! boards.
//!
//! A batch is first split by side, so that each part has one [`Route`]. Some routes have a quicker
//! form for many boards, or for the number alone. On the others, each board is solved by itself.

use fearless_simd::dispatch;
use itertools::Itertools;
use queentile_board::Board;
use queentile_budget::Budget;
use rayon::prelude::*;

use crate::solver::Route;
use crate::{Answer, Error, MoveCount, Solver, dp, middle, word};

/// The small boards that are surveyed together before their plans are made.
const BLOCK: usize = 64;
/// Counting fewer small boards than this is not worth another thread.
const SMALLEST_SHARE: usize = 512;

/// A result for each board.
type Results<T> = Vec<Result<T, Error>>;
/// Takes a board's index, and its answer so far.
type Improved<'a> = &'a (dyn Fn(usize, &Answer) + Sync);
/// Works on one or more boards that are alike: they have the same side and number of queens.
type OnAlike<T> = fn(&Solver, &[Board], &Budget, Improved<'_>) -> Results<T>;

impl Solver {
    /// Solves each board, and keeps their order. For 8×8 boards this is quicker than
    /// [`solve`](Self::solve) on each, even on one thread.
    pub fn solve_all(&self, boards: &[Board]) -> Vec<Result<Answer, Error>> {
        self.by_side(Self::solve_alike, boards, &self.budget(), &|_, _| {})
    }

    /// The numbers that [`solve_all`](Self::solve_all) would give, without the plans. For many
    /// boards of sides up to 11, this is about twice as fast.
    ///
    /// ```
    /// let boards = ["a4 b4 c1 d3".parse()?, "a8 e7 h7 h6 f5 c4 g3 b2".parse()?];
    /// let counts = queentile_rearrange::Solver::new().count_all(&boards);
    /// assert_eq!((counts[0]?.moves(), counts[1]?.moves()), (1, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count_all(&self, boards: &[Board]) -> Vec<Result<MoveCount, Error>> {
        self.by_side(Self::count_alike, boards, &self.budget(), &|_, _| {})
    }

    /// The answers in order, in groups. Each group is solved when you ask for it. Quick boards that
    /// follow each other form one group. A group of slow boards has one for each thread, so an
    /// answer never waits long for the boards after it.
    ///
    /// Each board gets the whole `budget`, which replaces the time limit. Whenever a long search
    /// improves a bound, `improved` is called with the board's index and its answer so far.
    ///
    /// ```
    /// use queentile_rearrange::{Board, Budget, Solver};
    ///
    /// let boards: [Board; 2] = ["a4 b4 c1 d3".parse()?, "a1 b1 c1 d1".parse()?];
    /// let (solver, budget) = (Solver::new(), Budget::new());
    /// let answers = solver.solve_in_order(&boards, &budget, &|_, _| {}).flatten();
    /// assert_eq!(answers.map(|answer| answer.unwrap().moves()).collect::<Vec<_>>(), [1, 3]);
    /// # Ok::<(), queentile_rearrange::ReadError>(())
    /// ```
    pub fn solve_in_order<'a>(
        &'a self,
        boards: &'a [Board],
        budget: &'a Budget,
        improved: &'a (dyn Fn(usize, &Answer) + Sync),
    ) -> impl Iterator<Item = Vec<Result<Answer, Error>>> + 'a {
        self.in_groups(Self::solve_alike, boards, budget, improved)
    }

    /// As [`solve_in_order`](Self::solve_in_order), for the numbers of
    /// [`count_all`](Self::count_all).
    pub fn count_in_order<'a>(
        &'a self,
        boards: &'a [Board],
        budget: &'a Budget,
        improved: &'a (dyn Fn(usize, &Answer) + Sync),
    ) -> impl Iterator<Item = Vec<Result<MoveCount, Error>>> + 'a {
        self.in_groups(Self::count_alike, boards, budget, improved)
    }

    fn in_groups<'a, T: Send + 'a>(
        &'a self,
        work: OnAlike<T>,
        boards: &'a [Board],
        budget: &'a Budget,
        improved: Improved<'a>,
    ) -> impl Iterator<Item = Results<T>> + 'a {
        let is_quick = |board: &Board| self.route(board.side()).is_quick();
        let groups = boards.chunk_by(move |a, b| is_quick(a) == is_quick(b)).flat_map(move |run| {
            run.chunks(if is_quick(&run[0]) { run.len() } else { rayon::current_num_threads() })
        });
        let mut done = 0;
        groups.map(move |group| {
            let first = done;
            done += group.len();
            self.by_side(work, group, budget, &|index, so_far| improved(first + index, so_far))
        })
    }

    /// Gives `work` each set of boards that are alike, and puts its results back in order.
    fn by_side<T: Send>(
        &self,
        work: OnAlike<T>,
        boards: &[Board],
        budget: &Budget,
        improved: Improved<'_>,
    ) -> Results<T> {
        let Some(first) = boards.first() else { return Vec::new() };
        // This uses the level only for its faster instruction that counts bits.
        if dispatch!(self.level, _ => boards.iter().all(|board| kind(board) == kind(first))) {
            return work(self, boards, budget, improved);
        }
        let order = (0..boards.len()).sorted_by_key(|&index| kind(&boards[index])).collect_vec();
        let sets = order.par_chunk_by(|&a, &b| kind(&boards[a]) == kind(&boards[b]));
        let results = sets.flat_map_iter(|indices| {
            let alike = indices.iter().map(|&index| boards[index].clone()).collect_vec();
            let results = work(self, &alike, budget, &|at, so_far| improved(indices[at], so_far));
            indices.iter().zip(results)
        });
        let mut results: Vec<_> = results.collect();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().map(|(_, result)| result).collect()
    }

    fn solve_alike(
        &self,
        boards: &[Board],
        budget: &Budget,
        improved: Improved<'_>,
    ) -> Results<Answer> {
        let Self { level, rules, .. } = *self;
        match self.checked_route(&boards[0]) {
            Ok(Route::Word) => {
                in_shares(boards, BLOCK, |block| word::solve_all(level, block, rules))
            }
            Ok(Route::SmallDp) if boards.len() > 1 => {
                let found = boards.par_iter().zip(dp::nearest_targets(level, boards));
                found.map(|(board, to)| Ok(word::confirm(level, board, to, rules))).collect()
            }
            _ => {
                let alone = |(index, board)| {
                    self.solve_within(board, budget, |so_far| improved(index, so_far))
                };
                boards.par_iter().enumerate().map(alone).collect()
            }
        }
    }

    fn count_alike(
        &self,
        boards: &[Board],
        budget: &Budget,
        improved: Improved<'_>,
    ) -> Results<MoveCount> {
        let Self { level, rules, .. } = *self;
        match self.checked_route(&boards[0]) {
            Ok(Route::Word) => {
                let size = boards.len().div_ceil(rayon::current_num_threads()).max(SMALLEST_SHARE);
                in_shares(boards, size, |share| word::count_all(level, share, rules))
            }
            Ok(Route::Middle) => {
                let count = |board| Ok(middle::count(level, board, rules, budget));
                boards.par_iter().map(count).collect()
            }
            _ => {
                let answers = self.solve_alike(boards, budget, improved).into_iter();
                answers.map_ok(|answer| MoveCount::from(&answer)).collect()
            }
        }
    }
}

/// What boards have in common if they are alike.
#[inline(always)]
fn kind(board: &Board) -> (u32, u32) {
    (board.side(), board.queen_count())
}

/// Shares the boards among the threads, `size` at a time. `work` gives an item for each board.
fn in_shares<'a, T: Send, I: Iterator<Item = T>>(
    boards: &'a [Board],
    size: usize,
    work: impl Fn(&'a [Board]) -> I + Sync,
) -> Results<T> {
    // Every slot is overwritten: filling them in place is quicker than collecting.
    let mut results = Vec::new();
    results.resize_with(boards.len(), || Err(Error::NoSolution { side: 0 }));
    results.par_chunks_mut(size).zip(boards.par_chunks(size)).for_each(|(slots, share)| {
        slots.iter_mut().zip(work(share)).for_each(|(slot, item)| *slot = Ok(item));
    });
    results
}
