use std::time::Duration;

use queentile_board::{Puzzle, Symmetry};

use crate::Solution;
use crate::deadline::Deadline;
use crate::open::Open;
use crate::search::Search;
use crate::solution::{is_first_of_class, symmetries_of};

/// With this many rows to go, a proof that a branch has a solution is cheaper than entering it.
const LOOK_BEFORE: usize = 14;

/// The solutions of a puzzle in lexicographic order, each found when it is asked for.
#[derive(Clone, Debug)]
pub struct Solutions {
    puzzle: Puzzle,
    open: Open,
    /// One for each row entered: the columns still to try, and the three masks of attacks.
    frames: Vec<[u64; 4]>,
    columns: Vec<u32>,
    symmetries: Vec<Symmetry>,
    deadline: Deadline,
    steps: u64,
    timed_out: bool,
}

impl Solutions {
    /// All the solutions of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let open = Open::of(puzzle);
        Self {
            frames: if open.admits_rooks() { vec![[open.rows[0], 0, 0, 0]] } else { Vec::new() },
            columns: vec![0; open.rows.len()],
            puzzle: puzzle.clone(),
            open,
            symmetries: Vec::new(),
            deadline: Deadline::default(),
            steps: 0,
            timed_out: false,
        }
    }

    /// Keeps only the first of the solutions that a symmetry of the puzzle maps to each other.
    #[must_use]
    pub fn distinct(self, distinct: bool) -> Self {
        Self { symmetries: if distinct { symmetries_of(&self.puzzle) } else { Vec::new() }, ..self }
    }

    /// Ends the list once `limit` has passed from now; see [`timed_out`](Self::timed_out).
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { deadline: Deadline::after(limit), ..self }
    }

    /// Whether the time limit ended the list. What came before is still the list's true start.
    pub fn timed_out(&self) -> bool {
        self.timed_out
    }

    /// Whether the queens of the first `rows` rows are part of some solution.
    fn can_finish(&mut self, rows: usize) -> bool {
        let placed = self.columns[..rows].iter().enumerate();
        let open = placed.fold(self.open.clone(), |open, (row, &col)| open.with(row, col as usize));
        let found = Search::new(&open, self.deadline).any();
        self.timed_out = found.is_err() || self.deadline.has_passed();
        matches!(found, Ok(Some(_)))
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let side = self.columns.len();
        while !self.timed_out {
            let rows = self.frames.len();
            let [untried, columns, left, right] = self.frames.last_mut()?;
            if *untried == 0 {
                self.frames.pop();
                continue;
            }
            let queen = *untried & untried.wrapping_neg();
            *untried ^= queen;
            let (columns, left, right) =
                (*columns | queen, (*left | queen) << 1, (*right | queen) >> 1);
            self.columns[rows - 1] = queen.trailing_zeros();
            self.steps += 1;
            self.timed_out = self.steps.is_multiple_of(1 << 14) && self.deadline.has_passed();
            if rows == side {
                if is_first_of_class(&self.columns, &self.symmetries) {
                    return Some(Solution(self.columns.clone()));
                }
            } else if side - rows < LOOK_BEFORE || self.timed_out || self.can_finish(rows) {
                self.frames.push([
                    self.open.rows[rows] & !(columns | left | right),
                    columns,
                    left,
                    right,
                ]);
            }
        }
        None
    }
}
