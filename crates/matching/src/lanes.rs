//! The subset DP for 64 matrices at once, one in each byte of a vector.
//!
//! The steps are those of `subset`, which never branch on a cost. Sums saturate, so every entry
//! is the lesser of its true value and 255: a result below 255 is exact, and the rest are redone.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use crate::error::{Error, check_size};
use crate::subset::{members, table};

const MAX_SIZE: usize = 16;
const WIDTH: usize = 64;

/// One byte for each lane, on one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u8; WIDTH]);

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

    /// The least cost of an assignment in each matrix.
    pub fn least_costs(&mut self) -> [u32; WIDTH] {
        let Self { size, costs, table: lines, level } = self;
        dispatch!(*level, simd => fill(simd, *size, costs, lines));
        let mut least = lines[lines.len() - 1].0.map(u32::from);
        for (lane, total) in least.iter_mut().enumerate().filter(|(_, total)| **total == 255) {
            let exact = table(*size, |row, col| costs[row * *size + col].0[lane].into());
            *total = exact[exact.len() - 1] as u32;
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

#[inline(always)]
fn fill<S: Simd>(simd: S, size: usize, costs: &[Line], table: &mut [Line]) {
    for set in 1..table.len() {
        let row = &costs[(set.count_ones() as usize - 1) * size..][..size];
        let mut least = u8x64::splat(simd, u8::MAX);
        for col in members(set) {
            let rest = u8x64::from_slice(simd, &table[set ^ 1 << col].0);
            least = least.min(rest.saturating_add(u8x64::from_slice(simd, &row[col].0)));
        }
        least.store_slice(&mut table[set].0);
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
