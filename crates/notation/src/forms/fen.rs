//! FEN, the notation of chess programs: alone, in a PGN tag, or in the link to a board editor.
//!
//! ```text
//! line  = fen | "[FEN" quoted fen "]" | "fen:" fen | "position fen" fen | address with a fen
//! fen   = rank ("/" rank)* state?
//! rank  = (queen | the length of a run of empty squares)+
//! state = the side to move, the castling rights, the en passant square, two counters
//! ```

use itertools::Itertools;

use super::grid::{check_shape, uneven};
use super::sketch::{LEAST_SIDE, MAX_GRID_SIDE, Setting, Sketch};
use crate::coordinates::Coordinates;
use crate::error::ErrorKind;
use crate::figure::Mark;
use crate::text::{
    Alphabet, Fault, Result, Role, Spot, after, fault, is_digit, is_punctuation, words,
};

const STATE_FIELDS: usize = 5;

/// What follows the word `FEN` in a line that announces one.
pub(crate) fn announced(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_punctuation);
    let text = text.strip_prefix("position ").unwrap_or(text);
    let (_, rest) = text.split_at_checked(3).filter(|(tag, _)| tag.eq_ignore_ascii_case("fen"))?;
    let fen = rest.trim_start_matches(|c| is_punctuation(c) || matches!(c, ':' | '='));
    (fen.len() < rest.len() && words(fen).next()?.contains('/')).then_some(fen)
}

