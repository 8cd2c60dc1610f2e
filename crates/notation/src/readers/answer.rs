//! One answer to a board: a plan, the number of its moves, or both.
//!
//! ```text
//! answer  = heading? (label? (claim | moves) | title)* | json
//! heading = "Case" case ":"
//! label   = "Fewest moves:" | "Moves:" | "Answer:"
//! claim   = digits "moves"? | "no solution"
//! ```

use super::plan::{Square, check_order, has_a_square, in_json, in_line, second_plan};
use crate::error::ErrorKind;
use crate::shape::{Line, Value, statement};
use crate::text::{Cursor, Fault, Result, Spot, fault, is_digit, is_title, leading_digits};
use crate::wording::quoted;

/// What an answer says in place of its moves, or beside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// The board needs this many moves.
    Moves(u32),
    /// No plan solves the board.
    NoSolution,
}

/// What was handed in for one board. Both parts are empty if nothing was.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The number of moves, if it is given.
    pub claim: Option<Claim>,
    /// The square that each move leaves, and the one that it reaches.
    pub moves: Vec<[(u32, u32); 2]>,
}

impl Answer {
    fn add_claim(&mut self, claim: Claim, at: &str) -> Result<()> {
        let message = "this is a second number of moves for one board";
        match self.claim.replace(claim) {
            Some(earlier) if earlier != claim => Err(fault(at, ErrorKind::Extra, message)
                .help("put `Case N:` before the answer for each board")),
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader {
    pub side: u32,
    /// The number of the first row and column.
    pub first: u32,
    /// If not, a number is read only after a heading or a label.
    pub takes_numbers: bool,
}

impl Reader {
    /// Reads up to the heading that has `end` bytes after its start, or else to the end. If it finds
    /// only words, such as `no idea`, it also returns why they are no answer.
    pub fn read(self, cursor: &mut Cursor<'_>, end: usize) -> Result<(Answer, Option<Fault>)> {
        let (mut answer, mut case, mut title, mut is_whole) =
            (Answer::default(), None, None, false);
        while end == 0 || cursor.rest.len() > end {
            let line = match Line::read(cursor)? {
                Line::End => break,
                Line::Aside(text) if answer.moves.is_empty() => check_order(text).map(|()| "")?,
                Line::Text(text, _) => text.trim(),
                _ => continue,
            };
            let (heading, is_blank) = (heading(line), answer == Answer::default());
            // `Case 1` may stand above `Case 1: 3`.
            let is_next = heading.is_some_and(|(number, _)| {
                is_whole || case.replace(number).is_some_and(|last| last != number || !is_blank)
            });
            if is_next || is_json(line) && !is_blank || is_whole && has_a_square(line) {
                return Err(second_plan(line));
            } else if is_json(line) {
                cursor.move_to(line);
                let tree = statement(cursor)?;
                answer = self.json(tree.root()).map_err(|fault| tree.located(fault))?;
                is_whole = true;
                continue;
            } else if line.starts_with("note:") || line.starts_with("target ") {
                continue;
            }
            let mut text = without_label(heading.map_or(line, |(_, rest)| rest));
            // With no heading or label, a number stands alone: `8 queens` is a title.
            let fits = |&(_, rest): &(Claim, &str)| match text.len() < line.len() {
                true => !rest.contains(is_digit) || self.moves(rest).is_ok(),
                false => self.takes_numbers && rest.is_empty(),
            };
            if let Some((claim, rest)) = claim(text).filter(fits) {
                answer.add_claim(claim, text)?;
                text = rest;
            }
            let is_range = heading.is_some() && text.contains("..");
            match self.moves(text) {
                Ok(more) => answer.moves.extend(more),
                Err(fault) if has_a_square(text) => return Err(fault),
                Err(_)
                    if is_title(text, cursor.alphabet())
                        || is_range
                        || !text.contains(is_digit) =>
                {
                    check_order(text)?;
                    cursor.skip(Spot::of(text));
                    title = title.or(Some(text));
                }
                Err(_) => return Err(self.no_answer(text)),
            }
        }
        let title = title.filter(|_| answer == Answer::default());
        Ok((answer, title.map(|text| self.no_answer(text))))
    }

    fn no_answer(self, text: &str) -> Fault {
        let wanted = if self.takes_numbers { "a move, or a number of moves" } else { "a move" };
        fault(text, ErrorKind::Syntax, format!("{} is not {wanted}", quoted(text)))
            .help("write each move as `e7-d8`, and put `#` before a remark")
    }

    fn moves(self, text: &str) -> Result<Vec<[Square; 2]>> {
        in_line(text, self.side, self.first)
    }

    fn json(self, root: Value<'_>) -> Result<Answer> {
        let claim = root.under("moves").next().and_then(|moves| match moves.raw() {
            "null" => Some(Claim::NoSolution),
            number => number.parse().ok().map(Claim::Moves),
        });
        let is_alone = self.takes_numbers && claim.is_some() && root.under("plan").next().is_none();
        Ok(Answer { claim, moves: if is_alone { Vec::new() } else { in_json(root, self.side)? } })
    }
}

pub(super) fn is_json(line: &str) -> bool {
    line.starts_with('{') && (line == "{" || line.contains("\":"))
}

/// The case that `Case 1:` or `case #1` names, and the rest of the line.
pub(super) fn heading(line: &str) -> Option<(Option<usize>, &str)> {
    let (word, rest) = line.trim_start_matches(['*', '"']).split_at_checked(4)?;
    word.eq_ignore_ascii_case("case").then_some(())?;
    let (digits, after) = leading_digits(rest.trim_start_matches([' ', '#']));
    let answer = match after.split_once(':') {
        Some((_, answer)) if !digits.is_empty() || line.starts_with("Case ") => answer,
        _ if digits.is_empty() || after.trim_start().starts_with(char::is_alphabetic) => {
            return None;
        }
        _ => after.trim_start().strip_prefix(['.', ')', '-', '=']).unwrap_or(after),
    };
    let is_edge = |c: char| c.is_whitespace() || "*\",;".contains(c);
    Some((digits.parse().ok(), answer.trim_matches(is_edge)))
}

/// The first two labels are those of the worksheet.
fn without_label(text: &str) -> &str {
    let is_label = |it: &str| {
        ["fewest moves", "moves", "answer"].iter().any(|label| it.eq_ignore_ascii_case(label))
    };
    text.split_once(':').filter(|(it, _)| is_label(it)).map_or(text, |(_, rest)| rest.trim())
}

/// The claim that `text` starts with, and the rest.
fn claim(text: &str) -> Option<(Claim, &str)> {
    if text.trim_end_matches('.').eq_ignore_ascii_case("no solution") {
        return Some((Claim::NoSolution, ""));
    }
    let (digits, rest) = leading_digits(text);
    // `1. e7-d8` numbers a move.
    let is_of_a_move = rest.len() > 1 && rest.starts_with(['.', ')', ':']);
    let number = digits.parse().ok().filter(|_| !is_of_a_move)?;
    let unit = ["moves.", "moves:", "moves", "move.", "move:", "move"];
    let rest = unit.iter().find_map(|unit| rest.trim_start().strip_prefix(unit)).unwrap_or(rest);
    Some((Claim::Moves(number), rest))
}
