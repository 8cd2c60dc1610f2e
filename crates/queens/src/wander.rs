//! Local search, for boards with too many free rows to search completely. It finds a solution if
//! there is enough room. If it fails, that proves nothing. A row or column is *bare* if it has no
//! queen.
//!
//! ```text
//! while some row is bare:
//!     pick a square in a bare row, or a bare column, or both
//!     if no queen attacks it:           put a queen there
//!     if one does, and it is not given: put a queen there, and lift that one
//! ```
//!
//! The queens never attack each other, and their number almost never falls. Each exchange makes
//! another row or column bare. So the bare lines wander until a bare row and a bare column cross on
//! a safe square. As in Sosič and Gu's method, nearly every queen is placed in the first few tries,
//! and the time is about linear.

use fastrand::Rng;
use queentile_board::Square;
use queentile_budget::{Meter, Spent};

use crate::lines::{EMPTY, Lines};
use crate::open::Open;

/// Tries between two looks at the budget.
const ROUND: u64 = 1 << 14;
/// One try in this many lifts two queens, so that no dead end holds the search for ever.
const RASHNESS: u32 = 2000;

/// The rows, or the columns, that were free at the start. The bare ones are first.
struct Free {
    lines: Vec<u32>,
    /// Where each of the board's lines is in `lines`; [`EMPTY`] if its queen is given.
    places: Vec<u32>,
    bare: u32,
}

impl Free {
    fn new(lines: Vec<u32>, side: u32) -> Self {
        let mut places = vec![EMPTY; side as usize];
        (0..).zip(&lines).for_each(|(place, &line)| places[line as usize] = place);
        Self { bare: lines.len() as u32, lines, places }
    }

    fn pick(&self, only_bare: bool, rng: &mut Rng) -> u32 {
        self.lines[rng.u32(..if only_bare { self.bare } else { self.lines.len() as u32 }) as usize]
    }

    fn fill(&mut self, line: u32) {
        self.bare -= 1;
        self.move_to_edge(line);
    }

    fn clear(&mut self, line: u32) {
        self.move_to_edge(line);
        self.bare += 1;
    }

    /// Exchanges `line` with the one just after the bare ones.
    fn move_to_edge(&mut self, line: u32) {
        let other = self.lines[self.bare as usize];
        self.lines.swap(self.bare as usize, self.places[line as usize] as usize);
        self.places.swap(line as usize, other as usize);
    }
}

/// The local search, which can pause.
pub(crate) struct Wanderer {
    lines: Lines,
    rows: Free,
    columns: Free,
    rng: Rng,
}

/// A few tens of milliseconds of wandering, on a puzzle whose rows have room for it.
pub(crate) fn briefly(open: &Open, meter: &Meter) -> Option<Vec<u32>> {
    const WORK: u64 = 1 << 25;
    const ROOMY: usize = 12;
    let squares: u32 = open.free_rows().map(|row| open.rows[row].count_ones()).sum();
    if open.remainder.is_some() || (squares as usize) < ROOMY * open.free_rows().count() {
        return None;
    }
    let mut wanderer = Wanderer::new(Lines::empty(open.rows.len() as u32));
    wanderer.go_on(&|square| open.is_open(square), &mut meter.portion(WORK)).ok()
}

impl Wanderer {
    /// A search that keeps the queens of `lines`.
    pub fn new(lines: Lines) -> Self {
        let (rows, columns) = (lines.free_rows(), lines.free_columns());
        let (rows, columns) = (Free::new(rows, lines.side), Free::new(columns, lines.side));
        Self { lines, rows, columns, rng: Rng::with_seed(0) }
    }

    /// Searches until it has a solution on open squares, and returns the column of each row.
    pub fn go_on(
        &mut self,
        is_open: &dyn Fn(Square) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<u32>, Spent> {
        loop {
            meter.spend(8 * ROUND)?;
            for _ in 0..ROUND {
                if self.rows.bare == 0 {
                    return Ok(self.lines.rows.clone());
                }
                self.try_a_square(is_open);
            }
        }
    }

    fn try_a_square(&mut self, is_open: &dyn Fn(Square) -> bool) {
        let (in_bare_row, in_bare_column) = match self.rng.u8(..4) {
            0 => (true, false),
            1 => (false, true),
            _ => (true, true),
        };
        let row = self.rows.pick(in_bare_row, &mut self.rng);
        let square = Square::new(row, self.columns.pick(in_bare_column, &mut self.rng));
        let in_row = if self.lines.rows[row as usize] == EMPTY { EMPTY } else { row };
        let [in_column, falling, rising] = self.lines.attackers(square);
        // One of the square's lines is bare, so no queen stands on it, and these are all different.
        let attackers =
            [in_row, in_column, falling, rising].into_iter().filter(|&row| row != EMPTY);
        let most = if self.rng.u32(..RASHNESS) == 0 { 2 } else { 1 };
        let is_given = |row: u32| self.rows.places[row as usize] == EMPTY;
        if attackers.clone().count() > most || attackers.clone().any(is_given) || !is_open(square) {
            return;
        }
        for row in attackers {
            self.columns.clear(self.lines.lift(row));
            self.rows.clear(row);
        }
        self.lines.place(square);
        self.rows.fill(square.row());
        self.columns.fill(square.col());
    }
}
