//! Counting: the work is cut into a fixed list of tasks, which shards and threads share out.

mod border;
mod kernel;
mod pack;
mod task;

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fearless_simd::Level;
use queentile_board::Puzzle;
use rayon::prelude::*;

use self::task::{Tasks, Worker};
use crate::Error;
use crate::deadline::Deadline;

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    found: u128,
    proven: bool,
}

impl Count {
    /// The number, unless the time limit came first.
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

/// Counts solutions on rayon's current pool.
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
    pub const MAX_EMPTY_SIDE: u32 = 32;

    /// Counts every solution, with no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts once the solutions that a symmetry of the puzzle maps to each other.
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
        let (index, of) = self.shard;
        if !(1..=of).contains(&index) {
            return Err(Error::Shard { index, of });
        }
        let deadline = Deadline::after(self.time_limit);
        let tasks = Tasks::new(puzzle, self.distinct)?;
        // Neighbouring tasks are of like size, so dealing them out in turn balances the shards.
        let total = tasks.len().saturating_sub(index - 1).div_ceil(of);
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = |_| {
            let mut worker = Worker::new(self.level, deadline);
            let mut found = 0;
            while let turn = next.fetch_add(1, Ordering::Relaxed)
                && turn < total
                && !deadline.has_passed()
                && let Some(count) = tasks.count(index - 1 + scatter(turn, total) * of, &mut worker)
            {
                found += count;
                progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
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
    fn every_level_counts_the_same() {
        let puzzle = Puzzle::empty(11).unwrap();
        for level in ::tests::levels() {
            let count = Counter { level, ..Counter::new() }.count(&puzzle).unwrap();
            assert_eq!(count.exact(), Some(crate::count_plain(&puzzle)), "{level:?}");
        }
    }
}
