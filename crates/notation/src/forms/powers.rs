//! A line of whole numbers, as sizes are written.
//!
//! ```text
//! line   = (number ("x" number)*)*
//! number = digits ("^" digits)?
//! ```

use crate::error::ErrorKind;
use crate::text::{Result, fault, is_digit, leading_digits, offset, whole, words};
use crate::wording::printable;

const OPERATORS: [char; 5] = ['x', 'X', '×', '*', '^'];

#[derive(Clone, Copy)]
pub(crate) struct Number<'a> {
    /// A number that is too large becomes the largest.
    pub value: u64,
    pub text: &'a str,
    /// Whether an `x` joins it to the number before, as in `4x4`.
    pub after_times: bool,
}

pub(crate) fn numbers(text: &str) -> Result<Vec<Number<'_>>> {
    let mut numbers: Vec<Number<'_>> = Vec::new();
    // An operator that still needs its second number.
    let mut operator: Option<&str> = None;
    for part in words(text).flat_map(|word| word.split_inclusive(OPERATORS)) {
        let (digits, sign) = part.split_at(part.trim_end_matches(OPERATORS).len());
        if !digits.is_empty() {
            let value = value(digits, &text[..offset(text, digits)])?;
            match (operator.take(), numbers.last_mut()) {
                (Some("^"), Some(base)) => base.value = power(base.value, value),
                (times, _) => {
                    numbers.push(Number { value, text: digits, after_times: times.is_some() })
                }
            }
        }
        if !sign.is_empty() && (numbers.is_empty() || operator.replace(sign).is_some()) {
            value(sign, "")?;
        }
    }
    operator.map_or(Ok(numbers), |sign| {
        Err(fault(sign, ErrorKind::Syntax, format!("no number follows `{sign}`")))
    })
}

pub(crate) fn power(base: u64, exponent: u64) -> u64 {
    base.saturating_pow(exponent.min(64) as u32)
}

/// The number that `word` is. A spreadsheet may write it as `8.0` or `8.00E+00`.
fn value(word: &str, before: &str) -> Result<u64> {
    let (digits, rest) = leading_digits(word);
    let follows_a_comma = || before.strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit));
    match (rest.chars().next(), whole(word).filter(|_| !word.ends_with('.'))) {
        _ if digits.len() == 3 && digits.starts_with('0') && follows_a_comma() => {
            let message = "this could be a number, or a group of thousands";
            Err(fault(word, ErrorKind::Syntax, message).help("write no commas in a number"))
        }
        (None, _) => Ok(digits.parse().unwrap_or(u64::MAX)),
        (_, Some(value)) if !digits.is_empty() => Ok(value.unsigned_abs()),
        (_, Some(_)) => Err(fault(word, ErrorKind::Range, "a number here cannot be negative")),
        (Some(c), None) => {
            let message = format!("expected a whole number, but found `{}`", printable(c));
            Err(fault(rest, ErrorKind::Syntax, message))
        }
    }
}

/// The rows and columns in `text`, if it is `7`, `4 7` or `4x7`.
pub(crate) fn dimensions(text: &str) -> Option<[u64; 2]> {
    match numbers(text).ok()?[..] {
        [side] => Some([side.value; 2]),
        [rows, cols] => Some([rows.value, cols.value]),
        _ => None,
    }
}
