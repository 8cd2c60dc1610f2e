use std::fmt;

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

    /// The name for people on a board of this `side`: a chess name up to 26 columns, else `ROW,COL`.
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
