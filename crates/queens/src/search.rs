//! A complete search for puzzles with few open squares, where filling the rows from the top is
//! slow.
//!
//! Every row and every column needs a queen. The search next fills the line that has the fewest
//! open squares, compared with its *weight*. A line's weight grows each time that it has no square
//! left. So the search learns which part of the puzzle is hard, and starts there.

use std::ops::ControlFlow;
use std::sync::Arc;

use bit_iter::BitIter;
use queentile_budget::{Meter, Spent};

use crate::open::Open;
use crate::remainder::Remainder;

/// Why a search ended before it had seen every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Visitor,
    Restart,
    Spent(Spent),
}

/// What a search for one solution came to.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Found(Vec<u32>),
    Refuted,
    Undecided,
}

/// Nodes between two looks at the budget, and the steps that a node counts as.
const ROUND: u64 = 4096;
const NODE: u64 = 64;
/// Lines 0 to 63 are rows and 64 to 127 are columns.
const COLUMN: usize = 64;
/// Added to the count of a line that has its queen, which puts it out of the running.
const SETTLED: u8 = 128;

pub(crate) struct Search {
    /// The open squares of each row, by column, and of each column, by row.
    lines: [u64; 128],
    /// The open squares of each diagonal, by row.
    falling: [u64; 128],
    rising: [u64; 128],
    counts: [u8; 128],
    weights: [f32; 128],
    /// The squares closed so far, to reopen on the way back.
    closed: Vec<[u8; 2]>,
    columns: Vec<u32>,
    nodes: u64,
    /// The nodes that this run may take, and the count of nodes at which it must end.
    allowance: u64,
    restart_at: u64,
    remainder: Option<Arc<Remainder>>,
    meter: Meter,
    rng: fastrand::Rng,
}

impl Search {
    pub fn new(open: &Open, meter: Meter) -> Self {
        let side = open.rows.len();
        let mut search = Self {
            lines: [0; 128],
            falling: [0; 128],
            rising: [0; 128],
            counts: std::array::from_fn(|line| if line % 64 < side { 0 } else { SETTLED }),
            weights: [1.0; 128],
            closed: Vec::new(),
            columns: vec![0; side],
            nodes: 0,
            allowance: 256,
            restart_at: u64::MAX,
            remainder: open.remainder.clone(),
            meter,
            rng: fastrand::Rng::with_seed(0),
        };
        for (row, &squares) in open.rows.iter().enumerate() {
            BitIter::from(squares).for_each(|col| search.toggle(row, col, 1));
        }
        search
    }

    /// Shows every solution to `visit`.
    pub fn each(&mut self, visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>) -> ControlFlow<Halt> {
        self.descend(self.columns.len(), visit)
    }

    /// Looks for one solution until it has visited `nodes` nodes in all; a later call goes on from
    /// there. An early mistake can cost a search without end, so it restarts, keeping its weights,
    /// on an allowance that doubles until a run finishes.
    pub fn any(&mut self, nodes: u64) -> Result<Outcome, Spent> {
        while self.nodes + self.allowance <= nodes {
            self.restart_at = self.nodes + self.allowance;
            match self.each(&mut |_| ControlFlow::Break(())) {
                ControlFlow::Continue(()) => return Ok(Outcome::Refuted),
                ControlFlow::Break(Halt::Visitor) => {
                    return Ok(Outcome::Found(self.columns.clone()));
                }
                ControlFlow::Break(Halt::Restart) => self.allowance *= 2,
                ControlFlow::Break(Halt::Spent(spent)) => return Err(spent),
            }
        }
        Ok(Outcome::Undecided)
    }

    /// Opens a closed square with `change` 1, or closes an open one with −1.
    #[inline]
    fn toggle(&mut self, row: usize, col: usize, change: i8) {
        let (row, col) = (row % 64, col % 64);
        self.lines[row] ^= 1 << col;
        self.lines[COLUMN + col] ^= 1 << row;
        self.falling[64 + row - col] ^= 1 << row;
        self.rising[row + col] ^= 1 << row;
        self.counts[row] = self.counts[row].wrapping_add_signed(change);
        self.counts[COLUMN + col] = self.counts[COLUMN + col].wrapping_add_signed(change);
    }

    #[inline]
    fn close(&mut self, row: usize, col: usize) {
        self.toggle(row, col, -1);
        self.closed.push([row as u8, col as u8]);
    }

    fn place(&mut self, row: usize, col: usize) {
        BitIter::from(self.lines[row]).for_each(|c| self.close(row, c));
        BitIter::from(self.lines[COLUMN + col]).for_each(|r| self.close(r, col));
        if let Some(remainder) = self.remainder.take() {
            for &[r, c] in remainder.on_diagonals(row, col) {
                if self.lines[usize::from(r)] >> c & 1 == 1 {
                    self.close(r.into(), c.into());
                }
            }
            self.remainder = Some(remainder);
        } else {
            BitIter::from(self.falling[64 + row - col]).for_each(|r| self.close(r, r + col - row));
            BitIter::from(self.rising[row + col]).for_each(|r| self.close(r, row + col - r));
        }
        self.counts[row] += SETTLED;
        self.counts[COLUMN + col] += SETTLED;
        self.columns[row] = col as u32;
    }

    fn take_back(&mut self, row: usize, col: usize, closed: usize) {
        self.counts[row] -= SETTLED;
        self.counts[COLUMN + col] -= SETTLED;
        for index in closed..self.closed.len() {
            let [row, col] = self.closed[index];
            self.toggle(row.into(), col.into(), 1);
        }
        self.closed.truncate(closed);
    }

    fn tightest_line(&self) -> usize {
        // Carrying the line below its count finds both in one pass, which the compiler vectorises.
        let keyed = (0..128).map(|line| i16::from(self.counts[line]) << 7 | line as i16);
        let fewest = keyed.fold(i16::MAX, i16::min);
        if fewest >> 7 <= 1 {
            return fewest as usize % 128;
        }
        // Positive floats order as their bits do, which leaves room to carry the line along.
        let rank = |line: usize| {
            let count = f32::from(self.counts[line]);
            let score = (count * count / self.weights[line]).to_bits() & !127 | line as u32;
            if self.counts[line] >= SETTLED { u32::MAX } else { score }
        };
        (0..128).map(rank).min().unwrap_or(0) as usize % 128
    }

    fn descend(
        &mut self,
        left: usize,
        visit: &mut dyn FnMut(&[u32]) -> ControlFlow<()>,
    ) -> ControlFlow<Halt> {
        if left == 0 {
            return visit(&self.columns).map_break(|()| Halt::Visitor);
        }
        self.nodes += 1;
        if self.nodes > self.restart_at {
            return ControlFlow::Break(Halt::Restart);
        } else if self.nodes.is_multiple_of(ROUND)
            && let Err(spent) = self.meter.spend(ROUND * NODE)
        {
            return ControlFlow::Break(Halt::Spent(spent));
        }
        let line = self.tightest_line();
        if self.lines[line] == 0 {
            self.weights[line] += 1.0;
        }
        // A random first choice makes each restart a new search.
        let turn = self.rng.u64(..self.columns.len() as u64) as usize;
        for at in
            BitIter::from(self.lines[line].rotate_right(turn as u32)).map(|at| (at + turn) % 64)
        {
            let (row, col) = if line < COLUMN { (line, at) } else { (at, line - COLUMN) };
            let closed = self.closed.len();
            self.place(row, col);
            let flow = self.descend(left - 1, visit);
            self.take_back(row, col, closed);
            flow?;
        }
        ControlFlow::Continue(())
    }
}
