//! The lists of queens that a program prints among its words, as in `Step 3: [0, 2, 2, 1], cost 2`.
//! Only a reader of placements takes them.
//!
//! ```text
//! list = four or more columns or pairs, in brackets or after a label
//! ```
//!
//! Beside such a list, as many numbers that only stand in a row are a list too.

use std::cell::LazyCell;
use std::mem;

use super::lists::{Entry, NO_QUEEN, USUAL_LENGTH, are_pairs, entry_or_null};
use super::sketch::{LEAST_SIDE, Setting};
use crate::text::{
    Classes, DIGIT, FOREIGN, LABEL, LABEL_SIGNS, OPENING, SIGN, Token, after, after_counter,
    is_digit, names_forbidden_squares, tokens, without_remark, words,
};

/// Numbers that stand together, with no word among them.
#[derive(Default)]
pub(crate) struct Run<'a> {
    pub entries: Vec<Entry<'a>>,
    /// An entry after them that is no number, as in `[0, 2, 4, 1, 3, nil]` or `0 2 4 1 3 _`.
    pub stray: Option<&'a str>,
    in_brackets: bool,
    /// A label or an opening bracket stands just before it.
    is_announced: bool,
}

/// The runs of a line that are long enough to be lists.
#[derive(Default)]
pub(crate) struct Scattered<'a> {
    pub lists: Vec<Run<'a>>,
    /// The first number of each run beside them that is no list.
    pub others: Vec<&'a str>,
}

/// The lists of `line`. It has none if another form is meant: a list alone, or an object.
pub(crate) fn read<'a>(line: &'a str, classes: Classes, setting: Setting<'_>) -> Scattered<'a> {
    if classes & DIGIT == 0 || classes & (LABEL | OPENING) == 0 {
        return Scattered::default();
    }
    let text = line.trim().trim_end_matches([',', ';']);
    let is_enclosed = text.starts_with(['[', '(', '{']) && text.ends_with([']', ')', '}']);
    // `([1, 3, 0, 2], 0)` is a list and its cost.
    let is_a_tuple = text.starts_with('(') && text.matches('[').count() == 1;
    let is_alone = classes & (FOREIGN | SIGN) == 0 && is_enclosed && !is_a_tuple;
    let is_object = text.trim_start_matches(['[', ' ']).starts_with('{');
    // The one solution of side 1 is `[0]`, which the other forms would read as a number.
    if is_alone && setting.given_side() != Some(1) || is_object {
        return Scattered::default();
    }
    let (data, remark) = line.split_at(without_remark(line, setting.alphabet).len());
    let mut found = in_text(data, setting);
    if remark.starts_with(['(', '[', '{']) {
        // `array([…], dtype=…)` only looks like a remark. In `[…] (from […])` it is one.
        if found.lists.is_empty() {
            return in_text(line, setting);
        }
        found.others.extend(in_text(remark, setting).lists.iter().map(|run| run.entries[0].text));
    }
    // The `#` of `Solution # 1: …` or `#1: …` starts no remark.
    let is_a_number = |rest: &&str| match setting.alphabet.has_word(data) {
        true => rest.trim_start().starts_with(is_digit),
        false => data.trim().is_empty() && rest.starts_with(is_digit),
    };
    match remark.strip_prefix('#').filter(|rest| found.lists.is_empty() && is_a_number(rest)) {
        Some(rest) => in_text(without_remark(rest, setting.alphabet), setting),
        None => found,
    }
}

