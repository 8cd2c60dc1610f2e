//! The moves of a plan: squares, two to a move, among numbering and remarks. Or the `plan` of our
//! own JSON.

use itertools::Itertools;

use crate::error::ErrorKind;
use crate::forms::{Header, Order};
use crate::shape::{Kind, Value};
use crate::text::{
    Fault, Result, fault, is_digit, is_punctuation, leading_digits, name, whole, words,
};
use crate::wording::quoted;

/// A square's row and column, from 0.
pub(super) type Square = (u32, u32);

pub(super) fn second_plan(at: &str) -> Fault {
    fault(at, ErrorKind::Extra, "a second board's plan starts here, but this is the answer for one")
}

pub(super) fn has_a_square(text: &str) -> bool {
    let mut parts =
        text.split(|c: char| !c.is_alphanumeric()).flat_map(|it| it.split_inclusive(is_digit));
    parts.any(|part| name(part).is_some())
        || text
            .split(',')
            .tuple_windows()
            .any(|(a, b)| a.ends_with(is_digit) && b.trim_start().starts_with(is_digit))
}

/// Refuses a title such as `to,from` or `col,row`, under which the moves would be read backwards.
pub(super) fn check_order(title: &str) -> Result<()> {
    let lower = title.to_lowercase();
    let header = Header::parse(title).filter(|header| header.is_pure);
    if words(&lower).filter(|word| matches!(*word, "to" | "from")).eq(["to", "from"])
        || header.is_some_and(|header| header.order() != Order::RowFirst)
    {
        let message = "this line names the parts of a move in another order than they are read";
        return Err(fault(title, ErrorKind::Ambiguous, message)
            .help("give the square that the queen leaves first, and a row before its column"));
    }
    Ok(())
}

/// One step along a line of moves.
enum Part {
    /// `None` if it lies above or left of the board.
    Square(Option<Square>),
    /// A move's number, or the letter of its queen. It stands between moves.
    Opener,
    /// A dash, an arrow or the word `to`. It stands within a move.
    Link,
    /// Punctuation, or a remark in brackets.
    Filler,
}

/// The moves of one line. The squares of `1. Qd8 2. Qd1` and `e7-d8-d1` must not be paired.
pub(super) fn in_line(text: &str, side: u32, first: u32) -> Result<Vec<[Square; 2]>> {
    let lone_square = || {
        fault(text, ErrorKind::Missing, "a move on this line has only one square")
            .help("give the square that the queen leaves too, as in `e7-d8`")
    };
    let (mut rest, mut moves, mut from, mut is_linked) = (text, Vec::new(), None, false);
    while !rest.is_empty() {
        let (part, after) = part(rest, side, first).ok_or_else(|| {
            let word = quoted(rest.split_whitespace().next().unwrap_or(rest));
            fault(rest, ErrorKind::Syntax, format!("{word} is not a move"))
                .help("write each move as `e7-d8`, and put `#` before a remark")
        })?;
        match (part, from) {
            (Part::Opener, Some(_)) if !is_linked => return Err(lone_square()),
            (Part::Square(_), None) if is_linked && !moves.is_empty() => return Err(lone_square()),
            (Part::Square(square), _) => {
                let square = on_board(square, side, &rest[..rest.len() - after.len()])?;
                moves.extend(from.map(|from| [from, square]));
                (from, is_linked) = (from.xor(Some(square)), false);
            }
            (Part::Link, _) => is_linked = true,
            (Part::Opener | Part::Filler, _) => {}
        }
        rest = after;
    }
    from.map_or(Ok(moves), |_| Err(lone_square()))
}

/// The part that `text` starts with, and the rest.
fn part(text: &str, side: u32, first: u32) -> Option<(Part, &str)> {
    let c = text.chars().next()?;
    let after = &text[c.len_utf8()..];
    Some(match c {
        '0'..='9' => return numeric(text, first),
        '-' | '–' | '—' | '=' | '>' | '→' => (Part::Link, after),
        '#' if after.starts_with(is_digit) => {
            (Part::Opener, leading_digits(after).1.trim_start_matches(['.', ':']))
        }
        'Q' | 'q' | '♛' | '♕' if after.starts_with(|c: char| c.is_ascii_alphabetic()) => {
            named(after, side).map(|_| (Part::Opener, after))?
        }
        '(' | '[' | '{' => {
            // A remark has no digit, so it cannot hold a square.
            let end = after.trim_start_matches(|c| !is_digit(c) && !"()[]{}".contains(c));
            (Part::Filler, end.strip_prefix([')', ']', '}']).unwrap_or(after))
        }
        _ if is_punctuation(c) || "+!?#".contains(c) => (Part::Filler, after),
        _ => return named(text, side),
    })
}

/// The `ROW,COL` or the move's number that `text` starts with, and the rest.
fn numeric(text: &str, first: u32) -> Option<(Part, &str)> {
    let (row, rest) = leading_digits(text);
    let Some(rest) = rest.strip_prefix(',') else {
        return Some((Part::Opener, rest.strip_prefix(['.', ')', ':'])?));
    };
    let (col, rest) = leading_digits(rest.trim_start());
    let index = |digits: &str| digits.parse::<u32>().ok()?.checked_sub(first);
    (!col.is_empty()).then(|| (Part::Square(index(row).zip(index(col))), rest))
}

/// The square's name, the `to` or the `Move` that `text` starts with, and the rest.
fn named(text: &str, side: u32) -> Option<(Part, &str)> {
    let rest = leading_digits(text.trim_start_matches(char::is_alphabetic)).1;
    let part = match &text[..text.len() - rest.len()] {
        "to" => Part::Link,
        "Move" | "move" => Part::Opener,
        word => name(word).map(|it| Part::Square(side.checked_sub(it.rank).zip(Some(it.col))))?,
    };
    Some((part, rest))
}

fn on_board(square: Option<Square>, side: u32, text: &str) -> Result<Square> {
    square.filter(|&(row, col)| row < side && col < side).ok_or_else(|| {
        fault(text, ErrorKind::Range, format!("{} is off the {side}×{side} board", quoted(text)))
    })
}

pub(super) fn in_json(root: Value<'_>, side: u32) -> Result<Vec<[Square; 2]>> {
    let mut plans = root.under("plan");
    let Some(plan) = plans.next().filter(|plan| plan.kind() == Kind::List) else {
        return Err(fault(root.raw(), ErrorKind::Missing, "this JSON has no `plan`"));
    };
    plans.next().map_or(Ok(()), |second| Err(second_plan(second.raw())))?;
    let end = |step: Value<'_>, key: &str| {
        let square = step.under(key).next().filter(|_| step.items().count() == 4);
        let numbers = square
            .and_then(|it| it.items().map(|it| whole(it.text())?.try_into().ok()).collect_tuple());
        let message =
            "each move of a plan in JSON has `from` and `to` as `[ROW, COL]`, and nothing else";
        let (row, col) = numbers.ok_or_else(|| fault(step.raw(), ErrorKind::Syntax, message))?;
        on_board(Option::zip(row, col), side, square.unwrap_or(step).raw())
    };
    plan.items().map(|step| Ok([end(step, "from")?, end(step, "to")?])).collect()
}
