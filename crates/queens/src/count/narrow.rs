//! Makes a wide board fit in 16-bit lanes. A vector holds twice as many of those as of 32-bit
//! lanes.
//!
//! Every column needs a queen, just as every row does. So while the free columns span more than 16,
//! try each square of the outermost one. This splits the same solutions among narrower boards.
//! After the border queens, side 19 needs one such column, and side 22 needs four. In both cases
//! about 14 rows are left, which is still enough work to keep the kernel's lanes full.

use queentile_board::Square;
use queentile_budget::Spent;

use super::kernel::Kernel;
use crate::open::Open;

/// With fewer rows to fill, a tree is too small to keep the lanes full, and wide ones do as well.
const WORTH_A_KERNEL: usize = 13;

/// The solutions of `open`, whose side is at most 32.
pub(super) fn count(open: &Open, kernel: &mut Kernel) -> Result<u128, Spent> {
    count_within(open, u16::BITS, WORTH_A_KERNEL, kernel)
}

/// The free column that is furthest from the middle. Taking the two sides in turn keeps the middle
/// of the board, where most branches die early. Some column must be free.
pub(super) fn outermost(open: &Open) -> usize {
    let columns = open.free_columns();
    let (first, last) = (columns.trailing_zeros() as usize, columns.ilog2() as usize);
    if first + last < open.rows.len() { first } else { last }
}

/// Narrows `open` to `width` columns, while it has more than `rows` rows to fill.
fn count_within(open: &Open, width: u32, rows: usize, kernel: &mut Kernel) -> Result<u128, Spent> {
    let (columns, free) = (open.free_columns(), open.free_rows().count());
    let is_dead = columns.count_ones() as usize != free;
    if free <= rows || is_dead || columns.ilog2() - columns.trailing_zeros() < width {
        return kernel.count(open);
    }
    let (col, mut total) = (outermost(open), 0);
    for row in open.free_rows().filter(|&row| open.is_open(Square::new(row as u32, col as u32))) {
        total += count_within(&open.with(row, col), width, rows, kernel)?;
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(60))]

        #[test]
        fn any_width_equals_backtracking(side in 4u32..=11, width in 1u32..10, seed: u64) {
            let open = super::super::kernel::scattered(side, seed);
            let mut kernel = Kernel::new(Level::new(), crate::Budget::new().start());
            let plain = crate::backtrack::count(&open.rows, 0, 0, 0);
            prop_assert_eq!(count_within(&open, width, 0, &mut kernel), Ok(plain));
        }
    }
}
