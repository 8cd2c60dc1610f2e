//! Cuts a file of answers into its headings and the text between them.
//!
//! ```text
//! heading = prompt? "Case" number ":"? | counter, before a lone number in a file with no "Case"
//! label   = "Fewest moves:" | "Moves:" | "Answer:"
//! ```

use std::iter::once;

use itertools::Itertools;

use super::answer::claim;
use crate::error::ErrorKind;
use crate::shape::{Line, Value, statement};
use crate::text::{
    Cursor, LABEL_SIGNS, Result, after, after_counter, fault, is_digit, leading_digits, offset,
    whole,
};

/// The most parts of a file, beside those that its boards account for. It bounds the memory that a
/// program in an endless loop can make us take.
const MOST_PARTS: usize = 1 << 22;
/// A heading, a number, and a move for each queen of the largest board.
const PARTS_OF_A_BOARD: usize = 66;

/// The worksheet has the first two.
const LABELS: [&str; 3] = ["fewest moves", "moves", "answer"];
/// The second is the colon of a Chinese keyboard.
const COLONS: [char; 2] = [':', '：'];

#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// With the case that it names.
    Heading(Option<usize>),
    /// The first line of an object, with the case that the object names.
    Json(Option<usize>),
    /// One of several objects in the same JSON, with the case that it names.
    Item(Option<usize>),
    /// What follows a heading or a label on its line.
    Labelled,
    Line,
    Comment,
}

