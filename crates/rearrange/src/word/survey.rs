//! The quick bounds of all the targets at once. Each bound is one byte in one of three vectors.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x32, u8x64, u64x4, u64x8};

use super::tables::{SLOTS, Tables};

/// What is known about one board.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Survey {
    /// For each square, a byte with one bit for each queen that is on it or in line with it.
    pub comers: [u64; 8],
    /// A bit for each target whose quick bound is at most the limit.
    pub slots: u128,
    /// The same for the targets whose quick bound is one more than the limit.
    pub next_slots: u128,
    pub queens: u64,
    /// The board's place in its batch.
    pub index: u32,
    /// No target costs less than this. (A byte would leave odd padding, which is slow to copy.)
    pub limit: u32,
}

impl Survey {
    /// A board that [`Tables::survey`] has not seen yet.
    #[inline]
    pub fn new(queens: u64) -> Self {
        Self { comers: [0; 8], slots: 0, next_slots: 0, queens, index: 0, limit: 0 }
    }
}

impl Tables {
    /// Raises each board's limit to its least quick bound, and finds the targets within the limit.
    pub fn survey(&self, level: Level, boards: &mut [Survey]) {
        // Each step waits for the one before it. With short loops, the processor can work on the
        // next boards while it waits.
        dispatch!(level, simd => {
            for board in boards.iter_mut() {
                board.comers = self.comers(simd, board.queens);
            }
            for board in boards {
                let bounds @ [low, middle, high] = self.quick_bounds(simd, &savings(simd, board));
                let least = u8x32::splat(simd, low.min(middle).min(high).reduce_min());
                let limit = least.max(board.limit as u8);
                board.limit = limit[0].into();
                (board.slots, board.next_slots) = (0, 0);
                for (part, bounds) in bounds.iter().enumerate() {
                    let near = bounds.simd_le(limit).to_bitmask();
                    let next = bounds.simd_eq(limit + 1).to_bitmask();
                    board.slots |= u128::from(near) << (32 * part);
                    board.next_slots |= u128::from(next) << (32 * part);
                }
            }
        });
    }

    #[inline(always)]
    fn comers<S: Simd>(&self, simd: S, mut queens: u64) -> [u64; 8] {
        let mut comers = u8x64::splat(simd, 0);
        for queen in 0..8 {
            let reach = &self.reach[queens.trailing_zeros() as usize];
            comers |= u8x64::load_array_ref(simd, reach) & 1 << queen;
            queens &= queens.wrapping_sub(1);
        }
        u64x8::from_bytes(comers).to_array()
    }

    /// One shuffle of a row's savings, by the targets' columns, gives each of 32 targets the
    /// saving of its own square in that row.
    #[inline(always)]
    fn quick_bounds<S: Simd>(&self, simd: S, savings: &[u64; 8]) -> [u8x32<S>; SLOTS / 32] {
        let mut bounds = [u8x32::splat(simd, 0); SLOTS / 32];
        for (bound, ceilings) in bounds.iter_mut().zip(self.ceilings.chunks_exact(32)) {
            *bound = u8x32::from_slice(simd, ceilings);
        }
        for (&savings, columns) in savings.iter().zip(&self.columns) {
            let savings = u64x4::splat(simd, savings).to_bytes();
            for (bound, columns) in bounds.iter_mut().zip(columns.chunks_exact(32)) {
                *bound -= savings.swizzle_dyn_within_blocks(u8x32::from_slice(simd, columns));
            }
        }
        bounds
    }
}

/// For each square, a byte that says how much less than 2 moves it may cost.
#[inline(always)]
fn savings<S: Simd>(simd: S, board: &Survey) -> [u64; 8] {
    let in_reach = u64x8::load_array_ref(simd, &board.comers).to_bytes().min(1);
    let under_a_queen = mask8x64::from_bitmask(simd, board.queens).to_vector().to_bytes() & 1;
    u64x8::from_bytes(in_reach + under_a_queen).to_array()
}
