//! A plan: squares, two to a move, among numbering and remarks. Or the `plan` of our own JSON.

use std::io::Read;

use super::{filled_lines, leading_digits, list_under};
use crate::chars::{is_closing, is_opening, is_punctuation, is_space, quoted, trim};
use crate::error::Result;
use crate::forms::header::Header;
use crate::forms::names;
use crate::lines::MAX_LINE;
use crate::place::Line;
use crate::{Conventions, ErrorKind, ReadError};

/// A square's row and column, from 0.
type Square = (u32, u32);

/// Reads moves for one board of this `side`, each as the square left and the square reached.
/// They need not be legal, and there may be none.
///
/// ```
/// use queentile_notation::{Conventions, read_moves};
///
/// let moves = read_moves("1. Qe7-d8 2. d8d1".as_bytes(), 8, &Conventions::new())?;
/// assert_eq!(moves, [[(1, 4), (0, 3)], [(0, 3), (7, 3)]]);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
///
/// # Errors
/// If a line has anything but moves, their numbers and a remark, and is no title above them, or a square is off the board.
pub fn read_moves(
    mut input: impl Read,
    side: u32,
    conventions: &Conventions,
) -> std::result::Result<Vec<[(u32, u32); 2]>, ReadError> {
    let lines = filled_lines(&mut input, MAX_LINE)?;
    let is_json = lines.first().is_some_and(|line| trim(&line.text).starts_with('{'));
    let starts_a_case = |line: &&Line| {
        if is_json { line.text.contains("\"plan\"") } else { heading(&line.text).is_some() }
    };
    if let Some(second) = lines.iter().filter(starts_a_case).nth(1) {
        let message = "a second board's plan starts here, but one is checked at a time";
        return Err(second.start().error(ErrorKind::Extra, message));
    }
    if is_json {
        return in_json(&lines, side);
    }
    let first = conventions.origin.unwrap_or_default().first();
    let mut moves = Vec::new();
    // A line without a digit holds no square.
    let titles = lines.iter().position(|line| has_a_digit(&line.text)).unwrap_or(0);
    lines[..titles].iter().try_for_each(check_order)?;
    for line in &lines[titles..] {
        moves.extend(in_pairs(line, &tokens_of(line, side, first)?)?);
    }
    Ok(moves)
}

fn has_a_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Refuses a title such as `to,from` or `col,row`, under which the moves would be read backwards.
fn check_order(title: &Line) -> Result<()> {
    let text = title.text.to_lowercase();
    let ends = text.split(is_punctuation).filter(|word| matches!(*word, "to" | "from"));
    let header = Header::parse(title).filter(|header| header.is_pure);
    if ends.eq(["to", "from"]) || header.map_or(Ok(false), |it| it.puts_the_column_first())? {
        let message = "this line names the parts of a move in another order than they are read";
        return Err(title.start().error(ErrorKind::Ambiguous, message).with_help(
            "give the square that the queen leaves first, and a row before its column",
        ));
    }
    Ok(())
}

/// What follows the `Case 1: 3` that `queentile moves` prints above a plan.
fn heading(text: &str) -> Option<&str> {
    let (_, answer) = trim(text).strip_prefix("Case ")?.split_once(':')?;
    Some(
        leading_digits(trim(answer)).1.trim_start_matches(|c: char| c == '.' || c.is_ascii_digit()),
    )
}

/// The part of a line that may hold moves.
fn without_words(text: &str) -> &str {
    let text = trim(text);
    if text.starts_with("note:") || text.starts_with("target ") {
        return &text[..0];
    }
    let text = heading(text).unwrap_or(text);
    // In `#1 e7-d8#`, one sign numbers the move and the other marks it.
    let is_remark = |&at: &usize| {
        let is_digit = |c: char| c.is_ascii_digit();
        !text[..at].ends_with(is_digit) && !text[at + 1..].starts_with(is_digit)
    };
    let hash = text.match_indices('#').map(|(at, _)| at).find(is_remark);
    let end = [hash, text.find("//")].into_iter().flatten().min();
    &text[..end.unwrap_or(text.len())]
}

/// One step along a line of moves.
enum Token {
    /// `None` if it lies above or left of the board.
    Square(Option<Square>),
    /// A move's number, or the letter of its queen: it stands between moves.
    Opener,
    /// A dash, an arrow or the word `to`: it stands within a move.
    Link,
    /// Punctuation, or a remark in brackets.
    Filler,
}

/// The tokens of a line, with every square on the board.
fn tokens_of(line: &Line, side: u32, first: u32) -> Result<Vec<Token>> {
    let (mut rest, mut tokens) = (without_words(&line.text), Vec::new());
    while let Some(c) = rest.chars().next() {
        let after = &rest[c.len_utf8()..];
        let token = match c {
            '0'..='9' => numeric(rest, first),
            '-' | '–' | '—' | '=' | '>' | '→' => Some((Token::Link, after)),
            '+' | '!' | '?' => Some((Token::Filler, after)),
            '#' if !rest[1..].starts_with(|c: char| c.is_ascii_digit()) => {
                Some((Token::Filler, after))
            }
            '#' => Some((Token::Opener, leading_digits(after).1.trim_start_matches(['.', ':']))),
            'Q' | 'q' | '♛' | '♕' if after.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                named(after, side).map(|_| (Token::Opener, after))
            }
            _ if is_opening(c) => Some((Token::Filler, after_remark(after).unwrap_or(after))),
            _ if is_punctuation(c) => Some((Token::Filler, after)),
            _ => named(rest, side),
        };
        let (token, after) = token.ok_or_else(|| no_move(line, rest))?;
        if let Token::Square(square) = token {
            on_board(square, side, line, &rest[..rest.len() - after.len()])?;
        }
        tokens.push(token);
        rest = after;
    }
    Ok(tokens)
}

