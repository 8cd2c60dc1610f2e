//! The names of the queens' squares.
//!
//! ```text
//! names = name, with spaces, commas, dashes or nothing between them
//! name  = "Q"? file rank, where file `a` is on the left and rank 1 at the bottom
//! ```

use super::lists::USUAL_LENGTH;
use super::sketch::{Setting, Sketch};
use crate::coordinates::Coordinates;
use crate::error::ErrorKind;
use crate::figure::Mark;
use crate::text::{Alphabet, Name, Result, Role, Spot, fault, name, words};
use crate::wording::quoted;

/// A file is one letter.
const MAX_SIDE: usize = 26;

/// Whether `word` names a square. `q1` could be two squares of a row, so it does not count.
pub(crate) fn is_name(word: &str, alphabet: &Alphabet) -> bool {
    name(word).is_some() && !word.chars().all(|c| alphabet.is_square(c))
}

/// A word, and the square that it names if it is a name.
type Part<'a> = (&'a str, Option<Name>);

/// Adds the parts of `word` to `parts`: it is cut at dashes, and between a digit and a letter.
fn split<'a>(word: &'a str, parts: &mut Vec<Part<'a>>) {
    let (mut start, mut after_digit) = (0, false);
    for (at, c) in word.char_indices().chain([(word.len(), '-')]) {
        if c == '-' || after_digit && c.is_alphabetic() {
            parts.extend((start < at).then(|| (&word[start..at], name(&word[start..at]))));
            start = at + usize::from(c == '-');
        }
        after_digit = c.is_ascii_digit();
    }
}

/// The board, if most of `text` is names.
pub(crate) fn read(text: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    let starts_a_name =
        |[file, rank]: &[u8; 2]| file.is_ascii_alphabetic() && rank.is_ascii_digit();
    text.as_bytes().array_windows().any(starts_a_name).then_some(())?;
    let (mut parts, mut step) = (Vec::with_capacity(USUAL_LENGTH), None);
    for word in words(text) {
        let before = parts.len();
        match name(word) {
            None => split(word, &mut parts),
            square => parts.push((word, square)),
        }
        // `e7-d8` is a move, and not two queens.
        step = step.or((parts.len() == before + 2).then_some(word));
    }
    let is_row = |word: &str| word.chars().all(|c| setting.alphabet.is_square(c));
    let mut names = parts.iter().filter(|(word, square)| square.is_some() && !is_row(word));
    names.nth(parts.len() / 2).is_some().then(|| match step {
        None => of_parts(&parts, setting),
        Some(step) => {
            let message = format!("{} could be a move, or two queens", quoted(step));
            Err(fault(step, ErrorKind::Ambiguous, message)
                .help("put a space between the names of queens"))
        }
    })
}

/// The board with a queen on each of `names`, of which there is at least one.
pub(crate) fn figure(names: &[&str], setting: Setting<'_>) -> Result<Sketch> {
    of_parts(&names.iter().map(|&word| (word, name(word))).collect::<Vec<_>>(), setting)
}

fn of_parts(names: &[Part<'_>], setting: Setting<'_>) -> Result<Sketch> {
    let is_counted = setting.counts_queens() && names.len() <= MAX_SIDE;
    let Some(side) = setting.side.or(is_counted.then_some(names.len() as u32)) else {
        let message = "square names do not tell the side of this board";
        return Err(fault(names[0].0, ErrorKind::NoSide, message).help("write it as a grid"));
    };
    let mut marks = Vec::with_capacity(names.len());
    for &(word, square) in names {
        let Some(Name { col, rank }) = square else {
            return Err(fault(word, ErrorKind::Syntax, "expected a square such as `e2`"));
        };
        if col >= side || !(1..=side).contains(&rank) {
            let off = |message| fault(word, ErrorKind::Range, message);
            return Err(match setting.side {
                Some(_) => off(format!("{word} is off the {side}×{side} board")),
                None => {
                    off(format!("{side} names make a {side}×{side} board, but {word} is off it"))
                        .help("name one square for each row of the board")
                }
            });
        }
        marks.push(Mark { row: side - rank, col, role: Role::Queen });
    }
    Sketch::listed(Spot::of(names[0].0), side, &marks, Coordinates::CHESS, |index| {
        Spot::of(names[index].0)
    })
}
