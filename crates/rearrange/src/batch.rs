//! Many boards at once, on rayon's current pool, with the answers in the boards' order.

use fearless_simd::{Simd, dispatch};
use queentile_board::Board;
use queentile_budget::Budget;
use rayon::prelude::*;

use crate::error::check;
use crate::solver::LIST_UP_TO;
use crate::word::{Candidates, Tables};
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

    /// The answers in order, a group at a time, each group solved when it is asked for. A run of
    /// quick boards is one group; boards that may take a while go one to a thread, so that an
    /// answer never waits long for those after it.
    ///
    /// Each board has the whole of `budget`, in place of the time limit. `improved` is shown a
    /// board's index and its answer so far, each time that a long search improves a bound.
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
        let is_quick = |board: &Board| board.side() <= LIST_UP_TO;
        let mut solved = 0;
        std::iter::from_fn(move || {
            let (first, rest) = (solved, &boards[solved..]);
            solved += match is_quick(rest.first()?) {
                true => rest.iter().take_while(|board| is_quick(board)).count(),
                false => {
                    let one_each = rest.iter().take(rayon::current_num_threads());
                    one_each.take_while(|board| !is_quick(board)).count()
                }
            };
            let improved = |index: usize, so_far: &Answer| improved(first + index, so_far);
            Some(self.solve_together(&boards[first..solved], budget, &improved))
        })
    }

    fn solve_together(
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
                dispatch!(self.level, simd => self.solve_block(simd, &boards[first..], answers, &alone));
            } else {
                answers.iter_mut().enumerate().for_each(|(index, slot)| *slot = alone(index));
            }
        });
        answers
    }

    /// Takes the floors of a block of 8×8 boards first: that has no branch to mispredict, so the
    /// processor works on several boards at once. Other boards are left to `alone`.
    #[inline(always)]
    fn solve_block<S: Simd>(
        &self,
        simd: S,
        boards: &[Board],
        answers: &mut [Solved],
        alone: &dyn Fn(usize) -> Solved,
    ) {
        let (tables, mut lowest) = (Tables::of(8), [Candidates::default(); BLOCK]);
        for (lowest, board) in lowest.iter_mut().zip(boards) {
            *lowest = tables.lowest(simd, board.word().unwrap_or(0));
        }
        for (index, ((board, &near), slot)) in boards.iter().zip(&lowest).zip(answers).enumerate() {
            if let (Some(word), 8, 8) = (board.word(), board.side(), board.queen_count())
                && let Some(answer) = tables.solve(simd, word, near, self.rules)
            {
                *slot = Ok(answer);
            } else {
                *slot = alone(index);
            }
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
