//! Running a user's program on generated tests.

mod failure;
mod group;
mod process;
mod reaper;
mod session;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use self::failure::{Failure, Symptom};
pub(crate) use self::session::Session;
use crate::{Error, Judge};

/// A stress test of one program.
#[derive(Clone, Debug)]
pub struct Stress {
    program: OsString,
    arguments: Vec<OsString>,
    runs: u64,
    seed: u64,
    kind: Option<String>,
    time_limit: Duration,
    stop: Arc<AtomicBool>,
    kills_orphans: bool,
}

impl Stress {
    /// Tests `program`, started directly with no shell: 30 runs from seed 1, of 5 seconds at most.
    pub fn new<A: Into<OsString>>(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = A>,
    ) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            runs: 30,
            seed: 1,
            kind: None,
            time_limit: Duration::from_secs(5),
            stop: Arc::default(),
            kills_orphans: false,
        }
    }

    /// Sets the number of test files.
    #[must_use]
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Sets the seed of the first test; the others follow on.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses one family of tests, or with `None` a mix of them all.
    #[must_use]
    pub fn kind(self, kind: Option<&str>) -> Self {
        Self { kind: kind.map(Into::into), ..self }
    }

    /// Sets the time for each run.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Once `stop` is set, the program is killed and the test ends with [`Error::Stopped`].
    #[must_use]
    pub fn stop_flag(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// On Linux, also kills what the program starts outside its process group. This is off by
    /// default, because it reaches the whole calling process: while the test runs, that process
    /// adopts orphans, and every child that it gains is killed, whichever thread started it.
    #[must_use]
    pub fn kill_orphans(self, kills_orphans: bool) -> Self {
        Self { kills_orphans, ..self }
    }

    /// The first failure, made as simple as it can be, or `None` if every run passes.
    ///
    /// # Errors
    /// If the program cannot be started, the kind is unknown, or the test is stopped.
    pub fn run(&self, judge: Judge) -> Result<Option<Failure>, Error> {
        self.run_with_progress(judge, |_, _| {})
    }

    /// As [`run`](Self::run). Each time that the program has ended, `progress` is told the tests
    /// passed and the tests in all.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn run_with_progress(
        &self,
        judge: Judge,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Option<Failure>, Error> {
        judge.kit.stress(Session {
            options: self,
            rules: judge.rules,
            passed: 0,
            reaper: self.kills_orphans.then(reaper::Reaper::start),
            progress: &mut progress,
        })
    }
}
