//! Running a user's program on generated tests.

mod causes;
mod crash;
mod failure;
mod group;
mod process;
mod reaper;
mod report;
mod runner;
mod session;
mod shrink;
mod streams;

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use self::failure::{Failure, Symptom};
pub use self::report::Report;
use crate::{Error, Judge};

/// A stress test of one program.
///
/// ```
/// use queentile_judge::{Judge, Stress};
///
/// // This program says that every board has one solution.
/// # #[cfg(unix)] {
/// let stress = Stress::new("echo", ["1"]);
/// let failure = stress.run(Judge::named("boj-9663").unwrap())?.unwrap();
/// assert_eq!((failure.input(), failure.reason()), ("2\n", "expected 0, but found 1"));
/// # }
/// # Ok::<(), queentile_judge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stress {
    program: OsString,
    arguments: Vec<OsString>,
    runs: u64,
    seed: u64,
    kind: Option<String>,
    max_size: u32,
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
            max_size: u32::MAX,
            time_limit: Duration::from_secs(5),
            stop: Arc::default(),
            kills_orphans: false,
        }
    }

    /// Sets the number of test files. No test is run twice, so a problem with few tests gets fewer.
    #[must_use]
    pub fn runs(self, runs: u64) -> Self {
        Self { runs, ..self }
    }

    /// Sets the seed of the first test. The next tests use the next seeds; small ones run first.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Uses one family of tests, or with `None` a mix of them all.
    #[must_use]
    pub fn kind(self, kind: Option<&str>) -> Self {
        Self { kind: kind.map(Into::into), ..self }
    }

    /// Sets the largest size to test, in the problem's own measure, or with `None` lifts the limit.
    #[must_use]
    pub fn max_size(self, max_size: Option<u32>) -> Self {
        Self { max_size: max_size.unwrap_or(u32::MAX), ..self }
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

    /// The first failure, made as simple as it can be, or `None` if every run passes. Each test
    /// costs a run of the program and a [`Judge::check`]. Making a failure simpler stops
    /// after twelve time limits, or 20 seconds if that is more.
    ///
    /// # Errors
    /// If the program cannot be started, there is no test of that kind or size, or the test is stopped.
    pub fn run(&self, judge: Judge) -> Result<Option<Failure>, Error> {
        self.run_with_progress(judge, |_, _| {})
    }

    /// As [`run`](Self::run). `progress` is told the number of tests passed and the number of
    /// tests in all: after each run of the program, and once a second during a long run.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn run_with_progress(
        &self,
        judge: Judge,
        progress: impl FnMut(u64, u64),
    ) -> Result<Option<Failure>, Error> {
        Ok(self.report(judge, progress)?.failure)
    }

    /// As [`run_with_progress`](Self::run_with_progress), with all that was found: how many tests
    /// passed, which sizes were too slow, and whether the spacing is the judge's.
    ///
    /// # Errors
    /// As [`run`](Self::run).
    pub fn report(
        &self,
        judge: Judge,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Report, Error> {
        session::run(self, judge, &mut progress)
    }
}
