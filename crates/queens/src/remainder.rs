//! What is left of a large board when the rows and columns of its given queens are removed.
//!
//! If at most 64 rows are left, they make a small board for the usual searches. But its diagonals
//! are still those of the large board. So each square has a list of the squares that share a
//! diagonal with it.

use itertools::{Itertools, iproduct};
use queentile_board::{Board, Square};

use crate::Error;
use crate::lines::Lines;

#[derive(Debug)]
pub(crate) struct Remainder {
    /// The large board's column for each of its rows, where that is given.
    given: Vec<u32>,
    /// The large board's numbers for the rows and the columns that are left.
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// For each square in reading order, the open squares that share a diagonal with it.
    on_diagonals: Vec<Vec<[u8; 2]>>,
}

impl Remainder {
    /// The small board that `lines` leave, and the open squares of each of its rows as bits.
    ///
    /// # Errors
    /// [`Error::TooManyFreeRows`].
    pub fn new(mut lines: Lines) -> Result<(Self, Vec<u64>), Error> {
        if lines.free_rows().is_empty() {
            // A board has at least one row, and this queen can only go back where it was.
            lines.lift(0);
        }
        let (rows, columns) = (lines.free_rows(), lines.free_columns());
        let size = rows.len();
        if size > Board::MAX_SIDE as usize {
            return Err(Error::TooManyFreeRows { rows: size as u32 });
        }
        let on_board =
            |&[row, col]: &[u8; 2]| Square::new(rows[row as usize], columns[col as usize]);
        let squares = iproduct!(0..size as u8, 0..size as u8).map(<[u8; 2]>::from);
        let squares = squares.filter(|square| lines.is_safe(on_board(square))).collect_vec();

        let mut open = vec![0; size];
        squares.iter().for_each(|&[row, col]| open[usize::from(row)] |= 1 << col);
        let mut on_diagonals = vec![Vec::new(); size * size];
        for [a, b] in squares.iter().array_combinations() {
            if a[0] != b[0] && a[1] != b[1] && on_board(a).attacks(on_board(b)) {
                on_diagonals[usize::from(a[0]) * size + usize::from(a[1])].push(*b);
                on_diagonals[usize::from(b[0]) * size + usize::from(b[1])].push(*a);
            }
        }
        Ok((Self { given: lines.rows, rows, columns, on_diagonals }, open))
    }

    /// The row and column of each square that shares a diagonal with this one.
    #[inline]
    pub fn on_diagonals(&self, row: usize, col: usize) -> &[[u8; 2]] {
        &self.on_diagonals[row * self.rows.len() + col]
    }

    /// The large board's side.
    pub fn side(&self) -> u32 {
        self.given.len() as u32
    }

    /// Where a square of the small board is on the large one.
    pub fn square(&self, row: usize, col: usize) -> Square {
        Square::new(self.rows[row], self.columns[col])
    }

    /// The large board's solution, from the small board's.
    pub fn solution(&self, columns: &[u32]) -> Vec<u32> {
        let mut solution = self.given.clone();
        for (&row, &col) in self.rows.iter().zip(columns) {
            solution[row as usize] = self.columns[col as usize];
        }
        solution
    }
}
