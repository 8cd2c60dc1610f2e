//! Exit statuses, and the error that stops a command.

use std::io;
use std::process::ExitCode;

use queentile_board::read::{Place, ReadError};

use crate::report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Status(pub u8);

impl Status {
    pub const ANSWERED: Self = Self(0);
    pub const NO_SOLUTION: Self = Self(1);
    pub const BAD_INPUT: Self = Self(2);
    pub const UNPROVEN: Self = Self(3);
    /// What a checker or a validator says when the fault is not the contestant's.
    pub const JURY_FAULT: Self = Self(3);
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        status.0.into()
    }
}

pub type Outcome = Result<Status, Failure>;

/// Why a command stopped without a complete answer.
pub struct Failure {
    status: Status,
    /// `None` for a closed pipe, which needs no message.
    message: Option<String>,
    help: Option<String>,
    place: Option<Box<(String, Place)>>,
}

impl Failure {
    pub fn new(status: Status, message: impl ToString) -> Self {
        Self { status, message: Some(message.to_string()), help: None, place: None }
    }

    pub fn bad(message: impl ToString) -> Self {
        Self::new(Status::BAD_INPUT, message)
    }

    pub fn unproven(message: impl ToString) -> Self {
        Self::new(Status::UNPROVEN, message).help("give it more time with `--time-limit SECONDS`")
    }

    /// An error in the input called `name`.
    pub fn reading(name: &str, error: &ReadError) -> Self {
        let place = error.place().map(|place| Box::new((name.to_owned(), place.clone())));
        let message = if place.is_some() {
            error.message().into()
        } else {
            format!("{name}: {}", error.message())
        };
        Self { place, help: error.help().map(Into::into), ..Self::bad(message) }
    }

    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn with_status(self, status: Status) -> Self {
        Self { status, ..self }
    }

    /// Tells the user, and returns the status to exit with.
    pub fn report(self) -> Status {
        if let Some(message) = &self.message {
            report::error(message, self.place.as_deref(), self.help.as_deref());
        }
        self.status
    }
}

/// Whether the output is still open after `written`. A closed pipe must not hide a verdict, so it is
/// no failure here.
pub fn unless_closed(written: Result<(), impl Into<Failure>>) -> Result<bool, Failure> {
    match written.map_err(Into::into) {
        Err(Failure { message: None, .. }) => Ok(false),
        written => written.map(|()| true),
    }
}

/// Gives every closed pipe the kind `BrokenPipe`. Windows has three codes for one, and Rust knows
/// only two of them.
pub fn name_closed_pipe(error: io::Error) -> io::Error {
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
    match error.raw_os_error() {
        Some(ERROR_PIPE_NOT_CONNECTED) if cfg!(windows) => io::ErrorKind::BrokenPipe.into(),
        _ => error,
    }
}

/// A failed write. Reads go through [`Failure::reading`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let error = name_closed_pipe(error);
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self { message: None, ..Self::new(Status::ANSWERED, "") },
            _ => Self::bad(format!("cannot write the output: {error}")),
        }
    }
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn each_code_for_a_closed_pipe_is_quiet() {
        let is_open = |code| unless_closed(Err(io::Error::from_raw_os_error(code))).ok();
        let disk_full = 112;
        assert_eq!([109, 232, 233].map(is_open), [Some(false); 3]);
        assert_eq!(is_open(disk_full), None);
    }
}
