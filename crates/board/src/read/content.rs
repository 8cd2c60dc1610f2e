//! Guesses at what an input is meant to hold.

use std::io::{self, Cursor, Read};

use queentile_notation::{Outline, outline};

use super::{Boards, Conventions, ErrorKind, Origin, read_rectangle};
use crate::{Puzzle, Square};

/// No more than this is read to decide.
const LOOK: u64 = 1 << 20;

/// What an input is meant to hold. It may still have errors, which its own reader will name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Only white space.
    Nothing,
    /// Boards, for [`Boards`].
    Boards,
    /// A size and a hole, for [`read_rectangle`].
    Rectangle,
}

struct Recorder<'a> {
    input: &'a mut dyn Read,
    seen: &'a mut Vec<u8>,
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.seen.extend_from_slice(&buffer[..count]))
    }
}

/// Decides what `input` holds, and gives it back from its start. With valid boards it waits only
/// for the first.
pub fn identify<R: Read>(mut input: R) -> (Content, impl Read) {
    let mut seen = Vec::new();
    let content = look(Recorder { input: &mut input.by_ref().take(LOOK), seen: &mut seen });
    (content, Cursor::new(seen).chain(input))
}

fn look(mut start: Recorder<'_>) -> Content {
    let has_board = starts_with_a_board(Boards::new(&mut start));
    // Four numbers may be columns, but alone they are two sides and a hole if they can be.
    let is_boards =
        |seen: &[u8]| has_board && !read_rectangle(seen).is_ok_and(|it| it.hole().is_some());
    if is_boards(start.seen)
        || io::copy(&mut start, &mut io::sink()).is_err()
        || start.seen.len() as u64 == LOOK
        || is_boards(start.seen)
    {
        return Content::Boards;
    }
    match outline(start.seen) {
        Outline::Nothing => Content::Nothing,
        Outline::Size if lacks_only_an_origin(start.seen) => Content::Boards,
        Outline::Size => Content::Rectangle,
        _ => Content::Boards,
    }
}

/// Whether `text`, which [`identify`] takes for a size and a hole, could also be the columns of
/// queens, as `2 4 1 3` could.
#[doc(hidden)]
pub fn could_be_columns(text: &[u8]) -> bool {
    starts_with_a_board(Boards::new(text))
}

/// If the `*` of a puzzle seems to mean something other than a forbidden square: why it seems so,
/// and the [`Symbols`](super::Symbols) for that other meaning.
#[doc(hidden)]
pub fn other_meaning_of_star(puzzle: &Puzzle) -> Option<(&'static str, &'static str)> {
    let side = puzzle.side();
    let stars = |row| (0..side).filter(move |&col| puzzle.is_forbidden(Square::new(row, col)));
    let is_mostly_forbidden = || puzzle.forbidden().count() as u32 * 2 > side * side;
    if side < 4 || puzzle.given().queen_count() > 0 {
        None
    } else if (0..side).all(|row| stars(row).count() == 1) {
        Some(("each row has one forbidden square; if `*` is a queen", "queen=*"))
    } else if (0..side).any(|row| stars(row).count() == side as usize) && is_mostly_forbidden() {
        Some(("a whole row is forbidden; if `*` is a free square", "free=*,forbidden=."))
    } else {
        None
    }
}

/// A tiny board does not count: a hole written as `1` or `10` on lines of its own reads as one.
fn starts_with_a_board(mut boards: Boards<impl Read>) -> bool {
    boards.next().is_some_and(|board| board.is_ok_and(|board| board.side() > 3))
}

/// Whether `text` is columns such as `2 2 3 3`, which no origin would make a size and a hole.
fn lacks_only_an_origin(text: &[u8]) -> bool {
    starts_with_a_board(Boards::new(text).conventions(&Conventions::new().origin(Origin::Zero)))
        && read_rectangle(text).is_err_and(|error| error.kind() == ErrorKind::Range)
}
