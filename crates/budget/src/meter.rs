//! What a search uses: a meter that counts its work and checks the limits.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use web_time::Instant;

use crate::{Budget, Progress, Stop};

const MILLISECONDS_BETWEEN_REPORTS: u64 = 100;

/// Which limit ended a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Spent {
    /// The time ran out.
    #[error("the time limit was reached")]
    TimeLimit,
    /// The work ran out.
    #[error("the work limit was reached")]
    WorkLimit,
    /// The stop signal was set.
    #[error("the search was stopped")]
    Stopped,
}

/// What is left of a [`Budget`] during one search. Clones, such as one for each thread, draw on
/// the same time and work.
#[derive(Clone, Debug)]
pub struct Meter {
    search: Arc<Search>,
    /// The work left to this [`portion`](Self::portion).
    allowance: u64,
}

#[derive(Debug)]
struct Search {
    budget: Budget,
    /// `None` if nothing needs the clock.
    start: Option<Instant>,
    work: AtomicU64,
    parts_done: AtomicU64,
    parts: AtomicU64,
    reports: AtomicU64,
}

impl Budget {
    /// Starts the clock for one search.
    pub fn start(&self) -> Meter {
        let is_timed = self.time_limit.is_some() || self.observer.is_some();
        let search = Search {
            budget: self.clone(),
            start: is_timed.then(Instant::now),
            work: AtomicU64::new(0),
            parts_done: AtomicU64::new(0),
            parts: AtomicU64::new(0),
            reports: AtomicU64::new(0),
        };
        Meter { search: Arc::new(search), allowance: u64::MAX }
    }
}

impl Meter {
    /// Records `work` steps, and then does as [`check`](Self::check). It may read the clock, so
    /// call it after thousands of steps, not after each.
    ///
    /// # Errors
    /// If the budget, or this portion of it, is spent.
    pub fn spend(&mut self, work: u64) -> Result<(), Spent> {
        self.search.work.fetch_add(work, Relaxed);
        self.check()?;
        self.allowance = self.allowance.checked_sub(work).ok_or(Spent::WorkLimit)?;
        Ok(())
    }

    /// Whether the search as a whole may go on. It also reports progress, if a report is due.
    ///
    /// # Errors
    /// If the budget is spent. Once it is, it stays so.
    pub fn check(&self) -> Result<(), Spent> {
        let Search { budget, start, work, parts_done, parts, reports } = &*self.search;
        let work = work.load(Relaxed);
        if budget.stop.as_ref().is_some_and(Stop::is_set) {
            return Err(Spent::Stopped);
        } else if budget.work_limit.is_some_and(|limit| work > limit) {
            return Err(Spent::WorkLimit);
        }
        let Some(elapsed) = start.map(|start| start.elapsed()) else { return Ok(()) };
        if budget.time_limit.is_some_and(|limit| elapsed >= limit) {
            return Err(Spent::TimeLimit);
        }
        let due = 1 + elapsed.as_millis() as u64 / MILLISECONDS_BETWEEN_REPORTS;
        if let Some(observer) = &budget.observer
            && reports.fetch_max(due, Relaxed) < due
        {
            let (done, total) = (parts_done.load(Relaxed), parts.load(Relaxed));
            observer(Progress { elapsed, work, parts: (total > 0).then_some((done, total)) });
        }
        Ok(())
    }

    /// A meter for one attempt, which also runs out after `work` steps of its own.
    /// [`check`](Self::check) then tells whether the search can afford another.
    ///
    /// ```
    /// use queentile_budget::{Budget, Spent};
    ///
    /// let meter = Budget::new().work_limit(100).start();
    /// assert_eq!(meter.portion(50).spend(60), Err(Spent::WorkLimit));
    /// assert_eq!(meter.check(), Ok(()));
    /// assert_eq!(meter.portion(500).spend(60), Err(Spent::WorkLimit));
    /// assert_eq!(meter.check(), Err(Spent::WorkLimit));
    /// ```
    #[must_use]
    pub fn portion(&self, work: u64) -> Self {
        Self { search: Arc::clone(&self.search), allowance: work.min(self.allowance) }
    }

    /// Says, for the next report, that `done` of the job's `total` parts are finished. A total
    /// of 0 says that the search cannot tell.
    pub fn set_parts(&self, done: u64, total: u64) {
        self.search.parts_done.store(done, Relaxed);
        self.search.parts.store(total, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;
    use std::time::Duration;

    use super::*;

    #[test]
    fn each_search_gets_the_whole_budget_and_its_clones_share_it() {
        let budget = Budget::new().work_limit(10);
        for _ in 0..2 {
            let mut meter = budget.start();
            assert_eq!(meter.clone().spend(10), Ok(()));
            assert_eq!(meter.spend(1), Err(Spent::WorkLimit));
        }
    }

    #[test]
    fn time_limits_at_both_ends() {
        let check = |limit| Budget::new().time_limit(limit).start().check();
        assert_eq!((check(Duration::ZERO), check(Duration::MAX)), (Err(Spent::TimeLimit), Ok(())));
    }

    #[test]
    fn the_first_spending_is_reported() {
        let (sender, reports) = channel();
        let mut meter = Budget::new().on_progress(move |now| sender.send(now).unwrap()).start();
        meter.set_parts(1, 3);
        meter.spend(7).unwrap();
        let report = reports.try_recv().unwrap();
        assert_eq!((report.work(), report.parts()), (7, Some((1, 3))));
    }
}
