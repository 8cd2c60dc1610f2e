//! Counts a search's steps, and reports them to the budget in batches.

use std::cell::{Cell, RefCell};

use queentile_budget::{Meter, Spent};

/// Well under a millisecond of steps. A small region is settled before its first batch is full,
/// and so never reads the clock.
const BATCH: u64 = 1 << 16;

/// A [`Meter`] that is cheap enough to call at every step.
pub(crate) struct Effort {
    meter: RefCell<Meter>,
    done: Cell<u64>,
    /// The steps that the meter knows of.
    told: Cell<u64>,
    /// What the meter said last.
    state: Cell<Result<(), Spent>>,
}

impl Effort {
    pub fn new(meter: Meter) -> Self {
        Self {
            meter: RefCell::new(meter),
            done: Cell::new(0),
            told: Cell::new(0),
            state: Cell::new(Ok(())),
        }
    }

    /// The steps so far.
    pub fn done(&self) -> u64 {
        self.done.get()
    }

    /// Counts `steps` more. Once this has failed, it always does.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<(), Spent> {
        self.done.set(self.done() + steps);
        let untold = self.done() - self.told.get();
        if untold >= BATCH && self.state.get().is_ok() {
            self.state.set(self.meter.borrow_mut().spend(untold));
            self.told.set(self.done());
        }
        self.state.get()
    }

    /// An effort on the same budget, which also runs out after about `steps` of its own.
    pub fn portion(&self, steps: u64) -> Self {
        Self::new(self.meter.borrow().portion(steps))
    }
}

/// What one method made of its task.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Decision<T> {
    Found(T),
    /// It is proven that there is nothing to find.
    Impossible,
    /// The method does not apply, or its own steps ran out.
    Undecided,
}
