//! One row of a grid: its text split into cells.

use super::error::printable;
use super::{Place, ReadError};

/// What is being read, which decides the characters that are cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Board,
    Puzzle,
    Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Queen,
    Empty,
    /// Forbidden in a puzzle, left out of a region.
    Barred,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Glyph(Cell, char),
    /// A label or a run of `0` and `1` cells: only the whole grid can tell.
    Digits(String),
    /// A field with nothing in it.
    Blank,
}

#[derive(Clone)]
pub(super) struct Row {
    pub place: Place,
    /// Each with its column.
    pub tokens: Vec<(Token, usize)>,
}

impl Kind {
    pub fn cell(self, c: char) -> Option<Cell> {
        match (c, self) {
            ('.' | '0' | '-' | '_' | '·', _) => Some(Cell::Empty),
            ('q' | 'Q' | '1' | '♛' | '♕', Self::Board | Self::Puzzle) => Some(Cell::Queen),
            ('*', Self::Puzzle | Self::Region) | ('#', Self::Region) => Some(Cell::Barred),
            _ => None,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Puzzle => "grid",
            Self::Region => "region",
        }
    }

    pub fn stray(self, c: char, place: Place) -> ReadError {
        let message = match (c, self) {
            ('1', Self::Region) => "`1` could be a square to cover or a square to leave".to_owned(),
            _ => format!("`{}` is not a square of a {}", printable(c), self.noun()),
        };
        ReadError::new(place, message).with_help(match self {
            Self::Board => "write `q` for a queen and `.` for an empty square",
            Self::Puzzle => "write `q` for a queen, `*` for a forbidden square, `.` for a free one",
            Self::Region => "write `.` for a square to cover and `#` for one to leave",
        })
    }
}

/// White space, and what editors add unseen: byte-order marks, variation selectors, DOS's end of file.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}')
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// Whether `c` only parts cells or wraps them.
pub(super) fn is_punctuation(c: char) -> bool {
    is_space(c) || is_quote(c) || ",;|│[](){}".contains(c)
}

impl Row {
    /// Splits `text`, whose first character is at `place`.
    pub fn parse(text: &[char], place: Place, kind: Kind) -> Result<Self, ReadError> {
        // Beside another separator, a tab is mere space.
        let separator = text.iter().copied().find(|c| ",;|│".contains(*c)).unwrap_or('\t');
        // Bars also frame a row, so nothing outside them is an empty field.
        let framed = matches!(separator, '|' | '│');
        let mut tokens: Vec<(Token, usize)> = Vec::with_capacity(text.len());
        let (mut field_is_blank, mut separated, mut in_digits) = (!framed, false, false);
        for (&c, column) in text.iter().zip(place.column()..) {
            if c == separator {
                tokens.extend(field_is_blank.then_some((Token::Blank, column)));
                (field_is_blank, separated) = (true, true);
            } else if matches!(c, ']' | ')' | '}') {
                let last_field = field_is_blank && separated && !framed;
                tokens.extend(last_field.then_some((Token::Blank, column)));
                (field_is_blank, separated) = (false, false);
                if text[column - place.column()..].iter().all(|&c| is_punctuation(c)) {
                    break;
                }
            } else if c.is_ascii_digit() {
                match tokens.last_mut() {
                    Some((Token::Digits(digits), _)) if in_digits => digits.push(c),
                    _ => tokens.push((Token::Digits(c.to_string()), column)),
                }
                field_is_blank = false;
            } else if c == '…' {
                // Word processors turn three dots into this.
                tokens.extend(std::iter::repeat_n((Token::Glyph(Cell::Empty, '.'), column), 3));
                field_is_blank = false;
            } else if !is_punctuation(c) {
                let cell = kind.cell(c).ok_or_else(|| kind.stray(c, place.at(column)))?;
                tokens.push((Token::Glyph(cell, c), column));
                field_is_blank = false;
            }
            in_digits = c.is_ascii_digit();
        }
        if field_is_blank && separated && !framed {
            tokens.push((Token::Blank, place.column() + text.len()));
        }
        Ok(Self { place, tokens })
    }

    /// The tokens other than blank fields.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Token> {
        self.tokens.iter().map(|(token, _)| token).filter(|token| **token != Token::Blank)
    }

    /// Whether the row is nothing but separators.
    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Whether some cell is written as other than a digit or a blank.
    pub fn has_glyphs(&self) -> bool {
        self.filled().any(|token| matches!(token, Token::Glyph(..)))
    }

    /// The digits, if they are all that the row holds and they stand first.
    pub fn lone_number(&self) -> Option<&str> {
        let mut filled = self.filled();
        match (filled.next(), filled.next()) {
            (Some(Token::Digits(digits)), None) => Some(digits),
            _ => None,
        }
    }
}

/// Whether `digits` could be cells.
pub(super) fn is_binary(digits: &str) -> bool {
    digits.bytes().all(|digit| digit <= b'1')
}
