//! Largest bipartite matching by augmenting paths (Kuhn), with sets of columns as words.
//!
//! Each row in turn takes a free column, or takes a used one whose row can move elsewhere.

use crate::error::{Error, check_size};

const NONE: u8 = u8::MAX;

/// A largest set of pairs in which no row and no column appears twice.
#[derive(Clone, Debug)]
pub struct Matching {
    column_of: [u8; 64],
    row_of: [u8; 64],
    used: u64,
}

impl Matching {
    /// Matches rows to columns, where bit `c` of `allowed[r]` lets row `r` take column `c`.
    ///
    /// # Errors
    /// If there are more than 64 rows.
    #[inline]
    pub fn new(allowed: &[u64]) -> Result<Self, Error> {
        check_size(allowed.len(), 64)?;
        let mut matching = Self { column_of: [NONE; 64], row_of: [NONE; 64], used: 0 };
        for (row, &columns) in allowed.iter().enumerate() {
            match columns & !matching.used {
                0 => _ = matching.augment(allowed, row, &mut 0),
                free => matching.pair(row, free),
            }
        }
        Ok(matching)
    }

    /// The number of pairs.
    #[inline]
    pub fn size(&self) -> usize {
        self.used.count_ones() as usize
    }

    /// The column paired with `row`.
    #[inline]
    pub fn column_of(&self, row: usize) -> Option<usize> {
        self.column_of.get(row).filter(|&&col| col != NONE).map(|&col| col.into())
    }

    /// The columns that are paired, as bits.
    #[inline]
    pub fn used_columns(&self) -> u64 {
        self.used
    }

    /// The columns that at least one largest matching leaves free, as bits. A new row makes the
    /// matching larger exactly if it may take one of them. `allowed` is what [`new`](Self::new) got.
    pub fn spare_columns(&self, allowed: &[u64]) -> u64 {
        let mut spare = !self.used;
        loop {
            let before = spare;
            for (&columns, &col) in allowed.iter().zip(&self.column_of) {
                if col != NONE && columns & spare != 0 {
                    spare |= 1 << col;
                }
            }
            if spare == before {
                return spare;
            }
        }
    }

    /// Pairs `row` with the lowest of `columns`.
    #[inline]
    fn pair(&mut self, row: usize, columns: u64) {
        let col = columns.trailing_zeros() as usize % 64;
        self.column_of[row % 64] = col as u8;
        self.row_of[col] = row as u8;
        self.used |= 1 << col;
    }

    fn augment(&mut self, allowed: &[u64], row: usize, tried: &mut u64) -> bool {
        let free = allowed[row] & !self.used;
        if free != 0 {
            self.pair(row, free);
            return true;
        }
        while let untried @ 1.. = allowed[row] & !*tried {
            let col = untried.trailing_zeros() as usize;
            *tried |= 1 << col;
            if self.augment(allowed, self.row_of[col].into(), tried) {
                self.pair(row, untried);
                return true;
            }
        }
        false
    }
}
