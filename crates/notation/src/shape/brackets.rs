//! Brackets within brackets, on one line or many: the syntax that JSON, Python, numpy, C, MATLAB
//! and Essence share.
//!
//! ```text
//! statement = (name "=")? call* value+ (name "=" word)* remark?
//! value     = opening (key? value ","?)* closing | quoted text | word
//! key       = (quoted text | word) (":" | "=")
//! call      = name "("
//! ```
//!
//! A JSON library would refuse most of these dialects, and could not name the place of a square.

use super::tree::{Kind, Node, Tree};
use crate::error::ErrorKind;
use crate::text::{
    Alphabet, Classes, Cursor, FOREIGN, Fault, Result, Token, Tokens, Topic, after, fault,
    is_digits, is_null, spelt_digit, split_label, tokens, visible, without_remark, words,
};

const MAX_DEPTH: usize = 32;
/// Room for a pair in brackets for each of a million queens.
const MAX_VALUES: usize = 1 << 22;

/// The list in `text`, without code around it such as `board = np.array(` and `, dtype=int8)`.
pub(crate) fn without_code<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let is_code = |(label, _): &(&str, &str)| label.ends_with('=') || label.starts_with('"');
    let (text, is_opening) = (text.trim_start(), |c: char| Token::of(c) == Token::Opening);
    let label = (!text.starts_with(is_opening)).then(|| split_label(text, alphabet)).flatten();
    let mut list = label.filter(is_code).map_or(text, |(_, list)| list);
    let is_of_a_name = |c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '_');
    while list.starts_with(|c: char| c.is_ascii_alphabetic())
        && let Some(argument) = list.trim_start_matches(is_of_a_name).strip_prefix('(')
        && argument.trim_start().starts_with('[')
    {
        list = argument.trim_start();
    }
    list.starts_with(is_opening).then(|| match list.rsplit_once(']') {
        Some((data, rest)) if rest.contains('=') && are_options(rest) => &list[..=data.len()],
        _ => list,
    })
}

fn are_options(text: &str) -> bool {
    text.split(',').all(|part| match part.split_once('=') {
        Some((name, value)) => {
            name.trim().chars().all(|c| c.is_ascii_lowercase()) && !value.contains('/')
        }
        None => words(part).all(|word| is_digits(word) && text.contains('=')),
    })
}

/// Whether `line`, which starts with a bracket, starts a tree. A title in brackets does not. Nor
/// does one flat list, which is a row or numbers whose brackets are only punctuation.
pub(crate) fn starts_a_tree(line: &str, classes: Classes, alphabet: &Alphabet) -> bool {
    let Some((first, text)) = tokens(line).find(|&(token, _)| token != Token::Opening) else {
        return true;
    };
    let is_key = first == Token::Quote && line.contains(':')
        || line.starts_with('{') && text.contains(':')
        || text.contains('=')
        || after(line, text).starts_with('=');
    if is_key && (line.contains('{') || first != Token::Quote) {
        return true;
    }
    if classes & FOREIGN != 0 && first != Token::Quote && alphabet.has_word(line) {
        return false;
    }
    let is_several = |text: &str| match alphabet.topic {
        Topic::Cover => words(text).nth(1).is_some(),
        _ => text.trim().chars().nth(1).is_some() && visible(text).next().is_some(),
    };
    let count = |wanted| tokens(line).filter(|&(token, _)| token == wanted).count();
    let groups = line.split(|c| matches!(Token::of(c), Token::Opening | Token::Closing));
    let strings = line.split(|c| Token::of(c) == Token::Quote).skip(1).step_by(2);
    // In MATLAB, a semicolon ends a row: `[0 1; 1 0]`.
    let is_matrix = |(first, rest): (&str, &str)| {
        words(first).nth(1).is_some()
            && words(rest).next().is_some()
            && (!alphabet.has_queens() || words(line).all(|it| alphabet.could_be_squares(it)))
    };
    line.starts_with("[[")
        || strings.filter(|text| is_quoted_row(text)).nth(1).is_some()
        || groups.filter(|text| is_several(text) || text.contains(['"', '\''])).nth(1).is_some()
        || count(Token::Opening) > count(Token::Closing)
        || line.starts_with('[') && line.split_once(';').is_some_and(is_matrix)
        || words(line).any(is_null)
        || first == Token::Quote && line.contains('\\')
}

/// Whether `text`, which stands in quotes, is several squares. No program quotes a number as `1.`.
pub(crate) fn is_quoted_row(text: &str) -> bool {
    visible(text).nth(1).is_some() && (spelt_digit(text).is_none() || text.ends_with('.'))
}

/// Reads the values from `cursor` to the end of the line on which all their brackets are closed.
pub(crate) fn statement<'a>(cursor: &mut Cursor<'a>) -> Result<Tree<'a>> {
    let (mut tree, alphabet) = (Tree::new(cursor.rest), cursor.alphabet());
    loop {
        let is_spare = |c| matches!(c, ' ' | '\t' | '\u{a0}' | ',' | ';' | ')' | ']' | '}');
        cursor.rest = cursor.rest.trim_start_matches(is_spare);
        // Words in brackets after a value are a remark.
        let group = || cursor.rest.split([')', ']', '}', '\n']).next().unwrap_or_default();
        let is_prose = || !group().contains([':', '"', '=']) && alphabet.has_word(group());
        if !cursor.rest.starts_with(['[', '(', '{']) || tree.root().first().is_some() && is_prose()
        {
            break;
        }
        value(&mut tree, cursor)?;
    }
    let (rest, _) = cursor.line()?.unwrap_or_default();
    // A remark needs data before it.
    let is_remark = || without_remark(&format!("[0] {rest}"), alphabet).trim_end() == "[0]";
    match rest.starts_with(['#', '$']) || are_options(rest) || is_remark() {
        true => Ok(tree),
        false => Err(fault(rest, ErrorKind::Syntax, "this stands outside the brackets")),
    }
}

