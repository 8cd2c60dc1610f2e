//! What the characters of a grid mean.

use std::str::FromStr;

use crate::chars::{is_punctuation, printable, quoted};
use crate::place::Line;
use crate::{ErrorKind, ReadError};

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

/// Characters for some of the roles. A role that is not named keeps its usual characters, less
/// those that are taken. It parses from text such as `queen=*,free=_-,barred=.`.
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
    #[inline]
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
        let line = Line { number: 1, text: text.into() };
        let mut symbols = Self::default();
        for entry in line.text.split(',').map(str::trim) {
            let fail = |message: String| Err(line.error(entry, ErrorKind::Syntax, message));
            let (role, characters) = match entry.split_once('=') {
                Some(("queen", characters)) => (Role::Queen, characters),
                Some(("free", characters)) => (Role::Free, characters),
                Some(("barred", characters)) => (Role::Barred, characters),
                _ => {
                    let found = quoted(entry);
                    return fail(format!("expected queen=, free= or barred=, but found {found}"));
                }
            };
            if characters.is_empty() {
                return fail(format!("no character follows {}", quoted(entry)));
            }
            for c in characters.chars() {
                if is_punctuation(c) || c.is_control() || c == '/' {
                    return fail(format!("`{}` parts squares, so it cannot be one", printable(c)));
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
