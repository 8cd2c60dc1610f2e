//! Counts solutions. The work is cut into a fixed list of tasks, which are divided among the shards
//! and then among the threads.

mod border;
mod kernel;
mod narrow;
mod pack;
mod task;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fearless_simd::Level;
use queentile_board::{Placement, Puzzle};
use queentile_budget::{Budget, Meter};
use rayon::prelude::*;

use self::task::{Tasks, Worker};
use crate::Error;

/// A number of solutions. It prints as `92`, or as `at least 92` if the count was not finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    found: u128,
    proven: bool,
}

impl Count {
    /// The number, unless a time limit or a budget cut the count short.
    pub fn exact(self) -> Option<u128> {
        self.proven.then_some(self.found)
    }

    /// The solutions counted: the number is at least this.
    pub fn lower_bound(self) -> u128 {
        self.found
    }

    /// Whether the count was finished.
    pub fn is_proven(self) -> bool {
        self.proven
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.proven {
            true => self.found.fmt(f),
            false => f.pad_integral(true, "", &format!("at least {}", self.found)),
        }
    }
}

/// Counts solutions on rayon's current pool, in a few megabytes. An empty board takes a few
/// nanoseconds for each solution, and each further row multiplies them by about eight.
///
/// ```
/// use queentile_queens::{Counter, Puzzle};
///
/// let empty = Puzzle::empty(12)?;
/// assert_eq!(Counter::new().count(&empty)?.exact(), Some(14_200));
///
/// let half = |index| Counter::new().shard(index, 2).count(&empty).map(|n| n.lower_bound());
/// assert_eq!(half(1)? + half(2)?, 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    distinct: bool,
    shard: (u64, u64),
    time_limit: Duration,
    level: Level,
}

impl Default for Counter {
    fn default() -> Self {
        Self { distinct: false, shard: (1, 1), time_limit: Duration::MAX, level: Level::new() }
    }
}

impl Counter {
    /// The longest side of an empty board. Other puzzles may have any side.
    pub const MAX_EMPTY_SIDE: u32 = task::MAX_EMPTY_SIDE;

    /// Counts every solution, with no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts two solutions as one if a symmetry of the puzzle turns one into the other.
    #[must_use]
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// Counts share `index`, from 1, of `of` shares. They add up to the whole, and do not depend
    /// on the processor or the threads.
    #[must_use]
    pub fn shard(self, index: u64, of: u64) -> Self {
        Self { shard: (index, of), ..self }
    }

    /// Stops after `limit`, with a lower bound.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: limit, ..self }
    }

    /// Counts the solutions of `puzzle`.
    ///
    /// # Errors
    /// [`Error::Shard`], or [`Error::Side`] for an empty board that is too large.
    pub fn count(&self, puzzle: &Puzzle) -> Result<Count, Error> {
        self.count_with_progress(puzzle, |_, _| {})
    }

    /// As [`count`](Self::count), telling `progress` the tasks done and the tasks in all.
    ///
    /// # Errors
    /// As [`count`](Self::count).
    pub fn count_with_progress(
        &self,
        puzzle: &Puzzle,
        progress: impl Fn(u64, u64) + Sync,
    ) -> Result<Count, Error> {
        let mut meter = Budget::new().time_limit(self.time_limit).start();
        self.share_out(&Tasks::new(puzzle, self.distinct, &mut meter)?, &meter, &progress)
    }

    /// As [`count`](Self::count), under a [`Budget`] in place of the time limit. Its reports have
    /// the tasks done and the tasks in all.
    ///
    /// # Errors
    /// As [`count`](Self::count).
    pub fn count_within(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Count, Error> {
        let mut meter = budget.start();
        self.share_out(&Tasks::new(puzzle, self.distinct, &mut meter)?, &meter, &|_, _| {})
    }

    /// As [`count_within`](Self::count_within), for the solutions that keep the queens of a board
    /// of any side.
    ///
    /// # Errors
    /// [`Error::Shard`], [`Error::Attack`], or [`Error::TooManyFreeRows`] if there are over 64.
    pub fn count_placement(&self, given: &Placement, budget: &Budget) -> Result<Count, Error> {
        let mut meter = budget.start();
        self.share_out(&Tasks::of_placement(given, self.distinct, &mut meter)?, &meter, &|_, _| {})
    }

    fn share_out(
        &self,
        tasks: &Tasks,
        meter: &Meter,
        progress: &(dyn Fn(u64, u64) + Sync),
    ) -> Result<Count, Error> {
        let (index, of) = self.shard;
        if !(1..=of).contains(&index) {
            return Err(Error::Shard { index, of });
        }
        // Neighbouring tasks are of like size, so dealing them out in turn balances the shards.
        let total = tasks.len().saturating_sub(index - 1).div_ceil(of);
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        meter.set_parts(0, total);
        let work = |_| {
            let mut worker = Worker::new(self.level, meter.clone());
            let mut found = 0;
            while let turn = next.fetch_add(1, Ordering::Relaxed)
                && turn < total
                && let Ok(count) = tasks.count(index - 1 + scatter(turn, total) * of, &mut worker)
            {
                found += count;
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                meter.set_parts(done, total);
                progress(done, total);
            }
            found
        };
        let found = (0..rayon::current_num_threads()).into_par_iter().map(work).sum();
        Ok(Count { found, proven: done.into_inner() == total })
    }
}

/// A permutation of `0..total` that mixes large tasks with small, so that progress is even.
fn scatter(turn: u64, total: u64) -> u64 {
    const PRIME_ABOVE_ANY_TOTAL: u128 = 0x9e37_79b9_7f4a_7c55;
    (u128::from(turn) * PRIME_ABOVE_ANY_TOTAL % u128::from(total)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_was_cut_short_prints_as_a_bound() {
        let [whole, part] = [true, false].map(|proven| Count { found: 92, proven });
        assert_eq!(format!("{whole}|{whole:4}"), "92|  92");
        assert_eq!(format!("{part}|{part:13}"), "at least 92|  at least 92");
    }

    #[test]
    fn every_level_counts_the_same() {
        let puzzle = Puzzle::empty(11).unwrap();
        for level in ::tests::levels() {
            let count = Counter { level, ..Counter::new() }.count(&puzzle).unwrap();
            assert_eq!(count.exact(), Some(crate::count_plain(&puzzle)), "{level:?}");
        }
    }
}
