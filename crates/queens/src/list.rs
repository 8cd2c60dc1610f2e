//! Lists the solutions one at a time, in the same order as `backtrack`, but faster.

use std::time::Duration;

use bit_iter::BitIter;
use queentile_board::{Placement, Puzzle, Symmetry};
use queentile_budget::{Budget, Meter};

use crate::lines::Lines;
use crate::open::Open;
use crate::solution::{is_first_of_class, symmetries_of, symmetries_of_placement};
use crate::{Error, Solution, complete};

/// With this many rows to go, a proof that a branch has a solution is cheaper than entering it.
const LOOK_BEFORE: usize = 14;
/// Steps between two looks at the budget.
const ROUND: u64 = 1 << 14;

/// A row that the search has entered: the columns still to try, and what the queens above attack.
#[derive(Clone, Copy, Debug, Default)]
struct Frame {
    untried: u64,
    columns: u64,
    left: u64,
    right: u64,
}

/// The solutions of a puzzle in lexicographic order, each found when it is asked for. On an empty
/// board of side 14 that is about a microsecond each.
///
/// ```
/// use queentile_queens::{Puzzle, Solutions};
///
/// let all: Vec<_> = Solutions::new(&Puzzle::empty(4)?).map(|s| s.to_string()).collect();
/// assert_eq!(all, ["1 3 0 2", "2 0 3 1"]);
/// # Ok::<(), queentile_queens::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solutions {
    open: Open,
    frames: Vec<Frame>,
    columns: Vec<u32>,
    /// The puzzle's symmetries, and whether the list is taken up to them.
    symmetries: Vec<Symmetry>,
    distinct: bool,
    meter: Meter,
    steps: u64,
    is_cut_short: bool,
}

impl Solutions {
    /// All the solutions of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(Open::of(puzzle), symmetries_of(puzzle))
    }

    /// All the solutions that keep the queens of a board of any side.
    ///
    /// # Errors
    /// [`Error::Attack`], or [`Error::TooManyFreeRows`] if there are over 64.
    pub fn of_placement(given: &Placement) -> Result<Self, Error> {
        Ok(Self::of(Open::left_by(Lines::of(given)?)?, symmetries_of_placement(given)))
    }

    fn of(open: Open, symmetries: Vec<Symmetry>) -> Self {
        let first = Frame { untried: open.rows[0], ..Frame::default() };
        Self {
            frames: if open.admits_rooks() { vec![first] } else { Vec::new() },
            columns: vec![0; open.rows.len()],
            open,
            symmetries,
            distinct: false,
            meter: Budget::new().start(),
            steps: 0,
            is_cut_short: false,
        }
    }

    /// Skips a solution if a symmetry of the puzzle turns it into an earlier one.
    #[must_use]
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// Ends the list once `limit` has passed from now; see [`timed_out`](Self::timed_out).
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        self.within(&Budget::new().time_limit(limit))
    }

    /// Ends the list once `budget`, which starts now, is spent. It replaces any time limit.
    #[must_use]
    pub fn within(self, budget: &Budget) -> Self {
        Self { meter: budget.start(), ..self }
    }

    /// Whether a time limit or a budget ended the list. The solutions so far are still the first
    /// ones in order.
    pub fn timed_out(&self) -> bool {
        self.is_cut_short
    }

    /// Whether the queens of the first `rows` rows are part of some solution.
    fn can_finish(&mut self, rows: usize) -> bool {
        let placed = self.columns[..rows].iter().enumerate();
        let open = placed.fold(self.open.clone(), |open, (row, &col)| open.with(row, col as usize));
        let found = self.meter.spend(ROUND).and_then(|()| complete::any(&open, &mut self.meter));
        self.is_cut_short = found.is_err();
        matches!(found, Ok(Some(_)))
    }

    /// The frame of `row`, below a queen on the bit `queen` of the frame `above`.
    fn enter(&self, row: usize, above: Frame, queen: u64) -> Frame {
        let columns = above.columns | queen;
        let untried = self.open.rows[row] & !columns;
        let Some(remainder) = &self.open.remainder else {
            let (left, right) = ((above.left | queen) << 1, (above.right | queen) >> 1);
            return Frame { untried: untried & !(left | right), columns, left, right };
        };
        let has_queen =
            |&[r, c]: &[u8; 2]| usize::from(r) < row && self.columns[usize::from(r)] == c.into();
        let safe = BitIter::from(untried)
            .filter(|&col| !remainder.on_diagonals(row, col).iter().any(has_queen));
        Frame { untried: safe.map(|col| 1 << col).sum(), columns, ..Frame::default() }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let side = self.columns.len();
        let is_starting = self.steps == 0 && !self.frames.is_empty();
        if is_starting && side > LOOK_BEFORE && !self.can_finish(0) {
            self.frames.clear();
        }
        while !self.is_cut_short {
            let rows = self.frames.len();
            let frame = self.frames.last_mut()?;
            if frame.untried == 0 {
                self.frames.pop();
                continue;
            }
            let queen = frame.untried & frame.untried.wrapping_neg();
            frame.untried ^= queen;
            let frame = *frame;
            self.columns[rows - 1] = queen.trailing_zeros();
            self.steps += 1;
            self.is_cut_short =
                self.steps.is_multiple_of(ROUND) && self.meter.spend(ROUND).is_err();
            if rows == side {
                let columns = self.open.on_board(&self.columns);
                if !self.distinct || is_first_of_class(&columns, &self.symmetries) {
                    return Some(Solution(columns.into_owned()));
                }
            } else if side - rows < LOOK_BEFORE || self.is_cut_short || self.can_finish(rows) {
                self.frames.push(self.enter(rows, frame, queen));
            }
        }
        None
    }
}
