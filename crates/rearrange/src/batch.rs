//! Solves many boards at once, on rayon's current pool. The answers keep the order of the boards.

use queentile_board::Board;
use queentile_budget::Budget;
use rayon::prelude::*;

use crate::error::check;
use crate::solver::LIST_UP_TO;
use crate::word::{Survey, Tables};
use crate::{Answer, Error, Method, Solver, dp};

/// The boards in one task of the fast path.
const BLOCK: usize = 64;

type Solved = Result<Answer, Error>;

impl Solver {
    /// Solves each board, and keeps their order. For 8×8 boards this is quicker than
    /// [`solve`](Self::solve) on each, even on one thread.
    pub fn solve_all(&self, boards: &[Board]) -> Vec<Result<Answer, Error>> {
        self.solve_together(boards, &self.budget(), &|_, _| {})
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
        groups(boards, LIST_UP_TO).map(move |(first, group)| {
            self.solve_together(group, budget, &|index, so_far| improved(first + index, so_far))
        })
    }

    pub(crate) fn solve_together(
        &self,
        boards: &[Board],
        budget: &Budget,
        improved: &(dyn Fn(usize, &Answer) + Sync),
    ) -> Vec<Solved> {
        let nearest = match self.method {
            Method::Dp if boards.len() > 1 => self.nearest_targets(boards),
            _ => Vec::new(),
        };
        let alone = |index: usize| {
            let board = &boards[index];
            match nearest.get(index) {
                Some(&Some(nearest)) => Ok(self.finish_dp(board, nearest)),
                _ => self.solve_within(board, budget, |so_far| improved(index, so_far)),
            }
        };
        // Every slot is overwritten: filling them in place is quicker than collecting.
        let mut answers = Vec::new();
        answers.resize_with(boards.len(), || Err(Error::NoSolution { side: 0 }));
        let size = if boards.iter().all(|board| board.word().is_some()) { BLOCK } else { 1 };
        answers.par_chunks_mut(size).enumerate().for_each(|(block, answers)| {
            let first = block * size;
            let alone = |index: usize| alone(first + index);
            if self.method == Method::Auto && size == BLOCK {
                self.solve_block(&boards[first..][..answers.len()], answers, &alone);
            } else {
                answers.iter_mut().enumerate().for_each(|(index, slot)| *slot = alone(index));
            }
        });
        answers
    }

    /// Surveys a block of 8×8 boards together, which is quicker. Other boards are left to `alone`.
    fn solve_block(
        &self,
        boards: &[Board],
        answers: &mut [Solved],
        alone: &dyn Fn(usize) -> Solved,
    ) {
        let mut surveys: Vec<_> =
            boards.iter().map(|b| Survey::new(b.word().unwrap_or(0))).collect();
        Tables::of(8).survey(self.level, &mut surveys);
        for (index, (board, survey)) in boards.iter().zip(&mut surveys).enumerate() {
            answers[index] = match (board.side(), board.queen_count()) {
                (8, 8) => Ok(self.solve_surveyed(board, survey)),
                _ => alone(index),
            };
        }
    }

    /// The DP's result for each board that it can take in lanes, side by side.
    fn nearest_targets(&self, boards: &[Board]) -> Vec<Option<dp::Nearest>> {
        let mut nearest = vec![None; boards.len()];
        for side in 4..=8 {
            let of_side =
                boards.iter().enumerate().filter(|(_, b)| b.side() == side && check(b).is_ok());
            let (indices, words): (Vec<usize>, Vec<u64>) =
                of_side.filter_map(|(index, board)| Some((index, board.word()?))).unzip();
            if !words.is_empty() {
                let found = indices.into_iter().zip(dp::nearest_targets(self.level, side, &words));
                found.for_each(|(index, target)| nearest[index] = Some(target));
            }
        }
        nearest
    }
}

/// Cuts `boards` into groups, each with the index of its first board. A run of boards with sides
/// up to `quick_up_to` is one group. Any other group has at most one board for each thread.
pub(crate) fn groups(
    boards: &[Board],
    quick_up_to: u32,
) -> impl Iterator<Item = (usize, &[Board])> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (first, is_quick) = (end, boards.get(end)?.side() <= quick_up_to);
        let most = if is_quick { usize::MAX } else { rayon::current_num_threads() };
        let is_alike = |board: &&Board| (board.side() <= quick_up_to) == is_quick;
        end += boards[first..].iter().take(most).take_while(is_alike).count();
        Some((first, &boards[first..end]))
    })
}
