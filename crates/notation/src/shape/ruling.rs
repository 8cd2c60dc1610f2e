//! What is drawn around a grid: borders, and the labels of its columns and rows.

use crate::text::{Alphabet, is_bar, is_punctuation, visible, whole, words};

/// Whether `text` is a border, such as `+---+`, `====`, `--- ---`, or the `|---|---|` of Markdown.
pub(crate) fn is_border(text: &str, alphabet: &Alphabet) -> bool {
    let is_stroke = |c: char| matches!(c, '+' | '=' | ':' | '─'..='╿') && !is_bar(c);
    let is_table = || (text.contains("-|-") || text.contains("- | -")) && text.contains("--");
    let is_rule = || text.contains("--- ---") || text.contains("---") && !alphabet.is_square('-');
    text.trim().chars().all(|c| is_stroke(c) || matches!(c, '-' | '|' | ' '))
        && (text.contains(is_stroke) || is_table() || is_rule())
        && !is_row_of_chosen_symbols(text, alphabet)
}

/// Whether `text` is three dashes or more: a rule, or a row of free squares.
pub(crate) fn is_dashes(text: &str) -> bool {
    let text = text.trim_end_matches([',', ';']).trim();
    text.len() >= 3 && text.bytes().all(|byte| byte == b'-')
}

/// Whether bars stand between the squares, as in a diagram with a box for each.
pub(crate) fn is_boxed(text: &str) -> bool {
    text.matches(is_bar).nth(2).is_some()
}

/// Whether `text` is the `[,1] [,2]` or the `V1 V2` with which R labels columns.
pub(crate) fn is_header_of_r(text: &str) -> bool {
    let prefix = if text.trim_start().starts_with("[,1]") { "" } else { "V" };
    let number = |word: &str| word.strip_prefix(prefix)?.parse().ok();
    words(text).zip(1..).all(|(word, label)| number(word) == Some(label))
        && words(text).next().is_some()
}

/// `text` without the `[1,]` with which R labels a row.
pub(crate) fn without_label_of_r(text: &str) -> &str {
    let label = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(','));
    match label.map(|(number, rest)| (number.parse::<u32>(), rest.strip_prefix("] "))) {
        Some((Ok(_), Some(row))) if !row.contains('[') => row,
        _ => text,
    }
}

/// Whether `text` is `a b c d`, `ABCD` or `0123`, which can only label columns. Digits that could
/// be a count, as `1234` could, are not labels.
pub(crate) fn is_labels(text: &str, alphabet: &Alphabet) -> bool {
    let marks = || visible(text).map(|c| c.to_ascii_lowercase());
    let (labels, fewest) = match text.trim_start_matches(is_punctuation).as_bytes() {
        [b'a' | b'A', ..] => ('a'..='z', 2),
        [b'0', b'1', ..] if words(text).nth(1).is_none() => ('0'..='9', 3),
        [b'1', b'2', ..] if words(text).nth(1).is_none() => ('1'..='9', 6),
        _ => return false,
    };
    let count = marks().zip(labels).take_while(|(mark, label)| mark == label).count();
    count >= fewest && marks().nth(count).is_none() && !is_row_of_chosen_symbols(text, alphabet)
}

/// Whether `cells` are `fewest` numbers or more that count up from 0 or from 1.
pub(crate) fn count_up<'a>(cells: impl Iterator<Item = &'a str> + Clone, fewest: usize) -> bool {
    let from = |first: i64| cells.clone().zip(first..).all(|(cell, n)| whole(cell) == Some(n));
    (from(0) || from(1)) && cells.count() >= fewest
}

/// Whether `text` is `0 1 2 3` or `1 2 3 4`: the labels of columns, or a list of them.
pub(crate) fn counts_up(text: &str) -> bool {
    text.bytes().any(|byte| byte == b'2') && count_up(words(text), 3)
}

fn is_row_of_chosen_symbols(text: &str, alphabet: &Alphabet) -> bool {
    text.contains(|c| alphabet.symbols.names(c)) && visible(text).all(|c| alphabet.is_square(c))
}
