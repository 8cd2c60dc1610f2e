//! Proves that there is no solution, with no search. A search does not see that 24 queens cannot
//! fit on 23 diagonals, so it would try every way.
//!
//! Put a price on each column and each diagonal; a diagonal's may not be negative. A square *costs*
//! the prices of its three lines. A solution uses each column once and each diagonal at most once,
//! so its queens cost no more than all the prices together. But each row needs a queen. So if the
//! cheapest open squares of the rows already cost more than that, there is no solution.
//!
//! For example, put a price of 1 on each of those 23 diagonals. The 24 rows then cost 24, but all
//! the prices add up to only 23.
//!
//! ```text
//! in each round:
//!     if the cheapest squares cost more than all the prices: there is no solution
//!     split each row's queen among the row's open squares, with larger shares on cheaper ones
//!     raise the price of each line that holds more than one queen, and lower the other prices
//!     if the prices hardly moved: fractions of queens fit, so no prices can be a proof
//! ```
//!
//! Floats choose the prices, but the test is made in integers, so a rounding error cannot give a
//! false proof. Nothing is kept for a square, so this works at any side.

use bit_iter::BitIter;
use queentile_board::Square;
use queentile_budget::{Meter, Spent};

use crate::lines::through;
use crate::open::Open;

/// With this few rows to fill, a search ends sooner than prices are found.
const SEARCHED_AT_ONCE: usize = 12;
/// A proof that needs more rounds than this is so close that it is not worth waiting for.
const MOST_ROUNDS: u32 = 5000;
/// If all the prices together move less than this in a round, they have settled.
const SETTLED: f64 = 0.002;
/// A price of 1, in the units of the proof. A square that costs 1 more gets e times less of a
/// queen.
const ONE: i64 = 1 << 16;
/// A square that costs this much more than the cheapest in its row gets no share.
const TOO_DEAR: i64 = 16 * ONE;
/// With no price above this, the sums of the proof cannot overflow at any side.
const HIGHEST: f64 = 1e6;

/// Whether there are too few columns, or prices show that there is no solution.
pub(crate) fn at_once(open: &Open, meter: &mut Meter) -> bool {
    // If the budget is spent, the search that follows will report it.
    !open.admits_rooks() || by_prices(open, meter).unwrap_or(false)
}

pub(crate) fn by_prices(open: &Open, meter: &mut Meter) -> Result<bool, Spent> {
    if open.free_rows().count() <= SEARCHED_AT_ONCE {
        return Ok(false);
    }
    let squares = |row| BitIter::from(open.rows[row]).map(move |col| open.square(row, col));
    Refuter::new(open.board_side(), open.rows.len(), squares).go_on(MOST_ROUNDS, meter)
}

/// A column or a diagonal that has an open square.
struct Line {
    /// Its number, from [`through`].
    number: usize,
    price: f64,
}

/// A search for prices, which can pause between rounds.
pub(crate) struct Refuter<F> {
    side: u32,
    rows: usize,
    /// Gives the open squares of each of the rows. They lie in no more columns than there are rows.
    open_squares: F,
    lines: Vec<Line>,
    /// For each line's number, its price in this round, and the queens that it holds.
    offers: Vec<i64>,
    loads: Vec<f32>,
    rounds: u32,
    is_settled: bool,
}

impl<F: Fn(usize) -> I, I: Iterator<Item = Square>> Refuter<F> {
    pub fn new(side: u32, rows: usize, open_squares: F) -> Self {
        let (lines, offers, loads) = (Vec::new(), Vec::new(), Vec::new());
        Self { side, rows, open_squares, lines, offers, loads, rounds: 0, is_settled: false }
    }

    /// Runs up to `rounds` more rounds, and says whether they proved that there is no solution.
    pub fn go_on(&mut self, rounds: u32, meter: &mut Meter) -> Result<bool, Spent> {
        if self.rounds == 0 && self.find_lines(meter)?.iter().any(|&count| count < self.rows) {
            return Ok(true);
        }
        let end = MOST_ROUNDS.min(self.rounds + rounds);
        while self.rounds < end && !self.is_settled {
            let all_prices: i64 = self.lines.iter().map(|line| self.offers[line.number]).sum();
            if self.share_out(meter)? > all_prices {
                return Ok(true);
            }
            self.move_prices();
        }
        Ok(false)
    }

