//! The fast path for sides up to 8, where a board is one word with bit `8 * row + col` for a queen.
//!
//! A target's square costs 0 under a queen, at least 1 on a queen's line, and 2 elsewhere. The sum
//! is a *floor* under the target's jump distance: it is too low only where two squares count on
//! the same queen.
//!
//! ```text
//! take the floor of every target at once, in vectors              (`floors`)
//! limit = the least floor
//! loop:
//!     for each target whose floor is at most the limit:
//!         match its empty squares to queens on their lines        (`attempt`)
//!         if it costs the limit, and its moves can be played: return them
//!     if one cost the limit but was blocked: leave the board to `listed`
//!     limit += 1
//! ```
//!
//! For `a4 b4 c1 d3`, the target `b4 d3 a2 c1` has three squares under queens and a2 on a4's line,
//! so its floor is 1; the other target's is 4. The matching sends a4 to a2, nothing is in the way,
//! and the answer is 1.
//!
//! The limit rises only when every target is known to cost more, so it never passes the jump
//! answer, and no legal plan is shorter than that. A plan as long as the limit is therefore its
//! own proof, and as long as the one that `listed` would find.

mod attempt;
mod floors;
mod tables;

use fearless_simd::Simd;
use queentile_board::Rules;

pub(crate) use self::attempt::Attempt;
pub(crate) use self::floors::Candidates;
pub(crate) use self::tables::Tables;
use crate::Answer;

impl Tables {
    /// The answer, if a plan as long as the jump answer comes directly. `near` is what
    /// [`lowest`](Self::lowest) gave for these queens.
    #[inline(always)]
    pub fn solve<S: Simd>(
        &self,
        simd: S,
        queens: u64,
        mut near: Candidates,
        rules: Rules,
    ) -> Option<Answer> {
        loop {
            let mut is_jump_answer = false;
            while let Some(slot) = near.take_first() {
                match self.try_target(queens, slot, near.limit, rules) {
                    Attempt::Played(answer) => return Some(answer),
                    Attempt::Blocked => is_jump_answer = true,
                    Attempt::TooFar => {}
                }
            }
            if is_jump_answer {
                return None;
            }
            near = self.at_most(simd, queens, near.limit + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use queentile_board::Board;

    use super::*;
    use crate::listed;

    #[test]
    fn every_level_finds_the_least_distance_of_nearly_every_board() {
        const BOARDS: u32 = 2000;
        let mut answered = 0;
        for i in 0..BOARDS {
            let side = 4 + i % 5;
            let board =
                Board::new(side, ::tests::scatter(side, side.min(3 + i % 14), i.into())).unwrap();
            let (tables, word) = (Tables::of(side), board.word().unwrap());
            let solve = |level| dispatch!(level, simd => tables.solve(simd, word, tables.lowest(simd, word), Rules::Chess));
            let answers: Vec<_> = ::tests::levels().into_iter().map(solve).collect();
            assert!(answers.iter().all(|answer| *answer == answers[0]));
            let distances = listed::distances(&board);
            assert_eq!(tables.distances(word), distances);
            if let Some(answer) = &answers[0] {
                assert_eq!(Some(answer.moves() as u8), distances.into_iter().min());
                answered += 1;
            }
        }
        assert!(answered > BOARDS * 19 / 20, "the fast path answered only {answered}");
    }
}
