//! The queens on a board of any side, stored by the row, column and diagonals that each one takes.

use itertools::Itertools;
use queentile_board::{Placement, Square};

use crate::Error;

/// Stands for the queen of a line that has none.
pub(crate) const EMPTY: u32 = u32::MAX;

/// The numbers of the square's column, falling diagonal and rising diagonal. The columns come
/// first, and all are below 5 × `side`.
#[inline]
pub(crate) fn through(side: u32, square: Square) -> [usize; 3] {
    let (row, col) = (square.row(), square.col());
    [col, 2 * side + row - col, 3 * side + row + col].map(|line| line as usize)
}

/// For each row its queen's column, and for each column and diagonal its queen's row.
#[derive(Clone)]
pub(crate) struct Lines {
    pub side: u32,
    pub rows: Vec<u32>,
    /// By the numbers that [`through`] gives.
    pub others: Vec<u32>,
}

impl Lines {
    pub fn empty(side: u32) -> Self {
        Self { side, rows: vec![EMPTY; side as usize], others: vec![EMPTY; 5 * side as usize] }
    }

    /// # Errors
    /// [`Error::Attack`], with the first queen that attacks an earlier one.
    pub fn of(placement: &Placement) -> Result<Self, Error> {
        let side = placement.side();
        let mut lines = Self::empty(side);
        for &queen in placement.queens() {
            let in_row = Some(queen.row()).filter(|&row| lines.rows[row as usize] != EMPTY);
            if let Some(row) = lines.attackers(queen).into_iter().chain(in_row).min()
                && row != EMPTY
            {
                let earlier = Square::new(row, lines.rows[row as usize]);
                return Err(Error::Attack { pair: [earlier, queen], side });
            }
            lines.place(queen);
        }
        Ok(lines)
    }

    /// The rows of the queens on the square's column and two diagonals.
    #[inline]
    pub fn attackers(&self, square: Square) -> [u32; 3] {
        through(self.side, square).map(|line| self.others[line])
    }

    /// Whether the square's column and diagonals are empty.
    #[inline]
    pub fn is_safe(&self, square: Square) -> bool {
        self.attackers(square) == [EMPTY; 3]
    }

    pub fn place(&mut self, queen: Square) {
        through(self.side, queen).into_iter().for_each(|line| self.others[line] = queen.row());
        self.rows[queen.row() as usize] = queen.col();
    }

    /// Takes the queen off `row`, which has one, and returns its column.
    pub fn lift(&mut self, row: u32) -> u32 {
        let col = std::mem::replace(&mut self.rows[row as usize], EMPTY);
        through(self.side, Square::new(row, col))
            .into_iter()
            .for_each(|line| self.others[line] = EMPTY);
        col
    }

    /// Whether the free `rows` and `columns` have too few empty diagonals near their middle. That is
    /// a proof of no solution, and it takes time linear in the side.
    ///
    /// A queen that is x rows and y columns from the middle is x − y falling and x + y rising
    /// diagonals from it, and (x − y)² + (x + y)² = 2x² + 2y². Add this up over the new queens. The
    /// right side is known, because they use each free row and column once. The left side is at least
    /// what the nearest empty diagonals give.
    pub fn lacks_diagonals(&self, rows: &[u32], columns: &[u32]) -> bool {
        let (&[top, .., bottom], &[left, .., right]) = (rows, columns) else { return false };
        let middle_and_spread = |lines: &[u32]| {
            let sum: u64 = lines.iter().copied().map(u64::from).sum();
            let middle = (sum / lines.len() as u64) as u32;
            (middle, lines.iter().map(|line| u64::from(line.abs_diff(middle)).pow(2)).sum::<u64>())
        };
        let ((row, down), (col, across)) = (middle_and_spread(rows), middle_and_spread(columns));
        let falling =
            [(top, right), (row, col), (bottom, left)].map(|at| through(self.side, at.into())[1]);
        let rising =
            [(top, left), (row, col), (bottom, right)].map(|at| through(self.side, at.into())[2]);
        let mut least = 0;
        for [first, middle, last] in [falling, rising] {
            let before = self.others[first..middle].iter().rev().zip(1u64..);
            let after = self.others[middle..=last].iter().zip(0u64..);
            let outwards = before.merge_by(after, |a, b| a.1 <= b.1);
            let mut distances = outwards.filter(|&(&queen, _)| queen == EMPTY).map(|(_, far)| far);
            for _ in rows {
                let Some(distance) = distances.next() else { return true };
                least += distance * distance;
            }
        }
        least > 2 * (down + across)
    }

    /// The rows without a queen, rising.
    pub fn free_rows(&self) -> Vec<u32> {
        (0..self.side).filter(|&row| self.rows[row as usize] == EMPTY).collect()
    }

    /// The columns without a queen, rising. There are as many as there are free rows.
    pub fn free_columns(&self) -> Vec<u32> {
        (0..self.side).filter(|&col| self.others[col as usize] == EMPTY).collect()
    }
}
