//! Backtracking in vector lanes.
//!
//! It visits the same partial solutions, or *nodes*, as `backtrack`, but many at a time. A node has
//! one word for the free columns, two for the attacked diagonals, and one for the *candidates*: the
//! squares of its row that are not yet tried. Each row has a queue of nodes. One *pass* takes a
//! batch of them, one in each lane of a vector, and does this:
//!
//! ```text
//! queen = the lowest candidate;  candidates -= queen
//! child = (free - queen, (left + queen) << 1, (right + queen) >> 1, the next row's safe squares)
//! keep the node in this queue if it has candidates left
//! add the child to the next row's queue unless it is dead
//! ```
//!
//! On a 4×4 board the root has the candidates `1111`. The first pass takes `0001`, which leaves
//! the node `1110` and makes a child with `1100`. The second takes `0010`, for a child with `1000`.
//! Once the next queue has a batch, or nothing more can reach it, passes start on that one. Each
//! child that reaches the last row alive is a solution.
//!
//! Three things make it quick, and none changes the count:
//!
//! 1. A pass never branches on a node. Survivors are packed together (`pack`), so lanes stay full.
//! 2. Near the bottom, a child also counts as dead if some later row has no safe square, or some
//!    free column is safe in no row. Such a child has no solutions.
//! 3. Lanes are 16 bits wide if the free columns fit, and `narrow` makes them fit. A diagonal that
//!    leaves the lane never comes back. The attacks of queens placed earlier are in each row's
//!    mask.

use fearless_simd::{Level, dispatch, prelude::*, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16};
use queentile_budget::{Meter, Spent};

use super::pack::{BATCH, Nodes, Pack, Queue};
use crate::backtrack;
use crate::open::Open;

/// Looking at all the later rows pays only when they are this few, and most children die.
const LOOK_AHEAD: usize = 8;
/// Passes between two looks at the budget.
const ROUND: u64 = 1 << 12;

/// A row without a queen, and its open squares.
#[derive(Clone, Copy)]
struct Row {
    index: u32,
    open: u64,
}

/// What one thread keeps from count to count.
pub(super) struct Kernel {
    level: Level,
    pace: Pace,
    narrow: Vec<Queue<u16>>,
    wide: Vec<Queue<u32>>,
}

struct Pace {
    meter: Meter,
    passes: u64,
}

impl Kernel {
    pub fn new(level: Level, meter: Meter) -> Self {
        Self { level, pace: Pace { meter, passes: 0 }, narrow: Vec::new(), wide: Vec::new() }
    }

    /// The solutions of `open`, whose side is at most 32.
    pub fn count(&mut self, open: &Open) -> Result<u128, Spent> {
        let (columns, free) = (open.free_columns(), open.free_rows().count());
        if open.is_dead() || (columns.count_ones() as usize) < free {
            return Ok(0);
        } else if free < 3 {
            return Ok(backtrack::count(&open.rows, 0, 0, 0));
        }
        let margin = columns.trailing_zeros();
        let row = |index: usize| Row { index: index as u32, open: open.rows[index] >> margin };
        let rows: Vec<Row> = open.free_rows().map(row).collect();
        let is_narrow = columns >> margin >> u16::BITS == 0 && longest_shift(&rows) < u16::BITS;
        self.count_rows(&rows, is_narrow)
    }

    /// The conditions are constants, so each level compiles only its own two widths.
    fn count_rows(&mut self, rows: &[Row], is_narrow: bool) -> Result<u128, Spent> {
        #[inline(always)]
        fn natively<S: Simd>(
            simd: S,
            kernel: &mut Kernel,
            rows: &[Row],
            is_narrow: bool,
        ) -> Result<u128, Spent> {
            let Kernel { pace, narrow, wide, .. } = kernel;
            if const { S::u8s::LEN == 64 } {
                match is_narrow {
                    true => walk::<S, u16x32<S>>(simd, rows, narrow, pace),
                    false => walk::<S, u32x16<S>>(simd, rows, wide, pace),
                }
            } else if const { S::u8s::LEN == 32 } {
                match is_narrow {
                    true => walk::<S, u16x16<S>>(simd, rows, narrow, pace),
                    false => walk::<S, u32x8<S>>(simd, rows, wide, pace),
                }
            } else {
                match is_narrow {
                    true => walk::<S, u16x8<S>>(simd, rows, narrow, pace),
                    false => walk::<S, u32x4<S>>(simd, rows, wide, pace),
                }
            }
        }
        dispatch!(self.level, simd => natively(simd, self, rows, is_narrow))
    }
}

/// The furthest that a pass moves a diagonal, which must be less than a lane's width.
fn longest_shift(rows: &[Row]) -> u32 {
    let last = rows[rows.len() - 1].index;
    let looking_ahead = last - rows[rows.len().saturating_sub(LOOK_AHEAD + 1)].index;
    rows.windows(2).map(|pair| pair[1].index - pair[0].index).fold(looking_ahead, u32::max)
}

