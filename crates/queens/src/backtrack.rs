//! The textbook count: place a queen in each row in turn, with the attacked columns as bits.
//! Moving down a row shifts one family of diagonals left and the other right.

use bit_iter::BitIter;
use queentile_board::Puzzle;

use crate::open::Open;

/// The number of solutions, by plain backtracking on one thread, with no time limit.
/// [`Counter`](crate::Counter) gives the same number much sooner.
pub fn count_plain(puzzle: &Puzzle) -> u128 {
    count(&Open::of(puzzle).rows, 0, 0, 0)
}

pub(crate) fn count(rows: &[u64], columns: u64, left: u64, right: u64) -> u128 {
    let Some((open, below)) = rows.split_first() else { return 1 };
    BitIter::from(open & !(columns | left | right))
        .map(|col| 1 << col)
        .map(|queen| count(below, columns | queen, (left | queen) << 1, (right | queen) >> 1))
        .sum()
}
