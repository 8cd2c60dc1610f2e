//! The subset DP with yes or no in place of costs, for 256 matrices at once.
//!
//! For a set of k columns, `reached[set]` says whether the first k rows can each take one of them.
//! This is the table of `subset`, with OR in place of the minimum and AND in place of the sum:
//!
//! ```text
//! reached[{}] = yes
//! reached[set] = OR over each column in set of (reached[set - column] AND allowed[last row][column])
//! ```
//!
//! Suppose that row 0 may take column 0 or 1, and row 1 only column 0. Then {0} and {1} are
//! reached, and {0, 1} is reached from {1}, because row 1 may take column 0.
//!
//! A yes or no is one bit, so each bit of a word can belong to a different matrix. One AND or OR
//! of two words then does the same step for all of them.

use bit_iter::BitIter;
use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use crate::lanes::{GROUP, LOW};

const SIZE: usize = 8;
const AT_ONCE: usize = 256;

/// The indices, in order, of the 8×8 matrices in which some row cannot have its own column. Bit
/// `c` of byte `r` says that row `r` may take column `c`. It takes less than a microsecond for
/// every 256 matrices.
///
/// For a smaller matrix, add rows that may take any column.
///
/// ```
/// let any = u8::MAX;
/// let matrices = [
///     [0b11, 0b01, any, any, any, any, any, any],
///     [0b01, 0b01, any, any, any, any, any, any], // Two rows need column 0.
/// ];
/// assert_eq!(queentile_matching::without_perfect_matching(&matrices), [1]);
/// ```
pub fn without_perfect_matching(matrices: &[[u8; 8]]) -> Vec<usize> {
    failures(Level::new(), matrices)
}

fn failures(level: Level, matrices: &[[u8; SIZE]]) -> Vec<usize> {
    let mut failures = Vec::with_capacity(matrices.len());
    for (first, block) in (0..).step_by(AT_ONCE).zip(matrices.chunks(AT_ONCE)) {
        // Unused places allow everything, so they never fail.
        let mut square = [[u64::MAX; 4]; 64];
        for (word, matrices) in block.chunks(64).enumerate() {
            for (line, &matrix) in square.iter_mut().zip(matrices) {
                line[word] = u64::from_le_bytes(matrix);
            }
        }
        let passed = dispatch!(level, simd => {
            transpose(simd, &mut square);
            fill(simd, &square)
        });
        for (first, passed) in (first..).step_by(64).zip(passed) {
            failures.extend(BitIter::from(!passed).map(|bit| first + bit));
        }
    }
    failures
}

/// Fills the table, and returns its last entry. `allowed` has a bit of each matrix for each cell.
/// As in `lanes`, the sets that differ only in their `LOW` columns are filled together.
#[inline(always)]
fn fill<S: Simd>(simd: S, allowed: &[[u64; 4]; 64]) -> [u64; 4] {
    let no = u64x4::splat(simd, 0);
    let mut groups = [[no; GROUP]; 1 << (SIZE - LOW)];
    for high in 0..groups.len() {
        // The empty set has no last row, so what is read for it does not matter.
        let may_take = |low: usize, col: usize| {
            let row = (high.count_ones() + low.count_ones()) as usize;
            &allowed[SIZE * (row.wrapping_sub(1) % SIZE) + col]
        };
        let mut reached = [no; GROUP];
        reached[0] = if high == 0 { !no } else { no };
        for col in BitIter::from(high as u8) {
            for (low, &rest) in groups[high ^ 1 << col].iter().enumerate() {
                reached[low] |= rest & u64x4::load_array_ref(simd, may_take(low, LOW + col));
            }
        }
        for low in 1..GROUP {
            for col in 0..LOW {
                if low >> col & 1 == 1 {
                    reached[low] |=
                        reached[low ^ 1 << col] & u64x4::load_array_ref(simd, may_take(low, col));
                }
            }
        }
        groups[high] = reached;
    }
    groups[groups.len() - 1][GROUP - 1].to_array()
}

/// Turns 64 matrices of 64 bits into 64 cells with one bit of each matrix, in each of four words.
/// To transpose a square, swap its top right and bottom left quarters, then transpose each quarter.
#[inline(always)]
fn transpose<S: Simd>(simd: S, square: &mut [[u64; 4]; 64]) {
    let mut left = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        left ^= left << half;
        for pair in 0..32 {
            let top = (pair + (pair & !(half - 1))) % 64;
            let (above, below) = (&square[top], &square[top | half]);
            let (above, below) =
                (u64x4::load_array_ref(simd, above), u64x4::load_array_ref(simd, below));
            let differing = (above >> half as u32 ^ below) & left;
            square[top] = (above ^ differing << half as u32).to_array();
            square[top | half] = (below ^ differing).to_array();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(20))]

        #[test]
        fn every_level_equals_the_plain_dp(count in 0..600usize, percent in 20..50u8, seed: u64) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut row = || (0..SIZE).map(|col| u8::from(rng.u8(..100) < percent) << col).sum();
            let matrices: Vec<[u8; SIZE]> = (0..count).map(|_| std::array::from_fn(|_| row())).collect();
            let fails = |&index: &usize| {
                let costs: Vec<u32> = (0..64).map(|cell| (!u64::from_le_bytes(matrices[index]) >> cell & 1) as u32).collect();
                crate::assign(SIZE, &costs).unwrap().cost() > 0
            };
            let plain: Vec<usize> = (0..count).filter(fails).collect();
            for level in ::tests::levels() {
                prop_assert_eq!(&failures(level, &matrices), &plain);
            }
        }
    }
}