/// Goes down whenever the next queue has a full batch, and up when this one has none. `top` is
/// the first row with nodes left: nothing more will reach it, so it runs on short batches.
#[inline(always)]
fn walk<S: Simd, V: Pack<S>>(
    simd: S,
    rows: &[Row],
    queues: &mut Vec<Queue<V::Element>>,
    pace: &mut Pace,
) -> Result<u128, Spent> {
    queues.resize_with(queues.len().max(rows.len()), || Queue::filled_with(V::narrow(0)));
    queues.iter_mut().for_each(|queue| queue.len = 0);
    let free = rows.iter().fold(0, |all, row| all | row.open);
    let [free, left, right, candidates] =
        [free, 0, 0, rows[0].open].map(|word| V::repeat(simd, word));
    V::store_nodes(Nodes { free, left, right, candidates }, &mut queues[0], 0);
    queues[0].len = 1;

    let last = rows.len() - 1;
    let (mut top, mut depth, mut solutions) = (0, 0, 0);
    while top < last {
        if queues[depth].len < BATCH && depth > top {
            depth -= 1;
            continue;
        } else if queues[depth].len == 0 {
            (top, depth) = (top + 1, top + 1);
            continue;
        }
        let (above, below) = queues.split_at_mut(depth + 1);
        let (parents, children) = (&mut above[depth], &mut below[0]);
        pass::<S, V>(simd, &rows[depth..], parents, children);
        if depth + 1 == last {
            solutions += std::mem::take(&mut children.len) as u128;
        } else {
            depth += 1;
        }
        pace.passes += 1;
        if pace.passes.is_multiple_of(ROUND) {
            pace.meter.spend(ROUND * BATCH as u64)?;
        }
    }
    Ok(solutions)
}

/// One step for the last batch of `parents`, which are in `rows[0]`.
#[inline(always)]
fn pass<S: Simd, V: Pack<S>>(
    simd: S,
    rows: &[Row],
    parents: &mut Queue<V::Element>,
    children: &mut Queue<V::Element>,
) {
    let zero = V::repeat(simd, 0);
    let (gap, next_open) = (rows[1].index - rows[0].index, V::repeat(simd, rows[1].open));
    let later = if rows.len() - 2 <= LOOK_AHEAD { &rows[2..] } else { &[] };
    let mut ahead = [Ahead { apart: 0, open: zero }; LOOK_AHEAD];
    for (slot, row) in ahead.iter_mut().zip(later) {
        *slot = Ahead { apart: row.index - rows[1].index, open: V::repeat(simd, row.open) };
    }
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    V::silence_after(simd, parents);

    // Children are packed a turn late. Their stores go where the look-ahead says, and a processor
    // that does not guess at addresses would hold up the next vector's loads until that was known.
    let mut waiting = Nodes { free: zero, left: zero, right: zero, candidates: zero };
    let mut dead = u32::MAX >> (u32::BITS as usize - V::LEN);
    let (mut kept, mut born) = (start, children.len);
    for i in 0..(end - start).div_ceil(V::LEN) {
        let parent = V::load_nodes(simd, parents, start + i * V::LEN);
        let queen = parent.candidates & (zero - parent.candidates);
        let untried = parent.candidates ^ queen;
        let spent = untried.simd_eq(zero).to_bitmask() as u32;
        kept = V::pack_nodes(Nodes { candidates: untried, ..parent }, spent, parents, kept);

        let free = parent.free ^ queen;
        let (left, right) = ((parent.left | queen) << gap, (parent.right | queen) >> gap);
        let child = Nodes { free, left, right, candidates: free & next_open & !(left | right) };
        let dying = dead_lanes(simd, child, &ahead, later.len());
        born = V::pack_nodes(waiting, dead, children, born);
        (waiting, dead) = (child, dying);
    }
    (parents.len, children.len) = (kept, V::pack_nodes(waiting, dead, children, born));
}

/// A row below the children's: how far below, and its open squares in every lane.
#[derive(Clone, Copy)]
struct Ahead<V> {
    apart: u32,
    open: V,
}

/// The lanes, as bits, whose nodes are seen to have no solution. `rows` is 0, or says how many of
/// `ahead` make up all the later rows: an array of fixed length is unrolled into registers.
#[inline(always)]
fn dead_lanes<S: Simd, V: Pack<S>>(
    simd: S,
    Nodes { free, left, right, candidates }: Nodes<V>,
    ahead: &[Ahead<V>; LOOK_AHEAD],
    rows: usize,
) -> u32 {
    // The least of the rows' words is 0 exactly if one of them is.
    let (mut least, mut reached) = (candidates, candidates);
    for (looked_at, &Ahead { apart, open }) in ahead.iter().enumerate() {
        if looked_at == rows {
            break;
        }
        let safe = free & open & !(left << apart | right >> apart);
        (least, reached) = (least.min(safe), reached | safe);
    }
    let mut is_dead = least.simd_eq(V::repeat(simd, 0));
    if rows > 0 {
        is_dead |= !reached.simd_eq(free);
    }
    is_dead.to_bitmask() as u32
}

/// A board with one queen placed, and some squares closed.
#[cfg(test)]
pub(super) fn scattered(side: u32, seed: u64) -> Open {
    let (mut open, squares) = (Open::empty(side), ::tests::scatter(side, side, seed));
    open.place(squares[0].into());
    squares[1..].iter().for_each(|(row, col)| open.rows[*row as usize] &= !(1 << col));
    open
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(60))]

        #[test]
        fn every_level_and_width_equals_backtracking(side in 4u32..=12, seed: u64) {
            let open = scattered(side, seed);
            let plain = Ok(backtrack::count(&open.rows, 0, 0, 0));
            let rows: Vec<_> = open.free_rows().map(|i| Row { index: i as u32, open: open.rows[i] }).collect();
            let meter = crate::Budget::new().start();
            for level in ::tests::levels() {
                let mut kernel = Kernel::new(level, meter.clone());
                prop_assert_eq!(kernel.count(&open), plain);
                prop_assert_eq!(kernel.count_rows(&rows, false), plain);
            }
            // Any level can run any width, so this tests those of processors with wider vectors.
            let (simd, pace) = (fearless_simd::Fallback::new(), &mut Pace { meter, passes: 0 });
            prop_assert_eq!(walk::<_, u16x32<_>>(simd, &rows, &mut vec![], pace), plain);
            prop_assert_eq!(walk::<_, u16x16<_>>(simd, &rows, &mut vec![], pace), plain);
        }
    }
}
