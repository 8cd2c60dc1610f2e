//! A position in the lines that have arrived. To look ahead, a reader copies its cursor.

use std::cell::Cell;

use super::alphabet::{Alphabet, Classes};
use super::fault::{Fault, Result, Spot, fault};
use super::tokens::offset;
use crate::error::ErrorKind;
use crate::place::Place;

/// The longest line that a reader takes, in bytes of UTF-8, unless it holds a list.
pub const MAX_LINE: usize = 1 << 16;

/// The longest line that holds a list in brackets, or the queens of a large board.
pub const MAX_LIST_LINE: usize = 1 << 25;

/// A byte of the buffer, with its line and column in the input.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub byte: usize,
    pub line: u64,
    pub column: usize,
}

/// The whole lines that have arrived.
pub(super) struct View<'a> {
    text: &'a str,
    alphabet: &'a Alphabet,
    line_limit: usize,
    start: Position,
    /// The last position that was asked for. The next is usually a little further on.
    last: Cell<Position>,
    /// Some cursor has met the end, so more input could change the result.
    pub was_exhausted: Cell<bool>,
}

impl<'a> View<'a> {
    pub fn new(text: &'a str, start: Position, alphabet: &'a Alphabet, line_limit: usize) -> Self {
        let (last, was_exhausted) = (Cell::new(start), Cell::new(false));
        Self { text, alphabet, line_limit, start, last, was_exhausted }
    }

    pub fn cursor(&'a self) -> Cursor<'a> {
        Cursor { rest: &self.text[self.start.byte..], view: self, skipped: None }
    }

    /// A spot that is not in the text, such as that of a decoded word, gets the start.
    pub fn position(&self, spot: Spot) -> Position {
        let byte = spot.within(self.text).unwrap_or(0).max(self.start.byte);
        let from = if self.last.get().byte <= byte { self.last.get() } else { self.start };
        let passed = &self.text[from.byte..byte];
        let (lines, column, tail) = match passed.bytes().rposition(|byte| byte == b'\n') {
            None => (0, from.column, passed),
            Some(end) => {
                (memchr::memchr_iter(b'\n', passed.as_bytes()).count(), 1, &passed[end + 1..])
            }
        };
        let (line, column) = (from.line + lines as u64, column + tail.chars().count());
        self.last.set(Position { byte, line, column });
        self.last.get()
    }

    pub fn place(&self, spot: Spot) -> Place {
        let Position { byte, line, column } = self.position(spot);
        Place::at(line, column, self.text, byte)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    /// The text that has not been read.
    pub rest: &'a str,
    view: &'a View<'a>,
    /// The first thing that was skipped on the way here, and how many were.
    pub(super) skipped: Option<(Spot, u64)>,
}

impl<'a> Cursor<'a> {
    pub fn alphabet(&self) -> &'a Alphabet {
        self.view.alphabet
    }

    /// Whether nothing is left.
    pub fn is_at_end(&self) -> bool {
        self.view.was_exhausted.update(|was| was || self.rest.is_empty());
        self.rest.is_empty()
    }

    /// The next line, and the classes of its characters.
    #[inline]
    pub fn line(&mut self) -> Result<Option<(&'a str, Classes)>> {
        if self.is_at_end() {
            return Ok(None);
        }
        let (line, classes) = self.alphabet().first_line(self.rest);
        self.rest = &self.rest[line.len() + 1..];
        match exceeded_limit(line.as_bytes(), self.view.line_limit) {
            Some(limit) => Err(too_long(line, limit)),
            None => Ok(Some((line, classes))),
        }
    }

    /// Moves to the start of `slice`, which is part of the input.
    pub fn move_to(&mut self, slice: &str) {
        self.rest = &self.view.text[offset(self.view.text, slice)..];
    }

    /// Records that the text at `spot` was not read.
    pub fn skip(&mut self, spot: Spot) {
        self.skipped.get_or_insert((spot, 0)).1 += 1;
    }

    pub fn has_skipped(&self) -> bool {
        self.skipped.is_some()
    }

    pub fn place(&self, spot: Spot) -> Place {
        self.view.place(spot)
    }
}

/// The limit that `line` is over, if any. A line with a bracket may be as long as a list.
#[inline]
pub(super) fn exceeded_limit(line: &[u8], usual: usize) -> Option<usize> {
    let has_a_list = || memchr::memchr3(b'[', b'(', b'{', &line[..MAX_LINE]).is_some();
    let limit = if line.len() > usual && has_a_list() { MAX_LIST_LINE } else { usual };
    (line.len() > limit).then_some(limit)
}

pub(super) fn too_long(line: &str, limit: usize) -> Fault {
    fault(line, ErrorKind::Limit, format!("this line is longer than the limit of {limit} bytes"))
}
