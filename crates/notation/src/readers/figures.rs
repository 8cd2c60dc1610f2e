//! The reader of boards and puzzles.

use std::io::Read;

use super::step::{Item, Memory, Step};
use crate::error::{ErrorKind, ReadError};
use crate::forms::{MAX_GRID_SIDE, Setting, clean};
use crate::place::Place;
use crate::text::{Buffer, Conventions, MAX_LIST_LINE, Source, Topic};

/// Reads square figures, and the lone numbers between them, as they arrive.
pub struct Figures<R> {
    source: Source<R>,
    progress: Progress,
}

/// The part of [`Figures`] that is the same for every type of input.
struct Progress {
    conventions: Conventions,
    max_side: u32,
    is_placement: bool,
    memory: Memory,
    /// The items of the last step that are still to be returned, in reverse order.
    items: Vec<Item>,
    /// How that step ended. It is returned after the items.
    ending: Option<Result<(), ReadError>>,
}

impl<R: Read> Figures<R> {
    /// Reads boards of queens, with sides up to 64. A count may stand before the first. A list of
    /// pairs or names has a queen for each row, and so tells its side.
    pub fn boards(input: R) -> Self {
        Self::new(input, Topic::Board, MAX_GRID_SIDE)
    }

    /// Reads puzzles of queens and forbidden squares, with sides up to 64. Its side may stand
    /// before each.
    pub fn puzzles(input: R) -> Self {
        Self::new(input, Topic::Puzzle, MAX_GRID_SIDE)
    }

    /// As [`puzzles`](Self::puzzles), but a list may have a side up to `max_side`, and a line of
    /// it [`MAX_LIST_LINE`] bytes.
    pub fn large_puzzles(input: R, max_side: u32) -> Self {
        let mut figures = Self::new(input, Topic::Puzzle, max_side);
        figures.source.buffer.line_limit = MAX_LIST_LINE;
        figures
    }

    /// As [`large_puzzles`](Self::large_puzzles), for queens that are meant to be a solution. Pairs
    /// and names need no side, and a list of columns may be shorter than a side that is given. A
    /// number may be a count, and a list need not show its origin.
    #[doc(hidden)]
    pub fn placements(input: R, max_side: u32) -> Self {
        let mut figures = Self::large_puzzles(input, max_side);
        figures.progress.is_placement = true;
        figures
    }

    fn new(input: R, topic: Topic, max_side: u32) -> Self {
        let (conventions, is_placement, memory, items, ending) = Default::default();
        let source = Source::new(input, topic, &conventions);
        Self {
            source,
            progress: Progress { conventions, max_side, is_placement, memory, items, ending },
        }
    }

    /// Reads by `conventions` in place of the usual ones.
    #[must_use]
    pub fn conventions(mut self, conventions: &Conventions) -> Self {
        self.progress.conventions = conventions.clone();
        self.source.buffer.follow(conventions);
        self
    }

    /// Reads one line or one figure, and returns an item if it was one.
    ///
    /// # Errors
    /// At the first fault, once the items before it have been returned. What it returns after an
    /// error means nothing.
    pub fn step(&mut self) -> Result<Option<Item>, ReadError> {
        while !self.is_ready() {
            self.source.wait()?;
        }
        let Progress { items, ending, .. } = &mut self.progress;
        let item = items.pop();
        match ending.take_if(|ending| item.is_none() || items.is_empty() && ending.is_ok()) {
            Some(Err(error)) => Err(error),
            _ => Ok(item),
        }
    }

    /// Whether [`step`](Self::step) can answer without waiting for the input.
    pub fn is_ready(&mut self) -> bool {
        while self.progress.ending.is_none() {
            self.progress.advance(&mut self.source.buffer);
            if self.progress.ending.is_none() && !self.source.buffer.decode_more() {
                return false;
            }
        }
        true
    }

    /// The fast path. Appends up to `most` 8×8 boards of eight queens that have already arrived in
    /// the judge's own form, each as a word in which bit `8 * row + col` marks a queen. Anything
    /// else is left for [`step`](Self::step), which would give the same boards.
    pub fn take_clean(&mut self, words: &mut Vec<u64>, most: u64) {
        let Progress { conventions, memory, ending, .. } = &mut self.progress;
        let is_usual =
            conventions.side.is_none_or(|side| side == 8) && conventions.symbols.is_usual();
        if is_usual && ending.is_none() && memory.open_list.is_none() {
            let before = words.len();
            self.source.buffer.read_clean(|bytes| clean::read(bytes, most, words));
            if words.len() > before {
                memory.add((words.len() - before) as u64, Some(8));
            }
        }
    }

    /// Reports a number that the caller has no use for.
    #[doc(hidden)]
    pub fn skip(&self, place: Place) {
        if let Some(report) = &self.progress.conventions.report {
            report.add(1, || place);
        }
    }

    /// The place after the last line that has been read.
    pub fn end_place(&self) -> Place {
        self.source.buffer.end_place()
    }
}

impl Progress {
    /// Takes one step, if enough of the input has arrived.
    fn advance(&mut self, buffer: &mut Buffer) {
        let (mut memory, items) = (self.memory.clone(), &mut self.items);
        self.ending = buffer.try_read(|cursor| {
            let given = Setting {
                max_side: self.max_side,
                is_placement: self.is_placement,
                ..Setting::new(cursor.alphabet(), &self.conventions)
            };
            Step { cursor, given, memory: &mut memory, items }.take()
        });
        match (&mut self.ending, &memory.open_list) {
            (None, _) => self.items.clear(),
            // The bracket may have left the buffer long ago.
            (Some(Err(error)), Some(bracket))
                if error.kind() == ErrorKind::Missing && buffer.held() == 0 =>
            {
                *error = ReadError::new(bracket.clone(), error.message()).with_kind(error.kind());
            }
            _ => self.memory = memory,
        }
        self.items.reverse();
    }
}
