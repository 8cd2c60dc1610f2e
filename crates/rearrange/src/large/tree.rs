//! Branch and bound over the squares of the target.
//!
//! A node puts one square in the target, or rules it out. It never decides which queen goes where,
//! so each target is reached once, however many matchings it has.

use std::ops::ControlFlow;

use super::relax::{Choice, Relaxation};
use crate::budget::{Budget, Spent};
use crate::target::bits;

type Visitor<'a> = dyn FnMut(&[u8]) -> ControlFlow<()> + 'a;

/// Shows `visit` every target whose jump distance is at most `limit`, and perhaps some others.
pub(super) fn visit_within(
    root: &Relaxation,
    limit: u32,
    budget: &mut Budget,
    rng: &mut fastrand::Rng,
    visit: &mut Visitor<'_>,
) -> Result<ControlFlow<()>, Spent> {
    Tree { limit, budget, rng, visit }.descend(Box::new(root.clone()), 0)
}

struct Tree<'a, 'v> {
    limit: u32,
    budget: &'a mut Budget,
    rng: &'a mut fastrand::Rng,
    visit: &'a mut Visitor<'v>,
}

impl Tree<'_, '_> {
    /// `filled` has the rows whose square is settled.
    fn descend(
        &mut self,
        mut node: Box<Relaxation>,
        mut filled: u64,
    ) -> Result<ControlFlow<()>, Spent> {
        while fill_forced(&mut node, &mut filled)
            && node.tighten(self.limit, self.budget)?
            && fill_forced(&mut node, &mut filled)
        {
            let Some(square) = self.likely_square(&node, filled) else {
                let mut columns = vec![0; node.side];
                node.choices
                    .iter()
                    .for_each(|choice| columns[choice.uses[0] as usize] = choice.uses[1]);
                return Ok((self.visit)(&columns));
            };
            let mut child = node.clone();
            fill(&mut child, square);
            if self.descend(child, filled | 1 << square[0])?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            node.choices.retain(|choice| choice.uses[..2] != square);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The square to branch on: likely but not yet certain, and a queen's own before any other,
    /// since the queens that stay decide most of the cost.
    fn likely_square(&mut self, node: &Relaxation, filled: u64) -> Option<[u8; 2]> {
        let index = |choice: &Choice| choice.uses[0] as usize * node.side + choice.uses[1] as usize;
        let open = || node.choices.iter().filter(|choice| filled >> choice.uses[0] & 1 == 0);
        let mut shares = vec![0.0; node.side * node.side];
        open().for_each(|choice| shares[index(choice)] += choice.share);
        let mut rank = |choice: &Choice| {
            let share = std::mem::take(&mut shares[index(choice)]);
            let is_doubtful = (0.1..0.9).contains(&share);
            let class = f64::from(u8::from(is_doubtful) * (1 + u8::from(choice.saves == 2)));
            2.0 * class + share * (1.0 + 0.3 * self.rng.f64())
        };
        let best = open().map(|choice| (rank(choice), choice)).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, choice)| [choice.uses[0], choice.uses[1]])
    }
}

/// Drops the choices on the square's lines, and the other uses of a queen that stays on it.
fn fill(node: &mut Relaxation, square: [u8; 2]) -> bool {
    let Some(&own) = node.choices.iter().find(|choice| choice.uses[..2] == square) else {
        return false;
    };
    let families = if own.saves == 2 { 5 } else { 4 };
    let clashes =
        |choice: &Choice| (0..families).any(|family| choice.uses[family] == own.uses[family]);
    node.choices.retain(|choice| choice.uses[..2] == square || !clashes(choice));
    true
}

/// Fills every square that is the last in its row or column. Returns false if a line has none.
fn fill_forced(node: &mut Relaxation, filled: &mut u64) -> bool {
    loop {
        let (mut rows, mut cols) = ([0u64; 64], [0u64; 64]);
        for &Choice { uses: [row, col, ..], .. } in &node.choices {
            rows[row as usize % 64] |= 1 << col;
            cols[col as usize % 64] |= 1 << row;
        }
        if rows[..node.side].contains(&0) || cols[..node.side].contains(&0) {
            return false;
        }
        let before = *filled;
        for line in 0..node.side {
            let in_row =
                bits(rows[line]).filter(|_| rows[line].is_power_of_two()).map(|col| [line, col]);
            let in_col =
                bits(cols[line]).filter(|_| cols[line].is_power_of_two()).map(|row| [row, line]);
            for [row, col] in in_row.chain(in_col) {
                if *filled >> row & 1 == 0 && !fill(node, [row as u8, col as u8]) {
                    return false;
                }
                *filled |= 1 << row;
            }
        }
        if *filled == before {
            return true;
        }
    }
}
