//! The reader of whole numbers among spaces, commas, brackets, titles and comments.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::RangeInclusive;

use crate::error::{ErrorKind, ReadError};
use crate::forms::{Header, Number, heading, numbers};
use crate::place::Place;
use crate::shape::Line;
use crate::text::{Conventions, Cursor, Result, Source, Spot, Topic, is_title, split_label, words};

/// Reads whole numbers, written plainly or as `2^10`. It skips titles and remarks, as the reader of
/// boards does.
///
/// ```
/// # use queentile_notation::Numbers;
/// let mut numbers = Numbers::new("A title\n2^3, 5 # a remark\n".as_bytes());
/// assert_eq!(numbers.read("the side", 1..=64)?, 8);
/// assert_eq!(numbers.read("the row", 0..=7)?, 5);
/// numbers.finish()?;
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
pub struct Numbers<R> {
    source: Source<R>,
    /// What is left of the last line.
    waiting: VecDeque<(u64, Place)>,
    has_started: bool,
}

impl<R: Read> Numbers<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let source = Source::new(input, Topic::Numbers, &Conventions::new());
        Self { source, waiting: VecDeque::new(), has_started: false }
    }

    /// Reports the titles that it skips as `conventions` ask.
    #[must_use]
    pub fn conventions(mut self, conventions: &Conventions) -> Self {
        self.source.buffer.follow(conventions);
        self
    }

    /// The next number. Messages call it `what`.
    ///
    /// # Errors
    /// If it is missing, malformed or outside `range`.
    pub fn read(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
        self.peek()?;
        let (place, kind, message) = match self.waiting.pop_front() {
            Some((value, _)) if range.contains(&value) => return Ok(value),
            Some((_, place)) => (
                place,
                ErrorKind::Range,
                format!("{what} must be from {} to {}", range.start(), range.end()),
            ),
            None => (
                self.source.buffer.end_place(),
                ErrorKind::Missing,
                format!("the input ends where {what} should be"),
            ),
        };
        Err(ReadError::new(place, message).with_kind(kind))
    }

    /// The place of the next number, or `None` at the end of the input.
    ///
    /// # Errors
    /// If something other than a number comes first.
    pub fn peek(&mut self) -> Result<Option<Place>, ReadError> {
        while self.waiting.is_empty() {
            let line = self.source.read(|cursor| {
                let line = line(cursor, self.has_started)?;
                let placed = |it: &Number<'_>| (it.value, cursor.place(Spot::of(it.text)));
                Ok(line.map(|(_, numbers)| numbers.iter().map(placed).collect()))
            })?;
            let Some(numbers) = line else { break };
            self.waiting = numbers;
            self.has_started |= !self.waiting.is_empty();
        }
        Ok(self.waiting.front().map(|(_, place)| place.clone()))
    }

    /// Checks that nothing is left.
    ///
    /// # Errors
    /// At the first thing that is.
    pub fn finish(mut self) -> Result<(), ReadError> {
        self.peek()?.map_or(Ok(()), |place| {
            Err(ReadError::new(place, "the input should end before this")
                .with_kind(ErrorKind::Extra))
        })
    }
}

/// The next line and its numbers, or `None` at the end of the input. A title has none.
pub(super) fn line<'a>(
    cursor: &mut Cursor<'a>,
    has_started: bool,
) -> Result<Option<(&'a str, Vec<Number<'a>>)>> {
    let alphabet = cursor.alphabet();
    let text = match Line::read(cursor)? {
        Line::End => return Ok(None),
        Line::Gap => return Ok(Some(("", Vec::new()))),
        Line::Aside(text) => return Ok(Some((text, Vec::new()))),
        Line::Text(text, _) => text,
    };
    let fault = match numbers(text) {
        Ok(numbers) => return Ok(Some((text, numbers))),
        Err(fault) => fault,
    };
    // `size: 8` holds one of the numbers that are asked for. After the first, so may `hole 1 2`.
    let is_ours = |word: &str| heading(word).is_some() || word.eq_ignore_ascii_case("hole");
    let names_a_number = match split_label(text, alphabet) {
        Some((label, value)) => {
            label.split([' ', ':', '=']).any(is_ours)
                && numbers(value).is_ok_and(|it| !it.is_empty())
        }
        None => has_started && words(text).any(is_ours),
    };
    if has_started || !Header::parse(text).is_some_and(|header| header.is_pure) {
        if names_a_number || !is_title(text, alphabet) || has_started && text.contains(['[', '{']) {
            return Err(fault);
        }
        cursor.skip(Spot::of(text));
    }
    Ok(Some((text, Vec::new())))
}