/// The parts of a file of answers for this many `boards`.
pub(super) fn parts(mut cursor: Cursor<'_>, boards: usize) -> Result<Vec<Part<'_>>> {
    let mut parts = Vec::new();
    loop {
        let (line, is_comment) = match Line::read(&mut cursor)? {
            Line::End => return Ok(with_counters_as_headings(parts)),
            Line::Gap => continue,
            Line::Aside(line) => (line.trim(), true),
            Line::Text(line, _) => (line.trim(), false),
        };
        if parts.len() > MOST_PARTS + boards * PARTS_OF_A_BOARD {
            return Err(fault(line, ErrorKind::Limit, "this is far longer than any answer"));
        }
        let mut add = |kind, text| parts.push(Part { kind, text });
        // `# Case 1` and `## Case 1: 3` are headings of Markdown, but `# Case 1: 3` is a comment.
        let is_meant =
            |(_, rest): &(_, &str)| !is_comment || rest.is_empty() || line.starts_with("##");
        if let Some((case, rest)) = heading(line).or_else(|| after_prompt(line)).filter(is_meant) {
            add(Kind::Heading(case), line);
            add(Kind::Labelled, without_label(rest).unwrap_or(rest));
        } else if is_comment {
            add(Kind::Comment, line);
        } else if let Some(objects) = json(line, &mut cursor) {
            parts.extend(objects);
        } else if let Some(rest) = without_label(line) {
            add(Kind::Labelled, rest);
        } else if !line.starts_with("note:") && !line.starts_with("target ") {
            add(Kind::Line, line);
        }
    }
}

/// In a file that names no case, `1. 3` is `Case 1: 3`. If one answer is written so, the next counter
/// in turn is a heading whatever follows it, unless it numbers the moves of a plan.
fn with_counters_as_headings(parts: Vec<Part<'_>>) -> Vec<Part<'_>> {
    let is_plain =
        |part: &Part<'_>| matches!(part.kind, Kind::Line | Kind::Labelled | Kind::Comment);
    let is_a_number = |rest: &str| matches!(claim(rest), Some((_, "")));
    let has_a_number = |part: &Part<'_>| numbered(part).is_some_and(|(_, rest)| is_a_number(rest));
    if !parts.iter().all(is_plain) || !parts.iter().any(has_a_number) {
        return parts;
    }
    let (mut cut, mut next) = (Vec::with_capacity(parts.len()), Some(1));
    for part in parts {
        match numbered(&part) {
            Some((case, rest)) if is_a_number(rest) || Some(case) == next => {
                cut.push(Part { kind: Kind::Heading(Some(case)), ..part });
                cut.push(Part { kind: Kind::Labelled, text: rest });
                next = case.checked_add(1);
            }
            Some(_) => {
                cut.push(part);
                next = None;
            }
            None => cut.push(part),
        }
    }
    cut
}

/// The counter of `1. 3`, and what follows it. A prompt may stand before it. `10:15` is a time.
fn numbered<'a>(part: &Part<'a>) -> Option<(usize, &'a str)> {
    let text = Some(part.text).filter(|_| part.kind == Kind::Line)?;
    let after_prompts = text.match_indices(LABEL_SIGNS).map(|(_, sign)| after(text, sign));
    once(text).chain(after_prompts).find_map(|text| {
        let rest = after_counter(text)?.strip_prefix([' ', '\t'])?.trim();
        let (counter, _) = leading_digits(text.trim_start_matches(|c| !is_digit(c)));
        Some((counter.parse().ok()?, rest))
    })
}

/// Passes the JSON that starts at `line`, if any does, and gives a part for each answer in it. An
/// object with a fault is left for its answer to report.
fn json<'a>(line: &'a str, cursor: &mut Cursor<'a>) -> Option<Vec<Part<'a>>> {
    let is_object = line.starts_with('{') && (line == "{" || line.contains("\":"));
    let is_list =
        line.strip_prefix('[').is_some_and(|it| it.is_empty() || it.trim().starts_with('{'));
    (is_object || is_list).then_some(())?;
    let mut ahead = *cursor;
    ahead.move_to(line);
    let input = ahead.rest;
    let Ok(tree) = statement(&mut ahead) else {
        return is_object.then(|| vec![Part { kind: Kind::Json(None), text: line }]);
    };
    let parts = match tree.root().under("case").at_most_one() {
        Ok(None) if is_list => return None,
        Ok(case) => vec![Part { kind: Kind::Json(case.and_then(number)), text: line }],
        Err(_) => {
            let item = |(object, case): (Value<'_>, _)| Part {
                kind: Kind::Item(number(case)),
                text: &input[offset(input, object.raw())..][..object.raw().len()],
            };
            objects_with_a_case(tree.root()).into_iter().map(item).collect()
        }
    };
    *cursor = ahead;
    Some(parts)
}

fn number(value: Value<'_>) -> Option<usize> {
    whole(value.raw())?.try_into().ok()
}

/// Each object in `value` that has the key `case`, and what stands under that key.
fn objects_with_a_case(value: Value<'_>) -> Vec<(Value<'_>, Value<'_>)> {
    match value.items().tuples().find(|(key, _)| value.is_object() && key.text() == "case") {
        Some((_, case)) => vec![(value, case)],
        None => value.items().flat_map(objects_with_a_case).collect(),
    }
}

/// The heading in `Enter the boards: Case 1: 3`.
fn after_prompt(line: &str) -> Option<(Option<usize>, &str)> {
    let (prompt, _) = line.split_once("Case ")?;
    prompt.trim_end().ends_with(LABEL_SIGNS).then_some(())?;
    heading(&line[prompt.len()..]).filter(|(case, _)| case.is_some())
}

/// The case that `Case 1:` or `case #1` names, and the rest of the line.
fn heading(line: &str) -> Option<(Option<usize>, &str)> {
    let is_edge = |c: char| c.is_whitespace() || "*\",;".contains(c);
    let (word, rest) =
        line.trim_start_matches(|c| is_edge(c) || "#-".contains(c)).split_at_checked(4)?;
    word.eq_ignore_ascii_case("case").then_some(())?;
    let (digits, after) = leading_digits(rest.trim_start().trim_start_matches('#'));
    let answer = match after.split_once(COLONS) {
        Some((_, answer)) if !digits.is_empty() || line.starts_with("Case ") => answer,
        _ if digits.is_empty() || after.trim_start().starts_with(char::is_alphabetic) => {
            return None;
        }
        _ => after.trim_start().strip_prefix(['.', ')', '-', '=']).unwrap_or(after),
    };
    Some((digits.parse().ok(), answer.trim_matches(is_edge)))
}

/// What follows a label. A prompt may stand before it.
fn without_label(text: &str) -> Option<&str> {
    let mut labels = text.split(COLONS).take(text.matches(COLONS).count());
    let label =
        labels.find(|it| LABELS.iter().any(|known| it.trim().eq_ignore_ascii_case(known)))?;
    Some(after(text, label).strip_prefix(COLONS)?.trim())
}
