//! Telling a size from the start of a board.

use itertools::Itertools;

use crate::chars::is_space;
use crate::lines::Lines;
use crate::{MAX_LINE, Numbers};

/// What a short input that is not a board looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// Only white space.
    Nothing,
    /// A size and a hole, perhaps with a slip in them.
    Size,
    /// Anything else.
    Other,
}

/// Tells a size from the start of a board, so that each gets the errors of its own reader.
pub fn outline(bytes: &[u8]) -> Outline {
    let mut lines = Lines::new(bytes, MAX_LINE);
    let lines = std::iter::from_fn(|| lines.next().ok()?).collect_vec();
    let words =
        || lines.iter().flat_map(|line| line.text.split(is_space)).filter(|word| !word.is_empty());
    if bytes.len() <= MAX_LINE && words().next().is_none() {
        return Outline::Nothing;
    }
    let is_row = |word: &str| {
        let is_cells =
            word.chars().all(|c| "qQ♛♕.·_".contains(c) || "/,;".contains(c) && word.len() > 1);
        is_cells
            || word.len() > 1
                && word.starts_with('0')
                && word.bytes().all(|digit| matches!(digit, b'0' | b'1'))
    };
    let mut numbers = Numbers::new(bytes);
    let numbers = std::iter::from_fn(|| numbers.next_number().transpose());
    let is_size = match numbers.take(6).process_results(|numbers| numbers.count()) {
        Ok(count) => (1..=5).contains(&count),
        Err(_) => {
            words().count() <= 5
                && words()
                    .all(|word| word.contains(|c: char| c.is_ascii_digit()) && !word.contains('/'))
                && words()
                    .next()
                    .is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
        }
    };
    if is_size && !words().any(is_row) { Outline::Size } else { Outline::Other }
}
