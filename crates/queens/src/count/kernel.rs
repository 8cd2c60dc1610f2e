//! Backtracking in vector lanes.
//!
//! It walks the tree of `backtrack`, a batch of nodes at a time. Each free row has a queue of
//! nodes. A pass takes the lowest candidate of every node in a batch, appends the children to the
//! next row's queue, and keeps the nodes that have candidates left. A child is dropped if some
//! row below it has no open square, or some column is open in no row: it has no solutions.

use fearless_simd::{Level, dispatch, prelude::*, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};

use super::pack::{BATCH, Column, Pack, in_queue};
use crate::backtrack;
use crate::deadline::Deadline;
use crate::open::Open;

/// Looking at all the rows below pays only near the bottom, where most children are dropped.
const LOOK_AHEAD: usize = 7;

/// A row without a queen, and its open squares.
#[derive(Clone, Copy)]
struct Row {
    index: u32,
    open: u64,
}

/// Nodes as four arrays: free columns, the two masks of attacked diagonals, and candidates.
#[derive(Clone)]
#[repr(align(64))]
struct Queue<E> {
    columns: [Column<E>; 4],
    len: usize,
}

pub(super) struct Kernel {
    level: Level,
    deadline: Deadline,
    narrow: Vec<Queue<u16>>,
    wide: Vec<Queue<u32>>,
}

impl Kernel {
    pub fn new(level: Level, deadline: Deadline) -> Self {
        Self { level, deadline, narrow: Vec::new(), wide: Vec::new() }
    }

    /// The solutions of `open`, whose side is at most 32; `None` if the time limit came first.
    pub fn count(&mut self, open: &Open) -> Option<u128> {
        let columns = open.free_rows().fold(0, |all, row| all | open.rows[row]);
        let free = open.free_rows().count();
        if open.is_dead() || (columns.count_ones() as usize) < free {
            return Some(0);
        } else if free < 3 {
            return Some(backtrack::count(&open.rows, 0, 0, 0));
        }
        let margin = columns.trailing_zeros();
        let row = |index: usize| Row { index: index as u32, open: open.rows[index] >> margin };
        let rows: Vec<Row> = open.free_rows().map(row).collect();
        let is_narrow = columns >> margin < 1 << 16 && rows[free - 1].index - rows[0].index < 16;
        dispatch!(self.level, simd => self.at_native_width(simd, &rows, is_narrow))
    }

    #[inline(always)]
    fn at_native_width<S: Simd>(&mut self, simd: S, rows: &[Row], is_narrow: bool) -> Option<u128> {
        let Self { narrow, wide, deadline, .. } = self;
        match (S::u8s::LEN, is_narrow) {
            (64, true) => walk::<S, u16x32<S>>(simd, rows, narrow, *deadline),
            (32, true) => walk::<S, u16x16<S>>(simd, rows, narrow, *deadline),
            (_, true) => walk::<S, u16x8<S>>(simd, rows, narrow, *deadline),
            (64, false) => walk::<S, u32x16<S>>(simd, rows, wide, *deadline),
            (32, false) => walk::<S, u32x8<S>>(simd, rows, wide, *deadline),
            (_, false) => walk::<S, u32x4<S>>(simd, rows, wide, *deadline),
        }
    }
}

/// Goes down whenever the next queue has a full batch, and up when this one has none. `top` is
/// the first row with nodes left: nothing more will reach it, so it runs on short batches.
#[inline(always)]
fn walk<S: Simd, V: Pack<S>>(
    simd: S,
    rows: &[Row],
    queues: &mut Vec<Queue<V::Element>>,
    deadline: Deadline,
) -> Option<u128> {
    let last = rows.len() - 1;
    while queues.len() <= rows.len() {
        queues.push(Queue { columns: [[V::narrow(0); _]; 4], len: 0 });
    }
    queues.iter_mut().for_each(|queue| queue.len = 0);
    let (fresh, queues) = queues.split_first_mut()?;
    let root = [rows.iter().fold(0, |all, row| all | row.open), 0, 0, rows[0].open];
    queues[0].columns.iter_mut().zip(root).for_each(|(column, word)| column[0] = V::narrow(word));
    queues[0].len = 1;
    let (mut top, mut depth, mut total, mut passes) = (0, 0, 0, 0u32);
    while top < last {
        if queues[depth].len < BATCH && depth > top {
            depth -= 1;
            continue;
        } else if queues[depth].len == 0 {
            (top, depth) = (top + 1, top + 1);
            continue;
        }
        let (above, below) = queues.split_at_mut(depth + 1);
        let (parents, children, rows) = (&mut above[depth], &mut below[0], &rows[depth..]);
        match rows.len() - 2 {
            0 => pass::<S, V, 0>(simd, rows, parents, children, fresh),
            1 => pass::<S, V, 1>(simd, rows, parents, children, fresh),
            2 => pass::<S, V, 2>(simd, rows, parents, children, fresh),
            3 => pass::<S, V, 3>(simd, rows, parents, children, fresh),
            4 => pass::<S, V, 4>(simd, rows, parents, children, fresh),
            5 => pass::<S, V, 5>(simd, rows, parents, children, fresh),
            6 => pass::<S, V, 6>(simd, rows, parents, children, fresh),
            LOOK_AHEAD => pass::<S, V, LOOK_AHEAD>(simd, rows, parents, children, fresh),
            _ => pass::<S, V, 0>(simd, rows, parents, children, fresh),
        }
        if depth + 1 == last {
            total += std::mem::take(&mut children.len) as u128;
        } else {
            depth += 1;
        }
        passes = passes.wrapping_add(1);
        if passes.is_multiple_of(1 << 14) && deadline.has_passed() {
            return None;
        }
    }
    Some(total)
}

