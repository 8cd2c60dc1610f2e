//! A lower bound on the moves, from prices on lines and queens. This is the *linear relaxation* of
//! the problem, in which a square may hold a fraction of a queen. The bound is proven in integers.
//!
//! A queen never costs more than 2 moves. A *choice* fills one square, and saves some of those 2:
//!
//! ```text
//! its own queen stays                   saves 2, and uses up that queen
//! a named queen comes along a line      saves 1, and uses up that queen
//! any other queen comes, in two moves   saves 0
//! ```
//!
//! A *solution* is a target and a matching together. It takes one choice in every row and every
//! column, and uses no diagonal or queen twice. From `a4 b4 c1 d3`, the target `b4 d3 a2 c1` keeps
//! three queens and brings a4 down to a2. That saves 2 + 2 + 2 + 1 of 8 moves, so it costs 1.
//!
//! # The bound
//!
//! Put any price on each line and queen. Only rows and columns may have a negative price. A
//! choice's *profit* is its saving minus the prices of all that it uses. A solution pays no price
//! twice, so
//!
//! ```text
//! its saving  ≤  all the prices  +  the best profit in each row
//! ```
//!
//! For example, take a 2×2 board whose only choices are on the main diagonal, and save nothing. Put
//! a price of 1 on that diagonal. Each row's best profit is −1, so a solution would save at most
//! 1 − 1 − 1. Every solution saves 0, so there is none.
//!
//! This holds however the prices were found. So floats look for good ones (`balance`), and then
//! they are rounded and the sum is taken in integers (`Proof`). A float that has gone wrong can
//! make the bound weak, but never false.

mod balance;
mod choice;
mod proof;

use queentile_board::Board;
use queentile_budget::{Meter, Spent};

use self::balance::{Balance, Market};
pub(super) use self::choice::Choice;
use self::choice::Prices;
use self::proof::Proof;

const BLUNTEST: f64 = 4.0;
/// Prices move slowly at a high sharpness, so a node of a search starts at no more than this.
const INHERITED: f64 = 16.0;
/// How near the shares' saving must come to a goal to count as reaching it.
const NEAR: f64 = 0.05;

/// How hard to look for prices, before branching becomes the cheaper way.
struct Effort {
    sweeps: usize,
    sharpest: f64,
}

const AT_THE_ROOT: Effort = Effort { sweeps: 60, sharpest: 512.0 };
const AT_A_NODE: Effort = Effort { sweeps: 12, sharpest: 128.0 };

/// The choices that are still open, and the prices found for them so far.
#[derive(Clone)]
pub(super) struct Relaxation {
    side: usize,
    choices: Vec<Choice>,
    prices: Prices,
    sharpness: f64,
}

impl Relaxation {
    /// Every choice is open, and every price is 0.
    pub fn of(board: &Board) -> Self {
        let (side, mut choices) = (board.side() as usize, Choice::all(board));
        // Shuffled choices are quicker to add up, because two in a row seldom add to the same sum.
        // fastrand's own shuffle would give another order on a 32-bit target.
        let mut rng = fastrand::Rng::with_seed(0);
        (1..choices.len()).for_each(|last| choices.swap(last, rng.u64(..=last as u64) as usize));
        Self { side, choices, prices: [[0.0; _]; _], sharpness: BLUNTEST }
    }

    /// The board's side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The open choices, in no useful order.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Closes the choices for which `is_open` is false.
    pub fn retain(&mut self, is_open: impl FnMut(&Choice) -> bool) {
        self.choices.retain(is_open);
    }

    fn balance(&mut self, most_sweeps: usize) -> Balance {
        let Self { side, ref mut choices, ref mut prices, sharpness } = *self;
        Market { side, choices, prices, sharpness }.balance(most_sweeps)
    }

    fn proof(&self) -> Proof {
        Proof::new(self.side, &self.choices, &self.prices)
    }

    /// A lower bound on the jump answer. A spent budget only makes it weaker.
    pub fn least_moves(&mut self, meter: &mut Meter) -> u32 {
        let all = 2 * self.side as i64;
        (all - self.most_saved(meter).clamp(0, all)) as u32
    }

    fn most_saved(&mut self, meter: &mut Meter) -> i64 {
        let mut most = i64::MAX;
        let mut sharp = self.clone();
        loop {
            let balance = sharp.balance(AT_THE_ROOT.sweeps);
            most = most.min(sharp.proof().most_saved());
            if sharp.sharpness <= INHERITED {
                self.clone_from(&sharp);
            }
            let is_settled = sharp.sharpness > BLUNTEST && balance.saving + NEAR >= most as f64;
            let is_spent = meter.spend(balance.work).is_err();
            if is_settled || is_spent || sharp.sharpness >= AT_THE_ROOT.sharpest {
                return most;
            }
            sharp.sharpness *= 2.0;
        }
    }

    /// Sets the shares, and closes choices that are in no solution of at most `limit` moves.
    /// Returns false if there is no such solution.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn tighten(&mut self, limit: u32, meter: &mut Meter) -> Result<bool, Spent> {
        let goal = 2 * self.side as i64 - i64::from(limit);
        self.sharpness = (self.sharpness / 4.0).clamp(BLUNTEST, INHERITED);
        loop {
            let balance = self.balance(AT_A_NODE.sweeps);
            meter.spend(balance.work)?;
            let proof = self.proof();
            if proof.most_saved() < goal {
                return Ok(false);
            }
            self.choices.retain(|choice| proof.allows(choice, goal));
            // Once the shares themselves reach the goal, no prices can rule it out.
            if balance.saving + NEAR >= goal as f64 || self.sharpness >= AT_A_NODE.sharpest {
                return Ok(true);
            }
            self.sharpness *= 2.0;
        }
    }
}
