//! A square board with queens on it. It keeps one bit for each square.

use std::fmt;
use std::hash::{Hash, Hasher};

use bit_iter::BitIter;
use bitvec::prelude::{BitVec, Lsb0, bitvec};
use itertools::{Either, Itertools};

use crate::error::{check_side, check_square};
use crate::{ShapeError, Square, Symmetry};

/// Queens on a square board. It prints as rows of `q` and `.`, and parses from any form that
/// [`read`](crate::read) accepts.
#[derive(Clone)]
pub struct Board {
    side: u32,
    bits: Bits,
}

/// A board of side up to 8 fits in one `u64`, so it needs no allocation.
#[derive(Clone)]
enum Bits {
    Word(u64),
    Vector(BitVec<usize>),
}

impl Board {
    /// The longest side.
    pub const MAX_SIDE: u32 = 64;

    /// The board with no queens. Sides up to 8 need no allocation, and larger ones need one bit for
    /// each square.
    ///
    /// ```
    /// # use queentile_board::Board;
    /// assert_eq!(Board::empty(2)?.to_string(), "..\n..");
    /// assert!(Board::empty(65).is_err());
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If the side is not from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn empty(side: u32) -> Result<Self, ShapeError> {
        check_side(side.into(), Self::MAX_SIDE).map(Self::blank)
    }

    /// A board with a queen on each of `queens`, in any number. Each queen takes constant
    /// time to place.
    ///
    /// ```
    /// # use queentile_board::Board;
    /// let board = Board::new(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?;
    /// assert_eq!(board.to_string(), "\
    ///     .q..\n\
    ///     ...q\n\
    ///     q...\n\
    ///     ..q.");
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If the side is out of range, or a square is off the board or repeated.
    pub fn new<Q: Into<Square>>(
        side: u32,
        queens: impl IntoIterator<Item = Q>,
    ) -> Result<Self, ShapeError> {
        let mut board = Self::empty(side)?;
        for queen in queens.into_iter().map(Into::into) {
            check_square(queen, side, side)?;
            if board.has_queen(queen) {
                return Err(ShapeError::Repeated(queen));
            }
            board.set(queen, true);
        }
        Ok(board)
    }

    /// A board of side 1 to 8 from a word in which bit `8 * row + col` marks a queen.
    /// `None` if the side is out of that range or a bit is off the board.
    #[inline]
    pub fn from_word(side: u32, word: u64) -> Option<Self> {
        if !(1..=8).contains(&side) {
            return None;
        }
        let squares = (0x0101_0101_0101_0101 >> (64 - 8 * side)) * ((1u64 << side) - 1);
        (word & !squares == 0).then_some(Self { side, bits: Bits::Word(word) })
    }

    #[inline]
    pub(crate) fn eight(word: u64) -> Self {
        Self { side: 8, bits: Bits::Word(word) }
    }

    /// The word of [`from_word`](Self::from_word), for sides up to 8.
    #[inline]
    pub fn word(&self) -> Option<u64> {
        match self.bits {
            Bits::Word(word) => Some(word),
            Bits::Vector(_) => None,
        }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn side(&self) -> u32 {
        self.side
    }

    /// Whether a queen stands on `square`. False off the board.
    #[inline]
    pub fn has_queen(&self, square: Square) -> bool {
        square.row() < self.side
            && square.col() < self.side
            && match &self.bits {
                Bits::Word(word) => word >> self.index(square) & 1 != 0,
                Bits::Vector(bits) => bits[self.index(square)],
            }
    }

    /// The number of queens.
    #[inline]
    pub fn queen_count(&self) -> u32 {
        match &self.bits {
            Bits::Word(word) => word.count_ones(),
            Bits::Vector(bits) => bits.count_ones() as u32,
        }
    }

    /// The queens in reading order. It costs a step for each queen, and one for each 64 squares.
    ///
    /// ```
    /// # use queentile_board::Board;
    /// let board: Board = ".q..
    ///                     ...q
    ///                     q...
    ///                     ..q.".parse()?;
    /// let names: Vec<String> = board.queens().map(|queen| queen.name(4)).collect();
    /// assert_eq!(names, ["b4", "d3", "a2", "c1"]);
    /// # Ok::<(), queentile_board::read::ReadError>(())
    /// ```
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone + '_ {
        let indices = match &self.bits {
            // bitvec has no 64-bit words on 32-bit targets.
            Bits::Word(word) => Either::Left(BitIter::from(*word)),
            Bits::Vector(bits) => Either::Right(bits.iter_ones()),
        };
        let stride = self.side.max(8);
        indices.map(move |index| Square::new(index as u32 / stride, index as u32 % stride))
    }

    /// Every pair of queens that share a row, column or diagonal, even if another queen is between
    /// them. It looks at every pair, so its time is quadratic in the number of queens.
    ///
    /// ```
    /// # use queentile_board::{Board, Square};
    /// let board: Board = ".q..
    ///                     ...q
    ///                     q...
    ///                     q...".parse()?;
    /// let pairs: Vec<_> = board.attacking_pairs().collect();
    /// assert_eq!(pairs, [[Square::new(2, 0), Square::new(3, 0)]]);
    /// assert!(!board.is_solved());
    /// # Ok::<(), queentile_board::read::ReadError>(())
    /// ```
    pub fn attacking_pairs(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.queens().array_combinations().filter(|[a, b]| a.attacks(*b))
    }

    /// Whether there are `side` queens and no two attack each other. Its time is quadratic in the
    /// side.
    pub fn is_solved(&self) -> bool {
        self.queen_count() == self.side && self.attacking_pairs().next().is_none()
    }

    /// This board, rotated or reflected. It takes one step for each queen.
    ///
    /// ```
    /// # use queentile_board::{Board, Symmetry};
    /// let corner = Board::new(4, [(0, 0)])?;
    /// let images: std::collections::HashSet<Board> =
    ///     Symmetry::all().map(|symmetry| corner.transformed(symmetry)).collect();
    /// assert_eq!(images.len(), 4);
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::blank(self.side);
        self.queens().for_each(|queen| image.set(symmetry.apply(queen, self.side), true));
        image
    }

    fn blank(side: u32) -> Self {
        let area = (side * side) as usize;
        let bits =
            if side <= 8 { Bits::Word(0) } else { Bits::Vector(bitvec![usize, Lsb0; 0; area]) };
        Self { side, bits }
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        (square.row() * self.side.max(8) + square.col()) as usize
    }

    pub(crate) fn set(&mut self, square: Square, queen: bool) {
        let index = self.index(square);
        match &mut self.bits {
            Bits::Word(word) => *word = *word & !(1 << index) | u64::from(queen) << index,
            Bits::Vector(bits) => bits.set(index, queen),
        }
    }

    /// The data that `Eq` and `Hash` use. Plain words are much faster for this than bitvec's own
    /// methods.
    fn key(&self) -> (u32, u64, &[usize]) {
        match &self.bits {
            Bits::Word(word) => (self.side, *word, &[]),
            Bits::Vector(bits) => (self.side, 0, bits.as_raw_slice()),
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// Writes one line for each row, with no newline after the last.
pub(crate) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    rows: u32,
    cols: u32,
    glyph: impl Fn(Square) -> char,
) -> fmt::Result {
    let line = |row| (0..cols).map(|col| glyph(Square::new(row, col))).collect::<String>();
    write!(f, "{}", (0..rows).map(line).format("\n"))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.side, self.side, |square| if self.has_queen(square) { 'q' } else { '.' })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.to_string().replace('\n', "/"))
    }
}