/// What follows the closing bracket, if `text` has no square before it.
fn after_remark(text: &str) -> Option<&str> {
    let end = text.find(|c: char| c.is_ascii_digit() || is_opening(c) || is_closing(c))?;
    text[end..].strip_prefix(is_closing)
}

/// The `ROW,COL` or the move's number that `text` starts with, and the rest.
fn numeric(text: &str, first: u32) -> Option<(Token, &str)> {
    let (row, rest) = leading_digits(text);
    let Some(rest) = rest.strip_prefix(',') else {
        return Some((Token::Opener, rest.strip_prefix(['.', ')', ':'])?));
    };
    let (col, rest) = leading_digits(rest.trim_start_matches(is_space));
    let index = |digits: &str| digits.parse::<u32>().ok()?.checked_sub(first);
    (!col.is_empty()).then(|| (Token::Square(index(row).zip(index(col))), rest))
}

/// The square's name, the `to` or the `Move` that `text` starts with, and the rest.
fn named(text: &str, side: u32) -> Option<(Token, &str)> {
    let rest = leading_digits(text.trim_start_matches(char::is_alphabetic)).1;
    let token = match &text[..text.len() - rest.len()] {
        "to" => Token::Link,
        "Move" | "move" => Token::Opener,
        word => {
            let name = names::parse(word)?;
            Token::Square(side.checked_sub(name.rank).map(|row| (row, name.col)))
        }
    };
    Some((token, rest))
}

fn no_move(line: &Line, rest: &str) -> ReadError {
    let word = rest.split(is_space).next().unwrap_or(rest);
    line.error(rest, ErrorKind::Syntax, format!("{} is not a move", quoted(word)))
        .with_help("write each move as `e7-d8`, and put `#` before a remark")
}

fn on_board(square: Option<Square>, side: u32, line: &Line, text: &str) -> Result<Square> {
    square.filter(|&(row, col)| row < side && col < side).ok_or_else(|| {
        line.error(
            text,
            ErrorKind::Range,
            format!("{} is off the {side}×{side} board", quoted(text)),
        )
    })
}

/// Pairs the squares. Those of `1. Qd8 2. Qd1` and `e7-d8-d1 h7-h8-e8` must not be paired.
fn in_pairs(line: &Line, tokens: &[Token]) -> Result<Vec<[Square; 2]>> {
    let lone_square = || {
        line.start()
            .error(ErrorKind::Missing, "a move on this line has only one square")
            .with_help("give the square that the queen leaves too, as in `e7-d8`")
    };
    let (mut moves, mut from, mut is_linked) = (Vec::new(), None, false);
    for token in tokens {
        match (token, from) {
            (Token::Opener, Some(_)) if !is_linked => return Err(lone_square()),
            (Token::Square(_), None) if is_linked && !moves.is_empty() => return Err(lone_square()),
            (Token::Square(square), None) => (from, is_linked) = (*square, false),
            (Token::Square(square), Some(start)) => {
                moves.extend(square.map(|end| [start, end]));
                (from, is_linked) = (None, false);
            }
            (Token::Link, _) => is_linked = true,
            (Token::Opener | Token::Filler, _) => {}
        }
    }
    from.map_or(Ok(moves), |_| Err(lone_square()))
}

/// The two numbers after each `"from"` and each `"to"`, however the JSON is cut into lines.
fn in_json(lines: &[Line], side: u32) -> Result<Vec<[Square; 2]>> {
    let Some(plan) = list_under("\"plan\"", lines)? else {
        return Err(lines[0].start().error(ErrorKind::Missing, "this JSON has no `plan`"));
    };
    let mut words = plan.into_iter().flat_map(|(line, text)| {
        let words = text.split(|c| is_punctuation(c) || c == ':');
        words.filter(|word| !word.is_empty()).map(move |word| (line, word))
    });
    let (mut moves, mut ends) = (Vec::new(), [None; 2]);
    while let Some((line, key)) = words.next() {
        let fail = |message: &str| Err(line.error(key, ErrorKind::Syntax, message));
        let Some(end) = ["from", "to"].iter().position(|name| *name == key) else {
            return fail("each move of a plan in JSON has `from` and `to`, and nothing else");
        };
        let mut number = || words.next()?.1.parse().ok();
        let square = number().zip(number());
        if square.is_none() || ends[end].is_some() {
            return fail("expected one `[ROW, COL]` for each end of a move");
        }
        ends[end] = Some(on_board(square, side, line, key)?);
        if let [Some(from), Some(to)] = ends {
            moves.push([from, to]);
            ends = [None; 2];
        }
    }
    match ends {
        [None, None] => Ok(moves),
        _ => Err(lines[lines.len() - 1]
            .start()
            .error(ErrorKind::Missing, "the last move has only one square")),
    }
}
