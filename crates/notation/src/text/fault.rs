//! An error whose line and column are still to be counted.

use crate::error::{ErrorKind, ReadError};
use crate::place::Place;

pub(crate) type Result<T, E = Fault> = std::result::Result<T, E>;

/// The address at which a slice of the input starts.
#[derive(Clone, Copy)]
pub(crate) struct Spot(usize);

impl Spot {
    pub fn of(slice: &str) -> Self {
        Self(slice.as_ptr().addr())
    }

    /// Its byte in `text`, if it is there.
    pub fn within(self, text: &str) -> Option<usize> {
        Some(self.0.wrapping_sub(Self::of(text).0)).filter(|&at| text.is_char_boundary(at))
    }

    pub fn fault(self, kind: ErrorKind, message: impl Into<String>) -> Fault {
        Fault { spot: self, details: Box::new((kind, message.into(), None)) }
    }
}

pub(crate) struct Fault {
    pub spot: Spot,
    /// The kind, the cause and the remedy.
    details: Box<(ErrorKind, String, Option<String>)>,
}

/// A fault at the start of `slice`.
pub(crate) fn fault(slice: &str, kind: ErrorKind, message: impl Into<String>) -> Fault {
    Spot::of(slice).fault(kind, message)
}

impl Fault {
    pub fn kind(&self) -> ErrorKind {
        self.details.0
    }

    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.details.0 = kind;
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.details.2 = Some(help.into());
        self
    }

    pub fn into_error(self, place: Place) -> ReadError {
        let (kind, message, help) = *self.details;
        help.into_iter().fold(ReadError::new(place, message).with_kind(kind), ReadError::with_help)
    }
}
