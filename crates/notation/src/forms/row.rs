//! One row of a grid.
//!
//! ```text
//! row  = cell*, with spaces, brackets, quotes or one kind of separator between them
//! cell = symbol | digits | nothing between two separators | 0.0 | 1.000e+00 | true | false
//! ```

use crate::chars::{
    is_bar, is_closing, is_invisible, is_punctuation, is_separator, is_space, visible, words,
};
use crate::context::Context;
use crate::error::Result;
use crate::forms::entries;
use crate::lines::too_long;
use crate::place::Line;
use crate::{MAX_LINE, Place, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Glyph(Role, char),
    /// A label or a run of `0` and `1` cells: only the whole grid can tell.
    Digits(String),
    /// A field with nothing in it.
    Blank,
}

/// What stands between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    /// The characters since the last token or separator; before a row's first, its indentation.
    pub width: usize,
    pub has_separator: bool,
}

impl Gap {
    pub const NONE: Self = Self { width: 0, has_separator: false };
    pub const SEPARATOR: Self = Self { width: 0, has_separator: true };
}

#[derive(Clone)]
pub(crate) struct Field {
    pub token: Token,
    /// Its byte in the line.
    pub at: usize,
    pub gap: Gap,
}

#[derive(Clone)]
pub(crate) struct Row {
    pub line: Line,
    /// Its byte in the line.
    pub start: usize,
    pub fields: Vec<Field>,
}

/// The digit for a word that spells one cell, as numpy and spreadsheets write them.
pub(crate) fn spelt_cell(word: &str) -> Option<&'static str> {
    let is_float = matches!(word.as_bytes(), [b'0' | b'1', b'.', ..]);
    let value = match word {
        _ if is_float && word[2..].bytes().all(|digit| digit == b'0') => word[..1].parse().ok(),
        _ if is_float || word.starts_with(['0', '1']) && entries::has_exponent(word) => {
            entries::whole(word)
        }
        "true" | "True" | "TRUE" => Some(1),
        "false" | "False" | "FALSE" => Some(0),
        _ => None,
    };
    value.and_then(|value| ["0", "1"].get(value as usize).copied())
}

/// Whether `text`, which stands in quotes, is several cells. No program quotes a number as `1.`.
pub(crate) fn is_quoted_row(text: &str) -> bool {
    visible(text).nth(1).is_some() && (spelt_cell(text).is_none() || text.ends_with('.'))
}

/// Whether each word of `text` is one cell. Alone, `1.` is a queen and an empty square.
fn is_spelt_out(text: &str) -> bool {
    let mut spelt = 0;
    for word in words(text) {
        if spelt_cell(word).is_some() {
            spelt += 1;
        } else if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return false;
        }
    }
    spelt > 1
        || spelt == 1
            && (words(text).any(|word| word.starts_with(['0', '1']) && entries::has_exponent(word))
                || text.contains(".]"))
}

