//! The subset DP for 64 matrices at once. Each matrix has one *lane*: one byte of a vector.
//!
//! The steps of `subset` are the same whatever the costs are, so all lanes can take them together.
//! Eight sets that differ only in columns 0, 1 and 2 form a *group*. A group is filled in
//! registers, which saves loads and branches:
//!
//! ```text
//! for each set `high` of the columns from 3 on:
//!     for each column in `high`:                  the rest of the set is in an earlier group
//!         for low in 0..8:
//!             least[low] = min(least[low], table[high - column][low] + cost of column)
//!     for low in 1..8, for each column in `low`:  the rest of the set is in this group
//!         least[low] = min(least[low], least[low - column] + cost of column)
//!     table[high] = least
//! ```
//!
//! So {0, 2, 5} tries column 5 after {0, 2}, from the table, and then columns 0 and 2 after
//! {2, 5} and {0, 5}, from registers. Those are the three choices that `subset` tries.
//!
//! A sum stops at 255, so an entry is exact if it is below 255. If a result is 255, `subset` solves
//! that matrix again.

use bit_iter::BitIter;
use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use crate::Table;
use crate::error::{Error, check_size};

/// The columns that vary within a group, and the sets in a group.
pub(crate) const LOW: usize = 3;
pub(crate) const GROUP: usize = 1 << LOW;
const MAX_SIZE: usize = 16;
const WIDTH: usize = 64;

/// One byte for each lane, on one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u8; WIDTH]);

impl Line {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, first: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[first..][..S::u8s::LEN])
    }
}

/// Room for [`WIDTH`](Self::WIDTH) cost matrices of one size, stored cell by cell. Reusable.
///
/// ```
/// let mut lanes = queentile_matching::Lanes::new(2)?;
/// lanes.cell_mut(0, 0)[5] = 3;
/// lanes.cell_mut(0, 1)[5] = 7;
/// assert_eq!(lanes.least_costs()[5], 3);
/// # Ok::<(), queentile_matching::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lanes {
    size: usize,
    costs: Vec<Line>,
    table: Vec<Line>,
    level: Level,
}

impl Lanes {
    /// The number of matrices solved together.
    pub const WIDTH: usize = WIDTH;

    /// Matrices of `size`×`size` zeros.
    ///
    /// # Errors
    /// If `size` is over 16.
    pub fn new(size: usize) -> Result<Self, Error> {
        check_size(size, MAX_SIZE)?;
        let zeros = |count: usize| vec![Line([0; WIDTH]); count];
        Ok(Self { size, costs: zeros(size * size), table: zeros(1 << size), level: Level::new() })
    }

    /// The cost at `row` and `col` of every matrix.
    ///
    /// # Panics
    /// If the row or column is not below the size.
    #[inline]
    pub fn cell_mut(&mut self, row: usize, col: usize) -> &mut [u8; WIDTH] {
        assert!(row < self.size && col < self.size, "the cell is outside the matrix");
        &mut self.costs[row * self.size + col].0
    }

    /// The least cost of an assignment in each matrix, in O(n·2ⁿ) vector steps.
    pub fn least_costs(&mut self) -> [u32; WIDTH] {
        let Self { size, costs, table, level } = self;
        let exact = |lane: usize| {
            Table::filled(*size, costs.iter().map(|cell| cell.0[lane].into()).collect()).total()
        };
        let mut least = match *size {
            0 => [0; WIDTH],
            1 => costs[0].0.map(u32::from),
            2 => std::array::from_fn(|lane| {
                let [a, b, c, d] = [0, 1, 2, 3].map(|cell| u32::from(costs[cell].0[lane]));
                (a + d).min(b + c)
            }),
            _ => dispatch!(*level, simd => fill(simd, *size, costs, table)),
        };
        if least.iter().fold(false, |any, &total| any | (total == 255)) {
            for (lane, total) in least.iter_mut().enumerate().filter(|(_, total)| **total == 255) {
                *total = exact(lane) as u32;
            }
        }
        least
    }

    /// Deals up to 64 whole matrices into the lanes. Lanes past the last keep what they had.
    fn load(&mut self, matrices: &[u8]) {
        let area = self.costs.len();
        let (lanes, cells) = (matrices.len() / area / 16 * 16, area / 16 * 16);
        let costs = &mut self.costs[..];
        dispatch!(self.level, simd => transpose(simd, &matrices[..lanes * area], costs));
        for (lane, matrix) in matrices.chunks_exact(area).enumerate() {
            let done = if lane < lanes { cells } else { 0 };
            for (line, &cost) in costs[done..].iter_mut().zip(&matrix[done..]) {
                line.0[lane] = cost;
            }
        }
    }
}

