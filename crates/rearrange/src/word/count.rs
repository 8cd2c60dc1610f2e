//! The number of moves alone, for many boards at once, without a plan.
//!
//! If each queen that is off a target can go to its own square of the target in one move, then
//! those moves can always be played. The crate's manual proves this. So for most boards it is
//! enough to know that a perfect matching exists, and that takes one bit of a vector.
//!
//! ```text
//! in each round:
//!     survey new boards until 256 are waiting
//!     take each board's next target, as 8 bytes: the queens that can come to each of its squares
//!     ask, for all the boards together, whether there is a perfect matching
//!     if there is: the board's answer is its limit
//!     if not, and the board has no target left:
//!         if each target that it tried had `limit` queens off it: raise the limit, but only once
//!         otherwise leave the board to the solver that makes plans
//! ```
//!
//! With a perfect matching, a target costs exactly its quick bound, which is the limit. Without
//! one, it costs more than the number of queens that are off it. If that number is the limit for
//! every target tried, then all targets cost more than the limit, so the limit may rise. About 4
//! random 8×8 boards in 100 are left over.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use queentile_board::Board;
use queentile_matching::without_perfect_matching;

use super::tables::SLOT_BITS;
use super::{Survey, Tables};

/// The subset DP takes the same time for any number of matrices up to this.
const FULL_ROUND: usize = 256;
/// For fewer boards than this, making plans is quicker than one more round.
const SMALLEST_ROUND: usize = 12;

impl Tables {
    /// The fewest moves, under either rule, for each board that needs no plan to prove it. The
    /// boards have this side, and as many queens.
    pub fn count(&self, level: Level, boards: &[Board]) -> Vec<Option<u8>> {
        let mut answers = vec![None; boards.len()];
        if boards.len() < SMALLEST_ROUND {
            return answers;
        }
        // A smaller board's matrix is filled up with rows that may take any column.
        let padding = u64::MAX.unbounded_shl(8 * u32::from(self.side)).to_le();
        let words = boards.iter().map(super::of);
        let mut fresh = (0..).zip(words).map(|(index, word)| Survey { index, ..Survey::new(word) });
        let (mut waiting, mut matrices) = (Vec::with_capacity(FULL_ROUND), [[0; 8]; FULL_ROUND]);
        // This uses the level only for its faster instructions, such as the one that counts bits.
        dispatch!(level, _ => loop {
            let surveyed = waiting.len();
            fresh.by_ref().take(FULL_ROUND - surveyed).for_each(|board| waiting.push(board));
            if waiting.len() < SMALLEST_ROUND {
                return answers;
            }
            let (round, found) = (&mut waiting[..], &mut answers[..]);
            self.survey(level, &mut round[surveyed..]);
            for (matrix, board) in matrices.iter_mut().zip(&*round) {
                // Most boards pass. For those that do not, this is taken back below.
                found[board.index as usize] = Some(board.limit as u8);
                *matrix = (self.matrix(board) | padding).to_ne_bytes();
            }
            let mut kept = 0;
            for failed in without_perfect_matching(&matrices[..round.len()]) {
                let mut board = round[failed];
                found[board.index as usize] = None;
                self.drop_target(&mut board);
                round[kept] = board;
                kept += usize::from(board.slots != 0);
            }
            waiting.truncate(kept);
        })
    }

    /// For each square of the board's next target, column by column, the queens that may go there.
    /// A queen that is on one of them can only stay, because the target's squares share no line.
    #[inline(always)]
    fn matrix(&self, board: &Survey) -> u64 {
        let target = &self.column_bytes[next_slot(board)];
        board.comers.iter().zip(target).fold(0, |all, (row, column)| all | row & column)
    }

    /// Moves on from a target that has no perfect matching.
    #[inline(always)]
    fn drop_target(&self, board: &mut Survey) {
        let off = (board.queens & !self.words[next_slot(board)]).count_ones();
        board.slots &= board.slots - 1;
        // If the target may still cost the limit, then the limit must not rise.
        let next_slots = select_unpredictable(off == board.limit, board.next_slots, 0);
        let rises = board.slots == 0;
        board.limit += u32::from(rises);
        board.slots = select_unpredictable(rises, next_slots, board.slots);
        board.next_slots = select_unpredictable(rises, 0, next_slots);
    }
}

#[inline(always)]
fn next_slot(board: &Survey) -> usize {
    board.slots.trailing_zeros() as usize % SLOT_BITS
}
