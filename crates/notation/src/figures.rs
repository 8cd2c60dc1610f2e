//! The reader of boards and puzzles.

use std::io::Read;

use crate::context::{Context, Subject};
use crate::forms::clean;
use crate::lines::Lines;
use crate::sequence::Sequence;
use crate::{Conventions, Figure, MAX_LINE, MAX_LIST_LINE, Place, ReadError};

/// What [`Figures`] finds.
#[derive(Debug)]
#[non_exhaustive]
pub enum Item {
    /// A number on a line of its own, saturated: the count of boards, or the side of a puzzle.
    Number(u64, Place),
    /// A square figure.
    Figure(Figure),
    /// The end of the input.
    End,
}

/// Reads square figures and the lone numbers between them, a line at a time.
pub struct Figures<R> {
    lines: Lines<R>,
    sequence: Sequence,
    /// It comes after the items that are ready.
    failure: Option<ReadError>,
}

impl<R: Read> Figures<R> {
    /// Reads boards of queens, with sides up to 64. A count may stand before the first. A list of
    /// pairs or names has a queen for each row, and so tells its side.
    pub fn boards(input: R) -> Self {
        Self::new(input, Subject::Board, MAX_LINE)
    }

    /// Reads puzzles of queens and forbidden squares, with sides up to 64. Its side may stand
    /// before each.
    pub fn puzzles(input: R) -> Self {
        Self::new(input, Subject::Puzzle, MAX_LINE)
    }

    /// As [`puzzles`](Self::puzzles), but a list may have a side up to `max_side`, and a line of
    /// it [`MAX_LIST_LINE`] bytes.
    pub fn large_puzzles(input: R, max_side: u32) -> Self {
        let mut figures = Self::new(input, Subject::Puzzle, MAX_LIST_LINE);
        figures.sequence.found.context.max_side = max_side;
        figures
    }

    fn new(input: R, subject: Subject, line_limit: usize) -> Self {
        let sequence = Sequence::new(Context::new(subject, Conventions::new()));
        Self { lines: Lines::new(input, line_limit), sequence, failure: None }
    }

    /// Reads by `conventions` in place of the usual ones.
    #[must_use]
    pub fn conventions(mut self, conventions: &Conventions) -> Self {
        self.sequence.found.context.conventions = conventions.clone();
        self
    }

    /// Reads at most one line, and returns an item if one is complete.
    ///
    /// # Errors
    /// At the first fault, once the items before it have been returned. What it returns after an
    /// error means nothing.
    pub fn step(&mut self) -> Result<Option<Item>, ReadError> {
        if self.sequence.found.ready.is_empty() && self.failure.is_none() {
            self.failure = self.read_line().err().map(|error| self.lines.buffer.explain(error));
        }
        match self.sequence.found.ready.pop_front() {
            None => self.failure.take().map_or(Ok(None), Err),
            item => Ok(item),
        }
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        if let Some(line) = self.lines.next()? {
            return self.sequence.push(&line);
        }
        self.sequence.finish()?;
        self.sequence.found.ready.push_back(Item::End);
        Ok(())
    }

    /// Whether [`step`](Self::step) can answer without waiting for the input.
    pub fn is_ready(&mut self) -> bool {
        !self.sequence.found.ready.is_empty()
            || self.failure.is_some()
            || self.lines.buffer.is_ready()
    }

    /// The fast path. Appends up to `most` 8×8 boards of eight queens that have already arrived in
    /// the judge's own form, each as a word in which bit `8 * row + col` marks a queen. Anything
    /// else is left for [`step`](Self::step), which would give the same boards.
    pub fn take_clean(&mut self, words: &mut Vec<u64>, most: u64) {
        let fits = self.sequence.found.context.conventions.side.is_none_or(|side| side == 8);
        if fits && self.failure.is_none() && self.sequence.is_idle() {
            let before = words.len();
            let (bytes, lines) = clean::read(self.lines.buffer.unused(), most, words);
            if words.len() > before {
                self.lines.buffer.consume(bytes, lines);
                self.sequence.count_clean(words.len() - before);
            }
        }
    }

    /// The place after the last line that has been read.
    pub fn end_place(&self) -> Place {
        self.lines.buffer.end_place()
    }
}