/// One step for the last batch of `parents`, in `rows[0]`. `AHEAD` is 0, or all the rows after
/// the children's.
#[inline(always)]
fn pass<S: Simd, V: Pack<S>, const AHEAD: usize>(
    simd: S,
    rows: &[Row],
    parents: &mut Queue<V::Element>,
    children: &mut Queue<V::Element>,
    fresh: &mut Queue<V::Element>,
) {
    let zero = V::splat(simd, V::narrow(0));
    let (gap, next_open) = (rows[1].index - rows[0].index, V::splat(simd, V::narrow(rows[1].open)));
    let mut ahead = [(0, zero); AHEAD];
    for (slot, row) in ahead.iter_mut().zip(&rows[2..]) {
        *slot = (row.index - rows[1].index, V::splat(simd, V::narrow(row.open)));
    }
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    // Lanes past the end get no free column and no candidate, so they come to nothing.
    for column in [0, 3] {
        zero.store_slice(&mut parents.columns[column][end..][..V::LEN]);
    }
    // Packing has loops of its own: its stores go where the masks say, and a processor that
    // does not guess at addresses would hold up the next vector's loads until those were known.
    let vectors = (end - start).div_ceil(V::LEN).min(BATCH / V::LEN);
    let mut dropped = [[0u32; 2]; BATCH / 4];
    for (i, dropped) in dropped[..vectors].iter_mut().enumerate() {
        let [free, left, right, candidates] = load::<S, V>(simd, parents, start + i * V::LEN);
        let queen = candidates & (zero - candidates);
        let rest = candidates ^ queen;
        rest.store_slice(&mut parents.columns[3][in_queue(start + i * V::LEN)..][..V::LEN]);

        let (free, left, right) = (free ^ queen, (left | queen) << gap, (right | queen) >> gap);
        let candidates = free & next_open & !(left | right);
        let (mut fewest, mut reached) = (candidates, candidates);
        for (apart, open) in ahead {
            let open = free & open & !(left << apart | right >> apart);
            (fewest, reached) = (fewest.min(open), reached | open);
        }
        let mut dead = fewest.simd_eq(zero);
        if AHEAD > 0 {
            dead |= !reached.simd_eq(free);
        }
        *dropped = [rest.simd_eq(zero).to_bitmask() as u32, dead.to_bitmask() as u32];
        for (value, column) in [free, left, right, candidates].into_iter().zip(&mut fresh.columns) {
            value.store_slice(&mut column[i * V::LEN..][..V::LEN]);
        }
    }
    let (mut kept, mut born) = (start, children.len);
    for (i, &[spent, dead]) in dropped[..vectors].iter().enumerate() {
        let parent = load::<S, V>(simd, parents, start + i * V::LEN);
        let child = load::<S, V>(simd, fresh, i * V::LEN);
        kept = V::pack(parent, spent.into(), &mut parents.columns, kept);
        born = V::pack(child, dead.into(), &mut children.columns, born);
    }
    (parents.len, children.len) = (kept, born);
}

#[inline(always)]
fn load<S: Simd, V: Pack<S>>(simd: S, queue: &Queue<V::Element>, at: usize) -> [V; 4] {
    let mut node = [V::splat(simd, V::narrow(0)); 4];
    for (value, column) in node.iter_mut().zip(&queue.columns) {
        *value = V::from_slice(simd, &column[in_queue(at)..][..V::LEN]);
    }
    node
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(60))]

        /// Any level can run any width, so this also tests the widths of other processors.
        #[test]
        fn every_level_and_width_equals_backtracking(side in 4u32..=12, seed: u64) {
            let mut open = Open::empty(side);
            let squares = ::tests::scatter(side, side, seed);
            open.place(squares[0].into());
            squares[1..].iter().for_each(|(row, col)| open.rows[*row as usize] &= !(1 << col));
            let plain = Some(backtrack::count(&open.rows, 0, 0, 0));
            let rows: Vec<_> = open.free_rows().map(|i| Row { index: i as u32, open: open.rows[i] }).collect();
            let (simd, never) = (fearless_simd::Fallback::new(), Deadline::default());
            prop_assert_eq!(walk::<_, u16x32<_>>(simd, &rows, &mut vec![], never), plain);
            prop_assert_eq!(walk::<_, u16x16<_>>(simd, &rows, &mut vec![], never), plain);
            prop_assert_eq!(walk::<_, u32x16<_>>(simd, &rows, &mut vec![], never), plain);
            for level in ::tests::levels() {
                let mut kernel = Kernel::new(level, never);
                prop_assert_eq!(kernel.count(&open), plain);
                prop_assert_eq!(dispatch!(level, simd => kernel.at_native_width(simd, &rows, false)), plain);
            }
        }
    }
}
