//! The list of tasks. It depends on the puzzle alone, which is what lets shards add up.

use std::ops::ControlFlow;

use fearless_simd::Level;
use queentile_board::{Puzzle, Symmetry};

use super::Counter;
use super::border::Border;
use super::kernel::Kernel;
use crate::Error;
use crate::deadline::Deadline;
use crate::open::{Open, bits};
use crate::search::Search;
use crate::solution::{is_first_of_class, symmetries_of};

/// A puzzle is split until it has this many parts, or they have only [`SMALL`] rows to fill.
const PARTS: usize = 2048;
const SMALL: usize = 10;

pub(super) enum Tasks {
    /// The empty board: each border, times each way to fill the next `depth` rows.
    Borders { side: u32, borders: Vec<(Border, u32)>, depth: u32, distinct: bool },
    /// Any puzzle, and the symmetries up to which it is counted.
    Parts { parts: Vec<Open>, symmetries: Vec<Symmetry> },
}

/// What one thread counts with.
pub(super) struct Worker {
    kernel: Kernel,
    deadline: Deadline,
}

impl Worker {
    pub fn new(level: Level, deadline: Deadline) -> Self {
        Self { kernel: Kernel::new(level, deadline), deadline }
    }

    /// Visits the solutions one by one, and counts those that are first in their class.
    fn search(&self, open: &Open, symmetries: &[Symmetry]) -> Option<u128> {
        let mut count = 0;
        let flow = Search::new(open, self.deadline).each(&mut |columns| {
            count += u128::from(is_first_of_class(columns, symmetries));
            ControlFlow::Continue(())
        });
        flow.is_continue().then_some(count)
    }
}

impl Tasks {
    pub fn new(puzzle: &Puzzle, distinct: bool) -> Result<Self, Error> {
        let side = puzzle.side();
        if side < 4 || puzzle.given().queen_count() > 0 || puzzle.forbidden().next().is_some() {
            let symmetries = if distinct { symmetries_of(puzzle) } else { Vec::new() };
            return Ok(Self::Parts { parts: split(Open::of(puzzle)), symmetries });
        } else if side > Counter::MAX_EMPTY_SIDE {
            return Err(Error::Side { side, limit: Counter::MAX_EMPTY_SIDE });
        }
        // A border alone takes seconds from side 21, and each further row divides that by ten.
        let depth = side.saturating_sub(20).min(4);
        Ok(Self::Borders { side, borders: Border::classes(side), depth, distinct })
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Borders { side, borders, depth, .. } => {
                borders.len() as u64 * u64::from(side.pow(*depth))
            }
            Self::Parts { parts, .. } => parts.len() as u64,
        }
    }

    /// What task `index` adds to the total; `None` if the time limit came first.
    pub fn count(&self, index: u64, worker: &mut Worker) -> Option<u128> {
        match *self {
            Self::Borders { side, ref borders, depth, distinct } => {
                let (border, class) = borders[(index % borders.len() as u64) as usize];
                let mut choices = (index / borders.len() as u64) as usize;
                let mut open = border.best_open(side);
                if distinct && class < 8 {
                    // Burnside's average is whole only over all of a border's solutions.
                    if choices > 0 {
                        return Some(0);
                    }
                    let kept = worker.kernel.count(&open)? + border.symmetric_solutions(side);
                    return Some(kept * u128::from(class) / 8);
                }
                for row in open.free_rows().take(depth as usize) {
                    open = open.with(row, choices % side as usize);
                    choices /= side as usize;
                }
                Some(worker.kernel.count(&open)? * u128::from(if distinct { 1 } else { class }))
            }
            Self::Parts { ref parts, ref symmetries } => {
                let open = &parts[index as usize];
                if symmetries.is_empty() && suits_kernel(open) {
                    worker.kernel.count(open)
                } else {
                    worker.search(open, symmetries)
                }
            }
        }
    }
}

/// Filling rows in order is quickest unless they are many and their open squares few.
fn suits_kernel(open: &Open) -> bool {
    let rows = open.free_rows().count();
    let squares: u32 = open.free_rows().map(|row| open.rows[row].count_ones()).sum();
    open.rows.len() <= 32 && (rows <= 20 || squares as usize >= 6 * rows)
}

fn split(open: Open) -> Vec<Open> {
    let mut parts: Vec<Open> = open.admits_rooks().then_some(open).into_iter().collect();
    while parts.len() < PARTS && parts.first().is_some_and(|part| part.free_rows().count() > SMALL)
    {
        let branches = |part: Open| {
            let row = part.free_rows().min_by_key(|&row| part.rows[row].count_ones()).unwrap_or(0);
            bits(part.rows[row]).map(move |col| part.with(row, col))
        };
        parts = parts.into_iter().flat_map(branches).filter(|part| !part.is_dead()).collect();
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn deeper_tasks_add_up_to_the_same() {
        for (distinct, expected) in [(false, 14_200), (true, 1787)] {
            let tasks =
                Tasks::Borders { side: 12, borders: Border::classes(12), depth: 2, distinct };
            let mut worker = Worker::new(Level::new(), Deadline::default());
            let total: Option<u128> = (0..tasks.len()).map(|i| tasks.count(i, &mut worker)).sum();
            assert_eq!(total, Some(expected));
        }
    }
}
