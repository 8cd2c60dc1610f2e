//! Comments, and the remarks that follow data on its line.

use crate::chars::{is_closing, is_opening, is_space, trim, visible, words};
use crate::context::Context;
use crate::error::Result;
use crate::forms::{entries, names};
use crate::place::Line;
use crate::{ErrorKind, Role};

/// Whether `text` opens or closes a block of code in Markdown.
pub(crate) fn is_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

/// Whether `text`, a line without its indentation, is a comment.
pub(crate) fn is_comment(line: &Line, text: &str, context: &Context) -> Result<bool> {
    if !text.starts_with('#') || context.is_cell('#') {
        return Ok(text.starts_with("//"));
    }
    let is_glyph = |c: char| context.is_cell(c) && !c.is_ascii_digit() && c != '-';
    let is_queen = |c: char| is_glyph(c) && context.role(c) == Some(Role::Queen);
    let packed_row = text.chars().all(|c| c == '#' || is_glyph(c)) && text.contains(is_glyph);
    let spaced_row = visible(text).all(|c| c == '#' || is_queen(c))
        && text.contains(is_queen)
        && words(text).count() > 2;
    if packed_row || spaced_row {
        let message = "this line could be a comment, or a row with `#` as one of its squares";
        return Err(line.error(text, ErrorKind::Symbol, message).with_help(
            "put a space and words after the `#` of a comment; `#` is not a square here",
        ));
    }
    Ok(true)
}

/// `text` up to the remark that ends it, if one does.
pub(crate) fn without_remark<'a>(text: &'a str, context: &Context) -> &'a str {
    let starts = [after_hash(text, context), after_slashes(text, context)];
    let text = &text[..starts.into_iter().flatten().min().unwrap_or(text.len())];
    match last_brackets(text) {
        Some((data, remark)) if is_aside(data, remark, context) => data,
        _ => text,
    }
}

/// Whether `text` has something that no row could have.
fn says_something(text: &str, context: &Context) -> bool {
    visible(text).any(|c| c.is_ascii_digit() || !context.is_cell(c) && !matches!(c, '#' | '/'))
}

fn after_hash(text: &str, context: &Context) -> Option<usize> {
    let mut starts = text.match_indices('#').map(|(start, _)| start);
    let (data, remark) = text.split_at(starts.find(|&start| text[..start].ends_with(is_space))?);
    let remark = &remark[1..];
    let is_remark = if context.is_cell('#') {
        // Only after a packed row can a `#` that stands apart not be one more square.
        let row = trim(data);
        row.chars().nth(1).is_some()
            && row.chars().all(|c| context.is_cell(c))
            && has_word(remark, context)
    } else if data.contains('#') || remark.contains('#') {
        has_word(remark, context)
    } else {
        says_something(remark, context)
    };
    is_remark.then_some(data.len())
}

fn after_slashes(text: &str, context: &Context) -> Option<usize> {
    let mut starts = text.match_indices("//").map(|(start, _)| start);
    let start = starts.find(|&start| !text[..start].ends_with(':'))?;
    let (data, remark) = (&text[..start], &text[start + 2..]);
    let stands_apart = data.ends_with(is_space) || remark.starts_with(is_space);
    let is_remark = match remark.contains("//") {
        true => has_word(remark, context),
        false => says_something(remark, context) || trim(remark).is_empty(),
    };
    (stands_apart && is_remark).then_some(start)
}

/// `text` cut before the brackets that end it, if something stands before them.
pub(crate) fn last_brackets(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_end_matches(|c| is_space(c) || matches!(c, ',' | ';'));
    if !text.ends_with(is_closing) {
        return None;
    }
    let mut depth = 0usize;
    let (start, _) = text.char_indices().rev().find(|&(_, c)| {
        depth = depth + usize::from(is_closing(c)) - usize::from(is_opening(c));
        depth == 0
    })?;
    visible(&text[..start]).next().map(|_| text.split_at(start))
}

/// Whether `remark`, in brackets, is words and not the last group of `data`.
fn is_aside(data: &str, remark: &str, context: &Context) -> bool {
    let is_datum =
        |word: &str| word.contains(|c: char| c.is_ascii_digit() || is_symbol(c, context));
    let is_like_the_data = data.contains(&remark[..1]) && words(remark).any(is_datum);
    has_word(remark, context) && !is_like_the_data
}

fn is_symbol(c: char, context: &Context) -> bool {
    !c.is_alphabetic() && context.is_cell(c)
}

/// Whether `text` has a word: letters that are not cells, nor a square's name.
pub(crate) fn has_word(text: &str, context: &Context) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    words(text).any(|word| {
        word.contains(|c| is_letter(c) && !context.is_cell(c))
            && names::parse(word).is_none()
            && entries::whole(word).is_none()
    })
}
