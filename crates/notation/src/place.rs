//! A place in the input, with the text around it.

use std::sync::Arc;

use crate::wording::printable;

/// An excerpt shows this many characters on each side of its mark.
const REACH: usize = 70;

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: usize,
    /// The part of the line that an excerpt needs. A line may hold a million boards.
    near: Arc<str>,
}

impl Place {
    /// The place at `column` (in characters, from 1) of line number `line`, which reads `text`.
    pub fn new(line: u64, column: usize, text: &str) -> Self {
        let start = text.char_indices().nth(column.saturating_sub(REACH));
        Self::near(line, column.max(1), start.map_or("", |(start, _)| &text[start..]))
    }

    /// The place of byte `at` of `text`, which may have many lines.
    pub(crate) fn at(line: u64, column: usize, text: &str, at: usize) -> Self {
        let before = text[..at].char_indices().rev().take(column.min(REACH) - 1).last();
        Self::near(line, column, &text[before.map_or(at, |(start, _)| start)..])
    }

    fn near(line: u64, column: usize, text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(2 * REACH * size_of::<char>())];
        let end = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        Self { line, column, near: text[..end].into() }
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
        let mut rest = self.near.chars();
        let mut shown = String::from(if self.column > REACH { "…" } else { "" });
        shown.extend(rest.by_ref().take(self.column.min(REACH) - 1).map(printable));
        let mark = shown.len();
        shown.extend(rest.by_ref().take(REACH).map(printable));
        shown.extend(rest.next().map(|_| '…'));
        (shown, mark)
    }
}
