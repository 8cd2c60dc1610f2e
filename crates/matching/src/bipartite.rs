//! A largest bipartite matching, by Kuhn's augmenting paths. A set of columns is the bits of a word.
//!
//! Each row in turn takes a free column. If it has none, it takes a used column, provided that the row
//! which has that column can move to another one in the same way.

use std::hint::select_unpredictable;

use bit_iter::BitIter;

use crate::error::{Error, check_size};

/// The column of an unpaired row: what counting the trailing zeros of no columns gives.
const NONE: u8 = 64;

/// A largest set of pairs in which no row and no column appears twice.
#[derive(Clone, Debug)]
pub struct Matching {
    column_of: [u8; 64],
    row_of: [u8; 65],
    used: u64,
}

impl Default for Matching {
    /// No pairs.
    #[inline]
    fn default() -> Self {
        Self { column_of: [NONE; 64], row_of: [NONE; 65], used: 0 }
    }
}

impl Matching {
    /// Matches rows to columns, where bit `c` of `allowed[r]` lets row `r` take column `c`.
    /// It takes O(n³) steps at worst, and O(n) when most rows find a free column.
    ///
    /// ```
    /// // Rows 1 and 2 both need column 0, so one of them goes without.
    /// let matching = queentile_matching::Matching::new(&[0b11, 0b01, 0b01])?;
    /// assert_eq!((matching.size(), matching.column_of(0)), (2, Some(1)));
    /// # Ok::<(), queentile_matching::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than 64 rows.
    pub fn new(allowed: &[u64]) -> Result<Self, Error> {
        let mut matching = Self::default();
        matching.rematch(allowed).map(|()| matching)
    }

    /// As [`new`](Self::new), in place, which is quicker in a hot loop.
    ///
    /// # Errors
    /// If there are more than 64 rows.
    #[inline(always)]
    pub fn rematch(&mut self, allowed: &[u64]) -> Result<(), Error> {
        check_size(allowed.len(), 64)?;
        (self.column_of, self.used) = ([NONE; 64], 0);
        // Most rows find a free column, and taking those first needs no branch. More do
        // if a column that is some row's only one is taken last.
        let only =
            |columns: u64| select_unpredictable(columns & columns.wrapping_sub(1) == 0, columns, 0);
        let needed = allowed.iter().fold(0, |all, &columns| all | only(columns));
        let mut crowded_out = 0u64;
        for (row, &columns) in allowed.iter().enumerate() {
            let free = columns & !self.used;
            self.pair(row, select_unpredictable(free & !needed == 0, free, free & !needed));
            crowded_out |= u64::from((free == 0) & (columns != 0)) << row;
        }
        // An augmenting path ends on a column that is wanted and free.
        if allowed.iter().fold(0, |all, columns| all | columns) != self.used {
            for row in BitIter::from(crowded_out) {
                self.augment(allowed, row, &mut 0);
            }
        }
        Ok(())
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

    /// Pairs `row` with the lowest of `columns`, if there are any.
    #[inline]
    fn pair(&mut self, row: usize, columns: u64) {
        let col = columns.trailing_zeros() as usize;
        self.column_of[row % 64] = col as u8;
        self.row_of[col] = row as u8;
        self.used |= columns & columns.wrapping_neg();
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
