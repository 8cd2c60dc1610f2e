//! The subset DP, as it is taught. Read this file first.
//!
//! We want to give each row of a matrix its own column, at the least total cost. The DP (dynamic
//! programming) fills a table with one entry for each set of columns. If the set has k columns,
//! `table[set]` is the least cost of giving those columns to the first k rows. The last of those
//! rows takes one column of the set, and the rows before it take the rest as cheaply as they can:
//!
//! ```text
//! costs       table[{}]     = 0
//! 4 1         table[{0}]    = 4
//! 2 0         table[{1}]    = 1
//!             table[{0, 1}] = min(table[{1}] + 2, table[{0}] + 0) = 3
//! ```
//!
//! For n rows that is n·2ⁿ⁻¹ steps. Trying every permutation would take n!.

use bit_iter::BitIter;

use crate::error::{Error, check_size};

const MAX_SIZE: usize = 24;

/// A column for each row, and their total cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    cost: u64,
    columns: Vec<usize>,
}

impl Assignment {
    /// The total cost.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The column of each row.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }
}

/// The DP's whole table for one matrix, and the choice behind each entry.
///
/// ```
/// let table = queentile_matching::Table::new(2, &[
///     4, 1,
///     2, 0,
/// ])?;
/// // The sets are {}, {0}, {1} and {0, 1}. For the last, row 1 takes column 0, at 1 + 2.
/// assert_eq!(table.least_costs(), [0, 4, 1, 3]);
/// assert_eq!(table.last_column(0b11), Some(0));
/// # Ok::<(), queentile_matching::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    size: usize,
    costs: Vec<u32>,
    least: Vec<u64>,
}

impl Table {
    /// Fills the table for a `size`×`size` matrix given row by row, in O(n·2ⁿ) steps.
    ///
    /// # Errors
    /// If `size` is over 24, or there are not `size * size` costs.
    pub fn new(size: usize, costs: &[u32]) -> Result<Self, Error> {
        check(size, costs)?;
        Ok(Self::filled(size, costs.to_vec()))
    }

    pub(crate) fn filled(size: usize, costs: Vec<u32>) -> Self {
        let mut table = Self { size, costs, least: vec![0; 1 << size] };
        for set in 1..1 << size {
            table.least[set] = table.choices(set).map(|(total, _)| total).min().unwrap_or(0);
        }
        table
    }

    /// Entry `set` is the least cost of giving the first `set.count_ones()` rows the columns
    /// whose bits are in `set`.
    pub fn least_costs(&self) -> &[u64] {
        &self.least
    }

    /// The column that the last of those rows takes. If several are equally cheap, it is the
    /// lowest. `None` for the empty set, or one that is not in the table.
    pub fn last_column(&self, set: usize) -> Option<usize> {
        let is_filled = (1..self.least.len()).contains(&set);
        is_filled.then(|| self.choices(set).min())?.map(|(_, col)| col)
    }

    /// The least cost of a whole assignment.
    pub(crate) fn total(&self) -> u64 {
        self.least[self.least.len() - 1]
    }

    /// A pair (total cost, column) for each column of `set` that the last row may take.
    #[inline]
    fn choices(&self, set: usize) -> impl Iterator<Item = (u64, usize)> {
        let row = &self.costs[(set.count_ones() as usize - 1) * self.size..];
        BitIter::from(set as u64)
            .map(move |col| (self.least[set ^ 1 << col] + u64::from(row[col]), col))
    }
}

/// The entries of [`Table::least_costs`] for a `size`×`size` matrix given row by row.
///
/// # Errors
/// If `size` is over 24, or there are not `size * size` costs.
pub fn subset_costs(size: usize, costs: &[u32]) -> Result<Vec<u64>, Error> {
    Table::new(size, costs).map(|table| table.least)
}

/// The least-cost assignment of a `size`×`size` matrix given row by row. If several are equally
/// cheap, it is the first in lexicographic (dictionary) order. It takes O(n·2ⁿ) steps, and 8·2ⁿ
/// bytes.
///
/// ```
/// let best = queentile_matching::assign(3, &[
///     4, 1, 3,
///     2, 0, 5,
///     3, 2, 2,
/// ])?;
/// assert_eq!((best.cost(), best.columns()), (1 + 2 + 2, &[1, 0, 2][..]));
/// # Ok::<(), queentile_matching::Error>(())
/// ```
///
/// # Errors
/// If `size` is over 24, or there are not `size * size` costs.
pub fn assign(size: usize, costs: &[u32]) -> Result<Assignment, Error> {
    check(size, costs)?;
    // With the rows reversed, walking back through the table settles the first row first.
    let table = Table::filled(size, costs.rchunks(size.max(1)).flatten().copied().collect());
    let mut set = (1 << size) - 1;
    let mut columns = Vec::with_capacity(size);
    while let Some(col) = table.last_column(set) {
        columns.push(col);
        set ^= 1 << col;
    }
    Ok(Assignment { cost: table.total(), columns })
}

fn check(size: usize, costs: &[u32]) -> Result<(), Error> {
    check_size(size, MAX_SIZE)?;
    if costs.len() == size * size { Ok(()) } else { Err(Error::Shape { size, costs: costs.len() }) }
}