fn in_text<'a>(text: &'a str, setting: Setting<'_>) -> Scattered<'a> {
    let fewest = setting.side.map_or(LEAST_SIDE, |side| LEAST_SIDE.min(side.max(1) as usize));
    let mut found = Scattered { lists: runs(text, fewest).unwrap_or_default(), others: Vec::new() };
    let are_forbidden =
        LazyCell::new(|| text.split(LABEL_SIGNS).flat_map(words).any(names_forbidden_squares));
    found.lists.retain(|run| {
        let are_pairs = are_pairs(text, &run.entries);
        let queens = run.entries.len() / if are_pairs { 2 } else { 1 };
        // `Solutions: 1` is no list, even on a board of side 1.
        if queens < fewest || queens == 1 && !run.in_brackets {
            return false;
        }
        let side = queens.max(setting.side.unwrap_or(0) as usize) as i64;
        let is_other = is_far_off(&run.entries, side) || are_pairs && *are_forbidden;
        found.others.extend(is_other.then_some(run.entries[0].text));
        !is_other
    });
    let length = found.lists.iter().find(|run| run.is_announced).map(|run| run.entries.len());
    let is_other = |run: &mut Run<'_>| !run.is_announced && Some(run.entries.len()) != length;
    found.others.extend(found.lists.extract_if(.., is_other).map(|run| run.entries[0].text));
    if found.lists.is_empty() { Scattered::default() } else { found }
}

/// Whether two numbers or more are off the board, both from 0 and from 1, as in `Sizes: 4 8 16 32`.
fn is_far_off(entries: &[Entry<'_>], side: i64) -> bool {
    let values = || entries.iter().map(|entry| entry.value).filter(|&value| value != NO_QUEEN);
    let off = |first: i64| values().filter(|value| !(first..first + side).contains(value)).count();
    values().any(|value| !(0..=side).contains(&value)) && off(0) > 1 && off(1) > 1
}

/// The runs of `fewest` numbers or more in `text`. `None` if it starts a list that goes on below,
/// or has a matrix such as `[0 1; 1 0]`.
fn runs(text: &str, fewest: usize) -> Option<Vec<Run<'_>>> {
    let (mut runs, mut depth) = (Vec::new(), 0u32);
    // Only a bracket that holds a number starts a list. The one in `:(` does not.
    let (mut run, mut is_open) = (Run::default(), false);
    for (index, part) in text.split(LABEL_SIGNS).enumerate() {
        let (mut is_announced, mut goes_on, mut since_bracket) = (index > 0, false, 0);
        let outer_depth = depth;
        let rest = is_announced.then(|| after_counter(part)).flatten();
        for (token, word) in tokens(rest.filter(|it| !it.trim().is_empty()).unwrap_or(part)) {
            match token {
                // Only pairs go on from one bracket to the next.
                Token::Opening => {
                    goes_on &= since_bracket == 0;
                    (depth, is_announced, since_bracket) = (depth + 1, true, 0);
                }
                Token::Closing => {
                    goes_on &= since_bracket == 2;
                    (depth, since_bracket) = (depth.saturating_sub(1), 0);
                    is_open &= depth > 0;
                }
                Token::Separator if word == ";" && depth > 0 && goes_on => return None,
                Token::Word if let Some(entry) = entry_or_null(word) => {
                    if !goes_on || run.in_brackets != (depth > 0) {
                        runs.extend((run.entries.len() >= fewest).then(|| mem::take(&mut run)));
                        run.entries.clear();
                        run.entries.reserve(USUAL_LENGTH);
                        (run.in_brackets, run.is_announced) = (depth > 0, is_announced);
                        run.stray = None;
                    }
                    run.entries.push(entry);
                    is_open = depth > 0;
                    (is_announced, goes_on, since_bracket) = (false, true, since_bracket + 1);
                }
                Token::Word => {
                    let is_a_blank = || {
                        matches!(word, "_" | "-" | "?")
                            && !after(text, word).contains(char::is_alphanumeric)
                    };
                    if goes_on && since_bracket > 0 && (depth > outer_depth || is_a_blank()) {
                        run.stray = Some(word);
                    }
                    (is_announced, goes_on) = (false, false);
                }
                _ => {}
            }
        }
    }
    runs.extend((run.entries.len() >= fewest).then_some(run));
    (!is_open).then_some(runs)
}
