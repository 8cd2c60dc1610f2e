//! Recognises a line. Only what cannot be a row is ever skipped.

use itertools::Itertools;

use super::grid::Grid;
use super::one_line;
use super::row::{Kind, Row, is_punctuation, is_space};
use super::{Place, ReadError};

pub(super) enum Line {
    /// Ends a run of rows: an empty line, a fence or column labels.
    Break,
    /// May stand among rows: a comment or a ruled line.
    Aside,
    /// Words, with the error to give if they stand among rows.
    Title(ReadError),
    Row(Row),
    Whole(Grid),
}

pub(super) fn recognise(place: Place, text: &str, kind: Kind) -> Result<Line, ReadError> {
    let trimmed = text.trim_matches(is_space);
    if is_fence(trimmed) || trimmed.is_empty() && !text.contains('\t') {
        return Ok(Line::Break);
    }
    if kind != Kind::Region && trimmed.starts_with('#') {
        return comment(place, trimmed, kind);
    }
    let text = if kind == Kind::Region { text } else { without_comment(text) };
    if is_rule(trimmed) {
        return Ok(Line::Aside);
    }
    if is_column_labels(text) {
        return Ok(Line::Break);
    }
    let chars = without_fractions(without_assignment(text));
    if chars.contains(&'[') && chars.iter().all(|&c| is_space(c) || "[(".contains(c)) {
        return Ok(Line::Break);
    }
    let parsed = match one_line::parse(&chars, &place, kind) {
        Some(Ok(grid)) => Ok(Line::Whole(grid)),
        Some(Err(error)) if !is_prose(text, kind) || one_line::is_unmistakable(text) => {
            return Err(error);
        }
        Some(Err(error)) => Err(error),
        None => Row::parse(&chars, place, kind)
            .map(|row| if row.tokens.is_empty() { Line::Break } else { Line::Row(row) }),
    };
    parsed.or_else(|error| if is_prose(text, kind) { Ok(Line::Title(error)) } else { Err(error) })
}

pub(super) fn is_fence(trimmed: &str) -> bool {
    trimmed.starts_with("```") || trimmed.starts_with("~~~")
}

fn comment(place: Place, trimmed: &str, kind: Kind) -> Result<Line, ReadError> {
    let is_cell = |c: char| kind.cell(c).is_some() && !c.is_ascii_digit() && c != '-';
    if trimmed.chars().all(|c| c == '#' || is_cell(c)) && trimmed.chars().any(is_cell) {
        let message = "this line could be a comment, or a row with `#` as one of its squares";
        return Err(ReadError::new(place, message)
            .with_help("put a space after the `#` of a comment; `#` is not a square here"));
    }
    Ok(Line::Aside)
}

/// Drops a trailing ` # words`.
fn without_comment(text: &str) -> &str {
    match text.split_once('#') {
        Some((row, words))
            if row.ends_with(is_space)
                && words.chars().any(|c| c.is_alphabetic() && !"qQ".contains(c)) =>
        {
            row
        }
        _ => text,
    }
}

/// Blanks out the `board = ` or `array(` before a printed list, keeping the columns.
fn without_assignment(text: &str) -> Vec<char> {
    let prefix = text.split_once('[').map(|(prefix, _)| prefix);
    let prefix = prefix.filter(|prefix| prefix.trim_end().ends_with(['=', '(']));
    let hidden = prefix.map_or(0, |prefix| prefix.chars().count());
    text.chars().enumerate().map(|(i, c)| if i < hidden { ' ' } else { c }).collect()
}

/// Blanks out the points of a row of floats, such as `0. 1. 0.` or `0.0,1.0,0.0`.
fn without_fractions(mut chars: Vec<char>) -> Vec<char> {
    let is_float = |word: &[char]| matches!(word, ['0' | '1', '.', zeros @ ..] if zeros.iter().all(|&c| c == '0'));
    let words = || chars.split(|&c| is_punctuation(c)).filter(|word| !word.is_empty());
    if words().all(is_float) && words().count() > 2 {
        chars
            .split_mut(|&c| is_punctuation(c))
            .for_each(|word| word.iter_mut().skip(1).for_each(|c| *c = ' '));
    }
    chars
}

/// A border, such as `+---+`, `====`, or the `|---|---|` of a Markdown table.
fn is_rule(trimmed: &str) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c) && c != '│';
    let drawn = trimmed.chars().all(|c| "+-=|: ".contains(c) || is_box(c));
    let table = trimmed.contains("-|-") || trimmed.contains("- | -");
    drawn
        && (trimmed.contains(|c| "+=:".contains(c) || is_box(c)) || table && trimmed.contains("--"))
}

/// `a b c d`, `ABCD`, `1 2 3 4` or `0123`. A run of digits that could be a count is not labels.
fn is_column_labels(text: &str) -> bool {
    let words = text.split(is_punctuation).filter(|word| !word.is_empty());
    if !words.clone().next().is_some_and(|word| word.starts_with(['a', 'A', '0', '1'])) {
        return false;
    }
    let letters = || words.clone().flat_map(str::chars).map(|c| c.to_ascii_lowercase());
    let count = letters().count();
    let numbered_from = |first: usize| {
        let apart = words.clone().count() >= 3
            && words.clone().zip(first..).all(|(word, label)| word == label.to_string());
        let together = count >= if first == 0 { 3 } else { 6 }
            && letters().eq(('0'..='9').skip(first).take(count));
        apart || together
    };
    count >= 2 && letters().eq(('a'..='z').take(count)) || numbered_from(0) || numbered_from(1)
}

/// Words: a variety of letters, among which cells are the minority.
pub(super) fn is_prose(text: &str, kind: Kind) -> bool {
    let is_cell = |c: &char| kind.cell(*c).is_some();
    let marks = || text.chars().filter(|&c| !is_punctuation(c));
    let letters = marks().filter(|c| c.is_alphabetic() && !is_cell(c)).unique();
    let variety: usize = letters.map(|c| if c > '\u{2e80}' { 2 } else { 1 }).sum();
    let is_text = !text.contains(|c: char| c.is_control() && !is_space(c) && c < '\u{80}');
    is_text && variety >= 3 && marks().filter(is_cell).count() * 2 < marks().count()
}
