//! Finds one solution, or proves that there is none. It tries each method in turn, the quickest
//! first, under one budget.
//!
//! | Up to 64 rows to fill | Can show | More rows | Can show |
//! |---|---|---|---|
//! | Too few columns | No solution | Too few diagonals | No solution |
//! | A short `search` | Either | A row or column with no safe square | No solution |
//! | Prices on lines (`refute`) | No solution | `pattern` | A solution |
//! | A short `wander` | A solution | `wander` and `refute`, taking turns | Either |
//! | The whole `search` | Either | | |

use std::cell::LazyCell;
use std::time::Duration;

use queentile_board::{Board, Placement, Puzzle, Square};
use queentile_budget::{Budget, Meter, Spent};

use crate::lines::Lines;
use crate::open::Open;
use crate::refute::Refuter;
use crate::search::{Outcome, Search};
use crate::wander::Wanderer;
use crate::{Error, Solution, pattern, refute, wander};

/// A first search of this many nodes, a few milliseconds, settles most puzzles.
const BRIEF: u64 = 1 << 13;
/// With many rows, local search and prices take turns. A turn of local search has this many steps
/// for each free square, and at least the shortest turn's. Most boards with room are solved in
/// that time, before any prices are tried.
const STEPS_PER_SQUARE: u64 = 100;
const SHORTEST_TURN: u64 = 1 << 22;
const ROUNDS_PER_TURN: u32 = 256;

/// A solution that keeps the puzzle's queens and avoids its forbidden squares. The same puzzle
/// gives the same solution. Pass [`Duration::MAX`] for no limit.
///
/// The problem is NP-complete. Most puzzles take milliseconds, but a hard one can reach any limit.
///
/// ```
/// use std::time::Duration;
///
/// let puzzle = "
///     .*..
///     ....
///     ....
///     ....".parse()?;
/// let solution = queentile_queens::complete(&puzzle, Duration::MAX)?;
/// assert_eq!(solution.columns(), [2, 0, 3, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Error::Attack`] or [`Error::NoSolution`] when there is proof of none; [`Error::TimeLimit`].
pub fn complete(puzzle: &Puzzle, time_limit: Duration) -> Result<Solution, Error> {
    complete_within(puzzle, &Budget::new().time_limit(time_limit))
}

/// As [`complete`], under a [`Budget`].
///
/// # Errors
/// As [`complete`], or whichever limit of the budget comes first.
pub fn complete_within(puzzle: &Puzzle, budget: &Budget) -> Result<Solution, Error> {
    if let Some(pair) = puzzle.given().attacking_pairs().next() {
        return Err(Error::Attack { pair, side: puzzle.side() });
    }
    any(&Open::of(puzzle), &mut budget.start())?.map(Solution).ok_or(Error::NoSolution)
}

/// A solution that keeps the queens of a board of any side, in memory linear in the side.
///
/// With up to 64 free rows, the search is complete. With more it is local, and takes about linear
/// time if there is room. If there is no solution and prices cannot prove it, it then runs until
/// the budget ends.
///
/// ```
/// use queentile_queens::{Budget, Placement, complete_placement};
///
/// let one_queen = Placement::new(1000, [(0, 500)])?;
/// assert_eq!(complete_placement(&one_queen, &Budget::new())?.columns()[0], 500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`complete_within`].
pub fn complete_placement(given: &Placement, budget: &Budget) -> Result<Solution, Error> {
    let (lines, mut meter) = (Lines::of(given)?, budget.start());
    let columns = if given.side() - given.queens().len() as u32 <= Board::MAX_SIDE {
        let open = Open::left_by(lines)?;
        any(&open, &mut meter)?.map(|columns| open.on_board(&columns).into_owned())
    } else {
        any_of_many_rows(given, lines, &mut meter)?
    };
    columns.map(Solution).ok_or(Error::NoSolution)
}

/// The column of each of these rows in some solution, or `None` if there is none.
pub(crate) fn any(open: &Open, meter: &mut Meter) -> Result<Option<Vec<u32>>, Spent> {
    if !open.admits_rooks() {
        return Ok(None);
    }
    let mut search = Search::new(open, meter.clone());
    let mut outcome = search.any(BRIEF)?;
    if outcome == Outcome::Undecided && !refute::by_prices(open, meter)? {
        outcome = match wander::briefly(open, meter) {
            Some(columns) => Outcome::Found(columns),
            None => search.any(u64::MAX)?,
        };
    }
    Ok(if let Outcome::Found(columns) = outcome { Some(columns) } else { None })
}

/// As [`any`], for more than 64 free rows. It ends only with an answer, or with the budget.
fn any_of_many_rows(
    given: &Placement,
    lines: Lines,
    meter: &mut Meter,
) -> Result<Option<Vec<u32>>, Spent> {
    let (rows, columns) = (&lines.free_rows(), &lines.free_columns());
    if lines.lacks_diagonals(rows, columns) || has_closed_line(&lines, rows, columns, meter)? {
        return Ok(None);
    } else if let Some(columns) = pattern::continued(given) {
        return Ok(Some(columns));
    }
    // The local search changes its lines, and most boards never need a second copy.
    let at_the_start = LazyCell::new(|| Lines::of(given).expect("these queens were read before"));
    let safe_squares = |index: usize| {
        let lines = &*at_the_start;
        let squares = columns.iter().map(move |&col| Square::new(rows[index], col));
        squares.filter(|&square| lines.is_safe(square))
    };
    let mut refuter = Refuter::new(given.side(), rows.len(), safe_squares);
    let mut wanderer = Wanderer::new(lines);
    let turn = SHORTEST_TURN.max(STEPS_PER_SQUARE * (rows.len() as u64).pow(2));
    loop {
        if let Ok(columns) = wanderer.go_on(&|_| true, &mut meter.portion(turn)) {
            return Ok(Some(columns));
        }
        meter.check()?;
        if refuter.go_on(ROUNDS_PER_TURN, meter)? {
            return Ok(None);
        }
    }
}

/// Whether given queens attack every square of some free row or column.
fn has_closed_line(
    lines: &Lines,
    rows: &[u32],
    columns: &[u32],
    meter: &mut Meter,
) -> Result<bool, Spent> {
    // Given queens close diagonals in runs, which a stride crosses in a few steps.
    let strided = |all: &[u32]| -> Vec<u32> {
        let stride = all.len().isqrt();
        (0..stride).flat_map(|first| all[first..].iter().step_by(stride)).copied().collect()
    };
    let (some_rows, some_columns) = (strided(rows), strided(columns));
    for (&row, &col) in rows.iter().zip(columns) {
        let along = some_columns.iter().position(|&col| lines.is_safe(Square::new(row, col)));
        let down = some_rows.iter().position(|&row| lines.is_safe(Square::new(row, col)));
        let (Some(along), Some(down)) = (along, down) else { return Ok(true) };
        meter.spend((along + down) as u64)?;
    }
    Ok(false)
}
