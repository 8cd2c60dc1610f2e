//! Telling the two classic inputs apart.

use std::io::{self, Cursor, Read};

use super::lines::Lines;
use super::row::{is_binary, is_space};
use super::{Boards, MAX_LINE, Numbers};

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
    /// A size and a hole, for [`read_rectangle`](super::read_rectangle).
    Rectangle,
}

struct Recorder<'a, R> {
    input: R,
    seen: &'a mut Vec<u8>,
}

impl<R: Read> Read for Recorder<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.input.read(buffer).inspect(|&count| self.seen.extend_from_slice(&buffer[..count]))
    }
}

/// Decides what `input` holds, and gives it back from its start. With valid boards it waits only
/// for the first.
pub fn identify<R: Read>(mut input: R) -> (Content, impl Read) {
    let mut seen = Vec::new();
    let mut start = Recorder { input: input.by_ref().take(LOOK), seen: &mut seen };
    // A hole written as `1` or `10` on lines of its own also reads as a tiny board.
    let is_boards = Boards::new(&mut start)
        .next()
        .is_some_and(|board| board.is_ok_and(|board| board.side() > 3))
        || io::copy(&mut start, &mut io::sink()).is_err()
        || seen.len() as u64 == LOOK;
    (
        if is_boards { Content::Boards } else { without_a_board(&seen) },
        Cursor::new(seen).chain(input),
    )
}

fn without_a_board(bytes: &[u8]) -> Content {
    let mut lines = Lines::new(bytes);
    let lines: Vec<String> =
        std::iter::from_fn(|| lines.next().ok()?.map(|(_, text)| text)).collect();
    let mut numbers = Numbers::new(bytes);
    let mut numbers = std::iter::from_fn(|| numbers.next_number().transpose()).take(6);
    let words =
        || lines.iter().flat_map(|line| line.split(is_space)).filter(|word| !word.is_empty());
    let is_row = |word: &str| {
        let is_cells =
            word.chars().all(|c| "qQ♛♕.·_".contains(c) || "/,;".contains(c) && word.len() > 1);
        is_cells || word.len() > 1 && word.starts_with('0') && is_binary(word)
    };
    if bytes.len() <= MAX_LINE && words().next().is_none() {
        return Content::Nothing;
    }
    // A size with a slip in it, such as a negative hole, should get the errors of a size.
    let is_size = match numbers.try_fold(0, |count, number| number.map(|_| count + 1)) {
        Ok(count) => (1..=5).contains(&count),
        Err(_) => {
            words().count() <= 5
                && words().all(|word| word.contains(|c: char| c.is_ascii_digit()))
                && words()
                    .next()
                    .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
                && !words().any(|word| word.contains('/'))
        }
    };
    if is_size && !words().any(is_row) { Content::Rectangle } else { Content::Boards }
}
