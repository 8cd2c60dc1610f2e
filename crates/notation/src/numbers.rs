//! Whole numbers among spaces, commas, brackets, titles and comments.
//!
//! ```text
//! line   = (number ("x" number)*)* remark?
//! number = digits ("^" digits)?
//! ```

use std::collections::VecDeque;
use std::io::Read;
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::chars::{is_punctuation, printable, trim, words};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::forms::entries::whole;
use crate::forms::header::{Header, Heading, heading};
use crate::forms::names;
use crate::lines::Lines;
use crate::place::Line;
use crate::remark::{has_word, is_fence, last_brackets};
use crate::spelling::{spelt_number, without_numbering};
use crate::title::{self, Title};
use crate::{Conventions, ErrorKind, MAX_LINE, Place};

const TIMES_OR_POWER: &str = "xX×*^";

pub(crate) struct Number {
    /// Saturated.
    pub value: u64,
    pub place: Place,
    /// Whether an `x` joins it to the number before, as in `4x4`.
    pub after_times: bool,
}

/// Reads whole numbers, written plainly or as `2^10`, with the tolerance of the board reader.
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
    lines: Lines<R>,
    scanner: Scanner,
}

impl<R: Read> Numbers<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { lines: Lines::new(input, MAX_LINE), scanner: Scanner::default() }
    }

    /// The next number. Messages call it `what`.
    ///
    /// # Errors
    /// If it is missing, malformed or outside `range`.
    pub fn read(&mut self, what: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let Some(number) = self.next_number()? else {
            let message = format!("the input ends where {what} should be");
            return Err(self.end_place().error(ErrorKind::Missing, message));
        };
        if range.contains(&number.value) {
            return Ok(number.value);
        }
        let message = format!("{what} must be from {} to {}", range.start(), range.end());
        Err(number.place.error(ErrorKind::Range, message))
    }

    /// The place of the next number, or `None` at the end of the input.
    ///
    /// # Errors
    /// If something other than a number comes first.
    pub fn peek(&mut self) -> Result<Option<Place>> {
        while self.scanner.waiting.is_empty() {
            let Some(line) = self.lines.next()? else { return Ok(None) };
            self.scanner.push(&line).map_err(|error| self.lines.buffer.explain(error))?;
        }
        Ok(self.scanner.waiting.front().map(|number| number.place.clone()))
    }

    /// Checks that nothing is left.
    ///
    /// # Errors
    /// At the first thing that is.
    pub fn finish(mut self) -> Result<()> {
        self.peek()?.map_or(Ok(()), |place| {
            Err(place.error(ErrorKind::Extra, "the input should end before this"))
        })
    }

    pub(crate) fn next_number(&mut self) -> Result<Option<Number>> {
        Ok(self.peek()?.and_then(|_| self.scanner.waiting.pop_front()))
    }

    pub(crate) fn end_place(&self) -> Place {
        self.lines.buffer.end_place()
    }

    pub(crate) fn preamble(&self) -> &Preamble {
        &self.scanner.preamble
    }
}

/// What stood above the first number.
#[derive(Default)]
pub(crate) struct Preamble {
    /// The last line that names numbers.
    pub header: Option<Header>,
    /// The last title whose numbers could measure something, and those numbers.
    pub numbered_title: Option<(Title, Vec<i64>)>,
}

#[derive(Default)]
struct Scanner {
    /// What is left of the last line.
    waiting: VecDeque<Number>,
    preamble: Preamble,
    started: bool,
}

impl Scanner {
    fn push(&mut self, line: &Line) -> Result<()> {
        let context = Context::new(Subject::Region, Conventions::new());
        let text = without_remark(&line.text, &context);
        if is_fence(trim(text)) {
            return Ok(());
        }
        match scan(line, text) {
            Ok(numbers) => self.waiting = numbers.into(),
            Err(error) if self.started || names_a_value(text) => return Err(error),
            Err(error) => self.title(line, text, &context).unwrap_or(Err(error))?,
        }
        self.started |= !self.waiting.is_empty();
        if !self.started
            && let Some(header) = Header::of_a_size(line)
        {
            self.preamble.header = Some(header);
        }
        Ok(())
    }

    /// Skips `text` if it is words, and refuses it if it is words and data.
    fn title(&mut self, line: &Line, text: &str, context: &Context) -> Option<Result<()>> {
        if !title::is_prose(text, context)
            && !Header::of_a_size(line).is_some_and(|header| header.is_pure)
        {
            return None;
        }
        let runs = words(text).chunk_by(|word| whole(word).is_some());
        let has_a_run = runs.into_iter().any(|(are_numbers, run)| are_numbers && run.count() > 2);
        if has_a_run || title::holds_a_list(text) {
            return Some(Err(title::mixed(line, text, context)));
        }
        if let Some(measures) = measures(text) {
            self.preamble.numbered_title = Some((Title::new(line, context), measures));
        }
        Some(Ok(()))
    }
}

