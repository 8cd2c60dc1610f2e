//! The fast path for sides up to 8. A board is one word, with bit `8 * row + col` set for a queen.
//!
//! A square of a target costs 0 if a queen is on it, at least 1 if a queen is in line with it, and 2
//! otherwise. The sum over its squares is the target's *quick bound*. The target's jump distance is
//! never less. It is more only if two squares need the same queen.
//!
//! ```text
//! take the quick bound of every target at once, in vectors        (`survey`)
//! limit = the least quick bound
//! loop:
//!     for each target whose quick bound is at most the limit:
//!         match its empty squares to queens on their lines        (`plan`)
//!         if it costs the limit, and its moves can be played: return them
//!     if a target cost the limit but was blocked: leave the board to `listed`
//!     limit += 1
//! ```
//!
//! Take `a4 b4 c1 d3` and the target `b4 d3 a2 c1`. Three of its squares have queens, and a2 is in
//! line with a4, so its quick bound is 1. The other target's is 4. The matching sends a4 to a2,
//! nothing is in the way, and the answer is 1.
//!
//! The limit rises only when every target is known to cost more. So it never passes the jump answer,
//! and no legal plan is shorter than the limit. A plan of that length is therefore a shortest one.
//!
//! When only the number of moves is wanted, `count` does the same without making the plan.

mod count;
mod plan;
mod survey;
mod tables;

use std::slice;

use bit_iter::BitIter;
use fearless_simd::{Level, dispatch};
use queentile_board::{Board, Rules};
use queentile_budget::Budget;

use self::plan::Fit;
use self::survey::Survey;
use self::tables::Tables;
use crate::dp::Nearest;
use crate::{Answer, MoveCount, listed};

/// Solves a board whose side is 1, or 4 to 8, and which has as many queens.
pub(crate) fn solve(level: Level, board: &Board, rules: Rules) -> Answer {
    let (tables, mut survey) = (Tables::of(board.side()), Survey::new(of(board)));
    tables.survey(level, slice::from_mut(&mut survey));
    tables.solve(level, &mut survey, rules).unwrap_or_else(|| search(board, rules))
}

/// As [`solve`], for boards of one side. Surveying them together is quicker.
pub(crate) fn solve_all(
    level: Level,
    boards: &[Board],
    rules: Rules,
) -> impl Iterator<Item = Answer> {
    let tables = Tables::of(boards[0].side());
    let mut surveys: Vec<Survey> = boards.iter().map(of).map(Survey::new).collect();
    tables.survey(level, &mut surveys);
    boards.iter().enumerate().map(move |(index, board)| {
        tables.solve(level, &mut surveys[index], rules).unwrap_or_else(|| search(board, rules))
    })
}

/// The numbers of [`solve_all`]. Only a few of the boards need a plan to prove theirs.
pub(crate) fn count_all(
    level: Level,
    boards: &[Board],
    rules: Rules,
) -> impl Iterator<Item = MoveCount> {
    let counts = Tables::of(boards[0].side()).count(level, boards);
    counts.into_iter().zip(boards).map(move |(count, board)| match count {
        Some(moves) => MoveCount::exactly(moves),
        None => MoveCount::from(&solve(level, board, rules)),
    })
}

/// Proves the DP's answer by playing it. If its target is blocked, [`solve`] looks for a plan to
/// another, or proves that it takes more.
pub(crate) fn confirm(level: Level, board: &Board, nearest: Nearest, rules: Rules) -> Answer {
    match Tables::of(board.side()).try_target(of(board), nearest.target(), nearest.cost(), rules) {
        Fit::Played(answer) => answer,
        _ => solve(level, board, rules),
    }
}

/// The word of a board whose side is at most 8.
#[inline(always)]
pub(crate) fn of(board: &Board) -> u64 {
    board.word().expect("the side is at most 8")
}

/// For a board whose cheapest moves are blocked. At these sides, the search needs no time limit.
#[cold]
fn search(board: &Board, rules: Rules) -> Answer {
    let distances = Tables::of(board.side()).distances(of(board));
    listed::solve(board, &distances, rules, &mut Budget::new().start())
}

impl Tables {
    /// The answer, if a plan as long as the jump answer comes without a search. `board` has been
    /// through [`survey`](Self::survey).
    fn solve(&self, level: Level, board: &mut Survey, rules: Rules) -> Option<Answer> {
        // This uses no vectors, but the newer levels also have faster instructions for counting bits.
        dispatch!(level, _ => loop {
            for is_raised in [false, true] {
                let slots = if is_raised { board.slots | board.next_slots } else { board.slots };
                let mut is_jump_answer = false;
                for slot in BitIter::from(slots) {
                    match self.try_target(board.queens, slot, board.limit as u8, rules) {
                        Fit::Played(answer) => return Some(answer),
                        Fit::Blocked => is_jump_answer = true,
                        Fit::TooFar => {}
                    }
                }
                if is_jump_answer {
                    return None;
                }
                board.limit += 1;
            }
            self.survey(level, slice::from_mut(board));
        })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_level_equals_the_plain_method_on_nearly_every_board() {
        const BOARDS: usize = 600;
        for side in 4..=8 {
            let board =
                |i: u32| Board::new(side, ::tests::scatter(side, side.min(3 + i % 14), i.into()));
            let boards = (0..BOARDS as u32).map(|i| board(i).unwrap()).collect_vec();
            let tables = Tables::of(side);
            let at_level = |level| {
                let mut surveys =
                    boards.iter().filter_map(Board::word).map(Survey::new).collect_vec();
                tables.survey(level, &mut surveys);
                let solve = |survey| tables.solve(level, survey, Rules::Chess);
                (surveys.iter_mut().map(solve).collect_vec(), tables.count(level, &boards))
            };
            let (answers, counts) =
                ::tests::levels().into_iter().map(at_level).all_equal_value().unwrap();
            for ((board, answer), count) in boards.iter().zip(&answers).zip(&counts) {
                let distances = listed::distances(board);
                assert_eq!(tables.distances(board.word().unwrap()), distances);
                let least = distances.into_iter().min().unwrap();
                assert!(answer.as_ref().is_none_or(|answer| answer.moves() == least.into()));
                assert!(count.is_none_or(|count| count == least));
            }
            assert!(answers.iter().flatten().count() > BOARDS * 9 / 10);
            assert!(counts.iter().flatten().count() > BOARDS * 2 / 3);
        }
    }
}
