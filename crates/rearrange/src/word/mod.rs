//! The fast path for sides up to 8, where a board is one word.
//!
//! A target square costs 0 under a queen, at least 1 on a queen's line, and 2 elsewhere. That sum
//! is a floor under the target's distance, and vectors give it for all targets at once. Only the
//! targets whose floor is low enough are matched. A legal plan as long as the least distance is
//! its own proof; when none comes directly, the board is left to `listed`.

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use fearless_simd::{prelude::*, u8x32, u64x4};
use queentile_board::{Rules, Square};
use queentile_matching::{Matching, bits};

use crate::Answer;
use crate::answer::ShortPlan;
use crate::listed::targets;

/// Side 8 has the most targets, and they fit in three vectors.
const SLOTS: usize = 96;

pub(crate) struct Tables {
    side: usize,
    words: Vec<u64>,
    /// Row by row, the column of each target's square.
    columns: [[u8; SLOTS]; 8],
    /// What each target costs if nothing is saved. Unused slots are never the least.
    ceilings: [u8; SLOTS],
    /// Each set of eight bits, as eight bytes.
    spread: [u64; 256],
    /// The squares that share a line with each square.
    lines: [u64; 64],
    /// The same for every set of squares in each row.
    row_lines: [[u64; 256]; 8],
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
        let columns = std::array::from_fn(|row| {
            std::array::from_fn(|slot| {
                targets(side).nth(slot).and_then(|t| t.get(row).copied()).unwrap_or(0)
            })
        });
        let ceilings =
            std::array::from_fn(|slot| if slot < words.len() { 2 * side as u8 } else { u8::MAX });
        let spread = std::array::from_fn(|set| {
            u64::from_ne_bytes(std::array::from_fn(|bit| (set >> bit & 1) as u8))
        });
        let row_lines = std::array::from_fn(|row| {
            std::array::from_fn(|set| {
                bits(set as u64).fold(0, |all, col| all | lines[8 * row + col])
            })
        });
        Self { side: side as usize, words, columns, ceilings, spread, lines, row_lines, between }
    }

    #[inline(always)]
    pub fn floors<S: Simd>(&self, simd: S, queens: u64) -> Floors<S> {
        let covered = (0..8).fold(queens, |all, row| {
            all | self.row_lines[row][usize::from(queens.to_le_bytes()[row])]
        });
        let mut floors =
            [0, 32, 64].map(|first| u8x32::from_slice(simd, &self.ceilings[first..][..32]));
        for (row, columns) in self.columns.iter().enumerate() {
            // A byte for each square of the row: the moves that it saves on 2.
            let [stays, reached] =
                [queens, covered].map(|set| self.spread[usize::from(set.to_le_bytes()[row])]);
            let savings = u64x4::splat(simd, stays + reached).to_bytes();
            for (floor, columns) in floors.iter_mut().zip(columns.chunks_exact(32)) {
                *floor -= savings.swizzle_dyn_within_blocks(u8x32::from_slice(simd, columns));
            }
        }
        let least = floors[0].min(floors[1]).min(floors[2]).reduce_min();
        Floors { floors, least, lowest: at_most(&floors, least) }
    }

    /// The answer, if a plan as long as the jump answer comes directly.
    #[inline(always)]
    pub fn solve<S: Simd>(&self, queens: u64, floors: &Floors<S>, rules: Rules) -> Option<Answer> {
        let (mut limit, mut slots) = (floors.least, floors.lowest);
        loop {
            let mut is_jump_answer = false;
            while slots != 0 {
                match self.try_target(queens, slots.trailing_zeros() as usize, limit, rules) {
                    Attempt::Played(answer) => return Some(answer),
                    Attempt::Blocked => is_jump_answer = true,
                    Attempt::TooFar => {}
                }
                slots &= slots - 1;
            }
            if is_jump_answer {
                return None;
            }
            limit += 1;
            slots = at_most(&floors.floors, limit);
        }
    }

    /// Plays a largest matching to the target in `slot`, if its distance is `limit`.
    #[inline(always)]
    pub fn try_target(&self, queens: u64, slot: usize, limit: u8, rules: Rules) -> Attempt {
        let target = self.words[slot];
        if (queens & !target).count_ones() <= 6 {
            self.play::<6>(queens, target, limit, rules)
        } else {
            self.play::<8>(queens, target, limit, rules)
        }
    }

    /// At most `MOST` queens are off the target.
    #[inline(always)]
    fn play<const MOST: usize>(
        &self,
        queens: u64,
        target: u64,
        limit: u8,
        rules: Rules,
    ) -> Attempt {
        let (off, empty) = (queens & !target, target & !queens);
        let count = off.count_ones() as usize;
        // Always `MOST` turns, and unused ones are harmless: a loop of `count` turns mispredicts.
        let (mut from, mut reach, mut rest) = ([0; MOST], [0; MOST], off);
        for (from, reach) in from.iter_mut().zip(&mut reach) {
            *from = rest.trailing_zeros() as usize % 64;
            *reach = select_unpredictable(rest == 0, 0, self.lines[*from] & empty);
            rest &= rest.wrapping_sub(1);
        }
        let mut matching = Matching::default();
        let Ok(()) = matching.rematch(&reach) else { return Attempt::Blocked };
        let distance = (2 * count - matching.size()) as u8;
        if distance > limit {
            return Attempt::TooFar;
        }
        let solid = if rules == Rules::Jump { 0 } else { u64::MAX };
        let (mut board, mut unmatched) = (queens, empty & !matching.used_columns());
        let mut plan = ShortPlan::default();
        let mut waiting = (1u64 << count) - 1;
        // The single moves that are clear at once are most of the plan, and need no branch.
        for (i, &from) in from.iter().enumerate() {
            let to = matching.column_of(i).unwrap_or(64);
            let plays = (to < 64) & (self.between[from][to % 64] & board & solid == 0);
            plan = select_unpredictable(plays, plan.then(from, to), plan);
            board ^= select_unpredictable(plays, 1 << from | 1 << (to % 64), 0);
            waiting ^= u64::from(plays) << i;
        }
        while waiting != 0 {
            let before = waiting;
            for i in bits(waiting) {
                let from = from[i];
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
                        plan = plan.then(from, via);
                        (via, to)
                    }
                };
                plan = plan.then(via, to);
                board ^= 1 << from | 1 << to;
                waiting ^= 1 << i;
            }
            if waiting == before {
                return Attempt::Blocked;
            }
        }
        if distance > ShortPlan::MOST_MOVES {
            return Attempt::Blocked;
        }
        Attempt::Played(Answer::from_words(plan, distance, target, self.side as u8))
    }
}

/// A floor under the distance to each target.
#[derive(Clone, Copy)]
pub(crate) struct Floors<S: Simd> {
    floors: [u8x32<S>; SLOTS / 32],
    least: u8,
    /// The slots that have the least.
    lowest: u128,
}

#[inline(always)]
fn at_most<S: Simd>(floors: &[u8x32<S>; SLOTS / 32], limit: u8) -> u128 {
    let [low, middle, high] = floors;
    u128::from(low.simd_le(limit).to_bitmask() | middle.simd_le(limit).to_bitmask() << 32)
        | u128::from(high.simd_le(limit).to_bitmask()) << 64
}

pub(crate) enum Attempt {
    Played(Answer),
    Blocked,
    TooFar,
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
            let (tables, word) = (Tables::of(side), board.word().unwrap());
            let solve = |level| dispatch!(level, simd => tables.solve(word, &tables.floors(simd, word), Rules::Chess));
            let answers: Vec<_> = ::tests::levels().into_iter().map(solve).collect();
            prop_assert!(answers.iter().all(|answer| *answer == answers[0]));
            if let Some(answer) = &answers[0] {
                prop_assert_eq!(Some(answer.moves() as u8), crate::listed::distances(&board).into_iter().min());
            }
        }
    }
}