/// Fills the table, whose `size` is at least [`LOW`], and returns its last entry.
#[inline(always)]
fn fill<S: Simd>(simd: S, size: usize, costs: &[Line], table: &mut [Line]) -> [u32; WIDTH] {
    let groups = table.as_chunks_mut::<GROUP>().0;
    for first in (0..WIDTH).step_by(S::u8s::LEN) {
        for high in 0..groups.len() {
            fill_group(simd, first, high, size, costs, groups);
        }
    }
    let mut totals = [0; WIDTH];
    for (total, &byte) in totals.iter_mut().zip(&groups[groups.len() - 1][GROUP - 1].0) {
        *total = byte.into();
    }
    totals
}

/// Fills group `high` for one vector's worth of lanes, from lane `first`.
#[inline(always)]
fn fill_group<S: Simd>(
    simd: S,
    first: usize,
    high: usize,
    size: usize,
    costs: &[Line],
    groups: &mut [[Line; GROUP]],
) {
    // The last row of a set with `high` and k low columns is `rows[k]`. The empty set has none.
    let taken = high.count_ones() as usize;
    let row = |index: usize| &costs[index * size..][..size];
    let rows = [row(taken.saturating_sub(1)), row(taken), row(taken + 1), row(taken + 2)];
    let mut least = [S::u8s::splat(simd, u8::MAX); GROUP];
    if high == 0 {
        least[0] = S::u8s::splat(simd, 0);
    }
    for col in BitIter::from(high as u64) {
        let rest = &groups[high ^ 1 << col];
        for low in 0..GROUP {
            let cost = rows[low.count_ones() as usize][LOW + col].load(simd, first);
            least[low] = least[low].min(rest[low].load(simd, first).saturating_add(cost));
        }
    }
    for low in 1..GROUP {
        for col in 0..LOW {
            if low >> col & 1 == 1 {
                let cost = rows[low.count_ones() as usize][col].load(simd, first);
                least[low] = least[low].min(least[low ^ 1 << col].saturating_add(cost));
            }
        }
    }
    for low in 0..GROUP {
        least[low].store_slice(&mut groups[high][low].0[first..][..S::u8s::LEN]);
    }
}

/// Transposes every whole square of 16 matrices by 16 cells, in four perfect shuffles.
#[inline(always)]
fn transpose<S: Simd>(simd: S, matrices: &[u8], costs: &mut [Line]) {
    let area = costs.len();
    for (group, matrices) in matrices.chunks_exact(16 * area).enumerate() {
        for (block, lines) in costs.chunks_exact_mut(16).enumerate() {
            let mut square = [u8x16::splat(simd, 0); 16];
            for (lane, vector) in square.iter_mut().enumerate() {
                *vector = u8x16::from_slice(simd, &matrices[lane * area + 16 * block..][..16]);
            }
            for _ in 0..4 {
                let before = square;
                for i in 0..8 {
                    (square[2 * i], square[2 * i + 1]) = before[i].interleave(before[i + 8]);
                }
            }
            for (line, vector) in lines.iter_mut().zip(square) {
                vector.store_slice(&mut line.0[16 * group..][..16]);
            }
        }
    }
}

/// The least cost of each `size`×`size` matrix in `matrices`, given one after another, row by row.
/// It takes O(n·2ⁿ) vector steps for every 64 matrices.
///
/// ```
/// let two_matrices = [0, 1, 1, 0,   200, 250, 250, 200];
/// assert_eq!(queentile_matching::least_costs(2, &two_matrices)?, [0, 400]);
/// # Ok::<(), queentile_matching::Error>(())
/// ```
///
/// # Errors
/// If `size` is over 16, or the costs do not make whole matrices.
pub fn least_costs(size: usize, matrices: &[u8]) -> Result<Vec<u32>, Error> {
    least_costs_in(Lanes::new(size)?, matrices)
}

fn least_costs_in(mut lanes: Lanes, matrices: &[u8]) -> Result<Vec<u32>, Error> {
    let area = lanes.costs.len();
    if !matrices.len().is_multiple_of(area) {
        return Err(Error::Shape { size: lanes.size, costs: matrices.len() });
    }
    let mut least = Vec::with_capacity(matrices.len() / area.max(1));
    for block in matrices.chunks(WIDTH * area.max(1)) {
        lanes.load(block);
        least.extend_from_slice(&lanes.least_costs()[..block.len() / area]);
    }
    Ok(least)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(100))]

        #[test]
        fn every_level_equals_the_plain_dp(size in 1..10usize, count in 0..150usize, small: bool, seed: u64) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let costs: Vec<u8> = (0..size * size * count).map(|_| rng.u8(..=if small { 2 } else { 255 })).collect();
            let wide: Vec<u32> = costs.iter().map(|&cost| cost.into()).collect();
            let plain: Vec<u32> = wide.chunks(size * size).map(|m| crate::assign(size, m).unwrap().cost() as u32).collect();
            for level in ::tests::levels() {
                let lanes = Lanes { level, ..Lanes::new(size).unwrap() };
                prop_assert_eq!(&least_costs_in(lanes, &costs).unwrap(), &plain);
            }
        }
    }
}