    /// Lists the lines, and counts the columns, the falling diagonals and the rising diagonals.
    fn find_lines(&mut self, meter: &mut Meter) -> Result<[usize; 3], Spent> {
        let size = 5 * self.side as usize;
        (self.offers, self.loads) = (vec![0; size], vec![0.0; size]);
        let (mut is_listed, mut counts) = (vec![false; size], [0; 3]);
        for row in 0..self.rows {
            meter.spend(self.rows as u64)?;
            for square in (self.open_squares)(row) {
                for (number, count) in through(self.side, square).into_iter().zip(&mut counts) {
                    if !std::mem::replace(&mut is_listed[number], true) {
                        self.lines.push(Line { number, price: 0.0 });
                        *count += 1;
                    }
                }
            }
        }
        Ok(counts)
    }

    /// Adds each row's queen to the loads, and returns what the cheapest squares cost together.
    fn share_out(&mut self, meter: &mut Meter) -> Result<i64, Spent> {
        let (mut total, mut squares, mut shares) = (0, Vec::new(), Vec::new());
        for row in 0..self.rows {
            meter.spend(3 * self.rows as u64)?;
            squares.clear();
            squares.extend((self.open_squares)(row).map(|square| {
                let lines = through(self.side, square);
                (lines, lines.iter().map(|&line| self.offers[line]).sum::<i64>())
            }));
            // A row with no open square is a proof by itself.
            let Some(least) = squares.iter().map(|&(_, cost)| cost).min() else {
                return Ok(i64::MAX);
            };
            total += least;
            squares.retain(|&(_, cost)| cost - least < TOO_DEAR);
            shares.clear();
            shares.extend(
                squares.iter().map(|&(_, cost)| libm::expf((least - cost) as f32 / ONE as f32)),
            );
            let scale = 1.0 / shares.iter().sum::<f32>();
            for ((lines, _), share) in squares.iter().zip(&shares) {
                lines.iter().for_each(|&line| self.loads[line] += share * scale);
            }
        }
        Ok(total)
    }

    /// Each offer runs ahead of its price, in the direction in which the price last moved. This is
    /// Nesterov's momentum, and it needs about ten times fewer rounds.
    fn move_prices(&mut self) {
        self.rounds += 1;
        let (momentum, mut moved) = (f64::from(self.rounds) / f64::from(self.rounds + 3), 0.0);
        for Line { number, price } in &mut self.lines {
            let is_column = *number < self.side as usize;
            let lowest = if is_column { -HIGHEST } else { 0.0 };
            let load = f64::from(std::mem::take(&mut self.loads[*number]));
            let offer = self.offers[*number] as f64 / ONE as f64;
            let next = (offer + (load - 1.0) / (load + 1.0)).max(lowest);
            let ahead = next + momentum * (next - *price);
            self.offers[*number] = (ahead.clamp(lowest, HIGHEST) * ONE as f64) as i64;
            moved += (next - offer).abs();
            *price = next;
        }
        self.is_settled = moved < SETTLED;
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;
    use queentile_board::{Board, Placement, Puzzle};

    use super::*;
    use crate::lines::Lines;
    use crate::{Budget, construct, count_plain};

    #[test]
    fn what_is_refuted_has_no_solution_by_backtracking() {
        let (mut rng, mut refuted) = (fastrand::Rng::with_seed(0), [0; 2]);
        for _ in 0..1000 {
            let (side, block) = (rng.u32(8..=13), rng.choice([1, 4, 5]).unwrap());
            let (top, left) = (rng.u32(..=side - block), rng.u32(..=side - block));
            let moved = |at: Square| Square::new(top + at.row(), left + at.col());
            let given: Vec<Square> = construct(block).unwrap().queens().map(moved).collect();
            let lines = Lines::of(&Placement::new(side, given.clone()).unwrap()).unwrap();
            let squares = iproduct!(0..side, 0..side).map(Square::from);
            let forbidden = squares.filter(|at| !given.contains(at) && rng.u32(..10) < block % 2);
            let puzzle = Puzzle::new(Board::new(side, given.clone()).unwrap(), forbidden).unwrap();

            let by_diagonals = lines.lacks_diagonals(&lines.free_rows(), &lines.free_columns());
            let open = Open::of(&puzzle);
            let squares = |row| {
                BitIter::from(open.rows[row]).map(move |col| Square::new(row as u32, col as u32))
            };
            let mut refuter = Refuter::new(side, side as usize, squares);
            let by_prices = refuter.go_on(MOST_ROUNDS, &mut Budget::new().start()).unwrap();
            assert!(!(by_prices || by_diagonals) || count_plain(&puzzle) == 0, "{puzzle}");
            refuted[0] += u32::from(by_diagonals);
            refuted[1] += u32::from(by_prices && refuter.rounds > 0);
        }
        assert!(refuted.iter().all(|&count| count >= 10), "{refuted:?}");
    }
}