/// Reads the next value of a list whose opening bracket has been passed. After the list's last
/// value it gives an empty tree, and stops at the closing bracket or at the end of the input.
pub(crate) fn item<'a>(cursor: &mut Cursor<'a>) -> Result<Tree<'a>> {
    let mut tree = Tree::new(cursor.rest);
    value(&mut tree, cursor).map(|()| tree)
}

/// Whether a comment starts at `word`, which `rest` follows. `$` starts one in Essence.
fn is_comment(word: &str, rest: &str, alphabet: &Alphabet) -> bool {
    let is_prose = || tokens(rest).next().is_some_and(|(_, next)| alphabet.is_word(next));
    match word.as_bytes() {
        [b'#', ..] => !alphabet.is_square('#') || is_prose(),
        bytes => matches!(bytes, [b'$', ..] | [b'/', b'/', ..]),
    }
}

/// Adds one value to `tree`.
fn value<'a>(tree: &mut Tree<'a>, cursor: &mut Cursor<'a>) -> Result<()> {
    let (mut input, mut open, alphabet) = (tokens(cursor.rest), Vec::new(), cursor.alphabet());
    // Whether a comma or an opening bracket came last, and whether a row has ended since.
    let (mut expects_value, mut starts_row) = (false, false);
    while let Some((token, mut text)) = input.next() {
        let mut is_escaped = false;
        let kind = match (token, text.as_bytes()[0]) {
            (Token::Word, b'#' | b'$' | b'/') if is_comment(text, input.rest, alphabet) => {
                input.rest = &input.rest[input.rest.find('\n').unwrap_or(input.rest.len())..];
                continue;
            }
            (Token::Word, _) => {
                // The sign of a key need not have spaces around it.
                if let Some(sign) = text.bytes().skip(1).position(|it| matches!(it, b':' | b'=')) {
                    text = &text[..=sign];
                    input.rest = after(cursor.rest, text);
                }
                if passes_a_sign(&mut input) { Kind::Key } else { Kind::Word }
            }
            (Token::Quote, _) => {
                (text, is_escaped) = quoted(text, &mut input)?;
                if passes_a_sign(&mut input) { Kind::Key } else { Kind::Quoted }
            }
            (Token::Opening, _) => Kind::List,
            (_, b',') if expects_value => {
                text = &text[..0];
                Kind::Blank
            }
            (Token::Closing, _) => {
                let Some(list) = open.pop() else {
                    cursor.move_to(text);
                    return Ok(());
                };
                tree.close(list, text);
                (expects_value, starts_row) = (false, false);
                if open.is_empty() {
                    break;
                }
                continue;
            }
            (_, byte) => {
                expects_value |= token == Token::Separator && !open.is_empty();
                starts_row |= matches!(byte, b'\n' | b';');
                continue;
            }
        };
        let index = tree.push(Node { kind, raw: text, inside: 0, starts_row, is_escaped });
        (expects_value, starts_row) = (matches!(kind, Kind::List | Kind::Blank), false);
        if index > MAX_VALUES || open.len() > MAX_DEPTH {
            let limit = format!("{MAX_VALUES} values or {MAX_DEPTH} levels");
            return Err(fault(text, ErrorKind::Limit, format!("this list is over {limit}")));
        } else if kind == Kind::List {
            open.push(index);
        } else if open.is_empty() {
            break;
        }
    }
    tree.close_root();
    cursor.rest = input.rest;
    match open.last() {
        _ if !cursor.is_at_end() => Ok(()),
        list => list.map_or(Ok(()), |&list| Err(unclosed(tree.value(list).raw()))),
    }
}

pub(crate) fn unclosed(bracket: &str) -> Fault {
    fault(bracket, ErrorKind::Missing, "the input ends before this bracket is closed")
}

/// Passes the `:` or the `=` that follows a key, if one comes next.
#[inline]
fn passes_a_sign(input: &mut Tokens<'_>) -> bool {
    let next = input.rest.bytes().position(|byte| byte != b' ').unwrap_or(0);
    let is_sign = matches!(input.rest.as_bytes().get(next), Some(b':' | b'='));
    if is_sign {
        input.rest = &input.rest[next + 1..];
    }
    is_sign
}

/// The text up to the quote that closes `opening` on the same line, and whether it has escapes.
fn quoted<'a>(opening: &str, input: &mut Tokens<'a>) -> Result<(&'a str, bool)> {
    let (text, mut at) = (input.rest, 0);
    let end = loop {
        let found = match opening.as_bytes() {
            &[quote] => memchr::memchr3(quote, b'\\', b'\n', &text.as_bytes()[at..]),
            _ if "“”".contains(opening) => text.find(['"', '“', '”', '\n']),
            _ => text.find(['\'', '‘', '’', '\n']),
        };
        match found.map(|found| (at + found, &text.as_bytes()[at + found..])) {
            Some((found, [b'\\', next, ..])) if *next != b'\n' => at = found + 2,
            Some((found, [byte, ..])) if !matches!(byte, b'\\' | b'\n') => break found,
            _ => return Err(fault(opening, ErrorKind::Syntax, "this quote is never closed")),
        }
    };
    input.rest = &text[text.ceil_char_boundary(end + 1)..];
    Ok((&text[..end], at > 0))
}
