//! The error of every reader.

use std::panic::AssertUnwindSafe;
use std::{fmt, io};

use crate::place::Place;

/// The class of a [`ReadError`], for a program that wants to offer its own remedy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input itself failed; [`ReadError::io_error`] says how.
    Io,
    /// The bytes are not text in an encoding that can be read.
    Encoding,
    /// A line, a list or a grid is larger than the reader takes.
    Limit,
    /// The input ends before something that it must hold.
    Missing,
    /// The input goes on after all that it should hold.
    Extra,
    /// A character is not a square. Other [`Symbols`](crate::Symbols) may read it.
    Symbol,
    /// A line has none of the written forms.
    Syntax,
    /// The rows do not make the shape that they must, or that was declared.
    Shape,
    /// The number of boards or of queens is wrong.
    Count,
    /// A number or a square is out of range, or repeated.
    Range,
    /// The text can be read in two ways, and the message names both.
    Ambiguous,
    /// Rows and columns may count from another [`Origin`](crate::Origin).
    Origin,
    /// A list of queens does not tell the side of its board.
    NoSide,
    /// An error that was made by [`ReadError::new`] and given no kind.
    Other,
}

/// Input that cannot be read: where, why, and often what to do.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    source: Source,
    help: Option<String>,
}

#[derive(Debug)]
enum Source {
    Text(Place),
    /// It is never changed, so no panic can leave it half-changed.
    Io(AssertUnwindSafe<io::Error>),
}

impl ReadError {
    /// An error at `place`.
    pub fn new(place: Place, message: impl fmt::Display) -> Self {
        Self::of(ErrorKind::Other, message.to_string(), Source::Text(place))
    }

    fn of(kind: ErrorKind, message: String, source: Source) -> Self {
        Self(Box::new(Details { kind, message, source, help: None }))
    }

    /// Sets the class.
    #[must_use]
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Adds advice on what to do.
    #[must_use]
    pub fn with_help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    /// The class.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The place; `None` when the input itself failed.
    pub fn place(&self) -> Option<&Place> {
        match &self.0.source {
            Source::Text(place) => Some(place),
            Source::Io(_) => None,
        }
    }

    /// How the input itself failed, if it did. This is also the error's `source`.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0.source {
            Source::Text(_) => None,
            Source::Io(error) => Some(error),
        }
    }

    /// Advice on what to do.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot read the input: {error}");
        Self::of(ErrorKind::Io, message, Source::Io(AssertUnwindSafe(error)))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line(), place.column())?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.io_error().map(|error| error as _)
    }
}
