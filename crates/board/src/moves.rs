//! A queen's move, its name, and the rules that say whether it is legal.

use crate::{Board, NameError, Square};

/// Whether a queen may pass over another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// No queen passes over another.
    #[default]
    Chess,
    /// Queens may pass over each other, but still land on empty squares.
    Jump,
}

/// One queen going from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Square,
    to: Square,
}

impl Move {
    /// A move, legal or not: [`Board::check`] decides.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// The square that the queen leaves.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square that the queen goes to.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// The move's chess name, such as `Qb8-a8`. On a board of more than 26 columns, the name is
    /// like `0,1-0,0`.
    pub fn name(self, side: u32) -> String {
        let piece = if side <= 26 { "Q" } else { "" };
        format!("{piece}{}-{}", self.from.name(side), self.to.name(side))
    }

    /// The inverse of [`name`](Self::name). The `Q` is optional, and so is the dash between two
    /// chess names. The move need not be legal.
    ///
    /// ```
    /// # use queentile_board::{Move, Square};
    /// let step = Move::new(Square::new(1, 4), Square::new(0, 3));
    /// for name in ["Qe7-d8", "e7-d8", "e7d8", "1,4-0,3"] {
    ///     assert_eq!(Move::from_name(name, 8), Ok(step));
    /// }
    /// ```
    ///
    /// # Errors
    /// If `name` is not two squares, or one of them is off the board.
    pub fn from_name(name: &str, side: u32) -> Result<Self, NameError> {
        let not_a_move = || NameError::NotAMove(name.to_owned());
        let is_letter = |c: char| c.is_ascii_alphabetic();
        // A `Q` before a digit is the seventeenth column, not the piece.
        let without_piece = name.trim().strip_prefix(['Q', 'q', '♕', '♛']);
        let squares = without_piece.filter(|rest| rest.starts_with(is_letter));
        let squares = squares.unwrap_or(name.trim());
        let (from, to) = squares
            .split_once(['-', '–'])
            .or_else(|| Some(squares.split_at(squares.rfind(is_letter)?)))
            .ok_or_else(not_a_move)?;
        let square = |part: &str| match Square::from_name(part, side) {
            Err(NameError::NotASquare(_)) => Err(not_a_move()),
            result => result,
        };
        Ok(Self::new(square(from)?, square(to)?))
    }

    /// The squares that the queen passes over, in order, without the first and the last square. The
    /// move must follow a line.
    fn passes(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let step = |a: u32, b: u32, by: u32| a.wrapping_add_signed(b.cmp(&a) as i32 * by as i32);
        let length = from.row().abs_diff(to.row()).max(from.col().abs_diff(to.col()));
        (1..length).map(move |by| {
            Square::new(step(from.row(), to.row(), by), step(from.col(), to.col(), by))
        })
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The first square holds no queen.
    #[error("there is no queen on {0}")]
    NoQueen(Square),
    /// The second square is off the board.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// The squares share no row, column or diagonal.
    #[error("the move does not follow a row, column or diagonal")]
    NotALine,
    /// The second square holds a queen.
    #[error("there is already a queen on {0}")]
    Occupied(Square),
    /// The queen on this square is the first in the way.
    #[error("the queen on {0} is in the way")]
    Blocked(Square),
}

impl Board {
    /// Whether `step` can be played. It looks at each square that the queen passes.
    ///
    /// ```
    /// # use queentile_board::{Board, IllegalMove, Move, Rules, Square};
    /// let board: Board = "qq..
    ///                     ...q
    ///                     ....
    ///                     ..q.".parse()?;
    /// let leap = Move::from_name("a4-d4", 4)?;
    /// assert_eq!(board.check(leap, Rules::Chess), Err(IllegalMove::Blocked(Square::new(0, 1))));
    /// assert_eq!(board.check(leap, Rules::Jump), Ok(()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason that it cannot.
    pub fn check(&self, step: Move, rules: Rules) -> Result<(), IllegalMove> {
        let Move { from, to } = step;
        if !self.has_queen(from) {
            Err(IllegalMove::NoQueen(from))
        } else if to.row() >= self.side() || to.col() >= self.side() {
            Err(IllegalMove::OffBoard(to))
        } else if !from.attacks(to) {
            Err(IllegalMove::NotALine)
        } else if self.has_queen(to) {
            Err(IllegalMove::Occupied(to))
        } else if rules == Rules::Jump {
            Ok(())
        } else {
            let blocker = step.passes().find(|&square| self.has_queen(square));
            blocker.map_or(Ok(()), |square| Err(IllegalMove::Blocked(square)))
        }
    }

    /// Plays `step`. It takes as long as [`check`](Self::check).
    ///
    /// ```
    /// # use queentile_board::{Board, Move, Rules};
    /// let mut board: Board = "qq..
    ///                         ...q
    ///                         ....
    ///                         ..q.".parse()?;
    /// board.play(Move::from_name("Qa4-a2", 4)?, Rules::Chess)?;
    /// assert!(board.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The same as for [`check`](Self::check). The board is then not changed.
    pub fn play(&mut self, step: Move, rules: Rules) -> Result<(), IllegalMove> {
        self.check(step, rules)?;
        self.set(step.from, false);
        self.set(step.to, true);
        Ok(())
    }
}
