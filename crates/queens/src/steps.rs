//! The textbook backtracking, a step at a time, for those who want to watch it.

use queentile_board::{Puzzle, Square};

use crate::open::Open;

/// One thing that backtracking does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It puts a queen on the leftmost square of the next row that is not attacked, and not yet
    /// tried.
    Place(Square),
    /// Every row has a queen: this is a solution.
    Solved,
    /// It takes back the last queen, since the rows below have nothing left to try.
    Remove(Square),
}

/// Every [`Step`] of the plain search for a puzzle's solutions, each in O(side) time.
///
/// ```
/// use queentile_queens::{Puzzle, Step, Steps};
///
/// let steps: Vec<Step> = Steps::new(&Puzzle::empty(8)?).collect();
/// assert_eq!(steps[..2], [Step::Place((0, 0).into()), Step::Place((1, 2).into())]);
/// assert_eq!(steps.iter().filter(|&&step| step == Step::Solved).count(), 92);
/// assert_eq!(steps.len(), 2056 + 92 + 2056);
/// # Ok::<(), queentile_queens::ShapeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Steps {
    open: Open,
    queens: Vec<Square>,
    /// The first column of the next row that has not been tried. After the last row it is 0 until
    /// the solution has been announced.
    untried: u32,
}

impl Steps {
    /// The search from its start, with no queen placed.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { open: Open::of(puzzle), queens: Vec::new(), untried: 0 }
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (row, side) = (self.queens.len() as u32, self.open.rows.len() as u32);
        if row == side && self.untried == 0 {
            self.untried = side;
            return Some(Step::Solved);
        }
        let is_safe = |&square: &Square| {
            self.open.is_open(square) && !self.queens.iter().any(|queen| queen.attacks(square))
        };
        if let Some(square) = (self.untried..side).map(|col| Square::new(row, col)).find(is_safe) {
            self.queens.push(square);
            self.untried = 0;
            return Some(Step::Place(square));
        }
        let last = self.queens.pop()?;
        self.untried = last.col() + 1;
        Some(Step::Remove(last))
    }
}
