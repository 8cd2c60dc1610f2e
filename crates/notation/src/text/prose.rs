//! The words around data. They are remarks, labels and titles. Work that is handed in may have more
//! kinds of label than a solver's input.

use itertools::Itertools;

use super::alphabet::{Alphabet, LABEL_SIGNS, Topic, is_letter};
use super::fault::{Fault, fault};
use super::literal::{is_digit, is_digits, leading_digits, name, whole};
use super::tokens::{Token, is_punctuation, offset, tokens, visible, words};
use crate::error::ErrorKind;

/// `text` up to its remark. A remark starts with `#` or `//`, or is words in brackets at the end.
pub(crate) fn without_remark<'a>(text: &'a str, alphabet: &Alphabet) -> &'a str {
    let starts = [slashes, hash, brackets];
    starts.iter().fold(text, |text, start| &text[..start(text, alphabet).unwrap_or(text.len())])
}

/// Whether `text` could be more of a row. A `#` or a `//` before such text starts no remark.
fn could_go_on(text: &str, alphabet: &Alphabet) -> bool {
    let is_of_a_row = |c: char| matches!(c, '#' | '/') || alphabet.is_square(c) && !is_digit(c);
    let is_repeated = text.contains('#') || text.contains("//");
    visible(text).next().is_some() && visible(text).all(is_of_a_row)
        || is_repeated && !alphabet.has_word(text)
}

fn hash(text: &str, alphabet: &Alphabet) -> Option<usize> {
    let stands_apart = |at: usize| !text[..at].ends_with(|c: char| !c.is_whitespace());
    let mut signs = memchr::memchr_iter(b'#', text.as_bytes());
    if alphabet.is_square('#') {
        // Only the last `#` before the first word can start a remark: `# . # a door`.
        signs.clone().next()?;
        let word = offset(text, words(text).find(|word| alphabet.is_word(word))?);
        let at = signs.rfind(|&at| at <= word && stands_apart(at))?;
        let between = text[at..word].trim_start_matches('#');
        let is_remark = between.starts_with(' ') && !between.contains(['(', '[', '{']);
        // In a region that has spaces between its squares, it could be one more square.
        let is_spaced =
            text[..at].trim().contains(is_punctuation) || visible(&text[..at]).count() == 1;
        let is_sure = alphabet.topic == Topic::Cover || !is_spaced || text[..at].contains(']');
        return (is_sure && (is_remark || at == word && at > 0)).then_some(at);
    }
    // In the plan `#1 e7-d8#`, one sign numbers the move and the other marks it.
    let is_of_a_move = |at: usize| {
        alphabet.topic == Topic::Plan
            && (text[..at].ends_with(is_digit) || text[at + 1..].starts_with(is_digit))
    };
    let at = signs.find(|&at| !is_of_a_move(at))?;
    let is_remark = match visible(&text[..at]).next() {
        None => true,
        Some(_) if !alphabet.has_queens() => true,
        Some(_) => stands_apart(at) && !could_go_on(&text[at + 1..], alphabet),
    };
    is_remark.then_some(at)
}

fn slashes(text: &str, alphabet: &Alphabet) -> Option<usize> {
    let starts_a_pair = |&at: &usize| text[at + 1..].starts_with('/') && !text[..at].ends_with(':');
    let at = memchr::memchr_iter(b'/', text.as_bytes()).find(starts_a_pair)?;
    let (data, remark) = (&text[..at], &text[at + 2..]);
    // Two slashes may also join the rows of a grid.
    let has_rows = alphabet.has_queens() || alphabet.topic == Topic::Region;
    let stands_apart = data.ends_with(char::is_whitespace) || remark.starts_with(' ');
    let joins_rows = !alphabet.has_word(remark) && (!stands_apart || could_go_on(remark, alphabet));
    (!has_rows || data.trim().is_empty() || !joins_rows).then_some(at)
}

