//! Lines, and places in them.

use std::sync::Arc;

use crate::chars::printable;
use crate::{ErrorKind, ReadError};

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: usize,
    text: Arc<str>,
}

impl Place {
    /// The place at `column` (in characters, from 1) of line number `line`, which reads `text`.
    pub fn new(line: u64, column: usize, text: &str) -> Self {
        Self { line, column: column.max(1), text: text.into() }
    }

    /// The line number, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The nearby part of the line, safe to print, and the byte at which to put a mark in it.
    /// Control and invisible characters are escaped.
    pub fn excerpt(&self) -> (String, usize) {
        const REACH: usize = 70;
        let skipped = self.column.saturating_sub(REACH);
        let mut rest = self.text.chars().skip(skipped);
        let mut shown = String::from(if skipped > 0 { "…" } else { "" });
        shown.extend(rest.by_ref().take(self.column - 1 - skipped).map(printable));
        let mark = shown.len();
        shown.extend(rest.by_ref().take(REACH).map(printable));
        shown.extend(rest.next().map(|_| '…'));
        (shown, mark)
    }

    /// Moves this many characters along the line.
    pub(crate) fn advance(&mut self, columns: usize) {
        self.column += columns;
    }

    pub(crate) fn error(&self, kind: ErrorKind, message: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.clone(), message).with_kind(kind)
    }
}

/// A line of the input, cheap to clone. Grammars work on slices of its text, and a slice knows
/// its own place.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: u64,
    pub text: Arc<str>,
}

impl Line {
    /// The byte at which `part`, a slice of this line's text, starts.
    pub fn offset(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        debug_assert!(offset <= self.text.len(), "{part:?} is no slice of {:?}", self.text);
        offset
    }

    pub fn start(&self) -> Place {
        self.place_at(0)
    }

    pub fn place_at(&self, offset: usize) -> Place {
        let column = self.text[..offset].chars().count() + 1;
        Place { line: self.number, column, text: self.text.clone() }
    }

    pub fn place(&self, part: &str) -> Place {
        self.place_at(self.offset(part))
    }

    /// An error at the start of `part`.
    pub fn error(&self, part: &str, kind: ErrorKind, message: impl std::fmt::Display) -> ReadError {
        self.place(part).error(kind, message)
    }
}
