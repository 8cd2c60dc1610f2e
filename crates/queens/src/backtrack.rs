//! N-queens by backtracking, as it is taught. Read this file first.
//!
//! Each row needs exactly one queen, so we fill the rows from the top. In each row we try every
//! square that no queen above attacks. We put a queen there, fill the rows below by recursion, and
//! then take the queen back to try the next square.
//!
//! ```text
//! q...    q...    q...    q...    .q..
//! ....    ..q.    ...q    ...q    ...q
//! ....    xxxx    ....    .q..    q...
//! ....    ....    ....    xxxx    ..q.
//! ```
//!
//! On this 4×4 board, a queen in the corner leads twice to a row with no safe square, shown as
//! `xxxx`. So the first queen moves one square to the right, and that gives the first solution.

use bit_iter::BitIter;
use queentile_board::{Puzzle, Square};

use crate::Solution;
use crate::open::Open;

/// Every solution in lexicographic order, by plain recursion, with no time limit. Each extra row
/// makes the list about six times longer. [`Solutions`](crate::Solutions) gives the same list
/// sooner, and one solution at a time.
///
/// ```
/// use queentile_queens::{Puzzle, list_plain};
///
/// let all = list_plain(&Puzzle::empty(8)?);
/// assert_eq!(all.len(), 92);
/// assert_eq!(all[0].columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// # Ok::<(), queentile_queens::ShapeError>(())
/// ```
pub fn list_plain(puzzle: &Puzzle) -> Vec<Solution> {
    let mut solutions = Vec::new();
    fill_rows(puzzle, &mut Vec::new(), &mut solutions);
    solutions
}

/// Adds to `solutions` every way to fill the rows below the queens in `above`.
fn fill_rows(puzzle: &Puzzle, above: &mut Vec<Square>, solutions: &mut Vec<Solution>) {
    let row = above.len() as u32;
    if row == puzzle.side() {
        solutions.push(Solution(above.iter().map(|queen| queen.col()).collect()));
        return;
    }
    for col in 0..puzzle.side() {
        let square = Square::new(row, col);
        if !above.iter().any(|queen| queen.attacks(square)) && is_allowed(puzzle, square) {
            above.push(square);
            fill_rows(puzzle, above, solutions);
            above.pop();
        }
    }
}

/// On an empty board, every square is allowed. A given queen attacks all the other squares of its
/// row, so its own square is the only choice there.
fn is_allowed(puzzle: &Puzzle, square: Square) -> bool {
    !puzzle.is_forbidden(square) && !puzzle.given().queens().any(|queen| queen.attacks(square))
}

/// The number of solutions, by plain backtracking on one thread, with no time limit.
/// [`Counter`](crate::Counter) gives the same number much sooner.
pub fn count_plain(puzzle: &Puzzle) -> u128 {
    count(&Open::of(puzzle).rows, 0, 0, 0)
}

/// The same recursion, with one bit for each square of a row. `rows` has the allowed squares of the
/// rows still to fill. The other three words are the squares of the next row that are attacked
/// along a column or a diagonal. One row further down, a diagonal has moved one bit to the left or
/// right.
pub(crate) fn count(rows: &[u64], columns: u64, left: u64, right: u64) -> u128 {
    let Some((open, below)) = rows.split_first() else { return 1 };
    BitIter::from(open & !(columns | left | right))
        .map(|col| 1 << col)
        .map(|queen| count(below, columns | queen, (left | queen) << 1, (right | queen) >> 1))
        .sum()
}
