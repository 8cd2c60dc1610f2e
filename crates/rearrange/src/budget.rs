//! Limits on a search. Work is counted, not timed, so that an answer reached before the deadline
//! is the same on every run.

use std::time::{Duration, Instant};

/// A search ran out of work or time, and proved nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    deadline: Option<Instant>,
    work: u64,
}

impl Budget {
    /// Unlimited work, until `limit` from now.
    pub fn lasting(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), work: u64::MAX }
    }

    /// The same deadline, with this much work.
    pub fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    pub fn is_late(self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Spent> {
        self.work = self.work.checked_sub(work as u64).ok_or(Spent)?;
        if self.is_late() { Err(Spent) } else { Ok(()) }
    }
}
