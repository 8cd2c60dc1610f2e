//! Vectors that can append their chosen lanes to a queue.

use fearless_simd::{prelude::*, u8x16, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};

/// A queue is emptied a batch at a time and never holds two.
pub(super) const BATCH: usize = 256;
/// Two batches, and room for a whole vector to be written at the end.
pub(super) type Column<E> = [E; 2 * BATCH + 32];

/// Changes no place in a queue, and shows the compiler that a vector fits there.
#[inline(always)]
pub(super) fn in_queue(at: usize) -> usize {
    at % (2 * BATCH)
}

pub(super) trait Pack<S: Simd>: SimdInt<S> {
    /// The low bits of `word`.
    fn narrow(word: u64) -> Self::Element;

    /// Writes the lanes of `values` whose bits are not in `dropped` to `columns` from `at`, and returns
    /// where they end. It may overwrite a vector's length from `at`.
    #[inline(always)]
    fn pack(
        values: [Self; 4],
        dropped: u64,
        columns: &mut [Column<Self::Element>; 4],
        at: usize,
    ) -> usize {
        let kept = Self::Mask::from_bitmask(values[0].token(), !dropped);
        for (value, column) in values.into_iter().zip(columns) {
            value.compress(kept).store_slice(&mut column[in_queue(at)..][..Self::LEN]);
        }
        at + Self::LEN - dropped.count_ones() as usize
    }
}

macro_rules! by_compress {
    ($($vector:ident of $element:ty),*) => {$(
        impl<S: Simd> Pack<S> for $vector<S> {
            #[inline(always)]
            fn narrow(word: u64) -> $element {
                word as $element
            }
        }
    )*};
}

by_compress!(u16x8 of u16, u16x32 of u16, u32x4 of u32, u32x8 of u32, u32x16 of u32);

/// For each set of dropped lanes out of eight, the byte shuffle that brings the others to the front.
static SHUFFLES: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            if dropped >> lane & 1 == 0 {
                shuffles[dropped][2 * kept] = 2 * lane;
                shuffles[dropped][2 * kept + 1] = 2 * lane + 1;
                kept += 1;
            }
            lane += 1;
        }
        dropped += 1;
    }
    shuffles
};

/// AVX2 shuffles within halves only, and storing each half apart is cheaper than joining them.
impl<S: Simd> Pack<S> for u16x16<S> {
    #[inline(always)]
    fn narrow(word: u64) -> u16 {
        word as u16
    }

    #[inline(always)]
    fn pack(values: [Self; 4], dropped: u64, columns: &mut [Column<u16>; 4], at: usize) -> usize {
        let (simd, dropped) = (values[0].simd, dropped as usize);
        let (low, high) = (dropped & 255, dropped >> 8 & 255);
        let shuffle = u8x16::from_slice(simd, &SHUFFLES[low])
            .combine(u8x16::from_slice(simd, &SHUFFLES[high]));
        let middle = in_queue(at) + 8 - low.count_ones() as usize;
        for (value, column) in values.into_iter().zip(columns) {
            let (low, high) = value.swizzle_dyn_within_blocks(shuffle).split();
            low.store_slice(&mut column[in_queue(at)..][..8]);
            high.store_slice(&mut column[middle..][..8]);
        }
        at + 16 - (dropped as u16).count_ones() as usize
    }
}
