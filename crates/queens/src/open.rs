//! A partial solution. It keeps the *open* squares of each row: those where the row's queen may
//! still stand.

use std::borrow::Cow;
use std::sync::Arc;

use bit_iter::BitIter;
use queentile_board::{Puzzle, Square};
use queentile_matching::Matching;

use crate::Error;
use crate::lines::Lines;
use crate::remainder::Remainder;

#[derive(Clone, Debug)]
pub(crate) struct Open {
    /// Bit `c` of word `r` is set if a queen may stand there. A placed queen keeps its own bit.
    pub rows: Vec<u64>,
    /// The rows whose queen is placed.
    pub placed: u64,
    /// Set if these rows and columns are only the free ones of a larger board. Two squares then
    /// share a diagonal if they do so on that board.
    pub remainder: Option<Arc<Remainder>>,
}

impl Open {
    pub fn empty(side: u32) -> Self {
        Self { rows: vec![u64::MAX >> (64 - side); side as usize], placed: 0, remainder: None }
    }

    /// If given queens attack each other, some row is left with no open square.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut open = Self::empty(puzzle.side());
        puzzle
            .forbidden()
            .for_each(|square| open.rows[square.row() as usize] &= !(1 << square.col()));
        puzzle.given().queens().for_each(|queen| open.place(queen));
        open
    }

    /// The free rows and columns of a board of any side.
    ///
    /// # Errors
    /// [`Error::TooManyFreeRows`].
    pub fn left_by(lines: Lines) -> Result<Self, Error> {
        let (remainder, rows) = Remainder::new(lines)?;
        Ok(Self { rows, placed: 0, remainder: Some(Arc::new(remainder)) })
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.rows[square.row() as usize] >> square.col() & 1 != 0
    }

    /// Whether some row has nowhere for its queen.
    pub fn is_dead(&self) -> bool {
        self.rows.contains(&0)
    }

    /// Whether every row can have a column of its own. A search would take for ever to find that
    /// twenty rows share nineteen columns; augmenting paths show it at once.
    pub fn admits_rooks(&self) -> bool {
        Matching::new(&self.rows).is_ok_and(|matching| matching.size() == self.rows.len())
    }

    pub fn place(&mut self, queen: Square) {
        let bit = 1u64 << queen.col();
        let is_whole = self.remainder.is_none();
        for (row, open) in (0u32..).zip(&mut self.rows) {
            let apart = row.abs_diff(queen.row());
            let diagonals = if is_whole { bit << apart | bit >> apart } else { 0 };
            *open &= if apart == 0 { bit } else { !(bit | diagonals) };
        }
        if let Some(remainder) = &self.remainder {
            for &[row, col] in remainder.on_diagonals(queen.row() as usize, queen.col() as usize) {
                self.rows[usize::from(row)] &= !(1 << col);
            }
        }
        self.placed |= 1 << queen.row();
    }

    pub fn with(&self, row: usize, col: usize) -> Self {
        let mut next = self.clone();
        next.place(Square::new(row as u32, col as u32));
        next
    }

    /// The rows without a queen, from the top.
    pub fn free_rows(&self) -> impl Iterator<Item = usize> + use<> {
        BitIter::from(!self.placed & u64::MAX >> (64 - self.rows.len()))
    }

    /// The columns that are open in some row without a queen.
    pub fn free_columns(&self) -> u64 {
        self.free_rows().fold(0, |all, row| all | self.rows[row])
    }

    /// The whole board's side.
    pub fn board_side(&self) -> u32 {
        self.remainder.as_ref().map_or(self.rows.len() as u32, |rest| rest.side())
    }

    /// Where one of these squares is on the whole board.
    pub fn square(&self, row: usize, col: usize) -> Square {
        let here = Square::new(row as u32, col as u32);
        self.remainder.as_ref().map_or(here, |rest| rest.square(row, col))
    }

    /// The whole board's solution, from a column for each of these rows.
    pub fn on_board<'a>(&self, columns: &'a [u32]) -> Cow<'a, [u32]> {
        self.remainder.as_ref().map_or(columns.into(), |rest| rest.solution(columns).into())
    }
}
