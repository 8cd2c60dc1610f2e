//! Whole numbers among spaces, commas, brackets, titles and comments.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::RangeInclusive;

use super::error::printable;
use super::lines::Lines;
use super::row::{Kind, is_punctuation, is_space};
use super::syntax::{is_fence, is_prose};
use super::{Place, ReadError};

pub(super) struct Number {
    /// Saturated.
    pub value: u64,
    pub place: Place,
    /// Whether an `x` joins it to the number before, as in `4x4`.
    pub after_times: bool,
}

/// Reads whole numbers, written plainly or as `2^10`, with the tolerance of the board reader.
pub struct Numbers<R> {
    lines: Lines<R>,
    line: Place,
    /// What is left of the line: each number's value, column, and whether an `x` precedes it.
    waiting: VecDeque<(u64, usize, bool)>,
    started: bool,
}

impl<R: Read> Numbers<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let line = Place::new(1, 1, "");
        Self { lines: Lines::new(input), line, waiting: VecDeque::new(), started: false }
    }

    /// The next number. Messages call it `what`.
    ///
    /// # Errors
    /// If it is missing, malformed or outside `range`.
    pub fn read(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64, ReadError> {
        let Some(number) = self.next_number()? else {
            let message = format!("the input ends where {what} should be");
            return Err(ReadError::new(self.end_place(), message));
        };
        if range.contains(&number.value) {
            return Ok(number.value);
        }
        let message = format!("{what} must be from {} to {}", range.start(), range.end());
        Err(ReadError::new(number.place, message))
    }

    /// The place of the next number, or `None` at the end of the input.
    ///
    /// # Errors
    /// If something other than a number comes first.
    pub fn peek(&mut self) -> Result<Option<Place>, ReadError> {
        while self.waiting.is_empty() {
            let Some((place, text)) = self.lines.next()? else { return Ok(None) };
            let code = text.split('#').next().unwrap_or_default();
            if is_fence(code.trim_matches(is_space)) {
                continue;
            }
            match scan(code, &place) {
                Ok(numbers) => (self.waiting, self.line) = (numbers, place),
                Err(_) if !self.started && is_title(code) => {}
                Err(error) => return Err(error),
            }
        }
        self.started = true;
        Ok(self.waiting.front().map(|&(_, column, _)| self.line.at(column)))
    }

    /// Checks that nothing is left.
    ///
    /// # Errors
    /// At the first thing that is.
    pub fn finish(mut self) -> Result<(), ReadError> {
        let extra = self.peek()?;
        extra.map_or(Ok(()), |place| Err(ReadError::new(place, "the input should end before this")))
    }

    pub(super) fn next_number(&mut self) -> Result<Option<Number>, ReadError> {
        let number = self.peek()?.zip(self.waiting.pop_front());
        Ok(number.map(|(place, (value, _, after_times))| Number { value, place, after_times }))
    }

    pub(super) fn end_place(&self) -> Place {
        self.lines.end_place()
    }
}

/// Words that do not name a value, as `size: 8` would.
fn is_title(text: &str) -> bool {
    let names_value = text.split(['=', ':']).skip(1).any(|value| {
        value.trim_start_matches(is_punctuation).starts_with(|c: char| c.is_ascii_digit())
            && !value.contains(|c: char| c.is_alphabetic() || c == '-')
    });
    is_prose(text, Kind::Region) && !names_value
}

fn scan(text: &str, line: &Place) -> Result<VecDeque<(u64, usize, bool)>, ReadError> {
    let mut numbers = VecDeque::new();
    let mut chars = text.chars().zip(1..).peekable();
    // An operator that still needs its right-hand number.
    let mut operator: Option<(char, usize)> = None;
    while let Some((c, column)) = chars.next() {
        let fail = |message: String| Err(ReadError::new(line.at(column), message));
        if let Some(digit) = c.to_digit(10) {
            let mut value = u64::from(digit);
            while let Some((c, _)) = chars.next_if(|(c, _)| c.is_ascii_digit()) {
                value = value.saturating_mul(10).saturating_add(u64::from(c) - u64::from('0'));
            }
            match (operator.take(), numbers.back_mut()) {
                (Some(('^', _)), Some((base, _, _))) => {
                    *base = u64::saturating_pow(*base, value.min(64) as u32);
                }
                (times, _) => numbers.push_back((value, column, times.is_some())),
            }
        } else if "xX×*^".contains(c) && !numbers.is_empty() && operator.is_none() {
            operator = Some((c, column));
        } else if c == '-' && chars.peek().is_some_and(|(c, _)| c.is_ascii_digit()) {
            return fail("a number here cannot be negative".into());
        } else if !is_punctuation(c) {
            return fail(format!("expected a whole number, but found `{}`", printable(c)));
        }
    }
    match operator {
        Some((c, column)) => {
            Err(ReadError::new(line.at(column), format!("no number follows `{c}`")))
        }
        None => Ok(numbers),
    }
}
