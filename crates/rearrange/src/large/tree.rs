//! Branch and bound over the squares of the target.
//!
//! ```text
//! visit(node):
//!     loop:
//!         fill each square that is the last in its row or column
//!         find prices; give up if they show that every target here is too far
//!         if every row is filled: show the target, and return
//!         pick a likely square
//!         visit(node with that square filled)
//!         rule that square out
//! ```
//!
//! Take `a4 b4 c1 d3` with a limit of 1, and suppose that the search picks b4, where a queen may
//! stay. Filling it closes its lines, which forces d3, a2 and c1: a target that costs 1. With b4
//! ruled out, only `c4 a3 d2 b1` is left. It costs 4, so prices can end that branch at once.
//!
//! Each step splits the targets into those that have a square and those that do not. A branch is
//! dropped only by a proof, so no target within the limit is missed. No step decides which queen
//! goes where, so each target is reached once, even if it has many matchings.

use std::ops::ControlFlow;

use bit_iter::BitIter;
use queentile_budget::{Meter, Spent};

use super::prices::{Choice, Relaxation};

type Visitor<'a> = dyn FnMut(&[u8]) -> ControlFlow<()> + 'a;

/// Shows `visit` every target whose jump distance is at most `limit`, and perhaps some others.
pub(super) fn visit_within(
    root: &Relaxation,
    limit: u32,
    meter: &mut Meter,
    rng: &mut fastrand::Rng,
    visit: &mut Visitor<'_>,
) -> Result<ControlFlow<()>, Spent> {
    Tree { limit, meter, rng, visit }.descend(Node { open: Box::new(root.clone()), filled: 0 })
}

struct Tree<'a, 'v> {
    /// The most moves that a target may cost.
    limit: u32,
    meter: &'a mut Meter,
    rng: &'a mut fastrand::Rng,
    visit: &'a mut Visitor<'v>,
}

/// The targets that use only some choices.
#[derive(Clone)]
struct Node {
    open: Box<Relaxation>,
    /// The rows whose square is settled.
    filled: u64,
}

/// A square's row and column.
type Place = (usize, usize);

fn place(choice: &Choice) -> Place {
    (choice.row(), choice.col())
}

/// How much we would learn by branching on a square, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Interest {
    /// Its share is near 0 or 1, so one branch would change little.
    NearlyDecided,
    Doubtful,
    /// The queens that stay decide most of the cost.
    DoubtfulUnderAQueen,
}

impl Tree<'_, '_> {
    fn descend(&mut self, mut node: Node) -> Result<ControlFlow<()>, Spent> {
        // Prices close choices, which may force more squares.
        while node.fill_forced() && node.open.tighten(self.limit, self.meter)? && node.fill_forced()
        {
            let Some(square) = self.likely_square(&node) else {
                return Ok((self.visit)(&node.target()));
            };
            let mut child = node.clone();
            child.fill(square);
            if self.descend(child)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            node.open.retain(|choice| place(choice) != square);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The square to branch on: of the most interest, and then of the largest share. A little
    /// noise makes each attempt a new search. `None` once every row is filled.
    fn likely_square(&mut self, node: &Node) -> Option<Place> {
        let side = node.open.side();
        let index = |choice: &Choice| choice.row() * side + choice.col();
        let unsettled =
            || node.open.choices().iter().filter(|choice| !node.is_filled(choice.row()));
        let mut shares = vec![0.0; side * side];
        unsettled().for_each(|choice| shares[index(choice)] += choice.share());
        let mut best = None;
        for choice in unsettled() {
            // A square's first choice takes its whole share, so that the noise is drawn once for it.
            let share = std::mem::take(&mut shares[index(choice)]);
            let interest = match (0.1..0.9).contains(&share) {
                false => Interest::NearlyDecided,
                true if choice.stays() => Interest::DoubtfulUnderAQueen,
                true => Interest::Doubtful,
            };
            let rank = (interest, share * (1.0 + 0.3 * self.rng.f64()));
            if best.is_none_or(|(highest, _)| rank >= highest) {
                best = Some((rank, place(choice)));
            }
        }
        best.map(|(_, square)| square)
    }
}

impl Node {
    fn is_filled(&self, row: usize) -> bool {
        self.filled >> row & 1 == 1
    }

    /// The column of each row, once they are all filled.
    fn target(&self) -> Vec<u8> {
        let mut columns = vec![0; self.open.side()];
        self.open.choices().iter().for_each(|choice| columns[choice.row()] = choice.col() as u8);
        columns
    }

    /// Closes the choices on the square's lines, and the other uses of a queen that stays on it.
    /// Returns false if the square itself is closed.
    fn fill(&mut self, square: Place) -> bool {
        let Some(&own) = self.open.choices().iter().find(|choice| place(choice) == square) else {
            return false;
        };
        let clashes =
            |other: &Choice| own.shares_line(other) || own.stays() && own.shares_queen(other);
        self.open.retain(|choice| place(choice) == square || !clashes(choice));
        self.filled |= 1 << own.row();
        true
    }

    /// Fills every square that is the last in its row or column. Returns false if a line has none.
    fn fill_forced(&mut self) -> bool {
        let side = self.open.side();
        loop {
            let (mut in_row, mut in_column) = (vec![0u64; side], vec![0u64; side]);
            for (row, col) in self.open.choices().iter().map(place) {
                in_row[row] |= 1 << col;
                in_column[col] |= 1 << row;
            }
            if in_row.contains(&0) || in_column.contains(&0) {
                return false;
            }
            let before = self.filled;
            let only =
                |squares: u64| BitIter::from(squares).next().filter(|_| squares.is_power_of_two());
            for line in 0..side {
                let last_in_row = only(in_row[line]).map(|col| (line, col));
                let last_in_column = only(in_column[line]).map(|row| (row, line));
                for square in last_in_row.into_iter().chain(last_in_column) {
                    if !self.is_filled(square.0) && !self.fill(square) {
                        return false;
                    }
                }
            }
            if self.filled == before {
                return true;
            }
        }
    }
}
