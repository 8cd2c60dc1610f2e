//! Telling the two classic inputs apart.

use std::io::{self, Cursor, Read};

use queentile_notation::{Outline, outline};

use super::{Boards, Conventions, ErrorKind, Origin, read_rectangle};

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
    let is_boards = |seen: &[u8]| has_board && read_rectangle(seen).is_err();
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

/// A tiny board does not count: a hole written as `1` or `10` on lines of its own reads as one.
fn starts_with_a_board(mut boards: Boards<impl Read>) -> bool {
    boards.next().is_some_and(|board| board.is_ok_and(|board| board.side() > 3))
}

/// Whether `text` is columns such as `2 2 3 3`, which no origin would make a size and a hole.
fn lacks_only_an_origin(text: &[u8]) -> bool {
    starts_with_a_board(Boards::new(text).conventions(&Conventions::new().origin(Origin::Zero)))
        && read_rectangle(text).is_err_and(|error| error.kind() == ErrorKind::Range)
}
