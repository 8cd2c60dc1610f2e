//! A file of boards, with or without a count.

use std::io::Read;
use std::str::FromStr;

use super::grid::{Cells, plural};
use super::row::{Cell, Kind};
use super::stream::{Item, Stream};
use super::{Place, ReadError, clean};
use crate::Board;

/// Reads an optional count, then boards that have as many queens as rows, in constant memory.
/// It ends after the first error. An input without a board is an error.
pub struct Boards<R> {
    stream: Stream<R>,
    count: Option<(u64, Place)>,
    only_side: Option<u32>,
    finished: bool,
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            stream: Stream::new(input, Kind::Board),
            count: None,
            only_side: None,
            finished: false,
        }
    }

    /// Makes a board of any other side an error.
    #[must_use]
    pub fn only_side(self, side: u32) -> Self {
        Self { only_side: Some(side), ..self }
    }

    /// Appends up to `limit` boards to `batch`, waiting for the input only until it has one.
    /// It appends none only at the end of the input.
    ///
    /// # Errors
    /// At the first fault. The boards before it are in `batch`.
    pub fn read_batch(&mut self, batch: &mut Vec<Board>, limit: usize) -> Result<(), ReadError> {
        let (before, mut words) = (batch.len(), Vec::new());
        while !self.finished && batch.len() - before < limit {
            words.clear();
            self.take_clean(&mut words, limit - (batch.len() - before));
            if !words.is_empty() {
                batch.extend(words.iter().map(|&word| Board::eight(word)));
            } else if batch.len() > before && !self.stream.is_ready() {
                break;
            } else {
                batch.extend(self.step().inspect_err(|_| self.finished = true)?);
            }
        }
        Ok(())
    }

    /// Takes up to `limit` boards by the fast path. Anything else is left for [`Self::step`], which
    /// gives the same boards, and all the errors.
    fn take_clean(&mut self, words: &mut Vec<u64>, limit: usize) {
        let promised = self.count.as_ref().map_or(u64::MAX, |(count, _)| count - self.stream.grids);
        if self.stream.is_idle() && self.only_side.is_none_or(|side| side == 8) {
            let (bytes, lines) =
                clean::read(self.stream.lines.buffered(), promised.min(limit as u64), words);
            self.stream.lines.consume(bytes, lines);
            self.stream.grids += words.len() as u64;
        }
    }

    fn step(&mut self) -> Result<Option<Board>, ReadError> {
        match self.stream.step()? {
            None => {}
            Some(Item::Number(count, place)) => self.count = Some((count, place)),
            Some(Item::Grid(cells)) => return self.board(cells).map(Some),
            Some(Item::End) => {
                self.finished = true;
                self.check_total()?;
            }
        }
        Ok(None)
    }

    fn board(&self, cells: Cells) -> Result<Board, ReadError> {
        let (number, side) = (self.stream.grids, cells.rows);
        let fail = |message: String| ReadError::new(cells.place.clone(), message);
        if let Some((count, place)) = self.count.as_ref().filter(|(count, _)| number > *count) {
            let (line, boards) = (place.line(), plural(*count, "board"));
            return Err(fail(format!(
                "line {line} promises {boards}, but board {number} starts here"
            ))
            .with_help("correct the count, or remove it"));
        }
        if let Some(only) = self.only_side.filter(|&only| only != side) {
            return Err(fail(format!(
                "board {number} is {side}×{side}, but it must be {only}×{only}"
            )));
        }
        let board =
            Board::new(side, cells.squares(Cell::Queen)).map_err(|e| fail(e.to_string()))?;
        if board.queen_count() != side {
            let queens = plural(board.queen_count().into(), "queen");
            let article = if matches!(side, 8 | 11 | 18) { "an" } else { "a" };
            return Err(fail(format!(
                "board {number} has {queens}, but {article} {side}×{side} board needs {side}"
            )));
        }
        Ok(board)
    }

    fn check_total(&self) -> Result<(), ReadError> {
        match (&self.count, self.stream.grids) {
            (Some((1, place)), 0) => {
                let message = "this could be a count whose board is missing, or a 1×1 board";
                Err(ReadError::new(place.clone(), message).with_help("write a 1×1 board as `q`"))
            }
            (Some((count, place)), found) if *count != found => {
                let promised = if *count == u64::MAX { "more".into() } else { count.to_string() };
                let found = plural(found, "board");
                let message =
                    format!("the input ends after {found}, but this count promises {promised}");
                Err(ReadError::new(place.clone(), message).with_help(
                    "the first number counts boards, and is not the side; it may be left out",
                ))
            }
            (_, 0) => {
                Err(ReadError::new(self.stream.lines.end_place(), "the input holds no boards")
                    .with_help("a board is rows of `q` and `.`"))
            }
            _ => Ok(()),
        }
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Vec::new();
        self.read_batch(&mut batch, 1).map(|()| batch.pop()).transpose()
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one board that has as many queens as rows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut boards = Boards::new(text.as_bytes());
        let first = boards.next().transpose()?;
        let place = boards.stream.lines.end_place();
        match (first, boards.next().transpose()?) {
            (Some(board), None) => Ok(board),
            _ => Err(ReadError::new(place, "expected one board, but another follows")),
        }
    }
}
