//! Guesses whether an input holds boards, or a size and a hole.

use std::io::{self, Cursor, Read};

use queentile_notation::{Outline, outline};

use super::{Boards, Conventions, ErrorKind, Origin, read_rectangle};
use crate::{Puzzle, Square};

/// The most bytes that are read to make the guess.
const LOOK: u64 = 1 << 20;

/// What an input is meant to hold. It may still have errors. The reader for that kind of input
/// reports them.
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

/// Decides what `input` holds. It also returns a reader that gives the whole input again, from its
/// start. If the input holds valid boards, this waits only for the first board.
pub fn identify<R: Read>(mut input: R) -> (Content, impl Read) {
    let mut seen = Vec::new();
    let content = look(Recorder { input: &mut input.by_ref().take(LOOK), seen: &mut seen });
    (content, Cursor::new(seen).chain(input))
}

fn look(mut start: Recorder<'_>) -> Content {
    let has_board = starts_with_a_board(Boards::new(&mut start));
    // Four numbers may be the columns of four queens. But if they are the whole input, and they
    // make sense as two sides and a hole, we read them in that way.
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
        Outline::Size if is_only_small_boards(start.seen) => Content::Boards,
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

/// Notices a puzzle in which `*` probably does not mean a forbidden square. It returns the reason,
/// and the [`Symbols`](super::Symbols) for the more likely meaning.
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

/// Boards of side up to 3 are ignored. A hole's numbers, such as `1` or `10` on lines of their own,
/// can look like such a board.
fn starts_with_a_board(mut boards: Boards<impl Read>) -> bool {
    boards.next().is_some_and(|board| board.is_ok_and(|board| board.side() > 3))
}

/// Whether all of `text` reads as boards, and it does not read as a size and a hole.
fn is_only_small_boards(text: &[u8]) -> bool {
    Boards::new(text).collect::<Result<Vec<_>, _>>().is_ok_and(|boards| !boards.is_empty())
        && !read_rectangle(text).is_ok_and(|it| it.hole().is_some())
}

/// Whether `text` is a list of columns, such as `2 2 3 3`, that does not show if it counts from 0
/// or from 1, and that is out of range as a size and a hole.
fn lacks_only_an_origin(text: &[u8]) -> bool {
    starts_with_a_board(Boards::new(text).conventions(&Conventions::new().origin(Origin::Zero)))
        && read_rectangle(text).is_err_and(|error| error.kind() == ErrorKind::Range)
}
