//! The classic method, as it is taught. Read this file first.
//!
//! 1. A *target* is a position in which no two queens attack each other. `queentile-queens` lists
//!    the targets by backtracking. An 8×8 board has 92.
//! 2. Sending a queen to a square costs 0 moves if it is there, 1 if the square is on its row,
//!    column or diagonal, and otherwise 2 ([`jump_cost`]). For one target, `queentile-matching`
//!    finds the cheapest way to send each queen to its own square. It uses the *subset DP*: dynamic
//!    programming over the sets of squares that are already taken.
//! 3. The answer is the cost of the cheapest target. The targets do not depend on each other, so
//!    rayon shares them among threads.
//!
//! These costs let queens jump over each other, so we call the result the *jump answer*. It is never
//! too high, but on about one 8×8 board in 38,000 it is too low. A [`Solver`](crate::Solver) goes
//! further: it finds a legal plan of that length, or proves that more moves are needed.

use itertools::iproduct;
use queentile_board::{Board, Puzzle};
use queentile_matching::assign;
use queentile_queens::{Solution, Solutions};
use rayon::prelude::*;

use crate::error::check_listed;
use crate::{Error, jump_cost};

/// The jump answer, and the first target in lexicographic order that has it. It takes n·2ⁿ steps
/// for each target: under a millisecond at side 8, and over a minute at side 14.
///
/// ```
/// let board = "
///     q.......
///     ....q..q
///     .......q
///     .....q..
///     ..q.....
///     ......q.
///     .q......
///     ........".parse()?;
/// let (moves, target) = queentile_rearrange::classic::nearest_target(&board)?;
/// assert_eq!((moves, target.columns()), (2, &[0, 4, 7, 5, 2, 6, 1, 3][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the number of queens is not the side, or the side is 2, 3 or over 14.
pub fn nearest_target(board: &Board) -> Result<(u32, Solution), Error> {
    check_listed(board)?;
    let empty = Puzzle::empty(board.side()).expect("the side is a board's");
    let targets: Vec<Solution> = Solutions::new(&empty).collect();
    let nearest = targets.into_par_iter().map(|target| (cost(board, &target), target)).min();
    nearest.ok_or(Error::NoSolution { side: board.side() })
}

/// The cheapest way to send each queen of `board` to its own square of `target`.
fn cost(board: &Board, target: &Solution) -> u32 {
    let squares: Vec<_> = target.queens().collect();
    let matrix: Vec<u32> =
        iproduct!(board.queens(), &squares).map(|(from, &to)| jump_cost(from, to)).collect();
    assign(squares.len(), &matrix).expect("the matrix is square, and small").cost() as u32
}
