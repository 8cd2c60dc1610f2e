//! The options, and the choice of a method for each board.

use std::time::Duration;

use fearless_simd::{Level, Simd, dispatch};
use queentile_board::{Board, Rules};
use rayon::prelude::*;

use crate::budget::Budget;
use crate::error::check;
use crate::word::{Attempt, Tables};
use crate::{Answer, Error, dp, large, listed};

/// Past this side, choosing a target is quicker than going through them all.
const LIST_UP_TO: u32 = 10;
/// Fewer boards than this do not fill enough lanes to be worth a batch.
const BATCH_FROM: usize = 8;
/// The boards in one task of the fast path.
const BLOCK: usize = 64;

/// How the jump answer is found. Every method gives the same number of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest exact method for the side.
    #[default]
    Auto,
    /// The subset DP against every target, for sides up to 14.
    Dp,
}

/// Finds the fewest moves that leave no two queens attacking each other.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    rules: Rules,
    method: Method,
    time_limit: Duration,
    level: Level,
}

impl Default for Solver {
    fn default() -> Self {
        let time_limit = Duration::from_secs(60);
        Self { rules: Rules::Chess, method: Method::Auto, time_limit, level: Level::new() }
    }
}

impl Solver {
    /// Chess rules, the fastest method, and 60 seconds a board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether queens may jump.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Sets the time for each board, after which its answer is a plan and a lower bound.
    /// Sides up to 8 take milliseconds at most, and are always proven.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Solves one board.
    ///
    /// # Errors
    /// If the number of queens is not the side, the side is 2 or 3, or it is too long for the DP.
    #[inline]
    pub fn solve(&self, board: &Board) -> Result<Answer, Error> {
        self.solve_with_progress(board, |_| {})
    }

    /// As [`solve`](Self::solve), showing `progress` the answer so far each time that a long
    /// search improves a bound.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    #[inline]
    pub fn solve_with_progress(
        &self,
        board: &Board,
        mut progress: impl FnMut(&Answer),
    ) -> Result<Answer, Error> {
        check(board)?;
        if let (Method::Auto, Some(word)) = (self.method, board.word()) {
            let tables = Tables::of(board.side());
            if let Some(answer) = dispatch!(self.level, simd => tables.solve(word, &tables.floors(simd, word), self.rules))
            {
                return Ok(answer);
            }
        }
        self.solve_in_full(board, &mut progress)
    }

    /// Solves each board on rayon's current pool, and keeps their order.
    pub fn solve_all(&self, boards: &[Board]) -> Vec<Result<Answer, Error>> {
        if self.method == Method::Dp {
            return self.solve_all_by_dp(boards);
        }
        // Every slot is overwritten: filling them in place is quicker than collecting.
        let mut answers = Vec::new();
        answers.resize_with(boards.len(), || Err(Error::NoSolution { side: 0 }));
        let is_quick = boards.iter().all(|board| board.word().is_some());
        let size = if is_quick { BLOCK } else { 1 };
        boards.par_chunks(size).zip(answers.par_chunks_mut(size)).for_each(|(boards, answers)| {
            dispatch!(self.level, simd => self.solve_block(simd, boards, answers));
        });
        answers
    }

    /// Takes the floors of a block of 8×8 boards first: that has no branch to mispredict, so the
    /// processor works on several boards at once.
    #[inline(always)]
    fn solve_block<S: Simd>(
        &self,
        simd: S,
        boards: &[Board],
        answers: &mut [Result<Answer, Error>],
    ) {
        let (tables, mut floors) = (Tables::of(8), Vec::with_capacity(boards.len()));
        for board in boards {
            floors.push(tables.floors(simd, board.word().unwrap_or(0)));
        }
        for ((board, floors), slot) in boards.iter().zip(&floors).zip(answers) {
            if let (Some(word), 8, 8) = (board.word(), board.side(), board.queen_count())
                && let Some(answer) = tables.solve(word, floors, self.rules)
            {
                *slot = Ok(answer);
            } else {
                *slot = self.solve(board);
            }
        }
    }

    fn solve_all_by_dp(&self, boards: &[Board]) -> Vec<Result<Answer, Error>> {
        let mut nearest = vec![None; boards.len()];
        for side in 4..=8 {
            let (indices, batch): (Vec<usize>, Vec<&Board>) = boards
                .iter()
                .enumerate()
                .filter(|(_, b)| b.side() == side && check(b).is_ok())
                .unzip();
            if batch.len() >= BATCH_FROM {
                let found = indices.into_iter().zip(dp::nearest_targets(self.level, side, &batch));
                found.for_each(|(index, target)| nearest[index] = Some(target));
            }
        }
        let solve = |(board, nearest): (&Board, Option<(u8, usize)>)| {
            if let (Some((cost, slot)), Some(word)) = (nearest, board.word())
                && let Attempt::Played(answer) =
                    Tables::of(board.side()).try_target(word, slot, cost, self.rules)
            {
                return Ok(answer);
            }
            self.solve(board)
        };
        boards.par_iter().zip(nearest).map(solve).collect()
    }

    #[cold]
    fn solve_in_full(
        &self,
        board: &Board,
        progress: &mut dyn FnMut(&Answer),
    ) -> Result<Answer, Error> {
        let side = board.side();
        let budget = Budget::lasting(if side <= 8 { Duration::MAX } else { self.time_limit });
        let distances = match self.method {
            Method::Dp if side > listed::MAX_SIDE => return Err(Error::TooManyTargets { side }),
            Method::Dp => dp::distances(board, budget).ok(),
            Method::Auto => (side <= LIST_UP_TO).then(|| listed::distances(board)),
        };
        Ok(match distances {
            Some(distances) => listed::solve(board, &distances, self.rules, budget),
            None => large::solve(board, self.rules, budget, progress),
        })
    }
}
