//! The method of `classic`, in vector lanes. rayon still shares the targets among threads.
//!
//! One DP is too little work for a thread, so a task runs 64 at once. They are either one target
//! against a block of boards, or many targets against one board. For a block:
//!
//! ```text
//! work out the cost from every square to each queen of each board, once
//! for each of this task's targets:
//!     its matrix is the rows of costs for its squares
//!     run the whole subset DP in every lane, and keep each board's least cost
//! ```
//!
//! That matrix is the transpose of the one in `classic`, so it has the same least cost.

use bit_iter::BitIter;
use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use queentile_board::{Board, Square};
use queentile_budget::{Meter, Spent};
use queentile_matching::Lanes;
use rayon::prelude::*;

use crate::listed::columns;
use crate::{jump_cost, word};

const WIDTH: usize = Lanes::WIDTH;
/// The boards in one task: enough to pay for setting up its lanes.
const RUN: usize = 8 * WIDTH;

/// A board's least cost, and the first target that has it. The cost is in the high byte and the
/// target's index in the low byte, so the minimum does not depend on which thread finishes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Nearest(u16);

impl Nearest {
    const UNKNOWN: Self = Self(u16::MAX);

    /// Sides up to 8 have fewer than 256 targets.
    #[inline(always)]
    pub fn new(cost: u32, target: usize) -> Self {
        Self((cost as u16) << 8 | target as u16)
    }

    pub fn cost(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub fn target(self) -> usize {
        usize::from(self.0 as u8)
    }
}

/// One byte for each board of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bytes([u8; WIDTH]);

fn lanes(side: usize) -> Lanes {
    Lanes::new(side).expect("listed sides fit the lanes")
}

/// The nearest target of each board. They have one side, which is at most 8, and as many queens.
pub(crate) fn nearest_targets(level: Level, boards: &[Board]) -> Vec<Nearest> {
    let side = boards[0].side();
    let size = side as usize;
    let targets: Vec<(usize, &[u8])> = columns(side).chunks(size).enumerate().collect();
    let share = targets.len().div_ceil(rayon::current_num_threads());
    let of_run = |boards: &[Board]| {
        let shares = targets.par_chunks(share).map(|share| against(level, size, boards, share));
        shares.reduce_with(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect())
    };
    let runs: Vec<_> = boards.par_chunks(RUN).map(of_run).collect();
    runs.into_iter().flatten().flatten().collect()
}

/// The nearest of some numbered targets, for each board.
fn against(
    level: Level,
    size: usize,
    boards: &[Board],
    targets: &[(usize, &[u8])],
) -> Vec<Nearest> {
    let (mut lanes, mut costs) = (lanes(size), vec![Bytes([0; WIDTH]); size * size * size]);
    let mut nearest = Vec::with_capacity(boards.len());
    for block in boards.chunks(WIDTH) {
        let mut best = [Nearest::UNKNOWN; WIDTH];
        dispatch!(level, simd => {
            set_costs(simd, size, block, &mut costs);
            for &(index, target) in targets {
                for (row, &col) in target.iter().enumerate() {
                    let to_queens = &costs[(row * size + usize::from(col)) * size..][..size];
                    for (queen, cost) in to_queens.iter().enumerate() {
                        *lanes.cell_mut(row, queen) = cost.0;
                    }
                }
                let totals = lanes.least_costs();
                for lane in 0..WIDTH {
                    best[lane] = Nearest(best[lane].0.min(Nearest::new(totals[lane], index).0));
                }
            }
        });
        nearest.extend_from_slice(&best[..block.len()]);
    }
    nearest
}

/// For each square in reading order, its [`jump_cost`] to each queen of the boards of `block`.
#[inline(always)]
fn set_costs<S: Simd>(simd: S, size: usize, block: &[Board], costs: &mut [Bytes]) {
    let mut squares = [Bytes([0; WIDTH]); 8];
    for (lane, board) in block.iter().enumerate() {
        squares
            .iter_mut()
            .zip(BitIter::from(word::of(board)))
            .for_each(|(queen, at)| queen.0[lane] = at as u8);
    }
    for (queen, squares) in squares[..size].iter().enumerate() {
        let squares = u8x64::from_slice(simd, &squares.0);
        let (rows, cols) = (squares >> 3, squares & 7);
        for row in 0..size {
            for col in 0..size {
                // Differences wrap, but are zero exactly when they should be.
                let (down, across) = (rows - row as u8, cols - col as u8);
                let off_line = down.min(across).min(down - across).min(down + across);
                let cost = (down | across).min(1) + off_line.min(1);
                cost.store_slice(&mut costs[(row * size + col) * size + queen].0);
            }
        }
    }
}

/// The cost of every target for one board.
pub(crate) fn distances(board: &Board, meter: &Meter) -> Result<Vec<u8>, Spent> {
    let size = board.side() as usize;
    let queens: Vec<Square> = board.queens().collect();
    // Listing the targets takes most of a second at side 14, and cannot be stopped.
    meter.clone().check()?;
    let columns = columns(board.side());
    let mut distances = vec![0; columns.len() / size];
    let share = distances.len().div_ceil(rayon::current_num_threads()).min(WIDTH);
    let of_share = |lanes: &mut Lanes, (targets, distances): (&[u8], &mut [u8])| {
        for (i, &queen) in queens.iter().enumerate() {
            for row in 0..size {
                for (cost, target) in lanes.cell_mut(i, row).iter_mut().zip(targets.chunks(size)) {
                    *cost = jump_cost(queen, Square::new(row as u32, target[row].into())) as u8;
                }
            }
        }
        distances.iter_mut().zip(lanes.least_costs()).for_each(|(to, cost)| *to = cost as u8);
        meter.clone().spend((size as u64) << size)
    };
    let shares = columns.par_chunks(share * size).zip(distances.par_chunks_mut(share));
    shares.try_for_each_init(|| lanes(size), of_share)?;
    Ok(distances)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{classic, listed};

    #[test]
    fn every_level_equals_the_classic_method() {
        for side in 4..=8 {
            let boards: Vec<_> = (0..if side == 6 { 2 * RUN as u64 + 1 } else { 100 })
                .map(|seed| Board::new(side, ::tests::scatter(side, side, seed)).unwrap())
                .collect();
            let nearest = |board| {
                let (cost, target) = classic::nearest_target(board).unwrap();
                Nearest::new(cost, listed::index_of(&target))
            };
            let plain: Vec<_> = boards.iter().map(nearest).collect();
            for level in ::tests::levels() {
                assert_eq!(nearest_targets(level, &boards), plain);
            }
        }
    }
}
