//! Placing queens so that no two attack: completing a board, counting solutions, and showing the
//! backtracking search step by step.

use queentile_board::{Board, Puzzle, Square};
use queentile_queens::{Counter, Step, Steps};
use serde::{Deserialize, Serialize};

use crate::game::squares;
use crate::wire::{Pair, Queens, Refusal, Reply, TIME_LIMIT, pair, reply};

/// The steps that can be watched: all of them up to side 10.
const MOST_STEPS: usize = 100_000;

fn puzzle(given: &Queens) -> Result<Puzzle, Refusal> {
    Ok(Puzzle::new(given.board()?, [] as [Square; 0])?)
}

/// A solution that keeps the given queens.
pub fn complete(given: Queens) -> Reply {
    let solution = queentile_queens::complete(&puzzle(&given)?, TIME_LIMIT)?;
    reply(&Queens::of(&Board::new(given.side, solution.queens())?))
}

/// How many solutions keep the given queens, in digits; null if the time ran out.
pub fn count(given: Queens) -> Reply {
    let count = Counter::new().time_limit(TIME_LIMIT).count(&puzzle(&given)?)?;
    reply(&count.exact().map(|count| count.to_string()))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Trace {
    steps: usize,
    is_whole: bool,
    /// The steps, from 1, that find a solution.
    solved: Vec<usize>,
}

pub fn trace(side: u32) -> Reply {
    let mut all = Steps::new(&Puzzle::empty(side)?);
    let steps: Vec<Step> = all.by_ref().take(MOST_STEPS).collect();
    let solved = (1..).zip(&steps).filter(|(_, step)| **step == Step::Solved).map(|(at, _)| at);
    reply(&Trace { steps: steps.len(), is_whole: all.next().is_none(), solved: solved.collect() })
}

#[derive(Deserialize)]
pub struct Moment {
    side: u32,
    step: usize,
}

#[derive(Serialize)]
struct Snapshot {
    queens: Vec<Pair>,
    /// The queen that this step takes back.
    removed: Option<Pair>,
    /// The squares that the queens attack in the rows below them.
    attacked: Vec<Pair>,
}

/// The board after so many steps.
pub fn trace_step(Moment { side, step }: Moment) -> Reply {
    let (mut queens, mut removed) = (Vec::new(), None);
    for step in Steps::new(&Puzzle::empty(side)?).take(step.min(MOST_STEPS)) {
        removed = None;
        match step {
            Step::Place(square) => queens.push(square),
            Step::Remove(_) => removed = queens.pop(),
            _ => {}
        }
    }
    let below = squares(side).filter(|square| square.row() as usize >= queens.len());
    let attacked = below.filter(|&square| queens.iter().any(|queen| queen.attacks(square)));
    reply(&Snapshot {
        attacked: attacked.map(pair).collect(),
        queens: queens.into_iter().map(pair).collect(),
        removed: removed.map(pair),
    })
}
