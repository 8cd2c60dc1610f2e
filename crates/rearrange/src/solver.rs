//! The options, and the choice of a method for each board.

use std::time::Duration;

use fearless_simd::Level;
use queentile_board::{Board, Rules};
use queentile_budget::Budget;

use crate::dp::Nearest;
use crate::error::{check, check_listed};
use crate::word::{Fit, Survey, Tables};
use crate::{Answer, Error, classic, dp, large, listed};

/// Past this side, searching for one target is quicker than finding a matching for each.
pub(crate) const LIST_UP_TO: u32 = 10;

/// How the jump answer is found. Every method gives the same number of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest exact method for the side.
    #[default]
    Auto,
    /// The subset DP against every target, with rayon across the targets, for sides up to 14.
    /// A single board of side up to 8 goes through [`classic`]. All else runs in vector lanes.
    Dp,
}

/// Finds the fewest moves that leave no two queens attacking each other.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(crate) rules: Rules,
    pub(crate) method: Method,
    time_limit: Duration,
    pub(crate) level: Level,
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

    /// Solves one board: in a fraction of a microsecond at side 8, in milliseconds up to side 32
    /// or so, and usually within a second at side 64.
    ///
    /// ```
    /// let board = "
    ///     qq..
    ///     ...q
    ///     ....
    ///     ..q.".parse()?;
    /// let answer = queentile_rearrange::Solver::new().solve(&board)?;
    /// assert_eq!(answer.plan().map(|step| step.name(4)).collect::<Vec<_>>(), ["Qa4-a2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the number of queens is not the side, the side is 2 or 3, or it is too large for the DP.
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
        progress: impl FnMut(&Answer),
    ) -> Result<Answer, Error> {
        self.solve_within(board, &self.budget(), progress)
    }

    /// As [`solve_with_progress`](Self::solve_with_progress), under a [`Budget`] in place of the
    /// time limit. If that is spent first, the answer is a plan and a lower bound.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    #[inline]
    pub fn solve_within(
        &self,
        board: &Board,
        budget: &Budget,
        mut improved: impl FnMut(&Answer),
    ) -> Result<Answer, Error> {
        check(board)?;
        match (self.method, board.word()) {
            (Method::Auto, Some(word)) => Ok(self.solve_word(board, word)),
            _ => self.solve_in_full(board, budget, &mut improved),
        }
    }

    #[inline]
    pub(crate) fn budget(&self) -> Budget {
        Budget::new().time_limit(self.time_limit)
    }

    fn solve_word(&self, board: &Board, word: u64) -> Answer {
        let mut survey = [Survey::new(word)];
        Tables::of(board.side()).survey(self.level, &mut survey);
        self.solve_surveyed(board, &mut survey[0])
    }

    #[inline]
    pub(crate) fn solve_surveyed(&self, board: &Board, survey: &mut Survey) -> Answer {
        let tables = Tables::of(board.side());
        tables.solve(self.level, survey, self.rules).unwrap_or_else(|| {
            let distances = tables.distances(survey.queens);
            listed::solve(board, &distances, self.rules, &mut Budget::new().start())
        })
    }

    /// Proves the DP's answer for a board of side up to 8 by playing it. If its target is blocked,
    /// the other method looks for a plan to another, or proves that it takes more.
    pub(crate) fn finish_dp(&self, board: &Board, nearest: Nearest) -> Answer {
        let word = board.word().expect("the side is at most 8");
        let tables = Tables::of(board.side());
        match tables.try_target(word, nearest.target(), nearest.cost(), self.rules) {
            Fit::Played(answer) => answer,
            _ => self.solve_word(board, word),
        }
    }

    #[cold]
    fn solve_in_full(
        &self,
        board: &Board,
        budget: &Budget,
        improved: &mut dyn FnMut(&Answer),
    ) -> Result<Answer, Error> {
        if board.word().is_some() {
            let (cost, target) = classic::nearest_target(board)?;
            return Ok(self.finish_dp(board, Nearest::new(cost, listed::index_of(&target))));
        }
        let mut meter = budget.start();
        let distances = match self.method {
            Method::Dp => check_listed(board).map(|()| dp::distances(board, &meter).ok())?,
            Method::Auto => (board.side() <= LIST_UP_TO).then(|| listed::distances(board)),
        };
        Ok(match distances {
            Some(distances) => listed::solve(board, &distances, self.rules, &mut meter),
            None => large::solve(board, self.rules, &mut meter, improved),
        })
    }
}
