//! Lists of whole numbers, and what lists of columns and of pairs share: where they count from,
//! and how they become marks.

use itertools::Itertools;

use crate::chars::{is_closing, is_opening, is_punctuation, is_separator, is_space, words};
use crate::context::Context;
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Figure, Mark, Origin, Place, ReadError, Role};

/// In a list of columns, a row without a queen.
pub(crate) const NO_QUEEN: i64 = -1;

const UNLABEL: &str = "write each list of queens without a label";

/// The value of `7`, `-1`, `7.0` or `7.000e+00`. One that is too large saturates.
pub(crate) fn whole(word: &str) -> Option<i64> {
    let magnitude = word.strip_prefix(['-', '−']).unwrap_or(word);
    let sign = if magnitude.len() < word.len() { -1 } else { 1 };
    if !magnitude.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if magnitude.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(sign * magnitude.parse().unwrap_or(i64::MAX));
    }
    // `1.000` is a thousand in much of the world.
    let is_short = magnitude.split_once('.').is_some_and(|(_, fraction)| fraction.len() < 3);
    let value: f64 = magnitude.parse().ok()?;
    (value.fract() == 0.0 && (is_short || has_exponent(word))).then_some(sign * value as i64)
}

pub(crate) fn has_exponent(word: &str) -> bool {
    word.contains(['e', 'E'])
}

/// Whether `word`, which is a number, could as well be cells of a row.
pub(crate) fn could_be_cells(word: &str, context: &Context) -> bool {
    let is_cell = |c: char| matches!(c, '0' | '1' | '.' | '-') || context.is_cell(c);
    word.chars().all(is_cell)
        || (word.contains('.') || has_exponent(word)) && matches!(whole(word), Some(0 | 1))
}

/// A number, and where it stands among the lines of its [`List`].
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub value: i64,
    pub line: u32,
    /// Its byte in the line.
    pub at: u32,
}

/// Numbers, in the order written.
#[derive(Clone, Copy)]
pub(crate) struct List<'a> {
    pub lines: &'a [Line],
    pub entries: &'a [Entry],
}

impl List<'_> {
    pub fn place(&self, entry: &Entry) -> Place {
        self.lines[entry.line as usize].place_at(entry.at as usize)
    }

    /// The place of the first entry. There must be one.
    pub fn start(&self) -> Place {
        self.place(&self.entries[0])
    }

    /// Where the entries count from: `given`, or else what a 0 or the side itself shows.
    pub fn origin(&self, side: u32, given: Option<Origin>) -> Result<Origin> {
        let find = |value: u32| self.entries.iter().find(|entry| entry.value == value.into());
        let counted = || self.entries.iter().filter(|entry| entry.value != NO_QUEEN);
        match (given, find(0), find(side)) {
            (Some(origin), ..) => Ok(origin),
            (None, Some(_), None) => Ok(Origin::Zero),
            (None, None, Some(_)) => Ok(Origin::One),
            (None, Some(_), Some(last)) => {
                let message =
                    format!("a board of side {side} cannot have both 0 and {side} as numbers");
                Err(self.place(last).error(ErrorKind::Range, message))
            }
            // No entry is on the board, or one is off it: either way the origin does not matter.
            (None, None, None) if counted().next().is_none() => Ok(Origin::Zero),
            (None, None, None) if counted().any(|e| !(0..side.into()).contains(&e.value)) => {
                Ok(Origin::Zero)
            }
            (None, None, None) => {
                let message = format!(
                    "these numbers could count from 0 or from 1: none of them is 0 or {side}"
                );
                Err(self.start().error(ErrorKind::Origin, message))
            }
        }
    }

    /// The row or column that `entry` stands for, from 0. `why` says how the side is known.
    pub fn index(&self, entry: &Entry, side: u32, origin: Origin, why: &str) -> Result<u32> {
        let (first, end) = (i64::from(origin.first()), i64::from(origin.first()) + i64::from(side));
        if (first..end).contains(&entry.value) {
            return Ok((entry.value - first) as u32);
        }
        let fits_another = entry.value == 0 || entry.value == side.into();
        let message = format!(
            "this number is off the {side}×{side} board{why}, whose rows and columns are {first} to {}",
            end - 1
        );
        let kind = if fits_another { ErrorKind::Origin } else { ErrorKind::Range };
        Err(self.place(entry).error(kind, message))
    }
}

pub(crate) fn check_side(side: usize, place: &dyn Fn() -> Place, context: &Context) -> Result<u32> {
    let limit = context.max_side;
    u32::try_from(side).ok().filter(|side| (1..=limit).contains(side)).ok_or_else(|| {
        let message = format!("this board's side is {side}, but it must be from 1 to {limit}");
        place().error(ErrorKind::Limit, message)
    })
}

/// Sorts `marks` into a figure. `place_of` gives the place of the mark at an index.
pub(crate) fn figure(
    side: u32,
    marks: Vec<Mark>,
    start: Place,
    place_of: &dyn Fn(usize) -> Place,
) -> Result<Figure> {
    let sorted = marks.iter().copied().sorted_unstable().collect_vec();
    if let Some((twice, _)) = sorted.iter().tuple_windows().find(|(a, b)| a.square() == b.square())
    {
        let second = marks.iter().positions(|mark| mark.square() == twice.square()).nth(1);
        let has_two_roles = sorted.contains(&Mark { role: Role::Barred, ..*twice })
            && sorted.contains(&Mark { role: Role::Queen, ..*twice });
        let message = match has_two_roles {
            true => "this square both has a queen and is forbidden",
            false => "this square is given twice",
        };
        return Err(second.map_or(start, place_of).error(ErrorKind::Range, message));
    }
    Ok(Figure { place: start, rows: side, cols: side, marks: sorted })
}

