//! The kernel's queues. After each pass, the lanes that are still alive are packed together and
//! added to a queue.

use fearless_simd::{prelude::*, u8x16, u16x16};

/// A queue is emptied a batch at a time and never holds two.
pub(super) const BATCH: usize = 256;
/// One word of every node: two batches, and room for a whole vector to be written at the end.
type Words<E> = [E; 2 * BATCH + 32];

/// The four words of a node; for a vector `V`, of one node in each lane.
#[derive(Clone, Copy)]
pub(super) struct Nodes<V> {
    /// The columns without a queen.
    pub free: V,
    /// The squares of the node's row that are attacked along each family of diagonals.
    pub left: V,
    pub right: V,
    /// The safe squares of that row that have not been tried.
    pub candidates: V,
}

/// Nodes, with each word in an array of its own, so that a vector loads it for many at once.
#[repr(align(64))]
pub(super) struct Queue<E> {
    words: Nodes<Words<E>>,
    pub len: usize,
}

/// Changes no place in a queue, and shows the compiler that a vector fits there.
#[inline(always)]
fn in_queue(at: usize) -> usize {
    at % (2 * BATCH)
}

impl<E: Copy> Queue<E> {
    pub fn filled_with(word: E) -> Self {
        let all = [word; _];
        Self { words: Nodes { free: all, left: all, right: all, candidates: all }, len: 0 }
    }

    #[inline(always)]
    fn beside<V>(&mut self, nodes: Nodes<V>) -> [(&mut Words<E>, V); 4] {
        let Nodes { free, left, right, candidates } = &mut self.words;
        [
            (free, nodes.free),
            (left, nodes.left),
            (right, nodes.right),
            (candidates, nodes.candidates),
        ]
    }
}

/// A vector of 16-bit or 32-bit lanes, and its dealings with a queue of such words.
pub(super) trait Pack<S: Simd>: SimdInt<S> {
    /// The low bits of `word`.
    fn narrow(word: u64) -> Self::Element;

    /// Those bits in every lane.
    #[inline(always)]
    fn repeat(simd: S, word: u64) -> Self {
        Self::splat(simd, Self::narrow(word))
    }

    #[inline(always)]
    fn load_nodes(simd: S, queue: &Queue<Self::Element>, at: usize) -> Nodes<Self> {
        let (Nodes { free, left, right, candidates }, at) = (&queue.words, in_queue(at));
        Nodes {
            free: Self::from_slice(simd, &free[at..][..Self::LEN]),
            left: Self::from_slice(simd, &left[at..][..Self::LEN]),
            right: Self::from_slice(simd, &right[at..][..Self::LEN]),
            candidates: Self::from_slice(simd, &candidates[at..][..Self::LEN]),
        }
    }

    #[inline(always)]
    fn store_nodes(nodes: Nodes<Self>, queue: &mut Queue<Self::Element>, at: usize) {
        for (words, vector) in queue.beside(nodes) {
            vector.store_slice(&mut words[in_queue(at)..][..Self::LEN]);
        }
    }

    /// Gives the lanes past the queue's end no free column and no candidate, so that they come
    /// to nothing.
    #[inline(always)]
    fn silence_after(simd: S, queue: &mut Queue<Self::Element>) {
        let (zero, end) = (Self::repeat(simd, 0), in_queue(queue.len));
        zero.store_slice(&mut queue.words.free[end..][..Self::LEN]);
        zero.store_slice(&mut queue.words.candidates[end..][..Self::LEN]);
    }

    /// Writes the nodes whose bits are not in `dropped` from `at` onwards, and returns where they
    /// end. It may overwrite a vector's length from `at`.
    #[inline(always)]
    fn pack_nodes(
        nodes: Nodes<Self>,
        dropped: u32,
        queue: &mut Queue<Self::Element>,
        at: usize,
    ) -> usize {
        for (words, vector) in queue.beside(nodes) {
            vector.pack(dropped, &mut words[in_queue(at)..][..Self::LEN]);
        }
        at + Self::LEN - dropped.count_ones() as usize
    }

    /// The same for one word of each node.
    #[inline(always)]
    fn pack(self, dropped: u32, words: &mut [Self::Element]) {
        self.compress(Self::Mask::from_bitmask(self.token(), (!dropped).into())).store_slice(words);
    }
}

macro_rules! by_compress {
    ($($vector:ident of $element:ty),*) => {$(
        impl<S: Simd> Pack<S> for fearless_simd::$vector<S> {
            #[inline(always)]
            fn narrow(word: u64) -> $element {
                word as $element
            }
        }
    )*};
}

by_compress!(u16x8 of u16, u16x32 of u16, u32x4 of u32, u32x8 of u32, u32x16 of u32);

/// For each set of dropped lanes out of eight, the byte shuffle that brings the others to the
/// front.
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
    fn pack(self, dropped: u32, words: &mut [u16]) {
        let [in_low, in_high, ..] = dropped.to_le_bytes();
        let shuffle = u8x16::from_slice(self.simd, &SHUFFLES[usize::from(in_low)])
            .combine(u8x16::from_slice(self.simd, &SHUFFLES[usize::from(in_high)]));
        let (low, high) = self.swizzle_dyn_within_blocks(shuffle).split();
        low.store_slice(&mut words[..8]);
        high.store_slice(&mut words[in_low.count_zeros() as usize..][..8]);
    }
}
