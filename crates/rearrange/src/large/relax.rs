//! The linear relaxation of choosing a target and a matching together.
//!
//! A choice fills one square and saves moves on the 2 that a queen may cost: 2 if its queen stays,
//! 1 if a named queen comes along a line, else 0. A solution takes one choice in every row and
//! column, and at most one on each diagonal and for each queen.
//!
//! Put any price on those lines and queens, not negative where "at most" applies. No solution then
//! saves more than the sum of the prices plus each row's best profit. That is the bound, and it
//! holds however the prices were found. They are found by giving each choice the share
//! exp(sharpness × profit) and moving each price in turn until its shares add up to 1, as in
//! Sinkhorn's method. As the sharpness grows the bound falls to the linear optimum, and the shares
//! tell the search which squares are likely.

use itertools::iproduct;
use queentile_board::{Board, Square};

use crate::budget::{Budget, Spent};

const ROW: usize = 0;
const COLUMN: usize = 1;
const QUEEN: usize = 4;
/// Stands for the queen of a choice that names none. Its price stays 0.
const NOBODY: u8 = 127;
/// Far above the rounding error of a bound, and far below one move.
const ROUNDING: f64 = 1e-6;
const BLUNTEST: f64 = 4.0;
/// Past these, branching is cheaper than sharper prices: at the root, and at other nodes.
const SHARPEST: [f64; 2] = [512.0, 128.0];
/// The most sweeps at one sharpness: at the root, and at other nodes.
const SWEEPS: [usize; 2] = [60, 12];
/// The total change in a sweep under which the shares count as balanced.
const BALANCED: f64 = 0.1;
/// How near the shares' saving must come to a goal to count as reaching it.
const NEAR: f64 = 0.05;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// Its row, column, falling diagonal, rising diagonal and queen.
    pub uses: [u8; 5],
    pub saves: u8,
    pub share: f64,
}

#[derive(Clone)]
pub(super) struct Relaxation {
    pub side: usize,
    pub choices: Vec<Choice>,
    prices: [[f64; 128]; 5],
    sharpness: f64,
}

impl Relaxation {
    pub fn new(board: &Board) -> Self {
        let side = board.side();
        let queens: Vec<Square> = board.queens().collect();
        let mut choices = Vec::new();
        for (row, col) in iproduct!(0..side as u8, 0..side as u8) {
            let square = Square::new(row.into(), col.into());
            let lines = |queen: u8| [row, col, side as u8 - 1 + row - col, row + col, queen];
            let choice = |queen: u8, saves: u8| Choice { uses: lines(queen), saves, share: 0.0 };
            if let Ok(own) = queens.binary_search(&square) {
                choices.push(choice(own as u8, 2));
            } else {
                choices.push(choice(NOBODY, 0));
                let comers = (0..).zip(&queens).filter(|(_, queen)| queen.attacks(square));
                choices.extend(comers.map(|(queen, _)| choice(queen, 1)));
            }
        }
        // Neighbours that add to the same sum would wait for each other.
        fastrand::Rng::with_seed(0).shuffle(&mut choices);
        Self { side: side as usize, choices, prices: [[0.0; 128]; 5], sharpness: BLUNTEST }
    }

    /// A lower bound on the jump answer. A late budget only makes it weaker.
    pub fn lower_bound(&mut self, budget: Budget) -> u32 {
        let mut most_saved = 2.0 * self.side as f64;
        let mut sharp = self.clone();
        loop {
            let saved = sharp.balance(SWEEPS[0]).1;
            most_saved = most_saved.min(sharp.bound().0);
            if sharp.sharpness <= 4.0 * BLUNTEST {
                self.clone_from(&sharp);
            }
            let is_settled =
                sharp.sharpness > BLUNTEST && saved + NEAR >= (most_saved + ROUNDING).floor();
            if is_settled || sharp.sharpness >= SHARPEST[0] || budget.is_late() {
                return 2 * self.side as u32 - (most_saved + ROUNDING) as u32;
            }
            sharp.sharpness *= 2.0;
        }
    }

