//! FEN, the chess programs' notation: alone, in a PGN tag, or in the link to a board editor.
//!
//! ```text
//! line  = fen | "[FEN" quoted fen "]" | "fen:" fen | "position fen" fen | address with a fen
//! fen   = rank ("/" rank)* state?
//! rank  = (queen | the length of a run of empty squares)+
//! state = the side to move, the castling rights, the en passant square, two counters
//! ```

use super::grid::Grid;
use super::row::{Field, Row, Token};
use crate::chars::{is_punctuation, is_space, trim, words};
use crate::context::{Context, MAX_GRID_SIDE};
use crate::error::Result;
use crate::place::Line;
use crate::title::holds_data;
use crate::{ErrorKind, Role};

const STATE_FIELDS: usize = 5;

/// What follows the word `FEN` in a line that announces one.
pub(crate) fn announced(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_punctuation);
    let text = text.strip_prefix("position ").unwrap_or(text);
    let (tag, rest) = text.split_at_checked(3)?;
    let fen = rest.trim_start_matches(|c| is_punctuation(c) || matches!(c, ':' | '='));
    let has_ranks = words(fen).next()?.contains('/');
    (tag.eq_ignore_ascii_case("fen") && fen.len() < rest.len() && has_ranks).then_some(fen)
}

/// Whether `text` is the result with which every game in PGN ends.
pub(crate) fn is_result(text: &str) -> bool {
    matches!(text, "*" | "1-0" | "0-1" | "1/2-1/2")
}

/// Whether `text` starts as the moves of a game in PGN do, such as `1. Qb3` or `12...Qaxd1+`.
pub(crate) fn is_moves(text: &str) -> bool {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let first = words(after_number.trim_start_matches('.')).next().unwrap_or_default();
    let is_of_a_move = |c: char| matches!(c, 'a'..='h' | '0'..='9') || "x-+#!?".contains(c);
    after_number.starts_with('.')
        && first.ends_with(|c: char| !c.is_alphabetic())
        && first.strip_prefix(['Q', 'K']).is_some_and(|rest| rest.chars().all(is_of_a_move))
        && first.contains(|c: char| c.is_ascii_lowercase())
}

/// The board, if `text` has this form.
pub(crate) fn read(line: &Line, text: &str, context: &Context) -> Option<Result<Grid>> {
    if let Some(ranks) = in_address(trim(text)) {
        return Some(ranks_of(line, ranks, context));
    }
    let text = announced(text).or(counts_empty_squares(text, context).then_some(text))?;
    let board = words(text).next().filter(|board| board.contains('/'))?;
    let state = &text[line.offset(board) - line.offset(text) + board.len()..];
    Some(ranks_of(line, board.split('/'), context).and_then(|grid| {
        check_state(line, state, context)?;
        Ok(grid)
    }))
}

/// Digits count empty squares if one is not a cell, or if a `1` stands beside lettered queens.
fn counts_empty_squares(text: &str, context: &Context) -> bool {
    let board = words(text).next().unwrap_or_default();
    let has_run = board.contains(|c: char| c.is_ascii_digit() && !context.is_cell(c));
    let has_letters = board.contains(|c: char| c != '1' && context.role(c) == Some(Role::Queen));
    (has_run || board.contains('1') && has_letters) && !board.contains(['.', '_', '·'])
}

/// The ranks in an address such as `https://host/editor/8/8/…_w_-_-_0_1` or `…?fen=8%2F8%2F…`.
fn in_address(text: &str) -> Option<Vec<&str>> {
    let address = text.trim_start_matches('<').trim_end_matches('>');
    let is_address = ["http://", "https://", "www."].iter().any(|start| address.starts_with(start));
    // A browser shows the spaces before the state as spaces.
    let (address, state) = address.split_once(is_space).unwrap_or((address, ""));
    if !is_address || state.contains('/') || words(state).nth(STATE_FIELDS).is_some() {
        return None;
    }
    let parts = address.split(['/', '=']).flat_map(|p| p.split("%2F")).flat_map(|p| p.split("%2f"));
    let mut ranks = Vec::new();
    for part in parts {
        let rank = part.split(['_', '%', '+', '&', '?', '#']).next().unwrap_or(part);
        if is_rank(rank) {
            ranks.push(rank);
        } else if ranks.len() < 4 {
            ranks.clear();
        }
        if ranks.len() >= 4 && (!is_rank(rank) || rank.len() < part.len()) {
            break;
        }
    }
    (ranks.len() >= 4 && ranks.iter().any(|rank| rank.contains(['q', 'Q']))).then_some(ranks)
}

fn ranks_of<'a>(
    line: &Line,
    ranks: impl IntoIterator<Item = &'a str>,
    context: &Context,
) -> Result<Grid> {
    let ranks = ranks.into_iter().filter(|rank| !rank.is_empty());
    let rows: Vec<Row> = ranks.map(|rank| expanded(line, rank, context)).collect::<Result<_>>()?;
    Ok(Grid::from_rows(rows, context))
}

fn expanded(line: &Line, rank: &str, context: &Context) -> Result<Row> {
    let mut row = Row::parse(line, rank, context)?;
    for field in std::mem::take(&mut row.fields) {
        let Token::Digits(digits) = &field.token else {
            row.fields.push(field);
            continue;
        };
        let Some(run) = digits.parse().ok().filter(|run| (1..=MAX_GRID_SIDE).contains(run)) else {
            let message = format!("a run of empty squares in FEN is from 1 to {MAX_GRID_SIDE}");
            return Err(line.place_at(field.at).error(ErrorKind::Range, message));
        };
        let free = Field { token: Token::Glyph(Role::Free, '.'), ..field };
        row.fields.extend(std::iter::repeat_n(free, run as usize));
    }
    Ok(row)
}

/// The state says nothing about the squares, and neither may what follows it.
fn check_state(line: &Line, state: &str, context: &Context) -> Result<()> {
    let fields = if matches!(words(state).next(), Some("w" | "b")) { STATE_FIELDS } else { 0 };
    let is_plain = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let beyond = words(state)
        .nth(fields)
        .filter(|word| holds_data(&state[line.offset(word) - line.offset(state)..], context));
    words(state).find(|word| !is_plain(word)).or(beyond).map_or(Ok(()), |word| {
        let message = "a FEN line holds one board, then only the side to move and the counters";
        Err(line.error(word, ErrorKind::Syntax, message))
    })
}

/// Whether a line that failed to parse must still have been meant as FEN, with other pieces in it.
pub(crate) fn is_meant(text: &str) -> bool {
    let is_fen = |word: &str| word.matches('/').count() >= 3 && word.split('/').all(is_rank);
    announced(text).is_some() || words(text).any(is_fen) || in_address(trim(text)).is_some()
}

fn is_rank(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || "kqrbnpKQRBNP".contains(c))
}
