//! Answers that someone hands in to be checked: a list of moves, or a grid of tiles.

mod labels;
mod moves;

use std::io::Read;

pub use self::labels::{Label, read_labels};
pub use self::moves::read_moves;
use crate::ErrorKind;
use crate::chars::trim;
use crate::error::Result;
use crate::lines::{Lines, MAX_LINE};
use crate::place::Line;
use crate::remark::is_fence;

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

/// The digits that `text` starts with, and the rest.
fn leading_digits(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}
