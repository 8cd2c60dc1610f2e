//! The floors of all the targets at once, one in each byte of three vectors.

use fearless_simd::{prelude::*, u8x32, u64x4};

use super::tables::{SLOTS, Tables};

type Floors<S> = [u8x32<S>; SLOTS / 32];

/// The targets whose floor is at most a limit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Candidates {
    pub(super) limit: u8,
    slots: u128,
}

impl Candidates {
    #[inline(always)]
    fn new<S: Simd>([low, middle, high]: Floors<S>, limit: u8) -> Self {
        let first_64 = low.simd_le(limit).to_bitmask() | middle.simd_le(limit).to_bitmask() << 32;
        Self {
            limit,
            slots: u128::from(first_64) | u128::from(high.simd_le(limit).to_bitmask()) << 64,
        }
    }

    #[inline(always)]
    pub(super) fn take_first(&mut self) -> Option<usize> {
        let slot = (self.slots != 0).then(|| self.slots.trailing_zeros() as usize)?;
        self.slots ^= 1 << slot;
        Some(slot)
    }
}

impl Tables {
    /// The targets that have the least floor.
    #[inline(always)]
    pub fn lowest<S: Simd>(&self, simd: S, queens: u64) -> Candidates {
        let floors @ [low, middle, high] = self.floors(simd, queens);
        Candidates::new(floors, low.min(middle).min(high).reduce_min())
    }

    #[inline(always)]
    pub(super) fn at_most<S: Simd>(&self, simd: S, queens: u64, limit: u8) -> Candidates {
        Candidates::new(self.floors(simd, queens), limit)
    }

    /// Each row's eight squares become eight bytes: the moves that each saves on 2. A shuffle by
    /// the targets' columns then hands every target the saving of its own square.
    #[inline(always)]
    fn floors<S: Simd>(&self, simd: S, queens: u64) -> Floors<S> {
        let in_row = |set: u64, row: usize| usize::from(set.to_le_bytes()[row]);
        let mut reached = queens;
        for row in 0..8 {
            reached |= self.row_lines[row][in_row(queens, row)];
        }
        let mut floors = [u8x32::splat(simd, 0); SLOTS / 32];
        for (floor, ceilings) in floors.iter_mut().zip(self.ceilings.chunks_exact(32)) {
            *floor = u8x32::from_slice(simd, ceilings);
        }
        for (row, columns) in self.columns.iter().enumerate() {
            let savings = self.spread[in_row(queens, row)] + self.spread[in_row(reached, row)];
            let savings = u64x4::splat(simd, savings).to_bytes();
            for (floor, columns) in floors.iter_mut().zip(columns.chunks_exact(32)) {
                *floor -= savings.swizzle_dyn_within_blocks(u8x32::from_slice(simd, columns));
            }
        }
        floors
    }
}
