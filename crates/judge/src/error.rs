use queentile_board::read::ReadError;

/// Why the kit could not do its job. A contestant's fault is a [`Verdict`](crate::Verdict) instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The test file is at fault.
    #[error(transparent)]
    Input(#[from] ReadError),
    /// A write failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The problem has no such family of tests.
    #[error("this problem has no kind `{kind}`; it has {}", kinds.join(", "))]
    Kind {
        /// The name asked for.
        kind: String,
        /// The problem's families.
        kinds: &'static [&'static str],
    },
    /// A test file may not have that many cases.
    #[error("the number of cases must be from 1 to {limit} for this problem")]
    Cases {
        /// The most that it may have.
        limit: usize,
    },
    /// The program under test could not be started.
    #[error("cannot run {program:?}: {cause}")]
    Start {
        /// The program.
        program: std::ffi::OsString,
        /// The system's reason.
        cause: std::io::Error,
    },
    /// The caller's stop flag was set.
    #[error("interrupted")]
    Stopped,
}
