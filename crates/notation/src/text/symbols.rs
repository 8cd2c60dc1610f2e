//! What the characters of a grid mean.

use std::str::FromStr;

use super::tokens::{is_punctuation, offset};
use crate::error::{ErrorKind, ReadError};
use crate::place::Place;
use crate::wording::{printable, quoted};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A queen.
    Queen,
    /// Nothing. In a region, this is a square to cover.
    Free,
    /// No queen may stand here. In a region, this is a square to leave.
    Barred,
}

/// The characters for some of the roles. It parses from text such as `queen=*,free=_-,forbidden=.`,
/// in which `barred` is another word for `forbidden`. A role that you do not set keeps its default
/// characters, except for those that you gave to another role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols {
    named: Vec<(char, Role)>,
}

impl Symbols {
    pub(crate) fn is_usual(&self) -> bool {
        self.named.is_empty()
    }

    pub(crate) fn names(&self, c: char) -> bool {
        self.named.iter().any(|&(symbol, _)| symbol == c)
    }

    /// The role of `c`, given the one that it usually has.
    pub(crate) fn role(&self, c: char, usual: Option<Role>) -> Option<Role> {
        match self.named.iter().find(|&&(symbol, _)| symbol == c) {
            Some(&(_, role)) => Some(role),
            None => usual.filter(|&usual| self.first_for(usual).is_none()),
        }
    }

    pub(crate) fn first_for(&self, wanted: Role) -> Option<char> {
        self.named.iter().find(|&&(_, role)| role == wanted).map(|&(symbol, _)| symbol)
    }
}

impl FromStr for Symbols {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut symbols = Self::default();
        for entry in text.split(',').map(str::trim) {
            let place = Place::new(1, text[..offset(text, entry)].chars().count() + 1, text);
            let fail = |message| Err(ReadError::new(place, message).with_kind(ErrorKind::Syntax));
            let (role, characters) = match entry.split_once('=') {
                Some(("queen", characters)) => (Role::Queen, characters),
                Some(("free", characters)) => (Role::Free, characters),
                Some(("forbidden" | "barred", characters)) => (Role::Barred, characters),
                _ => {
                    let found = quoted(entry);
                    return fail(format!(
                        "expected queen=, free= or forbidden=, but found {found}"
                    ));
                }
            };
            if characters.is_empty() {
                return fail(format!("no character follows {}", quoted(entry)));
            }
            for c in characters.chars() {
                if is_punctuation(c) || c.is_control() || c == '/' {
                    return fail(format!(
                        "`{}` is a separator, so it cannot be a square",
                        printable(c)
                    ));
                }
                if symbols.role(c, None).is_some_and(|earlier| earlier != role) {
                    return fail(format!("`{}` is given two meanings", printable(c)));
                }
                symbols.named.push((c, role));
            }
        }
        Ok(symbols)
    }
}
