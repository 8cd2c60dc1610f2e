//! One answer to a board: a plan, the number of its moves, or both.
//!
//! ```text
//! answer = heading? (claim? moves ("(" claim ")")? | title)* | json
//! claim  = digits "moves"? | "no solution"
//! ```

use super::parts::{Kind, Part};
use super::plan::{check_order, has_a_square, in_json, in_line, second_plan};
use crate::error::ErrorKind;
use crate::shape::{Value, item, statement};
use crate::text::{
    Cursor, Fault, Result, Spot, fault, is_digit, is_digits, is_title, leading_digits, whole, words,
};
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

/// What was handed in for one board.
#[derive(Debug, Default)]
pub struct Answer {
    /// The case that its heading names.
    pub case: Option<usize>,
    /// The number of moves, if it is given.
    pub claim: Option<Claim>,
    /// The square that each move leaves, and the one that it reaches.
    pub moves: Vec<[(u32, u32); 2]>,
}

impl Answer {
    fn is_blank(&self) -> bool {
        self.claim.is_none() && self.moves.is_empty()
    }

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
    /// The answer that `parts` make. If there is one, `cursor` records the titles among them.
    pub fn read(self, parts: &[Part<'_>], cursor: &mut Cursor<'_>) -> Result<Answer> {
        let (mut answer, mut titles, mut is_json) = (Answer::default(), Vec::new(), false);
        for &Part { kind, text } in parts {
            // `Case 1` may stand above `Case 1: 3`.
            let is_another =
                |case| answer.case.is_some() && (answer.case != case || !answer.is_blank());
            match kind {
                Kind::Comment if answer.moves.is_empty() => check_order(text)?,
                Kind::Comment => {}
                Kind::Heading(case) if !is_json && !is_another(case) => answer.case = case,
                Kind::Json(case) | Kind::Item(case) if !is_json && answer.is_blank() => {
                    cursor.move_to(text);
                    let tree =
                        if kind == Kind::Json(case) { statement(cursor) } else { item(cursor) }?;
                    let read = self.json(tree.root()).map_err(|fault| tree.located(fault))?;
                    (answer, is_json) = (Answer { case: answer.case.or(case), ..read }, true);
                }
                Kind::Line | Kind::Labelled if !is_json || !has_a_square(text) => {
                    titles.extend(self.add_line(text, kind, &mut answer, cursor)?);
                }
                _ => return Err(second_plan(text)),
            }
        }
        // Words alone, such as `no idea`, are not a plan of no moves.
        if let Some(words) = titles.last().filter(|_| answer.is_blank() && !is_json) {
            return Err(self.no_answer(words));
        }
        titles.into_iter().for_each(|title| cursor.skip(Spot::of(title)));
        Ok(answer)
    }

    /// Adds the claim and the moves of `text` to `answer`, or returns `text` if it is a title.
    fn add_line<'a>(
        self,
        mut text: &'a str,
        kind: Kind,
        answer: &mut Answer,
        cursor: &Cursor<'_>,
    ) -> Result<Option<&'a str>> {
        let moves = |text| in_line(text, self.side, self.first);
        let in_brackets = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
        if let Some((before, inside)) = in_brackets.filter(|(before, _)| has_a_square(before))
            && let Some((claim, "")) = claim(inside)
        {
            answer.add_claim(claim, inside)?;
            text = before;
        }
        match (claim(text), kind) {
            // `8 queens` is a title, and so is a student's long number.
            (Some((claim @ (Claim::Moves(..1000) | Claim::NoSolution), "")), _)
                if self.takes_numbers =>
            {
                return answer.add_claim(claim, text).map(|()| None);
            }
            // One word is a unit in some language, but `2 or more` is no answer.
            (Some((claim, rest)), Kind::Labelled)
                if !rest.contains(is_digit) && words(rest).count() < 2 =>
            {
                return answer.add_claim(claim, text).map(|()| None);
            }
            (Some((claim, rest)), Kind::Labelled) if moves(rest).is_ok() => {
                answer.add_claim(claim, text)?;
                text = rest;
            }
            _ => {}
        }
        let is_skipped = || {
            let is_id = self.takes_numbers && is_digits(text);
            let is_range = kind == Kind::Labelled && text.contains("..");
            is_title(text, cursor.alphabet()) || !text.contains(is_digit) || is_id || is_range
        };
        match moves(text) {
            Ok(more) => answer.moves.extend(more),
            Err(fault) if has_a_square(text) => return Err(fault),
            Err(_) if is_skipped() => return check_order(text).map(|()| Some(text)),
            Err(_) => return Err(self.no_answer(text)),
        }
        Ok(None)
    }

    fn no_answer(self, text: &str) -> Fault {
        let (wanted, help) = match self.takes_numbers {
            true => {
                ("a move, or a number of moves", "write the number alone, or each move as `e7-d8`")
            }
            false => ("a move", "write each move as `e7-d8`"),
        };
        fault(text, ErrorKind::Syntax, format!("{} is not {wanted}", quoted(text))).help(help)
    }

    fn json(self, root: Value<'_>) -> Result<Answer> {
        let claim = match root.under("moves").next().map(Value::raw) {
            Some("null") => Some(Claim::NoSolution),
            Some(text) if let Some(Ok(number)) = whole(text).map(u32::try_from) => {
                Some(Claim::Moves(number))
            }
            // A number that we cannot read must not pass beside a right plan.
            Some(text)
                if self.takes_numbers
                    && text.contains(is_digit)
                    && !has_a_square(text)
                    && !text.starts_with('[') =>
            {
                return Err(self.no_answer(text));
            }
            _ => None,
        };
        let is_alone = self.takes_numbers && claim.is_some() && root.under("plan").next().is_none();
        let moves = if is_alone { Vec::new() } else { in_json(root, self.side)? };
        Ok(Answer { case: None, claim, moves })
    }
}

/// The claim that `text` starts with, and the rest.
pub(super) fn claim(text: &str) -> Option<(Claim, &str)> {
    if text.trim_end_matches('.').eq_ignore_ascii_case("no solution") {
        return Some((Claim::NoSolution, ""));
    }
    let (digits, rest) = leading_digits(text);
    let zeros =
        rest.strip_prefix(".0").filter(|_| whole(words(text).next().unwrap_or(text)).is_some());
    let rest = zeros.map_or(rest, |more| more.trim_start_matches('0'));
    // `3+` means three or more.
    let has_a_sign =
        rest.trim_start().starts_with(['+', '-', '±', '<', '>', '~']) && !has_a_square(rest);
    // `1. e7-d8` numbers a move.
    let is_of_a_move = rest.len() > 1 && rest.starts_with(['.', ')', ':']);
    let number = digits.parse().ok().filter(|_| !is_of_a_move && !has_a_sign)?;
    let after_unit = ["move", "step"].iter().find_map(|unit| rest.trim_start().strip_prefix(unit));
    Some((
        Claim::Moves(number),
        after_unit.map_or(rest, |it| it.trim_start_matches(['s', '.', ':'])),
    ))
}