/// Whether `text` is a tag of PGN, such as `[Date "2026.10.01"]`.
pub(crate) fn is_tag(text: &str) -> bool {
    let inside = text.trim().strip_prefix('[').and_then(|text| text.strip_suffix("\"]"));
    let name = inside.and_then(|text| text.split_once(" \"")).map_or("", |(name, _)| name);
    name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Whether `text` ends as every game in PGN does, with its result.
pub(crate) fn ends_a_game(text: &str) -> bool {
    matches!(text.split_whitespace().next_back(), Some("*" | "1-0" | "0-1" | "1/2-1/2"))
}

/// Refuses a line of PGN that has a numbered move, such as `1. Qb3` or `12...Qaxd1+`.
pub(crate) fn check_has_no_moves(text: &str) -> Result<()> {
    let is_of_a_move = |c: char| matches!(c, 'a'..='h' | '0'..='9') || "x-+#!?".contains(c);
    let is_move = |word: &&str| {
        let rest = word.strip_prefix(['Q', 'K']).unwrap_or_default();
        rest.chars().all(is_of_a_move)
            && rest.contains(is_digit)
            && rest.contains(char::is_lowercase)
    };
    let mut after_numbers = text.split('.').skip(1).filter_map(|rest| words(rest).next());
    after_numbers.find(is_move).map_or(Ok(()), |step| Err(moves_follow(step)))
}

fn moves_follow(at: &str) -> Fault {
    let message = "moves follow the FEN, so the board could be the one before or after them";
    fault(at, ErrorKind::Ambiguous, message)
        .help("remove the moves, or give the FEN of the position that they reach")
}

/// The board, if `text` has this form.
pub(crate) fn read(text: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    if let Some(ranks) = in_address(text) {
        return Some(board(ranks.into_iter(), setting));
    }
    let fen = announced(text);
    let ranks = words(fen.unwrap_or(text)).next()?;
    (fen.is_some() || counts_empty_squares(ranks, setting.alphabet)).then(|| {
        let sketch = board(ranks.split(['/']).filter(|rank| !rank.is_empty()), setting)?;
        let unread = after_state(after(text, ranks))?;
        Ok(Sketch { unread, coordinates: Some(Coordinates::CHESS), ..sketch })
    })
}

/// Digits count empty squares if one is not a square, or if a `1` stands beside lettered queens.
fn counts_empty_squares(ranks: &str, alphabet: &Alphabet) -> bool {
    let has_run = ranks.contains(|c: char| is_digit(c) && !alphabet.is_square(c));
    let is_queen = |c: char| c != '1' && alphabet.role(c) == Some(Role::Queen);
    (has_run || ranks.contains('1') && ranks.contains(is_queen))
        && ranks.contains('/')
        && !ranks.contains(['.', '_', '·'])
}

/// The ranks in an address such as `https://host/editor/8/8/…_w_-_-_0_1` or `…?fen=8%2F8%2F…`.
fn in_address(text: &str) -> Option<Vec<&str>> {
    let address = text.trim_start().trim_start_matches('<');
    ["http://", "https://", "www."].iter().find(|start| address.starts_with(**start))?;
    let address = address.split([' ', '>']).next()?;
    let parts = address.split(['/', '=']).flat_map(|p| p.split("%2F")).flat_map(|p| p.split("%2f"));
    let mut ranks = Vec::new();
    for part in parts {
        let rank = part.split(['_', '%', '+', '&', '?', '#']).next().unwrap_or(part);
        if is_rank(rank) {
            ranks.push(rank);
        } else if ranks.len() < LEAST_SIDE {
            ranks.clear();
        }
        if ranks.len() >= LEAST_SIDE && (!is_rank(rank) || rank.len() < part.len()) {
            break;
        }
    }
    let has_a_queen = ranks.iter().any(|rank| rank.contains(['q', 'Q']));
    (ranks.len() >= LEAST_SIDE && has_a_queen).then_some(ranks)
}

fn board<'a>(ranks: impl Iterator<Item = &'a str> + Clone, setting: Setting<'_>) -> Result<Sketch> {
    let (mut marks, mut widths) = (Vec::with_capacity(8), Vec::with_capacity(8));
    for (row, rank) in (0..).zip(ranks.clone()) {
        // `run` is the number that the last digits make.
        let (mut col, mut run) = (0, 0);
        for (at, c) in rank.char_indices() {
            if let Some(digit) = c.to_digit(10) {
                run = 10 * run + digit;
                if !(1..=MAX_GRID_SIDE).contains(&run) {
                    let message =
                        format!("a run of empty squares in FEN is from 1 to {MAX_GRID_SIDE}");
                    return Err(fault(&rank[at..], ErrorKind::Range, message));
                }
                continue;
            }
            let role =
                setting.alphabet.role(c).ok_or_else(|| setting.alphabet.stray(&rank[at..]))?;
            marks.extend((role != Role::Free).then_some(Mark { row, col: col + run, role }));
            (col, run) = (col + run + 1, 0);
        }
        widths.push((col + run) as usize);
    }
    let spot = |row: usize| Spot::of(ranks.clone().nth(row).unwrap_or_default());
    let start = spot(0);
    match widths.iter().all_equal_value() {
        Ok(&width) => check_shape(Sketch::drawn(start, widths.len(), width, marks), start, setting),
        Err(_) if widths.is_empty() => Err(start.fault(ErrorKind::Missing, "this FEN is empty")),
        Err(_) => Err(uneven(&widths, spot, setting)),
    }
}

/// The words after the state, if there are any. The state says nothing about the squares.
fn after_state(state: &str) -> Result<Option<Spot>> {
    let has_state = matches!(words(state).next(), Some("w" | "b"));
    let (mut rest, mut unread) = (words(state).enumerate().peekable(), None);
    while let Some((index, word)) = rest.next() {
        if word == "moves" && rest.peek().is_some() {
            return Err(moves_follow(word));
        }
        if !word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
            let message = "a FEN line holds one board, then only the side to move and the counters";
            return Err(fault(word, ErrorKind::Syntax, message));
        }
        unread = unread.or((!has_state || index >= STATE_FIELDS).then(|| Spot::of(word)));
    }
    Ok(unread)
}

/// Whether a line that no form reads was meant as FEN, perhaps with other pieces in it.
pub(crate) fn is_meant(text: &str) -> bool {
    let is_fen = |word: &str| word.matches('/').count() >= 3 && word.split('/').all(is_rank);
    announced(text).is_some()
        || words(text).next().is_some_and(is_fen)
        || in_address(text).is_some()
}

fn is_rank(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| is_digit(c) || "kqrbnpKQRBNP".contains(c))
}
