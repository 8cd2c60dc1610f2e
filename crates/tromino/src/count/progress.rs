//! The progress of a count or a random draw, measured in squares done.

use queentile_budget::Meter;

pub(super) struct CountProgress {
    pub meter: Meter,
    done: u64,
    total: u64,
}

impl CountProgress {
    /// For a job that moves past `total` squares.
    pub fn new(meter: Meter, total: u64) -> Self {
        Self { meter, done: 0, total }
    }

    /// Goes on to another such job, under the same budget.
    pub fn restart(&mut self, total: u64) {
        (self.done, self.total) = (0, total);
        self.meter.set_parts(0, total);
    }

    pub fn begin_square(&mut self) {
        self.meter.set_parts(self.done, self.total);
        self.done += 1;
    }
}
