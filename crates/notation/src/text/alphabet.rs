//! What each character means in the kind of input that is being read.

use super::fault::{Fault, fault};
use super::literal::{has_exponent, is_null, name, spelt_digit, whole};
use super::symbols::{Role, Symbols};
use super::tokens::{Token, words};
use crate::error::ErrorKind;
use crate::wording::printable;

/// The kind of input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// A board has as many queens as rows, so a list of its queens tells its side.
    Board,
    /// A puzzle has any number of queens, and forbidden squares.
    Puzzle,
    Region,
    Numbers,
    Cover,
    Plan,
}

/// A set of classes of characters. One pass finds those that a line has, and every rule that
/// needs some other class is then skipped.
pub(crate) type Classes = u8;
/// A square that is not written as a digit or a dash.
pub(crate) const SYMBOL: Classes = 1;
pub(crate) const DIGIT: Classes = 2;
pub(crate) const DASH: Classes = 4;
pub(crate) const OPENING: Classes = 8;
/// `#` or `/`, which may start a remark.
pub(crate) const SIGN: Classes = 16;
/// A character that is not a square, a digit or punctuation.
pub(crate) const FOREIGN: Classes = 32;
const NOT_ASCII: Classes = 64;
/// One of [`LABEL_SIGNS`] that is not a square. It is foreign too.
pub(crate) const LABEL: Classes = 128;

/// What ends a label in work that is handed in. The last is the colon of a Chinese keyboard.
pub(crate) const LABEL_SIGNS: [char; 3] = [':', '=', '：'];

/// Each byte of a letter in an old encoding has become the replacement character.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

pub(crate) struct Alphabet {
    pub topic: Topic,
    pub symbols: Symbols,
    roles: [Option<Role>; 256],
    classes: [Classes; 256],
}

impl Alphabet {
    pub fn new(topic: Topic, symbols: &Symbols) -> Self {
        let (roles, classes) = ([None; 256], [NOT_ASCII; 256]);
        let mut alphabet = Self { topic, symbols: symbols.clone(), roles, classes };
        for c in '\0'..='\x7f' {
            alphabet.roles[c as usize] = alphabet.look_up(c);
            alphabet.classes[c as usize] = alphabet.class(c);
        }
        alphabet
    }

    fn look_up(&self, c: char) -> Option<Role> {
        let usual = match c {
            '.' | '0' | '-' | '_' | '·' | '⭘' => Some(Role::Free),
            'q' | 'Q' | '1' | '♛' | '♕' => Some(Role::Queen),
            '*' => Some(Role::Barred),
            '#' | 'X' | 'x' if !self.has_queens() => Some(Role::Barred),
            _ => None,
        };
        self.symbols.role(c, usual).filter(|&role| match self.topic {
            Topic::Board => role != Role::Barred,
            Topic::Puzzle => true,
            Topic::Region | Topic::Cover => role != Role::Queen,
            Topic::Numbers | Topic::Plan => false,
        })
    }

    fn class(&self, c: char) -> Classes {
        let sign = if matches!(c, '#' | '/') { SIGN } else { 0 };
        match Token::of(c) {
            Token::Word if c.is_ascii_digit() => DIGIT,
            Token::Word if !self.is_square(c) && LABEL_SIGNS.contains(&c) => FOREIGN | LABEL,
            Token::Word if !self.is_square(c) => FOREIGN | sign,
            Token::Word if c == '-' => DASH,
            Token::Word => SYMBOL | sign,
            Token::Opening => OPENING,
            _ => 0,
        }
    }

    /// The first line of `text` without its end, and the classes of its characters.
    #[inline]
    pub fn first_line<'a>(&self, text: &'a str) -> (&'a str, Classes) {
        let length = memchr::memchr(b'\n', text.as_bytes()).unwrap_or(text.len());
        let mut all = text[..length].bytes().fold(0, |all, it| all | self.classes[usize::from(it)]);
        if all & NOT_ASCII != 0 {
            all = text[..length].chars().fold(0, |all, c| all | self.class(c));
        }
        (&text[..length], all)
    }

    pub fn has_queens(&self) -> bool {
        matches!(self.topic, Topic::Board | Topic::Puzzle)
    }

    /// The role of `c` in a grid, if it is a square.
    #[inline]
    pub fn role(&self, c: char) -> Option<Role> {
        if c.is_ascii() { self.roles[c as usize] } else { self.look_up(c) }
    }

    /// Whether `byte` alone is a free square.
    pub fn is_free(&self, byte: u8) -> bool {
        self.roles[usize::from(byte)] == Some(Role::Free)
    }

    pub fn is_square(&self, c: char) -> bool {
        self.role(c).is_some()
    }

    /// Whether `digits` could be several squares, and so need not be a number.
    pub fn are_squares(&self, digits: &str) -> bool {
        digits.chars().all(|c| matches!(c, '0' | '1') || self.symbols.names(c))
    }

    /// Whether a number such as `1`, `-1` or `0.0` could also be one square or more.
    pub fn could_be_squares(&self, number: &str) -> bool {
        number.chars().all(|c| matches!(c, '0' | '1' | '.' | '-') || self.is_square(c))
            || (number.contains('.') || has_exponent(number))
                && matches!(whole(number), Some(0 | 1))
    }

    /// Whether `word` is language, and not data.
    pub fn is_word(&self, word: &str) -> bool {
        // The tiles of a cover may be letters.
        let fewest = if self.topic == Topic::Cover { 2 } else { 1 };
        let mut letters = word.chars().filter(|&c| is_letter(c));
        letters.clone().nth(fewest - 1).is_some()
            && letters.any(|c| !self.is_square(c))
            && name(word).is_none()
            && whole(word).is_none()
            && spelt_digit(word).is_none()
            && !is_null(word)
    }

    pub fn has_word(&self, text: &str) -> bool {
        let may_have_a_letter = text.bytes().any(|it| it.is_ascii_alphabetic() || !it.is_ascii());
        may_have_a_letter && words(text).any(|word| self.is_word(word))
    }

    /// What messages call one figure.
    pub fn noun(&self) -> &'static str {
        match self.topic {
            Topic::Board => "board",
            Topic::Region => "region",
            _ => "grid",
        }
    }

    /// The fault of a row in which the first character of `slice` is not a square.
    pub fn stray(&self, slice: &str) -> Fault {
        let message = match (slice.chars().next().unwrap_or(' '), self.topic) {
            ('1', Topic::Region) => "`1` could be a square to cover or a square to leave".into(),
            (c, _) => format!("`{}` is not a square of a {}", printable(c), self.noun()),
        };
        let symbol = |role, usual| self.symbols.first_for(role).unwrap_or(usual);
        let (queen, free) = (symbol(Role::Queen, 'q'), symbol(Role::Free, '.'));
        let [star, hash] = ['*', '#'].map(|usual| symbol(Role::Barred, usual));
        fault(slice, ErrorKind::Symbol, message).help(match self.topic {
            Topic::Board => format!("write `{queen}` for a queen and `{free}` for an empty square"),
            Topic::Puzzle => format!(
                "write `{queen}` for a queen, `{star}` for a forbidden square, `{free}` for a free one"
            ),
            _ => format!("write `{free}` for a square to cover and `{hash}` for one to leave"),
        })
    }
}
