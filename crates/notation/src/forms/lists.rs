//! Lists of numbers that say where the queens are.
//!
//! ```text
//! columns = (column | "-1")+, one for each row from the top
//! pairs   = (row column)+, or (column row)+ under a header that says so
//! ```

use itertools::Itertools;

use super::header::{Order, unclear};
use super::sketch::{LEAST_SIDE, Setting, Sketch};
use crate::coordinates::{Coordinates, Style};
use crate::error::ErrorKind;
use crate::figure::Mark;
use crate::text::{
    Fault, LABEL_SIGNS, Origin, Result, Role, Spot, Token, after, fault, is_digit, is_null,
    is_separator, offset, whole, words,
};
use crate::wording::plural;

/// In a list of columns, a row without a queen.
pub(crate) const NO_QUEEN: i64 = -1;

const WRITE_NO_QUEEN: &str = "in a list of columns, write -1 for a row without a queen";

/// Room for eight pairs, so that most lists are never moved as they grow.
pub(super) const USUAL_LENGTH: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub value: i64,
    pub text: &'a str,
}

pub(crate) fn entry(text: &str) -> Option<Entry<'_>> {
    Some(Entry { value: whole(text)?, text })
}

/// As [`entry`], but a null is a row without a queen.
pub(super) fn entry_or_null(text: &str) -> Option<Entry<'_>> {
    entry(text).or_else(|| is_null(text).then_some(Entry { value: NO_QUEEN, text }))
}

/// The numbers of `text`, if it has some and nothing else.
pub(crate) fn entries(text: &str) -> Option<Vec<Entry<'_>>> {
    let mut words = words(text);
    let first = entry(words.next()?)?;
    let mut entries = Vec::with_capacity(USUAL_LENGTH);
    entries.push(first);
    for word in words {
        entries.push(entry(word)?);
    }
    Some(entries)
}

