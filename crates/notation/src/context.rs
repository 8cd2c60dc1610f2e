//! What is being read, and by which conventions.

use crate::chars::printable;
use crate::forms::header::Header;
use crate::{Conventions, ErrorKind, Place, ReadError, Role};

/// The longest side of a board that is drawn square by square.
pub(crate) const MAX_GRID_SIDE: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// As many queens as rows, so the number of queens in a list tells the side.
    Board,
    /// Any number of queens, and forbidden squares.
    Puzzle,
    Region,
}

#[derive(Clone)]
pub(crate) struct Context {
    pub subject: Subject,
    pub conventions: Conventions,
    /// The longest side of a board that is given as a list.
    pub max_side: u32,
    /// The side that the input has declared for the next figure.
    pub declared_side: Option<u32>,
    /// The line that names the numbers of the pairs below it.
    pub header: Option<Header>,
    /// The last figure was announced as FEN, so the result of a game of chess may follow.
    pub after_fen: bool,
}

impl Context {
    pub fn new(subject: Subject, conventions: Conventions) -> Self {
        Self {
            subject,
            conventions,
            max_side: MAX_GRID_SIDE,
            declared_side: None,
            header: None,
            after_fen: false,
        }
    }

    /// The side of the next figure, if something other than the figure tells it.
    pub fn side(&self) -> Option<u32> {
        self.declared_side.or(self.conventions.side)
    }

    /// The role of `c` as a square of a grid, if it is one.
    #[inline]
    pub fn role(&self, c: char) -> Option<Role> {
        let usual = match c {
            '.' | '0' | '-' | '_' | '·' | '⭘' => Some(Role::Free),
            'q' | 'Q' | '1' | '♛' | '♕' => Some(Role::Queen),
            '*' => Some(Role::Barred),
            '#' | 'X' | 'x' if self.subject == Subject::Region => Some(Role::Barred),
            _ => None,
        };
        self.conventions.symbols.role(c, usual).filter(|role| match role {
            Role::Queen => self.subject != Subject::Region,
            Role::Free => true,
            Role::Barred => self.subject != Subject::Board,
        })
    }

    pub fn is_cell(&self, c: char) -> bool {
        self.role(c).is_some()
    }

    /// Whether `digits` could be a run of cells, and so need not be a number.
    pub fn are_cells(&self, digits: &str) -> bool {
        digits.chars().all(|c| matches!(c, '0' | '1') || self.conventions.symbols.names(c))
    }

    pub fn noun(&self) -> &'static str {
        match self.subject {
            Subject::Board => "board",
            Subject::Puzzle => "grid",
            Subject::Region => "region",
        }
    }

    /// The error for a character that stands in a row and is not a square.
    pub fn stray(&self, c: char, place: &Place) -> ReadError {
        let message = match (c, self.subject) {
            ('1', Subject::Region) => "`1` could be a square to cover or a square to leave".into(),
            _ => format!("`{}` is not a square of a {}", printable(c), self.noun()),
        };
        let symbol = |role, usual| self.conventions.symbols.first_for(role).unwrap_or(usual);
        let (queen, free) = (symbol(Role::Queen, 'q'), symbol(Role::Free, '.'));
        place.error(ErrorKind::Symbol, message).with_help(match self.subject {
            Subject::Board => {
                format!("write `{queen}` for a queen and `{free}` for an empty square")
            }
            Subject::Puzzle => format!(
                "write `{queen}` for a queen, `{}` for a forbidden square, `{free}` for a free one",
                symbol(Role::Barred, '*')
            ),
            Subject::Region => format!(
                "write `{free}` for a square to cover and `{}` for one to leave",
                symbol(Role::Barred, '#')
            ),
        })
    }
}
