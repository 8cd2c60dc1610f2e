//! The names of the queens' squares.
//!
//! ```text
//! names = name, with spaces, commas, dashes or nothing between them
//! name  = "Q"? file rank, where file `a` is on the left and rank 1 at the bottom
//! ```

use itertools::Itertools;

use crate::chars::{is_punctuation, quoted, words};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Figure, Mark, Role};

/// A file is one letter.
const MAX_SIDE: usize = 26;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub col: u32,
    pub rank: u32,
}

/// The square that `word` names.
pub(crate) fn parse(word: &str) -> Option<Name> {
    let is_file = |c: char| c.is_ascii_alphabetic();
    let without_piece = word.strip_prefix(['Q', '♛', '♕']).filter(|rest| rest.starts_with(is_file));
    let name = without_piece.unwrap_or(word);
    let rank = name.strip_prefix(is_file).filter(|rank| !rank.starts_with('+'))?.parse().ok()?;
    Some(Name { col: (name.as_bytes()[0].to_ascii_lowercase() - b'a').into(), rank })
}

/// The words of `text`, each cut after every number that a letter follows.
fn split(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_punctuation(c) || c == '-');
        let mut after_digit = false;
        let end = rest.find(|c: char| {
            let starts_a_name = after_digit && c.is_alphabetic();
            after_digit = c.is_ascii_digit();
            starts_a_name || is_punctuation(c) || c == '-'
        });
        let word;
        (word, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    })
}

/// The board, if most of `text` is names.
pub(crate) fn read(line: &Line, text: &str, context: &Context) -> Option<Result<Figure>> {
    // `q1` could be cells, so it is a name only in the company of others.
    let is_name = |word: &&str| parse(word).is_some() && !word.chars().all(|c| context.is_cell(c));
    if split(text).filter(is_name).count() * 2 <= split(text).count() {
        return None;
    }
    let names = split(text).map(|word| (line, word)).collect_vec();
    // `e7-d8` is a move, and not two queens.
    let is_move = |word: &&str| split(word).count() == 2;
    Some(match words(text).find(is_move) {
        Some(step) => Err(line
            .error(
                step,
                ErrorKind::Ambiguous,
                format!("{} could be a move, or two queens", quoted(step)),
            )
            .with_help("put a space between the names of queens")),
        None => figure(&names, context),
    })
}

/// The board with a queen on each of `names`, of which there is at least one.
pub(crate) fn figure(names: &[(&Line, &str)], context: &Context) -> Result<Figure> {
    let place = names[0].0.start();
    let not_a_name = |&(line, word): &(&Line, &str)| {
        line.error(word, ErrorKind::Syntax, "expected a square such as `e2`")
    };
    let squares: Vec<Name> =
        names.iter().map(|name| parse(name.1).ok_or_else(|| not_a_name(name))).try_collect()?;
    let side = match context.side() {
        Some(side) => side,
        None if context.subject == Subject::Board && names.len() <= MAX_SIDE => names.len() as u32,
        None => {
            let message = "square names do not tell the side of this board";
            return Err(place.error(ErrorKind::NoSide, message).with_help("write it as a grid"));
        }
    };
    let mut marks = std::collections::BTreeSet::new();
    for (&(line, word), Name { col, rank }) in names.iter().zip(squares) {
        let fail = |message: String| line.error(word, ErrorKind::Range, message);
        if col >= side || !(1..=side).contains(&rank) {
            return Err(match context.side() {
                Some(_) => fail(format!("{word} is off the {side}×{side} board")),
                None => {
                    fail(format!("{side} names make a {side}×{side} board, but {word} is off it"))
                        .with_help("name one square for each row of the board")
                }
            });
        }
        if !marks.insert(Mark { row: side - rank, col, role: Role::Queen }) {
            return Err(fail(format!("{word} is named twice")));
        }
    }
    Ok(Figure { place, rows: side, cols: side, marks: marks.into_iter().collect() })
}

/// The names among the words of `text`.
fn among(text: &str) -> impl Iterator<Item = Name> {
    // A word may have run into a name, so every letter before a digit is tried.
    split(text).filter_map(|word| {
        let digits = word.find(|c: char| c.is_ascii_digit())?;
        let length = word[digits..].find(|c: char| !c.is_ascii_digit());
        parse(word.get(digits.checked_sub(1)?..length.map_or(word.len(), |end| digits + end))?)
    })
}

/// Whether the names among the words of `text` are enough for a board.
pub(crate) fn are_among(text: &str) -> bool {
    let least_sides = among(text).unique().map(|name| name.rank.max(name.col + 1));
    let fills_a_board = (1..).zip(least_sides.sorted()).skip(1).any(|(count, side)| side <= count);
    fills_a_board || words(text).filter_map(parse).count() >= 3
}
