//! The fast path for sides up to 8, where a board is one word.
//!
//! A target square costs 0 under a queen, at least 1 on a queen's line, and 2 elsewhere. That sum
//! is a floor under the target's distance, and vectors give it for all targets at once. Only the
//! targets whose floor is low enough are matched. A legal plan as long as the least distance is
//! its own proof; when none comes directly, the board is left to `listed`.

use std::sync::OnceLock;

use fearless_simd::{prelude::*, u8x32};
use queentile_board::{Rules, Square};
use smallvec::SmallVec;

use crate::Answer;
use crate::answer::Step;
use crate::listed::targets;
use crate::target::{bits, match_up};

/// Side 8 has the most targets, and they fit in three vectors.
const SLOTS: usize = 96;

pub(crate) struct Tables {
    side: usize,
    words: Vec<u64>,
    /// Row by row, each target's square as a bit.
    rows: [[u8; SLOTS]; 8],
    /// The squares that share a line with each square.
    lines: [u64; 64],
    /// The squares strictly between two on a line.
    between: Box<[[u64; 64]; 64]>,
}

impl Tables {
    #[inline]
    pub fn of(side: u32) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; 8] = [const { OnceLock::new() }; 8];
        TABLES[side as usize - 1].get_or_init(|| Box::new(Self::new(side)))
    }

    fn new(side: u32) -> Self {
        let square = |index: usize| Square::new(index as u32 / 8, index as u32 % 8);
        let on_board = |index: usize| square(index).row().max(square(index).col()) < side;
        let lines: [u64; 64] = std::array::from_fn(|from| {
            (0..64)
                .filter(|&to| on_board(to) && square(from).attacks(square(to)))
                .map(|to| 1 << to)
                .sum()
        });
        let mut between = Box::new([[0; 64]; 64]);
        for (from, to) in (0..64).flat_map(|from| bits(lines[from]).map(move |to| (from, to))) {
            let length = (from / 8).abs_diff(to / 8).max((from % 8).abs_diff(to % 8));
            let stride = from.abs_diff(to) / length;
            between[from][to] = (1..length).map(|i| 1 << (from.min(to) + i * stride)).sum();
        }
        let word = |columns: &[u8]| (0..).zip(columns).map(|(row, col)| 1 << (8 * row + col)).sum();
        let words: Vec<u64> = targets(side).map(word).collect();
        let rows = std::array::from_fn(|row| {
            std::array::from_fn(|slot| words.get(slot).map_or(0, |word| word.to_le_bytes()[row]))
        });
        Self { side: side as usize, words, rows, lines, between }
    }

    /// The answer, if a plan as long as the jump answer comes directly.
    #[inline(always)]
    pub fn solve<S: Simd>(&self, simd: S, queens: u64, rules: Rules) -> Option<Answer> {
        let covered = bits(queens).fold(queens, |all, queen| all | self.lines[queen]);
        let mut floors = [u8x32::splat(simd, 2 * self.side as u8); SLOTS / 32];
        for (row, squares) in self.rows.iter().enumerate() {
            for set in [queens, covered] {
                let set = u8x32::splat(simd, set.to_le_bytes()[row]);
                for (floor, squares) in floors.iter_mut().zip(squares.chunks_exact(32)) {
                    *floor -= (u8x32::from_slice(simd, squares) & set).min(1);
                }
            }
        }
        // Unused slots keep a floor of 2 × side, which is more than any board's distance.
        for limit in floors[0].min(floors[1]).min(floors[2]).reduce_min().. {
            let mut is_jump_answer = false;
            let near = |i: usize| u128::from(floors[i].simd_le(limit).to_bitmask()) << (32 * i);
            let mut slots = near(0) | near(1) | near(2);
            while slots != 0 {
                match self.try_target(queens, slots.trailing_zeros() as usize, limit, rules) {
                    Attempt::Played(answer) => return Some(answer),
                    Attempt::Blocked => is_jump_answer = true,
                    Attempt::TooFar => {}
                }
                slots &= slots - 1;
            }
            if is_jump_answer {
                break;
            }
        }
        None
    }

    /// Plays a largest matching to the target in `slot`, if its distance is `limit`.
    #[inline(always)]
    pub fn try_target(&self, queens: u64, slot: usize, limit: u8, rules: Rules) -> Attempt {
        let target = self.words[slot];
        let (off, empty) = (queens & !target, target & !queens);
        let count = off.count_ones() as usize;
        // Always eight turns, and unused ones are harmless: a loop of `count` turns mispredicts.
        let (mut from, mut reach, mut rest) = ([0; 8], [0; 8], off);
        for (from, reach) in from.iter_mut().zip(&mut reach) {
            *from = rest.trailing_zeros() as usize % 64;
            *reach = self.lines[*from] & empty;
            rest &= rest.wrapping_sub(1);
        }
        let matching = match_up(&reach[..count]);
        if 2 * count - matching.size() > limit.into() {
            return Attempt::TooFar;
        }
        let solid = if rules == Rules::Jump { 0 } else { u64::MAX };
        let (mut board, mut unmatched) = (queens, empty & !matching.used_columns());
        let (mut plan, mut length) = ([[0; 4]; 16], 0);
        let mut waiting = (1u64 << count) - 1;
        while waiting != 0 {
            let before = waiting;
            for i in bits(waiting) {
                let from = from[i % 8];
                let is_clear = |a: usize, b: usize| self.between[a][b % 64] & board & solid == 0;
                let (via, to) = match matching.column_of(i) {
                    Some(to) if is_clear(from, to) => (from, to),
                    Some(_) => continue,
                    None => {
                        let route = |to: usize| {
                            let mut vias = bits(self.lines[from] & self.lines[to] & !board);
                            Some((vias.find(|&via| is_clear(from, via) && is_clear(via, to))?, to))
                        };
                        let Some((via, to)) = bits(unmatched).find_map(route) else { continue };
                        unmatched ^= 1 << to;
                        plan[length % 16] = step(from, via);
                        length += 1;
                        (via, to)
                    }
                };
                plan[length % 16] = step(via, to);
                length += 1;
                board ^= 1 << from | 1 << to;
                waiting ^= 1 << i;
            }
            if waiting == before {
                return Attempt::Blocked;
            }
        }
        let mut columns = [0; 16];
        columns[..8].copy_from_slice(&target.to_le_bytes().map(|row| row.trailing_zeros() as u8));
        let plan = match plan.first_chunk() {
            Some(&short) if length <= 8 => SmallVec::from_buf_and_len(short, length),
            _ => plan[..length].into(),
        };
        let target = SmallVec::from_buf_and_len(columns, self.side);
        Attempt::Played(Answer { plan, target, lower_bound: limit, jump_moves: Some(limit) })
    }
}

pub(crate) enum Attempt {
    Played(Answer),
    Blocked,
    TooFar,
}

#[inline(always)]
fn step(from: usize, to: usize) -> Step {
    [from / 8, from % 8, to / 8, to % 8].map(|at| at as u8)
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use proptest::prelude::*;
    use queentile_board::Board;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(2000))]

        #[test]
        fn every_level_finds_the_least_distance(side in 4u32..=8, within in 3u32..=16, seed: u64) {
            let board = Board::new(side, ::tests::scatter(side, within.min(side), seed)).unwrap();
            let solve = |level| dispatch!(level, simd => Tables::of(side).solve(simd, board.word().unwrap(), Rules::Chess));
            let answers: Vec<_> = ::tests::levels().into_iter().map(solve).collect();
            prop_assert!(answers.iter().all(|answer| *answer == answers[0]));
            if let Some(answer) = &answers[0] {
                prop_assert_eq!(Some(answer.moves() as u8), crate::listed::distances(&board).into_iter().min());
            }
        }
    }
}
