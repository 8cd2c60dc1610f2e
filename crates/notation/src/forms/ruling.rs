//! What is drawn around a grid: borders, and the labels of its columns.

use crate::chars::{is_bar, trim, visible, words};
use crate::context::Context;

/// Whether `text` is a border, such as `+---+`, `====`, or the `|---|---|` of a Markdown table.
pub(crate) fn is_border(text: &str, context: &Context) -> bool {
    let is_box = |c: char| ('─'..='╿').contains(&c) && !is_bar(c);
    let is_stroke = |c: char| matches!(c, '+' | '=' | ':') || is_box(c);
    let is_drawn = trim(text).chars().all(|c| is_stroke(c) || matches!(c, '-' | '|' | ' '));
    let is_table = || (text.contains("-|-") || text.contains("- | -")) && text.contains("--");
    is_drawn && (text.contains(is_stroke) || is_table()) && !is_row_of_named_symbols(text, context)
}

/// Whether `text` is three dashes or more and nothing else: a rule, an underline or a row.
pub(crate) fn is_dashes(text: &str) -> bool {
    let text = text.trim_end_matches([',', ';']);
    trim(text).len() >= 3 && trim(text).bytes().all(|byte| byte == b'-')
}

/// `text` without the `[1,]` with which R labels a row.
pub(crate) fn without_row_label(text: &str) -> &str {
    let label = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(",] "));
    match label {
        Some((number, row)) if number.parse::<u32>().is_ok() && !row.contains('[') => row,
        _ => text,
    }
}

/// Whether `text` is the `[,1] [,2]` with which R labels columns.
pub(crate) fn is_matrix_header(text: &str) -> bool {
    let is_label = |(word, label): (&str, usize)| word == format!("[,{label}]");
    trim(text).starts_with("[,") && text.split_whitespace().zip(1..).all(is_label)
}

/// Whether `text` is `a b c d`, `ABCD` or `0123`, which can only label columns. A run of digits
/// that could be a count is not labels.
pub(crate) fn is_labels(text: &str, context: &Context) -> bool {
    let marks = || visible(text).map(|c| c.to_ascii_lowercase());
    let (labels, least) = match marks().next() {
        Some('a') => ('a'..='z', 2),
        Some('0') if words(text).nth(1).is_none() => ('0'..='9', 3),
        Some('1') if words(text).nth(1).is_none() => ('1'..='9', 6),
        _ => return false,
    };
    let count = marks().count();
    count >= least && marks().eq(labels.take(count)) && !is_row_of_named_symbols(text, context)
}

/// Whether `text` is `0 1 2 3` or `1 2 3 4`, which may label columns or be a list of them.
pub(crate) fn counts_up(text: &str) -> bool {
    let from =
        |first: usize| words(text).zip(first..).all(|(word, label)| word.parse() == Ok(label));
    (from(0) || from(1)) && words(text).nth(2).is_some()
}

fn is_row_of_named_symbols(text: &str, context: &Context) -> bool {
    text.contains(|c| context.conventions.symbols.names(c))
        && visible(text).all(|c| context.is_cell(c))
}
