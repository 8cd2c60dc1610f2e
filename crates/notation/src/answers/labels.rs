//! A cover as a grid: a number or a letter on each square of a tile.

use std::fmt;
use std::io::Read;

use super::{MOST_BYTES, filled_lines, leading_digits};
use crate::chars::{
    is_bar, is_closing, is_opening, is_punctuation, is_separator, quoted, trim, words,
};
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Place, ReadError};

/// What a handed-in cover has on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Label {
    /// No tile.
    Bare,
    /// The tile with this number, which is at least 1.
    Number(u64),
    /// A tile that has this letter, as others that do not touch it may.
    Letter(char),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bare => f.write_str("*"),
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// Reads the rows of a cover, which may be of any lengths. Its tiles have all numbers or all
/// letters. A square with no tile is `0`, `-1`, one of `* # . _ -`, an empty cell, or among
/// numbers an `X`.
///
/// ```
/// use queentile_notation::{Label, read_labels};
///
/// let rows = read_labels("7 0\n7 7".as_bytes())?;
/// assert_eq!(rows[0], [Label::Number(7), Label::Bare]);
/// assert_eq!(read_labels("A*\nAA".as_bytes())?[1], [Label::Letter('A'); 2]);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
///
/// # Errors
/// If there is no row, or a square holds anything else.
pub fn read_labels(mut input: impl Read) -> std::result::Result<Vec<Vec<Label>>, ReadError> {
    let lines = filled_lines(&mut input, MOST_BYTES)?;
    let mut rows: Vec<(&Line, Vec<&str>)> = match lines.iter().any(|line| line.text.contains('[')) {
        true => listed_rows(&lines),
        false => lines
            .iter()
            .filter(|line| !is_words(line))
            .map(|line| (line, cells(&line.text)))
            .collect(),
    };
    if rows.is_empty() {
        return Err(Place::new(1, 1, "").error(ErrorKind::Missing, "the input holds no cover"));
    }
    if rows.iter().all(|(_, cells)| cells.len() == 1) {
        rows.iter_mut().for_each(|(_, cells)| *cells = characters(cells[0]));
    }
    let all = || rows.iter().flat_map(|(line, cells)| cells.iter().map(move |cell| (*line, *cell)));
    if let Some((line, zero)) =
        all().find(|(_, cell)| *cell == "0").filter(|_| all().any(|(_, cell)| cell == "-1"))
    {
        let message = "this 0 could be a tile's number, or a square with no tile as -1 is";
        return Err(line
            .error(zero, ErrorKind::Ambiguous, message)
            .with_help("number the tiles from 1"));
    }
    let is_numbered = all().any(|(_, cell)| cell.starts_with(|c| matches!(c, '1'..='9')));
    rows.iter()
        .map(|(line, cells)| cells.iter().map(|cell| label(line, cell, is_numbered)).collect())
        .collect()
}

/// A comment, a heading that ends in a colon, or the `YES` that a judge asks for above a cover.
fn is_words(line: &Line) -> bool {
    let text = trim(&line.text);
    let has_word =
        || words(text).any(|word| word.len() > 2 && word.chars().all(char::is_lowercase));
    text == "YES"
        || text.ends_with(':')
        || text.starts_with("//")
        || text.starts_with("# ") && has_word()
}

/// A row's cells: between separators if it has any, so that one may be empty, or else between spaces.
fn cells(text: &str) -> Vec<&str> {
    if text.contains(is_separator) {
        let inside = trim(text).trim_matches(is_bar);
        inside.split(is_separator).map(|cell| cell.trim_matches(is_punctuation)).collect()
    } else if text.contains('\t') && !trim(text).contains(' ') {
        text.split('\t').map(trim).collect()
    } else {
        words(text).collect()
    }
}

fn characters(word: &str) -> Vec<&str> {
    word.char_indices().map(|(at, c)| &word[at..at + c.len_utf8()]).collect()
}

/// The innermost lists, from the `"grid"` of our own JSON if there is one.
fn listed_rows(lines: &[Line]) -> Vec<(&Line, Vec<&str>)> {
    let grid = lines.iter().position(|line| line.text.contains("\"grid\""));
    let (mut rows, mut open) = (Vec::new(), None);
    for line in &lines[grid.unwrap_or(0)..] {
        let text = line.text.split_once("\"grid\"").map_or(&*line.text, |(_, rest)| rest);
        for piece in text.split_inclusive(|c| is_opening(c) || is_closing(c)) {
            if let Some((_, cells)) = &mut open {
                Vec::extend(cells, words(piece));
            }
            if piece.ends_with(is_opening) {
                open = Some((line, Vec::new()));
            } else if piece.ends_with(is_closing) {
                rows.extend(open.take());
            }
        }
    }
    // A list of strings has one for each row.
    match &rows[..] {
        [(line, strings)] if line.text.contains(['"', '\'']) => {
            strings.iter().map(|row| (*line, vec![*row])).collect()
        }
        _ => rows,
    }
}

fn label(line: &Line, cell: &str, is_numbered: bool) -> Result<Label> {
    let (digits, fraction) = leading_digits(cell);
    let is_whole =
        fraction.strip_prefix('.').unwrap_or(fraction).bytes().all(|digit| digit == b'0');
    match (cell, digits.parse().ok().filter(|_| is_whole), cell.parse::<char>()) {
        ("" | "-1" | "*" | "#" | "." | "_" | "-", ..) | (_, Some(0), _) => Ok(Label::Bare),
        ("X" | "x", ..) if is_numbered => Ok(Label::Bare),
        (_, Some(number), _) => Ok(Label::Number(number)),
        (_, _, Ok(letter)) if letter.is_ascii_alphabetic() && !is_numbered => {
            Ok(Label::Letter(letter))
        }
        _ => {
            let what = if is_numbered { "a tile's number" } else { "a tile's letter" };
            let message = format!("{} is not {what}", quoted(cell));
            // A row of a list may go on over later lines.
            let is_here = line.text.as_bytes().as_ptr_range().contains(&cell.as_ptr());
            let place = if is_here { line.place(cell) } else { line.start() };
            Err(place
                .error(ErrorKind::Symbol, message)
                .with_help("write `0` or `*` where there is no tile"))
        }
    }
}
