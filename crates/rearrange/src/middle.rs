//! The fast path for sides 9 to 13, which have up to 73,712 targets.
//!
//! This uses the quick bounds of `word`. A row still fits in one shuffle of 16 bytes, so one
//! instruction serves 32 targets.
//!
//! ```text
//! take the quick bound of every target
//! for each limit, from the least bound up:
//!     for each target whose bound is the limit:
//!         replace its bound by its true jump distance, from a matching
//!         if that is the limit, and its moves can be played: return them
//!     if a target cost the limit but was blocked: leave the board to `listed`
//! ```
//!
//! A target that costs more than the limit now has a higher bound, so it comes up again when the
//! limit reaches its cost. The first targets that cost the limit are therefore the nearest ones.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};
use queentile_board::{Board, Rules};
use queentile_budget::Budget;
use queentile_matching::Matching;

use crate::target::Target;
use crate::{Answer, MoveCount, listed, play};

/// At the next side, listing the targets takes far longer than a search for one board.
pub(crate) const MAX_SIDE: u32 = 13;

/// Solves a board of one of these sides, which has as many queens.
pub(crate) fn solve(level: Level, board: &Board, rules: Rules, budget: &Budget) -> Answer {
    let play = |near: Near| {
        let plan = play::direct(board, &Target::new(near.columns), rules)?;
        Some(Answer::new(&plan, near.columns, near.moves.into(), Some(near.moves.into())))
    };
    // The budget starts only with the search. So the first board of a side, which waits for the
    // list, gets the same answer as a later one.
    try_nearest(level, board, play)
        .unwrap_or_else(|bounds| listed::solve(board, &bounds, rules, &mut budget.start()))
}

/// The numbers of [`solve`]. If no queen needs two moves, the manual's claim shows that a plan
/// exists, so none is made.
pub(crate) fn count(level: Level, board: &Board, rules: Rules, budget: &Budget) -> MoveCount {
    let mut doubtful = Vec::new();
    let by_claim = try_nearest(level, board, |near| {
        doubtful.push(near);
        (near.need_two == 0).then_some(near)
    });
    let is_clear = |near: &Near| play::direct(board, &Target::new(near.columns), rules).is_some();
    match by_claim.ok().or_else(|| doubtful.into_iter().find(is_clear)) {
        Some(near) => MoveCount::exactly(near.moves),
        None => MoveCount::from(&solve(level, board, rules, budget)),
    }
}

/// A target, and how far it is from a board if queens may jump.
#[derive(Clone, Copy)]
struct Near {
    columns: &'static [u8],
    moves: u8,
    /// The fewest queens that need two moves.
    need_two: u8,
}

/// Gives `attempt` each of the nearest targets, in lexicographic order, until it succeeds. If it
/// never does, the error has the bounds that [`listed::solve`] needs.
fn try_nearest<T>(
    level: Level,
    board: &Board,
    mut attempt: impl FnMut(Near) -> Option<T>,
) -> Result<T, Vec<u8>> {
    let (side, columns) = (board.side() as usize, listed::columns(board.side()));
    let squares = Squares::of(board);
    let (mut bounds, mut limit) = squares.quick_bounds(level, board.side());
    loop {
        let (mut start, mut is_limit_met) = (0, false);
        while let Some(found) = memchr::memchr(limit, &bounds[start..]) {
            let slot = start + found;
            let near = squares.measure(&columns[slot * side..][..side]);
            (bounds[slot], start) = (near.moves, slot + 1);
            if near.moves == limit {
                is_limit_met = true;
                if let Some(success) = attempt(near) {
                    return Ok(success);
                }
            }
        }
        if is_limit_met {
            return Err(bounds);
        }
        limit += 1;
    }
}

