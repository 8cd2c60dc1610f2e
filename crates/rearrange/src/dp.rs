//! The classic method: the subset DP against every target, with rayon across the targets.
//!
//! One DP is too little work for a thread, so a task runs 64 in vector lanes: one target against
//! many boards, or many targets against one board.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use queentile_board::{Board, Square};
use queentile_matching::Lanes;
use rayon::prelude::*;

use crate::budget::{Budget, Spent};
use crate::jump_cost;
use crate::listed::columns;

const WIDTH: usize = Lanes::WIDTH;

fn lanes(side: usize) -> Lanes {
    Lanes::new(side).expect("listed sides fit the lanes")
}

/// [`jump_cost`] from each queen of a block of boards to each square of `target`.
#[inline(always)]
fn set_costs<S: Simd>(simd: S, block: &[[[u8; WIDTH]; 2]], target: &[u8], lanes: &mut Lanes) {
    for (queen, [rows, cols]) in block.iter().enumerate() {
        let (rows, cols) = (u8x64::from_slice(simd, rows), u8x64::from_slice(simd, cols));
        for (row, &col) in (0u8..).zip(target) {
            // Differences wrap, but are zero exactly when they should be.
            let (down, across) = (rows - row, cols - col);
            let off_line = down.min(across).min(down - across).min(down + across);
            ((down | across).min(1) + off_line.min(1))
                .store_slice(lanes.cell_mut(queen, row.into()));
        }
    }
}

/// For each board, all of one `side`: the least cost, and the first target that has it.
pub(crate) fn nearest_targets(level: Level, side: u32, boards: &[&Board]) -> Vec<(u8, usize)> {
    let size = side as usize;
    // For each block of boards and each queen: its rows, and its columns.
    let mut blocks = vec![[[0; WIDTH]; 2]; boards.len().div_ceil(WIDTH) * size];
    blocks.par_chunks_mut(size).zip(boards.par_chunks(WIDTH)).for_each(|(block, boards)| {
        for (lane, board) in boards.iter().enumerate() {
            for ([rows, cols], queen) in block.iter_mut().zip(board.queens()) {
                (rows[lane], cols[lane]) = (queen.row() as u8, queen.col() as u8);
            }
        }
    });
    // A cost above a target's index, so that the least is the same for any number of threads.
    let unset = || vec![u32::MAX; boards.len()];
    let against_target = |(mut lanes, mut best): (Lanes, Vec<u32>),
                          (index, target): (usize, &[u8])| {
        for (block, best) in blocks.chunks(size).zip(best.chunks_mut(WIDTH)) {
            dispatch!(level, simd => set_costs(simd, block, target, &mut lanes));
            for (best, cost) in best.iter_mut().zip(lanes.least_costs()) {
                *best = (*best).min(cost << 24 | index as u32);
            }
        }
        (lanes, best)
    };
    let best = columns(side)
        .par_chunks(size)
        .enumerate()
        .fold(|| (lanes(size), unset()), against_target)
        .map(|(_, best)| best)
        .reduce(unset, |a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect());
    best.into_iter().map(|best| ((best >> 24) as u8, best as usize % (1 << 24))).collect()
}

/// The cost of every target for one board.
pub(crate) fn distances(board: &Board, budget: Budget) -> Result<Vec<u8>, Spent> {
    let size = board.side() as usize;
    let queens: Vec<Square> = board.queens().collect();
    let columns = columns(board.side());
    let mut distances = vec![0; columns.len() / size];
    let blocks = columns.par_chunks(WIDTH * size).zip(distances.par_chunks_mut(WIDTH));
    blocks.with_min_len(2).try_for_each_init(
        || lanes(size),
        |lanes, (targets, distances)| {
            for (i, &queen) in queens.iter().enumerate() {
                for row in 0..size {
                    for (cost, target) in
                        lanes.cell_mut(i, row).iter_mut().zip(targets.chunks(size))
                    {
                        *cost = jump_cost(queen, Square::new(row as u32, target[row].into())) as u8;
                    }
                }
            }
            distances.iter_mut().zip(lanes.least_costs()).for_each(|(to, cost)| *to = cost as u8);
            if size > 8 && budget.is_late() { Err(Spent) } else { Ok(()) }
        },
    )?;
    Ok(distances)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_equals_the_matchings() {
        for side in 4..=8 {
            let boards: Vec<_> = (0..100)
                .map(|seed| Board::new(side, ::tests::scatter(side, side, seed)).unwrap())
                .collect();
            let nearest =
                |board| crate::listed::distances(board).into_iter().zip(0..).min().unwrap();
            let plain: Vec<_> = boards.iter().map(nearest).collect();
            for level in ::tests::levels() {
                assert_eq!(nearest_targets(level, side, &boards.iter().collect::<Vec<_>>()), plain);
            }
        }
    }
}