    /// Sets the shares, and drops choices that are in no solution of at most `limit` moves.
    /// Returns false if there is no such solution.
    pub fn tighten(&mut self, limit: u32, budget: &mut Budget) -> Result<bool, Spent> {
        let goal = 2.0 * self.side as f64 - f64::from(limit);
        self.sharpness = (self.sharpness / 4.0).clamp(BLUNTEST, 4.0 * BLUNTEST);
        loop {
            let (sweeps, saved) = self.balance(SWEEPS[1]);
            budget.spend((sweeps + 2) * (self.choices.len() + 10 * self.side))?;
            let (bound, best) = self.bound();
            let slack = bound - goal + ROUNDING;
            if slack < 0.0 {
                return Ok(false);
            }
            let prices = &self.prices;
            self.choices
                .retain(|choice| best[choice.uses[ROW] as usize] - profit(prices, choice) <= slack);
            // Once the shares themselves reach the goal, no prices can rule it out.
            if saved + NEAR >= goal || self.sharpness >= SHARPEST[1] {
                return Ok(true);
            }
            self.sharpness *= 2.0;
        }
    }

    /// The most that a solution can save, and each row's best profit.
    fn bound(&self) -> (f64, [f64; 128]) {
        let mut best = [f64::NEG_INFINITY; 128];
        for choice in &self.choices {
            let best = &mut best[choice.uses[ROW] as usize % 128];
            *best = best.max(profit(&self.prices, choice));
        }
        (self.prices.iter().flatten().chain(&best[..self.side]).sum(), best)
    }

    /// Moves the prices for at most `most` sweeps. Returns the sweeps made, and an estimate from
    /// below of what the shares save.
    fn balance(&mut self, most: usize) -> (usize, f64) {
        let Self { side, choices, prices, sharpness } = self;
        let mut sums = [0.0; 128];
        for choice in choices.iter_mut() {
            choice.share = (*sharpness * profit(prices, choice)).clamp(-200.0, 200.0).exp();
            sums[choice.uses[QUEEN] as usize % 128] += choice.share;
        }
        let (mut sweeps, mut error) = (0, f64::INFINITY);
        while sweeps < most && error > BALANCED {
            (sweeps, error) = (sweeps + 1, 0.0);
            for family in (ROW..=QUEEN).rev() {
                let mut factors = [1.0; 128];
                let count =
                    if matches!(family, ROW | COLUMN | QUEEN) { *side } else { 2 * *side - 1 };
                for ((price, factor), &sum) in
                    prices[family].iter_mut().zip(&mut factors).zip(&sums[..count])
                {
                    let floor = if family <= COLUMN { f64::NEG_INFINITY } else { 0.0 };
                    if sum == 0.0 {
                        *price = 0.0;
                    } else if (sum - 1.0).abs() > 1e-4 && (sum > 1.0 || *price > floor) {
                        // Near the answer, overshooting gets there in fewer sweeps.
                        let stride =
                            if (0.5..2.0).contains(&sum) && sweeps < most { 1.5 } else { 1.0 };
                        let moved = (*price + stride * sum.ln().clamp(-20.0, 200.0) / *sharpness)
                            .max(floor);
                        *factor = ((*price - moved) * *sharpness).exp();
                        *price = moved;
                        error += (sum * *factor - sum).abs();
                    }
                }
                let next = (family + QUEEN) % 5;
                sums = [0.0; 128];
                for choice in choices.iter_mut() {
                    choice.share *= factors[choice.uses[family] as usize % 128];
                    sums[choice.uses[next] as usize % 128] += choice.share;
                }
            }
        }
        let saved: f64 = choices.iter().map(|choice| choice.share * f64::from(choice.saves)).sum();
        (sweeps, saved - if error > BALANCED { 0.5 * error } else { 0.0 })
    }
}

#[inline]
fn profit(prices: &[[f64; 128]; 5], choice: &Choice) -> f64 {
    let price: f64 =
        prices.iter().zip(choice.uses).map(|(prices, used)| prices[used as usize % 128]).sum();
    f64::from(choice.saves) - price
}
