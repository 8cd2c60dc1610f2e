//! The options, and the choice of a method for each board.

use std::time::Duration;

use fearless_simd::Level;
use queentile_board::{Board, Rules};
use queentile_budget::Budget;

use crate::dp::Nearest;
use crate::error::{check, check_listed};
use crate::{Answer, Error, classic, dp, large, listed, middle, word};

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

/// The code that answers a board. [`Solver::route`] chooses it.
#[derive(Clone, Copy)]
pub(crate) enum Route {
    /// Quick bounds for all the targets, on a board that fits in one word.
    Word,
    /// Quick bounds for a long list of targets.
    Middle,
    /// Branch and bound, with no list of targets.
    Large,
    /// The subset DP, on a board that fits in one word.
    SmallDp,
    /// The subset DP for a long list of targets.
    Dp,
}

impl Route {
    /// Whether a board usually takes only microseconds.
    pub fn is_quick(self) -> bool {
        matches!(self, Self::Word | Self::Middle | Self::SmallDp)
    }
}

/// Finds the fewest moves that leave no two queens attacking each other.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(crate) rules: Rules,
    method: Method,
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
    /// Sides up to 8 take milliseconds at most, and are always proven. By [`Method::Auto`], sides 9
    /// to 13 use the time only if the cheapest moves are blocked.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Solves one board: in a fraction of a microsecond at side 8, in microseconds up to side 13, in
    /// milliseconds up to side 32 or so, and usually within a second at side 64. The first board of
    /// side 12 or 13 also waits some milliseconds for the list of its targets.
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
        let Self { level, rules, .. } = *self;
        match self.checked_route(board)? {
            Route::Word => Ok(word::solve(level, board, rules)),
            Route::Middle => Ok(middle::solve(level, board, rules, budget)),
            Route::Large => Ok(large::solve(board, rules, &mut budget.start(), &mut improved)),
            Route::SmallDp => self.solve_by_classic(board),
            Route::Dp => self.solve_by_dp(board, budget),
        }
    }

    /// The one place that chooses a method. The arms are the rows of the table in the manual.
    #[inline]
    pub(crate) fn route(&self, side: u32) -> Route {
        match (self.method, side) {
            (Method::Auto, ..=8) => Route::Word,
            (Method::Auto, 9..=middle::MAX_SIDE) => Route::Middle,
            (Method::Auto, _) => Route::Large,
            (Method::Dp, ..=8) => Route::SmallDp,
            (Method::Dp, _) => Route::Dp,
        }
    }

    /// The route for `board`, if it has an answer.
    #[inline]
    pub(crate) fn checked_route(&self, board: &Board) -> Result<Route, Error> {
        check(board).map(|()| self.route(board.side()))
    }

    #[inline]
    pub(crate) fn budget(&self) -> Budget {
        Budget::new().time_limit(self.time_limit)
    }

    fn solve_by_classic(&self, board: &Board) -> Result<Answer, Error> {
        let (cost, target) = classic::nearest_target(board)?;
        let nearest = Nearest::new(cost, listed::index_of(&target));
        Ok(word::confirm(self.level, board, nearest, self.rules))
    }

    fn solve_by_dp(&self, board: &Board, budget: &Budget) -> Result<Answer, Error> {
        check_listed(board)?;
        let meter = &mut budget.start();
        Ok(match dp::distances(board, meter) {
            Ok(distances) => listed::solve(board, &distances, self.rules, meter),
            // With the budget spent, this gives a plan and a lower bound at once.
            Err(_) => large::solve(board, self.rules, meter, &mut |_| {}),
        })
    }
}
