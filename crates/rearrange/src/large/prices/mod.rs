//! An upper bound from prices on lines. This is the *linear relaxation* of
//! n-queens, in which a square may hold a fraction of a queen. The bound is proven in integers.
//!
//! A *choice* puts a queen on one square and earns a *gain*. It may also use up a *token*. A
//! solution takes one choice in every row and every column, and at most one on each diagonal and
//! for each token. In `relax`, the gain is the number of moves that a choice saves, and the
//! tokens are the queens that move.
//!
//! # The bound
//!
//! Put any price on each line and token. Only rows and columns may have a negative price. A
//! choice's *profit* is its gain minus the prices of all that it uses. A solution pays no price
//! twice, so
//!
//! ```text
//! its gain  ≤  all the prices  +  the best profit in each row
//! ```
//!
//! For example, take a 2×2 board whose only choices are on the main diagonal, and gain nothing. Put
//! a price of 1 on that diagonal. Each row's best profit is −1, so a solution would gain at most
//! 1 − 1 − 1. Every solution gains 0, so there is none.
//!
//! This holds however the prices were found. So floats look for good ones (`balance`), and then
//! they are rounded and the sum is taken in integers (`Proof`). A float that has gone wrong can
//! make the bound weak, but never false.

mod balance;
mod choice;
mod proof;

use queentile_budget::{Meter, Spent};

use self::balance::{Balance, Market};
pub use self::choice::Choice;
use self::choice::Prices;
use self::proof::Proof;

const BLUNTEST: f64 = 4.0;
/// Prices move slowly at a high sharpness, so a node of a search starts at no more than this.
const INHERITED: f64 = 16.0;
/// How near the shares' gain must come to a goal to count as reaching it.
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
pub struct Relaxation {
    side: usize,
    choices: Vec<Choice>,
    prices: Prices,
    sharpness: f64,
}

impl Relaxation {
    /// Every price starts at 0.
    pub fn new(side: usize, mut choices: Vec<Choice>) -> Self {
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

    /// No solution gains more than this. A spent budget only makes it weaker.
    pub fn most_gained(&mut self, meter: &mut Meter) -> i64 {
        let mut most = i64::MAX;
        let mut sharp = self.clone();
        loop {
            let balance = sharp.balance(AT_THE_ROOT.sweeps);
            most = most.min(sharp.proof().most_gained());
            if sharp.sharpness <= INHERITED {
                self.clone_from(&sharp);
            }
            let is_settled = sharp.sharpness > BLUNTEST && balance.gain + NEAR >= most as f64;
            let is_spent = meter.spend(balance.work).is_err();
            if is_settled || is_spent || sharp.sharpness >= AT_THE_ROOT.sharpest {
                return most;
            }
            sharp.sharpness *= 2.0;
        }
    }

    /// Sets the shares, and closes choices that are in no solution that gains at least `goal`.
    /// Returns false if there is no such solution.
    ///
    /// # Errors
    /// If the budget is spent.
    pub fn tighten(&mut self, goal: i64, meter: &mut Meter) -> Result<bool, Spent> {
        self.sharpness = (self.sharpness / 4.0).clamp(BLUNTEST, INHERITED);
        loop {
            let balance = self.balance(AT_A_NODE.sweeps);
            meter.spend(balance.work)?;
            let proof = self.proof();
            if proof.most_gained() < goal {
                return Ok(false);
            }
            self.choices.retain(|choice| proof.allows(choice, goal));
            // Once the shares themselves reach the goal, no prices can rule it out.
            if balance.gain + NEAR >= goal as f64 || self.sharpness >= AT_A_NODE.sharpest {
                return Ok(true);
            }
            self.sharpness *= 2.0;
        }
    }
}
