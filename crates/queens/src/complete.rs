use std::time::Duration;

use queentile_board::Puzzle;

use crate::deadline::Deadline;
use crate::open::Open;
use crate::search::Search;
use crate::{Error, Solution};

/// A solution that keeps the puzzle's queens and avoids its forbidden squares. The same puzzle
/// gives the same solution. Pass [`Duration::MAX`] for no limit.
///
/// # Errors
/// [`Error::Attack`] or [`Error::NoSolution`] when there is proof of none; [`Error::TimeLimit`].
pub fn complete(puzzle: &Puzzle, time_limit: Duration) -> Result<Solution, Error> {
    if let Some(pair) = puzzle.given().attacking_pairs().next() {
        return Err(Error::Attack { pair, side: puzzle.side() });
    }
    let open = Open::of(puzzle);
    if !open.admits_rooks() {
        return Err(Error::NoSolution);
    }
    match Search::new(&open, Deadline::after(time_limit)).any() {
        Ok(columns) => columns.map(Solution).ok_or(Error::NoSolution),
        Err(_) => Err(Error::TimeLimit),
    }
}
