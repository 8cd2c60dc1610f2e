//! Tells a size from the start of a board.

use super::numbers::line;
use crate::text::{Conventions, Source, Topic, is_digit, words};

/// What a short input that is not a board looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outline {
    /// Only white space.
    Nothing,
    /// A size and a hole, perhaps with a mistake in them.
    Size,
    /// Anything else.
    Other,
}

/// Tells a size from the start of a board, so that each gets the errors of its own reader.
pub fn outline(bytes: &[u8]) -> Outline {
    let is_row = |word: &str| word.len() > 1 && word.starts_with('0') && !word.contains('.');
    let outline = Source::new(bytes, Topic::Numbers, &Conventions::new()).read(|cursor| {
        let (text, mut count) = (cursor.rest, 0);
        while count <= 5 {
            match line(cursor, count > 0) {
                Ok(Some((_, numbers))) if numbers.iter().any(|it| is_row(it.text)) => break,
                Ok(Some((_, numbers))) => count += numbers.len(),
                Ok(None) if text.trim().is_empty() => return Ok(Outline::Nothing),
                Ok(None) if count > 0 => return Ok(Outline::Size),
                // A size with a mistake in it, such as a negative hole.
                Err(_) if words(text).count() <= 5 && words(text).all(is_nearly_a_number) => {
                    return Ok(Outline::Size);
                }
                _ => break,
            }
        }
        Ok(Outline::Other)
    });
    outline.unwrap_or(Outline::Other)
}

fn is_nearly_a_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(is_digit) && !word.contains('/')
}
