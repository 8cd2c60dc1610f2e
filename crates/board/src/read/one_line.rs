//! A whole grid on one line: rows joined by `/`, FEN, a nested list, or square names.

use super::grid::Grid;
use super::row::{Cell, Kind, Row, Token, is_punctuation, is_quote, is_space};
use super::{Place, ReadError};
use crate::Board;

/// A stretch of a line, and the column at which it starts.
type Piece<'a> = (&'a [char], usize);

/// The grid, if the line has one of these forms.
pub(super) fn parse(line: &[char], place: &Place, kind: Kind) -> Option<Result<Grid, ReadError>> {
    let pieces = if line.contains(&'/') {
        if kind != Kind::Region && is_fen(line) {
            return Some(fen(line, place, kind));
        }
        split(line, |c| c == '/')
    } else {
        let words = split(line, is_punctuation);
        // `q1` could be cells, so it is a name only in the company of others.
        let is_name =
            |word: &[char]| name(word).is_some_and(|(col, _)| col != usize::from(b'q' - b'a'));
        if kind != Kind::Region
            && words.iter().filter(|(word, _)| is_name(word)).count() * 2 > words.len()
        {
            return Some(names(&words, place, kind));
        }
        list_items(line)?
    };
    let rows = pieces.into_iter().map(|(text, column)| Row::parse(text, place.at(column), kind));
    Some(rows.collect::<Result<_, _>>().map(|rows| Grid::from_rows(rows, kind)))
}

/// Whether a line that failed to parse must still have been meant as a board.
pub(super) fn is_unmistakable(text: &str) -> bool {
    let line: Vec<char> = text.chars().collect();
    let words = split(&line, is_punctuation);
    let slashes = |word: &[char]| word.iter().filter(|&&c| c == '/').count();
    words.iter().any(|(word, _)| slashes(word) >= 3 && !word.contains(&':'))
        || words.iter().filter(|(word, _)| name(word).is_some()).count() * 2 > words.len()
}

fn split(line: &[char], at: impl Fn(char) -> bool) -> Vec<Piece<'_>> {
    let mut column = 1;
    let pieces = line.split(|&c| at(c)).map(|piece| {
        column += piece.len() + 1;
        (piece, column - piece.len() - 1)
    });
    pieces.filter(|(piece, _)| !piece.iter().all(|&c| is_space(c))).collect()
}

/// The inner lists of `[[0, 1], [1, 0]]`, or the strings of `[".q", "q."]`.
fn list_items(line: &[char]) -> Option<Vec<Piece<'_>>> {
    if !line.iter().any(|&c| "[({".contains(c)) {
        return None;
    }
    let filled = |at: fn(char) -> bool| {
        let mut pieces = split(line, at);
        pieces.retain(|(piece, _)| piece.iter().any(|&c| !is_punctuation(c) || is_quote(c)));
        pieces
    };
    let (lists, strings) = (filled(|c| "[](){}".contains(c)), filled(is_quote));
    let are_rows = |pieces: &[Piece<'_>]| {
        let width = |piece: &[char]| piece.iter().filter(|&&c| !is_space(c)).count();
        pieces.len() >= 2 && pieces.iter().filter(|(piece, _)| width(piece) >= 2).count() >= 2
    };
    [lists, strings].into_iter().find(|pieces| are_rows(pieces))
}

/// Digits count empty squares if one is above 1, or if a `1` stands beside lettered queens.
fn is_fen(line: &[char]) -> bool {
    let has = |set: &str| line.iter().any(|&c| set.contains(c));
    (has("23456789") || has("1") && has("qQ♛♕")) && !has("._·")
}

fn fen(line: &[char], place: &Place, kind: Kind) -> Result<Grid, ReadError> {
    let words = split(line, is_punctuation);
    let is_state =
        |(word, _): &Piece<'_>| word.iter().all(|c| c.is_ascii_alphanumeric() || *c == '-');
    if let Some((_, column)) = words.iter().skip(1).find(|word| !is_state(word)) {
        let message = "a FEN line holds one board, then only the side to move and the counters";
        return Err(ReadError::new(place.at(*column), message));
    }
    let (field, start) = words[0];
    let mut rows = Vec::new();
    for (text, offset) in split(field, |c| c == '/') {
        let mut row = Row::parse(text, place.at(start + offset - 1), kind)?;
        let mut tokens = Vec::new();
        for (token, column) in row.tokens {
            let Token::Digits(digits) = token else {
                tokens.push((token, column));
                continue;
            };
            let run = digits.parse().ok().filter(|run| (1..=Board::MAX_SIDE).contains(run));
            let message = format!("a run of empty squares in FEN is from 1 to {}", Board::MAX_SIDE);
            let run = run.ok_or_else(|| ReadError::new(place.at(column), message))?;
            tokens.extend((0..run).map(|_| (Token::Glyph(Cell::Empty, '.'), column)));
        }
        row.tokens = tokens;
        rows.push(row);
    }
    Ok(Grid::from_rows(rows, kind))
}

/// The column and rank of `e2` or `Qe2`.
fn name(word: &[char]) -> Option<(usize, usize)> {
    let word = match word {
        ['Q' | '♛' | '♕', rest @ ..] if rest.first()?.is_ascii_alphabetic() => rest,
        _ => word,
    };
    let (file, rank) = word.split_first().filter(|(file, _)| file.is_ascii_alphabetic())?;
    let rank = rank.iter().collect::<String>().parse().ok()?;
    Some((file.to_ascii_lowercase() as usize - 'a' as usize, rank))
}

/// As many rows and columns as there are names.
fn names(words: &[Piece<'_>], place: &Place, kind: Kind) -> Result<Grid, ReadError> {
    let side = words.len();
    if kind != Kind::Board || side > 26 {
        let message = "square names do not tell the side of this board";
        return Err(ReadError::new(place.clone(), message).with_help("write it as a grid"));
    }
    let tokens = vec![(Token::Glyph(Cell::Empty, '.'), 1); side];
    let mut rows = vec![Row { place: place.clone(), tokens }; side];
    for &(word, column) in words {
        let fail = |message: String| ReadError::new(place.at(column), message);
        let (col, rank) =
            name(word).ok_or_else(|| fail("expected a square such as `e2`".into()))?;
        let shown: String = word.iter().collect();
        if col >= side || !(1..=side).contains(&rank) {
            let message = format!("{side} names make a {side}×{side} board, but {shown} is off it");
            return Err(fail(message).with_help("name one square for each row of the board"));
        }
        let token = &mut rows[side - rank].tokens[col].0;
        if matches!(token, Token::Glyph(Cell::Queen, _)) {
            return Err(fail(format!("{shown} is named twice")));
        }
        *token = Token::Glyph(Cell::Queen, 'q');
    }
    Ok(Grid::from_rows(rows, kind))
}
