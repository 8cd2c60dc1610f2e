//! A plan: squares, two to a move, among numbering and remarks. Or the `plan` of our own JSON.

use std::io::Read;

use super::{filled_lines, leading_digits};
use crate::chars::{is_punctuation, is_space, quoted, trim};
use crate::error::Result;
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
/// If a line has anything but moves, their numbers and a remark, or a square is off the board.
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
    for line in &lines {
        moves.extend(in_pairs(line, &squares_of(line, side, first)?)?);
    }
    Ok(moves)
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
    let end = [text.find('#'), text.find("//")].into_iter().flatten().min();
    &text[..end.unwrap_or(text.len())]
}

/// One step along a line of moves.
enum Token {
    /// `None` if it lies above or left of the board.
    Square(Option<Square>),
    /// A move's number, or the word `to`.
    Filler,
}

fn squares_of(line: &Line, side: u32, first: u32) -> Result<Vec<Square>> {
    let is_joint = |c: char| is_punctuation(c) || "-–—>→".contains(c);
    let (mut rest, mut squares) =
        (without_words(&line.text).trim_start_matches(is_joint), Vec::new());
    while !rest.is_empty() {
        let token = if rest.starts_with(|c: char| c.is_ascii_digit()) {
            numeric(rest, first)
        } else {
            named(rest, side)
        };
        let (token, after) = token.ok_or_else(|| no_move(line, rest))?;
        if let Token::Square(square) = token {
            squares.push(on_board(square, side, line, &rest[..rest.len() - after.len()])?);
        }
        rest = after.trim_start_matches(is_joint);
    }
    Ok(squares)
}

/// The `ROW,COL` or the move's number that `text` starts with, and the rest.
fn numeric(text: &str, first: u32) -> Option<(Token, &str)> {
    let (row, rest) = leading_digits(text);
    let Some(rest) = rest.strip_prefix(',') else {
        return Some((Token::Filler, rest.strip_prefix(['.', ')', ':'])?));
    };
    let (col, rest) = leading_digits(rest.trim_start_matches(is_space));
    let index = |digits: &str| digits.parse::<u32>().ok()?.checked_sub(first);
    (!col.is_empty()).then(|| (Token::Square(index(row).zip(index(col))), rest))
}

/// The square's name or the `to` that `text` starts with, and the rest.
fn named(text: &str, side: u32) -> Option<(Token, &str)> {
    let rest =
        leading_digits(text.trim_start_matches(|c: char| c.is_alphabetic() || "♛♕".contains(c))).1;
    let word = &text[..text.len() - rest.len()];
    if word == "to" {
        return Some((Token::Filler, rest));
    }
    let name = names::parse(word).or_else(|| names::parse(word.strip_prefix('q')?))?;
    Some((Token::Square(side.checked_sub(name.rank).map(|row| (row, name.col))), rest))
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

fn in_pairs(line: &Line, squares: &[Square]) -> Result<Vec<[Square; 2]>> {
    match squares.as_chunks() {
        (moves, []) => Ok(moves.to_vec()),
        _ => Err(line
            .start()
            .error(ErrorKind::Missing, "a move on this line has only one square")
            .with_help("give the square that the queen leaves too, as in `e7-d8`")),
    }
}

/// The two numbers after each `"from"` and each `"to"`, however the JSON is cut into lines.
fn in_json(lines: &[Line], side: u32) -> Result<Vec<[Square; 2]>> {
    let words = lines.iter().flat_map(|line| {
        let words = line.text.split(|c| is_punctuation(c) || c == ':');
        words.filter(|word| !word.is_empty()).map(move |word| (line, word))
    });
    let mut words = words.skip_while(|(_, word)| *word != "plan");
    if words.next().is_none() {
        return Err(lines[0].start().error(ErrorKind::Missing, "this JSON has no `plan`"));
    }
    let (mut moves, mut ends) = (Vec::new(), [None; 2]);
    while let Some((line, key)) = words.next() {
        let Some(end) = ["from", "to"].iter().position(|name| *name == key) else {
            if moves.is_empty() && !key.chars().all(|c| c.is_alphabetic() || c == '_') {
                return Err(line.error(
                    key,
                    ErrorKind::Syntax,
                    "each move of a plan in JSON has `from` and `to`",
                ));
            }
            break;
        };
        let mut number = || words.next()?.1.parse().ok();
        let square = number().zip(number());
        if square.is_none() || ends[end].is_some() {
            return Err(line.error(
                key,
                ErrorKind::Syntax,
                "expected one `[ROW, COL]` for each end of a move",
            ));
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
