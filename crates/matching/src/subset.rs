//! The subset DP, as in the textbook.
//!
//! `table[set]` is the least cost of giving the first |set| rows the columns in `set`. The last
//! of those rows takes some column of the set, and the others take the rest as cheaply as they
//! can. That is n·2ⁿ⁻¹ steps where trying every permutation takes n!.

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

/// The DP's table for a `size`×`size` matrix given row by row. Entry `set` is the least cost of
/// giving the first `set.count_ones()` rows the columns whose bits are in `set`.
///
/// # Errors
/// If `size` is over 24, or there are not `size * size` costs.
pub fn subset_costs(size: usize, costs: &[u32]) -> Result<Vec<u64>, Error> {
    check(size, costs)?;
    Ok(table(size, |row, col| costs[row * size + col]))
}

/// The least-cost assignment of a `size`×`size` matrix given row by row; among equals, the
/// lexicographically first.
///
/// # Errors
/// If `size` is over 24, or there are not `size * size` costs.
pub fn assign(size: usize, costs: &[u32]) -> Result<Assignment, Error> {
    check(size, costs)?;
    // With the rows reversed, walking back through the table settles the first row first.
    let table = table(size, |row, col| costs[(size - 1 - row) * size + col]);
    let mut set = table.len() - 1;
    let cost = table[set];
    let mut columns = Vec::with_capacity(size);
    for row in 0..size {
        let total = |&col: &usize| table[set ^ 1 << col] + u64::from(costs[row * size + col]);
        if let Some(col) = members(set).min_by_key(total) {
            columns.push(col);
            set ^= 1 << col;
        }
    }
    Ok(Assignment { cost, columns })
}

pub(crate) fn table(size: usize, cost: impl Fn(usize, usize) -> u32) -> Vec<u64> {
    let mut table = vec![0; 1 << size];
    for set in 1..table.len() {
        let row = set.count_ones() as usize - 1;
        let totals = members(set).map(|col| table[set ^ 1 << col] + u64::from(cost(row, col)));
        table[set] = totals.min().unwrap_or(0);
    }
    table
}

/// The positions of the bits of `set`, rising.
#[inline(always)]
pub(crate) fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

fn check(size: usize, costs: &[u32]) -> Result<(), Error> {
    check_size(size, MAX_SIZE)?;
    if costs.len() == size * size { Ok(()) } else { Err(Error::Shape { size, costs: costs.len() }) }
}