/// How the numbers of one line are grouped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grouping {
    /// The same separator stands between all: `2 0 3 1`.
    Even,
    /// Two separators take turns: `0,2 1,0 2,3`.
    Pairs,
}

/// A line that holds only numbers.
pub(crate) struct NumberLine {
    pub line: Line,
    pub entries: Vec<Entry>,
    /// The bytes of the line that are data.
    data: std::ops::Range<usize>,
}

impl NumberLine {
    pub fn parse(line: &Line, text: &str) -> Option<Self> {
        let entry =
            |word: &str| Some(Entry { value: whole(word)?, line: 0, at: line.offset(word) as u32 });
        let entries: Vec<Entry> = words(text).map(entry).collect::<Option<_>>()?;
        let data = line.offset(text)..line.offset(text) + text.len();
        (!entries.is_empty()).then(|| Self { line: line.clone(), entries, data })
    }

    pub fn list(&self) -> List<'_> {
        List { lines: std::slice::from_ref(&self.line), entries: &self.entries }
    }

    pub fn words(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        words(self.text())
    }

    pub fn text(&self) -> &str {
        &self.line.text[self.data.clone()]
    }

    /// The punctuation after each number but the last.
    fn gaps(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter().tuple_windows().map(|(this, next)| {
            self.line.text[this.at as usize..next.at as usize]
                .trim_start_matches(|c| !is_punctuation(c))
        })
    }

    /// Whether a field is empty between the numbers, before them, or twice after them.
    pub fn has_blank_fields(&self) -> bool {
        let text = self.text();
        let before = &self.line.text[self.data.start..self.entries[0].at as usize];
        let after = &text[text.trim_end_matches(is_punctuation).len()..];
        before.contains([',', ';'])
            || holds_a_blank(before)
            || holds_a_blank(after)
            || self.gaps().any(holds_a_blank)
    }

    /// Whether a dot or a tab sets the first number apart, and no other, as in `1. 2 0 3 1`.
    fn starts_with_a_label(&self) -> bool {
        let dots = self.words().positions(|word| word.ends_with('.'));
        let tabs = self.gaps().positions(|gap| gap.contains('\t'));
        self.entries.len() > 2 && (dots.eq([0]) || tabs.eq([0]))
    }

    /// The error for a first number that may be a label.
    fn could_be_labelled(&self, message: &str) -> ReadError {
        self.list().start().error(ErrorKind::Ambiguous, message).with_help(UNLABEL)
    }

    /// Checks that these labels of columns are not the head of a table with `next` as its first
    /// line, whose own label would pass for one more queen.
    pub fn check_heads_no_table(&self, next: &Self) -> Result<()> {
        let (label, first) = (next.entries[0], self.entries[0]);
        if next.entries.len() == self.entries.len() + 1 && label.value <= 1 && label.at < first.at {
            let message = "this number could be the label of a table's row, or the first of a list";
            return Err(next.could_be_labelled(message));
        }
        Ok(())
    }

    pub fn grouping(&self) -> Result<Grouping> {
        if let Some(blank) = self.gaps().find(|gap| holds_a_blank(gap)) {
            return Err(blank_entry(&self.line.place(blank)));
        }
        if self.starts_with_a_label() {
            let message = "this number could be the line's label, or the first of its list";
            return Err(self.could_be_labelled(message));
        }
        let mark = |gap: &str| {
            let is_mark = |c: &char| is_separator(*c) || is_opening(*c) || is_closing(*c);
            gap.chars().find(is_mark)
        };
        let style = |gap: &str| {
            (mark(gap), mark(gap).is_some() && gap.contains(is_space), gap.contains('\t'))
        };
        let mut styles = self.gaps().map(style);
        let (inner, outer) = (styles.next(), styles.next());
        let takes_turns = inner != outer
            && self.entries.len().is_multiple_of(2)
            && self
                .gaps()
                .map(style)
                .zip([inner, outer].into_iter().cycle())
                .all(|(a, b)| Some(a) == b);
        match self.gaps().find(|gap| Some(mark(gap)) != inner.map(|(first, ..)| first)) {
            _ if takes_turns => Ok(Grouping::Pairs),
            None => Ok(Grouping::Even),
            Some(odd) => {
                let message =
                    "these numbers are parted neither all alike, as columns, nor into pairs";
                Err(self.line.error(odd, ErrorKind::Syntax, message))
            }
        }
    }
}

fn holds_a_blank(gap: &str) -> bool {
    gap.matches(is_separator).nth(1).is_some()
        || !gap.contains(is_separator) && gap.matches('\t').nth(1).is_some()
}

pub(crate) fn blank_entry(place: &Place) -> ReadError {
    place
        .error(ErrorKind::Syntax, "this list has an empty entry")
        .with_help("in a list of columns, write -1 for a row without a queen")
}
