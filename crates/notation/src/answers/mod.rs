//! Answers that someone hands in to be checked: a list of moves, or a grid of tiles.

mod labels;
mod margins;
mod moves;
mod table;

use std::io::Read;

pub use self::labels::{Label, read_labels};
pub use self::moves::read_moves;
use crate::chars::{is_space, trim};
use crate::error::Result;
use crate::lines::{Lines, MAX_LINE};
use crate::place::Line;
use crate::remark::is_fence;
use crate::{ErrorKind, ReadError};

/// More than the largest cover that is checked, in its widest form.
const MOST_BYTES: usize = 1 << 24;

/// The lines of an answer that are not empty, nor a Markdown fence.
fn filled_lines(input: &mut dyn Read, longest: usize) -> Result<Vec<Line>> {
    let (mut lines, mut filled, mut bytes) =
        (Lines::new(input, longest.max(MAX_LINE)), Vec::new(), 0);
    while let Some(line) = lines.next()? {
        bytes += line.text.len() + size_of::<Line>();
        if bytes > MOST_BYTES {
            return Err(line.start().error(ErrorKind::Limit, "this is far longer than any answer"));
        }
        if !trim(&line.text).is_empty() && !is_fence(trim(&line.text)) {
            filled.push(line);
        }
    }
    Ok(filled)
}

/// A slice of a line.
type Piece<'a> = (&'a Line, &'a str);

/// The list that JSON holds under `key`, with its brackets, as a piece of each of its lines.
fn list_under<'a>(key: &str, lines: &'a [Line]) -> Result<Option<Vec<Piece<'a>>>> {
    let Some(first) = lines.iter().position(|line| line.text.contains(key)) else {
        return Ok(None);
    };
    let (mut pieces, mut depth) = (Vec::new(), 0usize);
    for (index, line) in lines[first..].iter().enumerate() {
        let after_key = line.text.split_once(key).filter(|_| index == 0);
        let text = after_key.map_or(&*line.text, |(_, rest)| rest);
        let text = text.trim_start_matches(|c| is_space(c) || c == ':');
        for (at, c) in text.char_indices() {
            match (c, depth) {
                ('[', _) => depth += 1,
                (_, 0) => return Ok(None),
                (']', 1) => {
                    pieces.push((line, &text[..=at]));
                    return Ok(Some(pieces));
                }
                (']', _) => depth -= 1,
                _ => {}
            }
        }
        pieces.push((line, text));
    }
    Err(cut_short(&lines[lines.len() - 1]))
}

fn cut_short(last: &Line) -> ReadError {
    let end = last.place_at(last.text.len());
    end.error(ErrorKind::Missing, "the input ends here, before its brackets are closed")
}

/// The digits that `text` starts with, and the rest.
fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
