//! Reads a file of boards. The number of boards may come first.

use std::io::Read;
use std::str::FromStr;

use queentile_notation::{Figure, Figures, Item, Role};

use super::{Conventions, ErrorKind, Place, ReadError, error};
use crate::Board;

/// Reads boards that have as many queens as rows. Their number may come first. It takes time linear
/// in the input, and memory for one line or one bracketed list. It ends after the first error. An
/// input without a board is an error.
///
/// ```
/// # use queentile_board::read::Boards;
/// let text = "\
///     .q..
///     ...q
///     q...
///     ..q.
///     1 3 0 2
///     b4 d3 a2 c1 (the same again)";
/// let boards: Vec<_> = Boards::new(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert!(boards.len() == 3 && boards.iter().all(|board| *board == boards[0]));
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
pub struct Boards<R> {
    figures: Figures<R>,
    expected: Expected,
    finished: bool,
}

/// What the boards must be, and how many there have been.
#[derive(Default)]
struct Expected {
    count: Option<(u64, Place)>,
    only_side: Option<u32>,
    boards: u64,
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { figures: Figures::boards(input), expected: Expected::default(), finished: false }
    }

    /// Makes a board of any other side an error.
    #[must_use]
    pub fn only_side(mut self, side: u32) -> Self {
        self.expected.only_side = Some(side);
        self
    }

    /// Reads with `conventions` instead of the default ones.
    #[must_use]
    pub fn conventions(self, conventions: &Conventions) -> Self {
        Self { figures: self.figures.conventions(conventions), ..self }
    }

    /// Adds up to `limit` boards to `batch`. After the first board, it does not wait for more
    /// input. If it adds no board, the input has ended.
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
            } else if batch.len() > before && !self.figures.is_ready() {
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
        let Expected { count, only_side, boards } = &mut self.expected;
        let promised = count.as_ref().map_or(u64::MAX, |(count, _)| count - *boards);
        if only_side.is_none_or(|side| side == 8) {
            self.figures.take_clean(words, promised.min(limit as u64));
            *boards += words.len() as u64;
        }
    }

    fn step(&mut self) -> Result<Option<Board>, ReadError> {
        match self.figures.step()? {
            Some(Item::Number(count, place)) => self.expected.count = Some((count, place)),
            Some(Item::Figure(figure)) => return self.expected.board(&figure).map(Some),
            Some(Item::End) => {
                self.finished = true;
                self.expected.check_total(&self.figures.end_place())?;
            }
            _ => {}
        }
        Ok(None)
    }
}

impl Expected {
    fn board(&mut self, figure: &Figure) -> Result<Board, ReadError> {
        self.boards += 1;
        let (number, side) = (self.boards, figure.rows());
        let fail = |kind, message: String| error(figure.place(), kind, message);
        if let Some((count, place)) = self.count.as_ref().filter(|(count, _)| number > *count) {
            let (line, boards) = (place.line(), plural(*count, "board"));
            let message = format!("line {line} promises {boards}, but board {number} starts here");
            return Err(
                fail(ErrorKind::Count, message).with_help("correct the count, or remove it")
            );
        }
        if let Some(only) = self.only_side.filter(|&only| only != side) {
            let message = format!("board {number} is {side}×{side}, but it must be {only}×{only}");
            return Err(fail(ErrorKind::Shape, message));
        }
        let board = Board::new(side, figure.squares(Role::Queen))
            .map_err(|shape| fail(ErrorKind::Shape, shape.to_string()))?;
        if board.queen_count() != side {
            let queens = plural(board.queen_count().into(), "queen");
            let article = if matches!(side, 8 | 11 | 18) { "an" } else { "a" };
            let message = format!(
                "board {number} has {queens}, but {article} {side}×{side} board needs {side}"
            );
            return Err(fail(ErrorKind::Count, message));
        }
        Ok(board)
    }

    fn check_total(&self, end: &Place) -> Result<(), ReadError> {
        let no_boards = |kind| error(end, kind, "the input holds no boards");
        match (&self.count, self.boards) {
            (Some((0, _)), 0) => Err(no_boards(ErrorKind::Origin).with_help(
                "this 0 was read as the number of boards; to read it as a column, set the origin",
            )),
            (Some((1, place)), 0) => {
                let message = "this could be a count whose board is missing, or a 1×1 board";
                Err(error(place, ErrorKind::Ambiguous, message)
                    .with_help("write a 1×1 board as `q`"))
            }
            (Some((count, place)), found) if *count != found => {
                let promised = if *count == u64::MAX { "more".into() } else { count.to_string() };
                let found = plural(found, "board");
                let message =
                    format!("the input ends after {found}, but this count promises {promised}");
                Err(error(place, ErrorKind::Count, message).with_help(
                    "the first number counts boards, and is not the side; it may be left out",
                ))
            }
            (_, 0) => {
                Err(no_boards(ErrorKind::Missing).with_help("a board is rows of `q` and `.`"))
            }
            _ => Ok(()),
        }
    }
}

fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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
        let place = boards.figures.end_place();
        match (first, boards.next().transpose()?) {
            (Some(board), None) => Ok(board),
            _ => Err(error(&place, ErrorKind::Extra, "expected one board, but another follows")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that the fast path is used. If it were not, the tests that compare the two paths
    /// would still pass.
    #[test]
    fn the_fast_path_takes_the_judges_form() {
        let board = Board::new(8, ::tests::scatter(8, 8, 1)).unwrap();
        for (count, joint, gap) in [("9\n", "\n", "\n"), ("9\n", "\n", ""), ("", "/", "")] {
            let one = format!("{gap}{}\n", board.to_string().replace('\n', joint));
            let text = format!("{count}{}", one.repeat(9));
            let (mut boards, mut words) = (Boards::new(text.as_bytes()), Vec::new());
            assert_eq!(boards.next().unwrap().unwrap(), board);
            boards.take_clean(&mut words, usize::MAX);
            assert_eq!(words, [board.word().unwrap(); 8]);
            assert!(boards.next().is_none());
        }
    }
}