/// For each 32 targets of `side`, row by row, the columns of their squares. The last block is
/// filled up with the first targets.
fn blocks(side: u32) -> &'static [[u8; 32]] {
    static BLOCKS: [OnceLock<Vec<[u8; 32]>>; MAX_SIDE as usize] = [const { OnceLock::new() }; _];
    BLOCKS[side as usize - 1].get_or_init(|| {
        let (targets, side) = (listed::targets(side), side as usize);
        let slots = targets.len().next_multiple_of(32);
        let mut blocks = vec![[0; 32]; slots / 32 * side];
        for (slot, target) in (0..slots).zip(targets.cycle()) {
            for (block, &col) in blocks[slot / 32 * side..].iter_mut().zip(target) {
                block[slot % 32] = col;
            }
        }
        blocks
    })
}

/// One board, square by square.
struct Squares {
    /// How much less than 2 moves the square may cost.
    savings: [[u8; 16]; MAX_SIDE as usize],
    /// The queens on it or in line with it. Each queen has one bit.
    comers: [[u16; 16]; MAX_SIDE as usize],
}

impl Squares {
    fn of(board: &Board) -> Self {
        let mut squares = Self { savings: [[0; 16]; _], comers: [[0; 16]; _] };
        let (mut rows, mut cols, mut falling, mut rising) = ([0; 16], [0; 16], [0; 32], [0; 32]);
        for (number, queen) in board.queens().enumerate() {
            let (row, col) = (queen.row() as usize, queen.col() as usize);
            squares.savings[row][col] = 1;
            rows[row] |= 1 << number;
            cols[col] |= 1 << number;
            falling[16 - row + col] |= 1 << number;
            rising[row + col] |= 1 << number;
        }
        for row in 0..MAX_SIDE as usize {
            for col in 0..16 {
                let comers = rows[row] | cols[col] | falling[16 - row + col] | rising[row + col];
                squares.comers[row][col] = comers;
                squares.savings[row][col] += u8::from(comers != 0);
            }
        }
        squares
    }

    /// The quick bound of each target of `side`, and the least of them.
    fn quick_bounds(&self, level: Level, side: u32) -> (Vec<u8>, u8) {
        let blocks = blocks(side).chunks_exact(side as usize);
        let mut bounds = Vec::with_capacity(32 * blocks.len());
        let least = dispatch!(level, simd => {
            let ceiling = u8x32::splat(simd, 2 * side as u8);
            let mut least = ceiling;
            for block in blocks {
                let mut bound = ceiling;
                for (savings, columns) in self.savings.iter().zip(block) {
                    let savings = u8x32::block_splat(u8x16::from_slice(simd, savings));
                    bound -= savings.swizzle_dyn_within_blocks(u8x32::from_slice(simd, columns));
                }
                least = least.min(bound);
                bounds.extend_from_slice(bound.as_slice());
            }
            least.reduce_min()
        });
        bounds.truncate(listed::targets(side).len());
        (bounds, least)
    }

    /// Finds the jump distance to a target, by a matching.
    fn measure(&self, columns: &'static [u8]) -> Near {
        let (mut comers, mut off) = ([0; MAX_SIDE as usize], 0);
        for (row, &col) in columns.iter().enumerate() {
            // A queen that is on the target is in line with none of its other squares.
            comers[off] = self.comers[row][usize::from(col)].into();
            off += usize::from(self.savings[row][usize::from(col)] < 2);
        }
        let matching = Matching::new(&comers[..off]).expect("there are at most 13 rows");
        let need_two = (off - matching.size()) as u8;
        Near { columns, moves: off as u8 + need_two, need_two }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_equals_the_plain_method() {
        let budget = &Budget::new();
        for (side, boards) in [(9, 300), (10, 100), (11, 20), (12, 4), (13, 2)] {
            for seed in 0..boards {
                let within = if seed % 2 == 0 { side } else { 4 + seed % 5 };
                let board = Board::new(side, ::tests::scatter(side, within, seed.into())).unwrap();
                let distances = listed::distances(&board);
                for rules in [Rules::Chess, Rules::Jump] {
                    let plain = listed::solve(&board, &distances, rules, &mut budget.start());
                    for level in ::tests::levels() {
                        assert_eq!(solve(level, &board, rules, budget), plain, "{board:?}");
                        assert_eq!(count(level, &board, rules, budget), (&plain).into());
                    }
                }
            }
        }
    }
}
