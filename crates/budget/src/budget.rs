//! What the caller uses: the limits of a search, and its progress reports.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// We only call it and never change it, so a panic cannot leave it half changed.
type Observer = Arc<AssertUnwindSafe<Box<dyn Fn(Progress) + Send + Sync>>>;

/// When a search must give up, and how it reports its progress.
#[derive(Clone, Default)]
pub struct Budget {
    pub(crate) time_limit: Option<Duration>,
    pub(crate) work_limit: Option<u64>,
    pub(crate) stop: Option<Stop>,
    pub(crate) observer: Option<Observer>,
}

impl Budget {
    /// No limits, and no reports.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up `limit` after the search starts. [`Duration::MAX`] is no limit.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: (limit < Duration::MAX).then_some(limit), ..self }
    }

    /// Gives up after more than `steps` steps, however fast the machine is.
    #[must_use]
    pub fn work_limit(self, steps: u64) -> Self {
        Self { work_limit: Some(steps), ..self }
    }

    /// Gives up once `stop` is set.
    #[must_use]
    pub fn stop_signal(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }

    /// Calls `observer` about ten times a second while the search runs.
    #[must_use]
    pub fn on_progress(self, observer: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { observer: Some(Arc::new(AssertUnwindSafe(Box::new(observer)))), ..self }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time_limit", &self.time_limit)
            .field("work_limit", &self.work_limit)
            .field("stop", &self.stop)
            .finish_non_exhaustive()
    }
}

/// A signal that ends searches from another thread. Its clones are the same signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A signal that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends every search whose budget has this signal, now or later.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been set.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) elapsed: Duration,
    pub(crate) work: u64,
    pub(crate) parts: Option<(u64, u64)>,
}

impl Progress {
    /// The time since the search started.
    pub fn elapsed(self) -> Duration {
        self.elapsed
    }

    /// The steps taken, as [`Budget::work_limit`] counts them.
    pub fn work(self) -> u64 {
        self.work
    }

    /// The parts of the job that are done, and the parts in all, if the search can tell.
    pub fn parts(self) -> Option<(u64, u64)> {
        self.parts
    }
}