/// The numbers of a title, unless all it has is a serial number, as `Board 2` and `1. The hall`
/// have. A number measures something if it comes first, has company, or has a word such as `rows`.
fn measures(text: &str) -> Option<Vec<i64>> {
    let kept = without_tallies(text);
    // `e7` is only a name, unless it is the hole's. Then it stands for a row and a column.
    if kept.iter().any(|word| word.trim_matches(':').eq_ignore_ascii_case("hole"))
        && let Some(hole) = kept.iter().find_map(|word| names::parse(word))
    {
        return Some(vec![hole.col.into(), hole.rank.into()]);
    }
    let mut digits = kept
        .iter()
        .filter(|word| names::parse(word).is_none())
        .flat_map(|word| title::numbers(word));
    let comes_first = without_numbering(text) == text
        && kept.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_measure = |word: &str| {
        word.len() > 1
            && matches!(heading(word), Some(Heading::Side | Heading::Height | Heading::Width))
    };
    let has_a_unit = kept.iter().tuple_windows().any(|(a, b)| {
        let is_number = |word: &str| whole(word).or(spelt_number(word)).is_some();
        is_measure(a) && is_number(b) || is_number(a) && is_measure(b)
    });
    let spelt = kept.iter().filter_map(|word| spelt_number(word)).filter(|_| has_a_unit);
    (comes_first || has_a_unit || digits.nth(1).is_some())
        .then(|| title::numbers(text).chain(spelt).collect())
}

/// The words of `text`, but for the numbers of `3 of 92` and `8 queens`, which measure no board.
fn without_tallies(text: &str) -> Vec<&str> {
    let is_queens = |word: &str| word.to_lowercase().starts_with("queen");
    let (all, mut kept) = (words(text).collect_vec(), Vec::new());
    let mut rest = &all[..];
    loop {
        rest = match rest {
            [] => return kept,
            [part, "of", total, after @ ..] if whole(part).and(whole(total)).is_some() => after,
            [count, what, ..] if whole(count).is_some() && is_queens(what) => &rest[1..],
            [word, after @ ..] => {
                let counted = word.split_once('-').map(|(_, what)| what);
                kept.push(counted.filter(|what| is_queens(what)).unwrap_or(word));
                after
            }
        };
    }
}

/// `text` up to its remark. Brackets with a digit in them may hold data, as `(row 1, col 2)` does.
fn without_remark<'a>(text: &'a str, context: &Context) -> &'a str {
    let starts = [text.find('#'), text.find("//").filter(|&at| !text[..at].ends_with(':'))];
    let text = &text[..starts.into_iter().flatten().min().unwrap_or(text.len())];
    match last_brackets(text) {
        Some((data, remark))
            if has_word(remark, context) && !remark.contains(|c: char| c.is_ascii_digit()) =>
        {
            data
        }
        _ => text,
    }
}

/// Whether `text` gives a value a name, as `size: 8` does.
fn names_a_value(text: &str) -> bool {
    text.split(['=', ':']).skip(1).any(|value| {
        value.trim_start_matches(is_punctuation).starts_with(|c: char| c.is_ascii_digit())
            && !value.contains(|c: char| c.is_alphabetic() || c == '-')
    })
}

/// The numbers of `text`, a slice of `line`.
pub(crate) fn scan(line: &Line, text: &str) -> Result<Vec<Number>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut numbers: Vec<Number> = Vec::new();
    // An operator that still needs its right-hand number.
    let mut operator: Option<&str> = None;
    let (mut rest, mut place) = (text, line.place(text));
    while let Some(c) = rest.chars().next() {
        let digits = rest.len() - rest.trim_start_matches(is_digit).len();
        let (token, mut after) = rest.split_at(digits.max(c.len_utf8()));
        let fail = |message: String| Err(place.error(ErrorKind::Syntax, message));
        if digits > 0 {
            let before = &text[..text.len() - rest.len()];
            if digits == 3
                && c == '0'
                && before.strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
            {
                return fail(
                    "this could be a number, or a group of thousands; write no commas in a number"
                        .into(),
                );
            }
            // A spreadsheet may write a whole number as `8.0` or `8.00E+00`.
            let word = rest
                .split(|c| is_punctuation(c) || TIMES_OR_POWER.contains(c))
                .next()
                .unwrap_or(token);
            let float = whole(word).filter(|_| word != token && !word.ends_with('.'));
            if float.is_some() {
                after = &rest[word.len()..];
            }
            let value = float.map_or(token.parse().unwrap_or(u64::MAX), i64::unsigned_abs);
            match (operator.take(), numbers.last_mut()) {
                (Some("^"), Some(base)) => {
                    base.value = base.value.saturating_pow(value.min(64) as u32)
                }
                (times, _) => numbers.push(Number {
                    value,
                    place: place.clone(),
                    after_times: times.is_some(),
                }),
            }
        } else if TIMES_OR_POWER.contains(c) && !numbers.is_empty() && operator.is_none() {
            operator = Some(token);
        } else if c == '-' && after.starts_with(is_digit) {
            return Err(place.error(ErrorKind::Range, "a number here cannot be negative"));
        } else if !is_punctuation(c) {
            return fail(format!("expected a whole number, but found `{}`", printable(c)));
        }
        place.advance(rest[..rest.len() - after.len()].chars().count());
        rest = after;
    }
    operator.map_or(Ok(numbers), |operator| {
        Err(line.error(operator, ErrorKind::Syntax, format!("no number follows `{operator}`")))
    })
}