fn brackets(text: &str, alphabet: &Alphabet) -> Option<usize> {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    // A JSON object is all data.
    (!text.starts_with("{\"") || !text.ends_with('}')).then_some(())?;
    let mut depth = 0;
    let at = text.bytes().rposition(|byte| {
        depth += match byte {
            b')' | b']' | b'}' => 1,
            b'(' | b'[' | b'{' => -1,
            _ => 0,
        };
        depth <= 0
    })?;
    let opening = Some(char::from(text.as_bytes()[at])).filter(|&c| "([{".contains(c))?;
    let (data, remark) = text.split_at(at);
    let is_datum = |c: char| is_digit(c) || !c.is_alphabetic() && alphabet.is_square(c);
    // `8 (hole 1,2)` and `(0,1) (row 1,3)` go on with data.
    let is_like_the_data = || match alphabet.topic {
        Topic::Numbers | Topic::Plan => remark.contains(is_digit),
        _ => data.contains(opening) && remark.contains(is_datum),
    };
    let is_remark = visible(data).next().is_some()
        && (alphabet.has_word(remark) || alphabet.topic == Topic::Numbers)
        && !is_like_the_data();
    is_remark.then_some(at)
}

/// Splits `text` into a label and the rest. A label is words that end in `:` or `=`, such as
/// `Solution 1:` or `int board[8][8] =`.
pub(crate) fn split_label<'a>(text: &'a str, alphabet: &Alphabet) -> Option<(&'a str, &'a str)> {
    // The last sign before the data's brackets ends the label, as in `Case 1: best = [1, 3]`.
    let is_sign = |c: char| matches!(c, ':' | '=');
    let mut signs = text.match_indices(is_sign).map(|(at, _)| at + 1);
    let opens = |&end: &usize| tokens(&text[end..]).next().is_some_and(|it| it.0 == Token::Opening);
    let (label, rest) = text.split_at(signs.clone().find(opens).or(signs.next_back())?);
    let is_label = label.contains(char::is_alphabetic)
        && tokens(label).next().is_some_and(|(token, _)| token != Token::Opening)
        && !starts_as_data(label.trim_end_matches(is_sign), alphabet)
        && !words(label).any(|word| names_forbidden_squares(word.trim_end_matches(is_sign)));
    is_label.then(|| (label, rest.trim_start()))
}

/// What follows the label of a first row: words up to the line's last sign, or a counter, or both.
pub(crate) fn after_label<'a>(line: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let Some((label, rest)) = line.rsplit_once(LABEL_SIGNS).filter(|it| it.0.contains(is_letter))
    else {
        return after_counter(line);
    };
    // `1 . . .` and `3 * 4 4` are rows.
    let is_a_row = rest.split_whitespace().next().is_some_and(is_digits);
    let row = after_counter(rest).filter(|_| !is_a_row).unwrap_or(rest);
    (!starts_as_data(label, alphabet)).then_some(row)
}

/// What follows a counter: a number with only punctuation around it, such as `3:`, `3)`, `[3]` or
/// `--- 3 ---`. Numbers that are all written so, as in `2. 4. 1. 3.`, are data.
pub(crate) fn after_counter(text: &str) -> Option<&str> {
    fn split(text: &str) -> Option<&str> {
        let (text, is_rule) = (text.trim_start(), |c: char| matches!(c, '-' | '=' | '*'));
        let rule = text.find(|c| !is_rule(c)).map(|end| text.split_at(end));
        let rule = rule.filter(|(_, rest)| rest.starts_with(' ')).map(|(rule, _)| rule);
        let start = text[rule.map_or(0, str::len)..].trim_start_matches([' ', '[', '(', '<']);
        let (digits, after) = leading_digits(start);
        let is_mark = |c| is_rule(c) || matches!(c, ':' | '：' | '.' | ')' | ']' | '>' | '|');
        let rest = after.trim_start().trim_start_matches(is_mark);
        let mark = after[..after.len() - rest.len()].trim_start();
        // `1---` is a row, and in `3 -1` and `3.5` the mark is part of a number.
        let is_short = rule.map_or((1..=2).contains(&mark.chars().count()), |rule| rule == mark);
        let stands_apart = !rest.starts_with(is_digit) || !mark.ends_with(['-', '.']);
        (!digits.is_empty() && is_short && stands_apart).then_some(rest)
    }
    split(text).filter(|rest| split(rest).is_none())
}

