//! The list of tasks. It depends only on the puzzle, so the shards add up on any mix of machines.

use std::ops::ControlFlow;

use bit_iter::BitIter;
use fearless_simd::Level;
use queentile_board::{Placement, Puzzle, Symmetry};
use queentile_budget::{Meter, Spent};

use super::border::Border;
use super::kernel::Kernel;
use super::narrow;
use crate::lines::Lines;
use crate::open::Open;
use crate::search::{Halt, Search};
use crate::solution::{is_first_of_class, symmetries_of, symmetries_of_placement};
use crate::{Error, refute};

/// The kernel's widest lanes have one bit for each column.
pub(super) const MAX_EMPTY_SIDE: u32 = u32::BITS;
/// A puzzle is split until it has this many parts, or they have only [`SMALL`] rows to fill.
const PARTS: usize = 2048;
const SMALL: usize = 10;
/// The steps that it takes to start a task.
const STARTING: u64 = 1000;

pub(super) enum Tasks {
    /// The empty board: each border, times each way to fill the outermost `depth` columns.
    Borders { side: u32, borders: Vec<(Border, u32)>, depth: u32, distinct: bool },
    /// Any puzzle, and the symmetries up to which it is counted.
    Parts { parts: Vec<Open>, symmetries: Vec<Symmetry> },
}

/// What one thread counts with.
pub(super) struct Worker {
    kernel: Kernel,
    meter: Meter,
}

impl Worker {
    pub fn new(level: Level, meter: Meter) -> Self {
        Self { kernel: Kernel::new(level, meter.clone()), meter }
    }

    /// Visits the solutions one by one, and counts those that are first in their class.
    fn search(&self, open: &Open, symmetries: &[Symmetry]) -> Result<u128, Spent> {
        let mut count = 0;
        let flow = Search::new(open, self.meter.clone()).each(&mut |columns| {
            let counts =
                symmetries.is_empty() || is_first_of_class(&open.on_board(columns), symmetries);
            count += u128::from(counts);
            ControlFlow::Continue(())
        });
        if let ControlFlow::Break(Halt::Spent(spent)) = flow { Err(spent) } else { Ok(count) }
    }
}

impl Tasks {
    pub fn new(puzzle: &Puzzle, distinct: bool, meter: &mut Meter) -> Result<Self, Error> {
        let side = puzzle.side();
        if side < 4 || puzzle.given().queen_count() > 0 || puzzle.forbidden().next().is_some() {
            let symmetries = if distinct { symmetries_of(puzzle) } else { Vec::new() };
            return Ok(Self::Parts { parts: split(Open::of(puzzle), meter), symmetries });
        } else if side > MAX_EMPTY_SIDE {
            return Err(Error::Side { side, limit: MAX_EMPTY_SIDE });
        }
        // A border alone takes seconds from side 21, and each further column divides that by ten.
        let depth = side.saturating_sub(20).min(4);
        Ok(Self::Borders { side, borders: Border::classes(side), depth, distinct })
    }

    pub fn of_placement(
        given: &Placement,
        distinct: bool,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let open = Open::left_by(Lines::of(given)?)?;
        let symmetries = if distinct { symmetries_of_placement(given) } else { Vec::new() };
        Ok(Self::Parts { parts: split(open, meter), symmetries })
    }

    pub fn len(&self) -> u64 {
        match self {
            Self::Borders { side, borders, depth, .. } => {
                borders.len() as u64 * u64::from(side.pow(*depth))
            }
            Self::Parts { parts, .. } => parts.len() as u64,
        }
    }

    /// What task `index` adds to the total.
    pub fn count(&self, index: u64, worker: &mut Worker) -> Result<u128, Spent> {
        worker.meter.spend(STARTING)?;
        match *self {
            Self::Borders { side, ref borders, depth, distinct } => {
                let (border, class) = borders[(index % borders.len() as u64) as usize];
                let mut choices = (index / borders.len() as u64) as usize;
                let mut open = border.best_open(side);
                if distinct && class < 8 {
                    // Burnside's average is whole only over all of a border's solutions.
                    if choices > 0 {
                        return Ok(0);
                    }
                    let kept = narrow::count(&open, &mut worker.kernel)?
                        + border.symmetric_solutions(side);
                    return Ok(kept * u128::from(class) / 8);
                }
                for _ in 0..depth {
                    let (row, col) = (choices % side as usize, narrow::outermost(&open));
                    open = open.with(row, col);
                    if open.is_dead() {
                        return Ok(0);
                    }
                    choices /= side as usize;
                }
                Ok(narrow::count(&open, &mut worker.kernel)?
                    * u128::from(if distinct { 1 } else { class }))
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
    open.remainder.is_none()
        && open.rows.len() <= 32
        && (rows <= 20 || squares as usize >= 6 * rows)
}

/// Smaller puzzles that together have the solutions of `open`. There are none if it is refuted.
fn split(open: Open, meter: &mut Meter) -> Vec<Open> {
    let mut parts = if refute::at_once(&open, meter) { Vec::new() } else { vec![open] };
    while parts.len() < PARTS && parts.first().is_some_and(|part| part.free_rows().count() > SMALL)
    {
        let branches = |part: Open| {
            let row = part.free_rows().min_by_key(|&row| part.rows[row].count_ones()).unwrap_or(0);
            BitIter::from(part.rows[row]).map(move |col| part.with(row, col))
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
            let mut worker = Worker::new(Level::new(), crate::Budget::new().start());
            let total: Result<u128, _> =
                (0..tasks.len()).map(|i| tasks.count(i, &mut worker)).sum();
            assert_eq!(total, Ok(expected));
        }
    }
}