/// The text between each two `entries` of the line `text`.
fn gaps<'a>(text: &'a str, entries: &[Entry<'_>]) -> impl Iterator<Item = &'a str> + Clone {
    let gap =
        move |[this, next]: &[Entry<'_>; 2]| after(&text[..offset(text, next.text)], this.text);
    entries.array_windows().map(gap)
}

fn holds_a_blank(gap: &str) -> bool {
    match gap.chars().filter(|&c| is_separator(c)).count() {
        0 => gap.matches('\t').count() > 1,
        separators => separators > 1,
    }
}

/// Whether a cell is empty between the numbers, before them, or twice after them.
pub(crate) fn has_blanks(text: &str, entries: &[Entry<'_>]) -> bool {
    let before = &text[..offset(text, entries[0].text)];
    let ends = [before, after(text, entries[entries.len() - 1].text)];
    before.contains([',', ';']) || ends.into_iter().chain(gaps(text, entries)).any(holds_a_blank)
}

pub(crate) fn blank_entry(at: &str) -> Fault {
    fault(at, ErrorKind::Syntax, "this list has an empty entry").help(WRITE_NO_QUEEN)
}

pub(crate) fn stray_entry(word: &str) -> Fault {
    fault(word, ErrorKind::Syntax, "this entry of the list is not a number").help(WRITE_NO_QUEEN)
}

pub(crate) fn could_be_labelled(first: &str) -> Fault {
    let message = "this number could be the line's label, or the first of its list";
    fault(first, ErrorKind::Ambiguous, message).help("write each list of queens without a number")
}

/// The first mark of punctuation in the `gap` between two numbers.
fn mark(gap: &str) -> Option<char> {
    gap.chars().find(|&c| !matches!(Token::of(c), Token::Space | Token::Tab | Token::Quote))
}

/// Whether two separators take turns between the `entries` of `text`, as in `0,2 1,0 2,3`.
pub(crate) fn are_pairs(text: &str, entries: &[Entry<'_>]) -> bool {
    let style = |gap: &str| (mark(gap).map(|it| (it, gap.contains(' '))), gap.contains('\t'));
    let are_alike = |(one, other): (&str, &str)| one == other || style(one) == style(other);
    let mut gaps = gaps(text, entries);
    let Some([inner, outer]) = gaps.next_array() else { return entries.len() == 2 };
    entries.len().is_multiple_of(2)
        && !are_alike((inner, outer))
        && gaps.zip([inner, outer].into_iter().cycle()).all(are_alike)
}

/// The board of one line of numbers: pairs, or else columns with one separator between all.
pub(crate) fn line(text: &str, entries: &[Entry<'_>], setting: Setting<'_>) -> Result<Sketch> {
    // A counter stands outside the list's brackets, and a line has only one.
    let is_bare = || {
        let before = &text[..offset(text, entries[0].text)];
        let label =
            before.trim_end_matches(|c: char| c.is_whitespace() || LABEL_SIGNS.contains(&c));
        !label.ends_with(|c| is_digit(c) || Token::of(c) == Token::Opening)
    };
    let has_one_more = setting.given_side().is_some_and(|side| entries.len() == side + 1);
    if has_one_more && is_bare() && !are_pairs(text, entries) {
        return line(text, &entries[1..], setting);
    }
    // Most lists have the same gap all along, and it need only be looked at once.
    let gaps = gaps(text, entries);
    let gaps = gaps.clone().take(if gaps.clone().all_equal() { 2 } else { entries.len() });
    if let Some(blank) = gaps.clone().find(|gap| gap.len() > 1 && holds_a_blank(gap)) {
        return Err(blank_entry(blank));
    }
    // A dot or a tab sets only the first number apart in `1. 2 0 3 1`.
    let dots = entries.iter().positions(|entry| entry.text.ends_with('.'));
    let tabs = gaps.clone().positions(|gap| gap.contains('\t'));
    if entries.len() > 2 && (dots.eq([0]) || tabs.eq([0])) {
        let doubt = could_be_labelled(entries[0].text);
        return Err(match setting.is_placement {
            true => doubt.help("give the side of the board, or write `:` after the number"),
            false => doubt,
        });
    }
    if are_pairs(text, entries) {
        return pairs(entries, setting);
    }
    match gaps.tuple_windows().find(|&(before, gap)| mark(before) != mark(gap)) {
        None => unnamed_columns(entries, setting),
        Some((_, odd)) => {
            Err(fault(odd, ErrorKind::Syntax, "these numbers are neither columns nor pairs")
                .help("separate all columns in the same way, or write pairs as `(0,1) (1,3)`"))
        }
    }
}

/// As [`columns`], for a list that nothing names. A short one is a size and a hole, or a mistake.
pub(crate) fn unnamed_columns(entries: &[Entry<'_>], setting: Setting<'_>) -> Result<Sketch> {
    let count = entries.len();
    if count < LEAST_SIDE && setting.side != Some(count as u32) {
        let message =
            format!("a list of columns has {LEAST_SIDE} numbers or more, but this has {count}");
        return Err(fault(entries[0].text, ErrorKind::Count, message));
    }
    columns(entries, setting)
}

pub(crate) fn columns(entries: &[Entry<'_>], setting: Setting<'_>) -> Result<Sketch> {
    let start = Spot::of(entries[0].text);
    // A placement may stop before its last row.
    let least = setting.side.filter(|_| setting.is_placement).unwrap_or(0);
    let side = setting.check_side(entries.len().max(least as usize), start)?;
    if let Some(declared) = setting.side.filter(|&declared| declared != side) {
        let columns = plural(side as usize, "column");
        return Err(start
            .fault(ErrorKind::Shape, format!("this list has {columns}, but the side is {declared}"))
            .help("give a column for every row, with -1 for a row without a queen"));
    }
    let (origin, mut marks) = (origin(entries, side, setting)?, Vec::with_capacity(entries.len()));
    for (row, entry) in (0..).zip(entries).filter(|(_, entry)| entry.value != NO_QUEEN) {
        let col = index(entry, side, origin.unwrap_or_default())?;
        marks.push(Mark { row, col, role: Role::Queen });
    }
    Ok(Sketch::sorted(start, side, marks, Coordinates::numbers(origin)))
}

/// The board of one pair or more.
pub(crate) fn pairs(entries: &[Entry<'_>], setting: Setting<'_>) -> Result<Sketch> {
    let start = Spot::of(entries[0].text);
    let queens = setting.counts_queens().then_some(entries.len() / 2);
    let Some(side) = setting.side.map(|side| side as usize).or(queens) else {
        return Err(start
            .fault(ErrorKind::NoSide, "pairs do not tell the side of this board")
            .help("put the side on a line above them"));
    };
    let side = setting.check_side(side, start)?;
    let origin = origin(entries, side, setting)?;
    let mut marks = marks(entries, Role::Queen, side, origin.unwrap_or_default())?;
    let style = match setting.order {
        Order::RowFirst => Style::RowFirst,
        Order::ColumnFirst => {
            marks.iter_mut().for_each(|it| (it.row, it.col) = (it.col, it.row));
            Style::ColumnFirst
        }
        Order::Unclear => return Err(unclear(entries[0].text)),
    };
    let coordinates = Coordinates { style, origin };
    Sketch::listed(start, side, &marks, coordinates, |index| Spot::of(entries[2 * index].text))
}

/// A mark for each pair, in the order written.
pub(super) fn marks(pairs: &[Entry<'_>], role: Role, side: u32, from: Origin) -> Result<Vec<Mark>> {
    let index = |entry: &Entry<'_>| index(entry, side, from);
    let mut marks = Vec::with_capacity(pairs.len() / 2);
    for [row, col] in pairs.as_chunks().0 {
        marks.push(Mark { row: index(row)?, col: index(col)?, role });
    }
    Ok(marks)
}

/// Where `entries` count from. Unless it is given, a 0 or the side itself shows it. It may stay
/// unknown for a placement, whose queens attack each other in the same way from either origin.
fn origin(entries: &[Entry<'_>], side: u32, setting: Setting<'_>) -> Result<Option<Origin>> {
    let find = |value: u32| entries.iter().find(|entry| entry.value == value.into());
    let counted = || entries.iter().filter(|entry| entry.value != NO_QUEEN);
    let is_inside = |entry: &Entry<'_>| (0..side.into()).contains(&entry.value);
    match (setting.origin, find(0), find(side)) {
        (Some(origin), ..) => Ok(Some(origin)),
        (None, None, Some(_)) => Ok(Some(Origin::One)),
        (None, Some(_), Some(last)) => {
            let message =
                format!("a board of side {side} cannot have both 0 and {side} as numbers");
            let both = fault(last.text, ErrorKind::Range, message);
            Err(match setting.is_placement && setting.side.is_none() {
                true => {
                    both.help("if a queen is missing, write the side above the list, as `n = 8`")
                }
                false => both,
            })
        }
        (None, None, None) if counted().next().is_some() && counted().all(is_inside) => {
            let message =
                format!("these numbers could count from 0 or from 1: none of them is 0 or {side}");
            let unknown = fault(entries[0].text, ErrorKind::Origin, message);
            setting.is_placement.then_some(None).ok_or(unknown)
        }
        (None, _, None) => Ok(Some(Origin::Zero)),
    }
}

/// The row or column that `entry` stands for, from 0.
fn index(entry: &Entry<'_>, side: u32, origin: Origin) -> Result<u32> {
    let index = u32::try_from(entry.value.saturating_sub(origin.first().into())).ok();
    index.filter(|&index| index < side).ok_or_else(|| off_the_board(entry, side, origin))
}

#[cold]
fn off_the_board(entry: &Entry<'_>, side: u32, origin: Origin) -> Fault {
    let (first, last) = (origin.first(), origin.first() + side - 1);
    let message = format!(
        "this number is off the {side}×{side} board, whose rows and columns are {first} to {last}"
    );
    let fault = fault(entry.text, ErrorKind::Range, message);
    match entry.value == 0 || entry.value == side.into() {
        true => fault.with_kind(ErrorKind::Origin),
        false => fault,
    }
}

/// The board of lines that each have `width` numbers: a column, or a pair.
pub(crate) fn lines(
    entries: &[Entry<'_>],
    width: usize,
    has_header: bool,
    setting: Setting<'_>,
) -> Result<Sketch> {
    let (first, rest) = entries.split_at(width);
    let (others, side) = ((rest.len() / width) as i64, setting.side.map(i64::from));
    let cut_short = |fault: Fault| match fault.kind() {
        ErrorKind::Range | ErrorKind::Count => {
            fault.help("a list ends at an empty line, or at a line of another length")
        }
        _ => fault,
    };
    let (doubt, remedy) = match first {
        [top] if top.value == others && side == Some(others) && others > 0 => {
            return columns(rest, setting);
        }
        [top] if top.value == 0 && rest.is_empty() => return columns(entries, setting),
        [top]
            if top.value == others
                && side.is_none()
                && rest.len() >= LEAST_SIDE
                && rest.iter().all(|it| it.value <= others) =>
        {
            ("the side, or the first row's column", "write the columns on one line")
        }
        [top, count] if side == Some(top.value) && count.value == others => {
            ("the side and the number of queens, or a queen", "remove it, or move it down")
        }
        [_] if has_header => (
            "a column, or half of the pair that the header names",
            "complete the pairs, or remove the header",
        ),
        [_] => return unnamed_columns(entries, setting).map_err(cut_short),
        _ => return pairs(entries, setting).map_err(cut_short),
    };
    Err(fault(first[0].text, ErrorKind::Ambiguous, format!("this line could be {doubt}"))
        .help(remedy))
}