/// A list under such a name is not a list of queens.
pub(crate) fn names_forbidden_squares(word: &str) -> bool {
    ["blocks", "blocked", "barred", "forbidden"].iter().any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether `text`, which no form reads, is skipped. If not, it is data with a mistake in it.
pub(crate) fn is_title(text: &str, alphabet: &Alphabet) -> bool {
    let is_text = !text.contains(|c: char| c.is_ascii_control() && !c.is_whitespace());
    is_text && !is_nearly_a_row(text, alphabet) && !starts_as_data(text, alphabet)
}

/// A row in other symbols, such as `X O O O`, has fewer than three different letters.
fn is_nearly_a_row(text: &str, alphabet: &Alphabet) -> bool {
    let mut seen = ['\0'; 2];
    let language = words(text).filter(|word| alphabet.is_word(word)).flat_map(str::chars);
    for c in language.filter(|&c| is_letter(c) && (!alphabet.is_square(c) || "xX".contains(c))) {
        // One ideograph says as much as two letters, and a spoilt letter could be any.
        let is_third = !seen.contains(&c) && (seen[0] != '\0' || seen[1] > '\u{2e80}');
        if is_third || c == char::REPLACEMENT_CHARACTER {
            return false;
        }
        seen = if seen.contains(&c) { seen } else { [seen[1], c] };
    }
    // `OK` and `HW 3` are too short to be a row.
    let mut rest = words(text).skip(1);
    let is_short = words(text)
        .next()
        .is_some_and(|word| word.chars().filter(|c| c.is_alphabetic()).count() == 2);
    !(seen[0] != '\0' && is_short && rest.next().is_none_or(is_digits) && rest.next().is_none())
}

/// Whether enough squares or numbers come before the first word: `.q.. first`, `1 3 0 2 best`.
fn starts_as_data(text: &str, alphabet: &Alphabet) -> bool {
    let is_decoration = |c: char| matches!(c, '-' | '*' | '_' | '=' | '/');
    let items = |word: &str| match word.starts_with(is_digit) || name(word).is_some() {
        // `0100` is a row, but `1000 boards` is a title.
        true if word.starts_with('0') && alphabet.are_squares(word) => word.len(),
        true => 1,

        false if word.chars().all(is_decoration) => 0,
        false if alphabet.is_word(word) => {
            let start = word.chars().take_while(|&c| alphabet.is_square(c));
            start.filter(|&c| !is_decoration(c) && !c.is_alphabetic()).count()
        }
        false => word.chars().filter(|&c| alphabet.is_square(c)).count(),
    };
    let enough = match alphabet.topic {
        Topic::Cover => {
            let is_cell =
                |it: &&str| it.len() == 1 && !it.contains(LABEL_SIGNS) || whole(it).is_some();
            return words(text).take_while(is_cell).count() > 1;
        }
        Topic::Region => 3,
        _ => 4,
    };
    let start = words(text).take_while_inclusive(|word| !alphabet.is_word(word));
    start.map(items).sum::<usize>() >= enough
}

/// The fault of a line that has words after its data, if it has any.
pub(crate) fn mixed(text: &str, alphabet: &Alphabet) -> Option<Fault> {
    let word = words(text).find(|word| alphabet.is_word(word) && is_title(word, alphabet))?;
    let fault = fault(word, ErrorKind::Syntax, "this line mixes words with data");
    Some(fault.help("put `//` before a title, or between data and a remark that follows it"))
}

/// The fault of a title that stands among the rows of one figure.
pub(crate) fn among_rows(title: &str) -> Fault {
    fault(title.trim_start(), ErrorKind::Syntax, "these words stand among rows of data")
        .help("put `//` before a remark, or an empty line before a title")
}
