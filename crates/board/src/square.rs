//! A square, and its two names: `ROW,COL`, and a chess name such as `e7`.

use std::fmt;
use std::str::FromStr;

use crate::NameError;

/// A square, counted from 0 at the top left. Squares sort in reading order and print as `ROW,COL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u32,
    col: u32,
}

impl Square {
    /// The square in `row` and `col`.
    #[inline]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u32 {
        self.row
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> u32 {
        self.col
    }

    /// Whether `other` is a different square in the same row, column or diagonal.
    #[inline]
    pub const fn attacks(self, other: Self) -> bool {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (rows | cols) != 0 && (rows == 0 || cols == 0 || rows == cols)
    }

    /// The square's name on a board of this `side`. It is a chess name if the board has up to 26
    /// columns, and otherwise `ROW,COL`.
    ///
    /// ```
    /// # use queentile_board::Square;
    /// assert_eq!(Square::new(0, 0).name(8), "a8");
    /// assert_eq!(Square::new(0, 0).name(32), "0,0");
    /// ```
    pub fn name(self, side: u32) -> String {
        if side <= 26 && self.row < side && self.col < side {
            format!("{}{}", char::from(b'a' + self.col as u8), side - self.row)
        } else {
            self.to_string()
        }
    }

    /// The inverse of [`name`](Self::name): the square with this chess name, in either case, or at
    /// this `ROW,COL`, on a board of this `side`.
    ///
    /// ```
    /// # use queentile_board::Square;
    /// assert_eq!(Square::from_name("e7", 8), Ok(Square::new(1, 4)));
    /// assert_eq!(Square::from_name("1,4", 8), Ok(Square::new(1, 4)));
    /// assert!(Square::from_name("e7", 4).is_err());
    /// ```
    ///
    /// # Errors
    /// If `name` has neither form, or the square is off the board.
    pub fn from_name(name: &str, side: u32) -> Result<Self, NameError> {
        let name = name.trim();
        let not_a_square = || NameError::NotASquare(name.to_owned());
        let square = match name.as_bytes() {
            [file, ..] if file.is_ascii_alphabetic() => {
                let rank = whole_number(&name[1..]).ok_or_else(not_a_square)?;
                let col = u32::from(file.to_ascii_lowercase() - b'a');
                side.checked_sub(rank).map(|row| Self::new(row, col))
            }
            _ => Some(name.parse().map_err(|_| not_a_square())?),
        };
        let on_board = square.filter(|square| square.row < side && square.col < side);
        on_board.ok_or_else(|| NameError::OffBoard { name: name.to_owned(), side })
    }
}

/// Accepts only digits. The parser of `u32` would also accept a `+`.
fn whole_number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

impl FromStr for Square {
    type Err = NameError;

    /// Reads `ROW,COL`, as a square prints. A chess name needs the side, so it is read by
    /// [`from_name`](Self::from_name).
    ///
    /// ```
    /// # use queentile_board::Square;
    /// assert_eq!("1,4".parse(), Ok(Square::new(1, 4)));
    /// ```
    fn from_str(text: &str) -> Result<Self, NameError> {
        let square = text.split_once(',').and_then(|(row, col)| {
            Some(Self::new(whole_number(row.trim())?, whole_number(col.trim())?))
        });
        square.ok_or_else(|| NameError::NotCoordinates(text.to_owned()))
    }
}

impl From<(u32, u32)> for Square {
    /// From (row, column).
    fn from((row, col): (u32, u32)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}
