//! The number of moves alone for sides 9 to 13, which have up to 73,712 targets.
//!
//! This uses the quick bounds of `word`. A row still fits in one shuffle of 16 bytes, so one
//! instruction serves 32 targets.
//!
//! ```text
//! take the quick bound of every target
//! for each limit, from the least bound up:
//!     for each target whose bound is the limit:
//!         replace its bound by its true jump distance, from a matching
//!         if that is the limit, and no queen needs two moves: the answer is the limit
//!     if some targets cost the limit: try to play their moves, and stop
//! ```
//!
//! A target that costs more than the limit now has a higher bound, so it comes up again when the
//! limit reaches its cost.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};
use queentile_board::{Board, Rules};
use queentile_matching::Matching;

use crate::target::Target;
use crate::{listed, play};

const MIN_SIDE: u32 = 9;
pub(crate) const MAX_SIDE: u32 = 13;
const SIDES: usize = (MAX_SIDE - MIN_SIDE + 1) as usize;

/// For each side, listing its targets takes about as long as solving this many boards without them.
const BOARDS_THAT_PAY: [usize; SIDES] = [1, 1, 3, 8, 32];

static BOARDS_SEEN: [AtomicUsize; SIDES] = [const { AtomicUsize::new(0) }; _];
static LISTS: [OnceLock<TargetList>; SIDES] = [const { OnceLock::new() }; _];

/// The targets of one side.
pub(crate) struct TargetList {
    side: usize,
    columns: &'static [u8],
    /// For each 32 targets, row by row, the columns of their squares.
    blocks: Vec<[u8; 32]>,
}

/// One board, square by square.
struct Squares {
    /// How much less than 2 moves the square may cost.
    savings: [[u8; 16]; MAX_SIDE as usize],
    /// The queens on it or in line with it. Each queen has one bit.
    comers: [[u16; 16]; MAX_SIDE as usize],
}

impl TargetList {
    /// Counts `boards` more boards of this side, and builds its list once there have been enough.
    /// Earlier batches count too, so a caller that has one board at a time also gains.
    pub fn expect(side: u32, boards: usize) {
        if (MIN_SIDE..=MAX_SIDE).contains(&side) {
            let index = (side - MIN_SIDE) as usize;
            let seen = BOARDS_SEEN[index].fetch_add(boards, Relaxed).saturating_add(boards);
            if seen >= BOARDS_THAT_PAY[index] {
                LISTS[index].get_or_init(|| Self::new(side));
            }
        }
    }

    /// The list for `side`, if it has been built.
    pub fn of(side: u32) -> Option<&'static Self> {
        LISTS.get(side.checked_sub(MIN_SIDE)? as usize)?.get()
    }

    fn new(side: u32) -> Self {
        let (columns, side) = (listed::columns(side), side as usize);
        let mut blocks = vec![[0; 32]; columns.len().div_ceil(32 * side) * side];
        for (slot, target) in columns.chunks(side).enumerate() {
            for (block, &col) in blocks[slot / 32 * side..].iter_mut().zip(target) {
                block[slot % 32] = col;
            }
        }
        Self { side, columns, blocks }
    }

    /// The fewest moves, if that equals the jump answer and no search is needed to prove it.
    /// `board` has this side, and as many queens.
    pub fn count(&self, level: Level, board: &Board, rules: Rules) -> Option<u8> {
        let squares = Squares::of(board);
        let mut bounds = self.quick_bounds(level, &squares);
        let (mut limit, mut nearest) = (bounds.iter().copied().min()?, Vec::new());
        loop {
            let mut start = 0;
            while let Some(found) = memchr::memchr(limit, &bounds[start..]) {
                let slot = start + found;
                let target = &self.columns[slot * self.side..][..self.side];
                let (off, need_two) = squares.moves_to(target);
                (bounds[slot], start) = (off + need_two, slot + 1);
                if bounds[slot] == limit && need_two == 0 {
                    return Some(limit);
                } else if bounds[slot] == limit {
                    nearest.push(target);
                }
            }
            if !nearest.is_empty() {
                let is_clear = |target| play::direct(board, &Target::new(target), rules).is_some();
                return nearest.into_iter().any(is_clear).then_some(limit);
            }
            limit += 1;
        }
    }

    fn quick_bounds(&self, level: Level, squares: &Squares) -> Vec<u8> {
        let mut bounds = Vec::with_capacity(self.blocks.len() / self.side * 32);
        dispatch!(level, simd => for block in self.blocks.chunks_exact(self.side) {
            let mut bound = u8x32::splat(simd, 2 * self.side as u8);
            for (savings, columns) in squares.savings.iter().zip(block) {
                let savings = u8x32::block_splat(u8x16::from_slice(simd, savings));
                bound -= savings.swizzle_dyn_within_blocks(u8x32::from_slice(simd, columns));
            }
            bounds.extend_from_slice(bound.as_slice());
        });
        bounds.truncate(self.columns.len() / self.side);
        bounds
    }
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

    /// The number of queens that are off `target`, and the fewest of them that need two moves.
    fn moves_to(&self, target: &[u8]) -> (u8, u8) {
        let (mut comers, mut off) = ([0; MAX_SIDE as usize], 0);
        for (row, &col) in target.iter().enumerate() {
            // A queen that is on the target is in line with none of its other squares.
            comers[off] = self.comers[row][usize::from(col)].into();
            off += usize::from(self.savings[row][usize::from(col)] < 2);
        }
        let matching = Matching::new(&comers[..off]).expect("there are at most 13 rows");
        (off as u8, (off - matching.size()) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_equals_the_plain_method_and_leaves_few_boards() {
        let (meter, mut left) = (&mut crate::Budget::new().start(), 0);
        for (side, boards) in [(9, 300), (10, 100), (11, 20), (12, 4), (13, 2)] {
            let list = TargetList::new(side);
            for seed in 0..boards {
                let within = if seed % 2 == 0 { side } else { 4 + seed % 5 };
                let board = Board::new(side, ::tests::scatter(side, within, seed.into())).unwrap();
                let plain = listed::solve(&board, &listed::distances(&board), Rules::Chess, meter);
                let jump = plain.jump_moves().map(|jump| jump as u8);
                for level in ::tests::levels() {
                    assert_eq!(list.count(level, &board, Rules::Jump), jump, "{board:?}");
                    match list.count(level, &board, Rules::Chess) {
                        Some(moves) => assert_eq!(u32::from(moves), plain.moves(), "{board:?}"),
                        None => left += 1,
                    }
                }
            }
        }
        assert!(left < 5 * ::tests::levels().len(), "{left} boards were left");
    }
}