impl Row {
    /// Splits `text`, a slice of `line`.
    pub fn parse(line: &Line, text: &str, context: &Context) -> Result<Self> {
        if text.len() > MAX_LINE {
            return Err(too_long(line, MAX_LINE));
        }
        // Beside another separator, a tab is mere space.
        let separator = text.chars().find(|&c| is_separator(c)).unwrap_or('\t');
        let spelt_out = is_spelt_out(text);
        let mut row = Splitter::new(is_bar(separator));
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            let (at, mut length) = (line.offset(rest), c.len_utf8());
            if c == separator {
                row.separate(at);
            } else if is_closing(c) {
                row.close(at);
                if rest.chars().all(is_punctuation) {
                    break;
                }
            } else if is_punctuation(c) {
                row.pass(c);
            } else if spelt_out || c.is_ascii_digit() {
                let ends =
                    |c: char| if spelt_out { is_punctuation(c) } else { !c.is_ascii_digit() };
                length = rest.find(ends).unwrap_or(rest.len());
                let word = &rest[..length];
                row.push(Token::Digits(spelt_cell(word).unwrap_or(word).into()), at);
            } else {
                // Word processors turn three dots into one character.
                let (symbol, times) = if c == '…' { ('.', 3) } else { (c, 1) };
                let role =
                    context.role(symbol).ok_or_else(|| context.stray(c, &line.place_at(at)))?;
                (0..times).for_each(|_| row.push(Token::Glyph(role, symbol), at));
            }
            rest = &rest[length..];
        }
        let start = line.offset(text);
        row.close(start + text.len());
        Ok(Self { line: line.clone(), start, fields: row.fields })
    }

    pub fn place(&self) -> Place {
        self.line.place_at(self.start)
    }

    /// The fields that are not blank.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Field> + Clone {
        self.fields.iter().filter(|field| field.token != Token::Blank)
    }

    /// Whether the row is nothing but separators.
    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Whether some cell is written as other than a digit or a blank.
    pub fn has_glyphs(&self) -> bool {
        self.filled().any(|field| matches!(field.token, Token::Glyph(..)))
    }

    /// Whether bars part the cells, as in a diagram with a box for each square.
    pub fn is_boxed(&self) -> bool {
        self.line.text.matches(is_bar).count() > 2
    }

    /// Whether it is a row of such a diagram, in which an empty square is a box of spaces.
    pub fn has_empty_boxes(&self) -> bool {
        let has_blanks = self.fields.iter().any(|field| field.token == Token::Blank);
        has_blanks && self.is_boxed() && self.line.text.contains("  ")
    }

    /// Whether every cell is written as `-`.
    pub fn is_dashes(&self) -> bool {
        !self.is_blank() && self.filled().all(|field| matches!(field.token, Token::Glyph(_, '-')))
    }

    /// Whether some free square is written as other than `-`.
    pub fn has_other_free_squares(&self) -> bool {
        self.filled().any(|field| match &field.token {
            Token::Glyph(role, symbol) => *role == Role::Free && *symbol != '-',
            Token::Digits(digits) => !self.has_glyphs() && digits.contains('0'),
            Token::Blank => false,
        })
    }

    /// The digits, if they are all that the row holds. Beside empty boxes they are a label.
    pub fn lone_number(&self) -> Option<&str> {
        let mut filled = self.filled().map(|field| &field.token);
        match (filled.next(), filled.next()) {
            (Some(Token::Digits(_)), None) if self.has_empty_boxes() => None,
            (Some(Token::Digits(digits)), None) => Some(digits),
            _ => None,
        }
    }
}

/// Gathers the fields of a row, with a blank for each that has nothing in it.
struct Splitter {
    fields: Vec<Field>,
    /// Bars also frame a row, so nothing outside them is an empty field.
    is_framed: bool,
    position: Position,
    gap: Gap,
}

#[derive(Clone, Copy, PartialEq)]
enum Position {
    Start,
    AfterSeparator,
    /// The current field has a token, or a bracket has closed it.
    Filled,
}

impl Splitter {
    fn new(is_framed: bool) -> Self {
        let fields = Vec::with_capacity(8);
        Self { fields, is_framed, position: Position::Start, gap: Gap::NONE }
    }

    fn push(&mut self, token: Token, at: usize) {
        self.fields.push(Field { token, at, gap: self.gap });
        (self.position, self.gap) = (Position::Filled, Gap::NONE);
    }

    fn separate(&mut self, at: usize) {
        match self.position {
            Position::Start if self.is_framed => {}
            Position::Start | Position::AfterSeparator => self.push(Token::Blank, at),
            Position::Filled => {}
        }
        (self.position, self.gap) = (Position::AfterSeparator, Gap::SEPARATOR);
    }

    fn close(&mut self, at: usize) {
        if self.position == Position::AfterSeparator && !self.is_framed {
            self.push(Token::Blank, at);
        }
        self.position = Position::Filled;
    }

    /// Passes a space, a quote or an opening bracket.
    fn pass(&mut self, c: char) {
        if is_space(c) {
            self.gap.width += usize::from(!is_invisible(c));
        } else {
            self.gap.width = usize::from(!self.fields.is_empty());
        }
    }
}
