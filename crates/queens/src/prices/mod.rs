//! A bound from prices on lines: the linear relaxation of n-queens, with a proof in integers.
//!
//! A *choice* puts a queen on one square and earns a *gain*. It may also use up a *token*. A
//! solution takes one choice in every row and every column, and at most one on each diagonal and
//! for each token. `rearrange` gains the moves that a choice saves, and its tokens are the queens
//! that move. A puzzle has no gains and no tokens.
//!
//! # The bound
//!
//! Put any price on each line and token, not negative where "at most" applies. A choice's *profit*
//! is its gain less the prices of all that it uses. A solution pays no price twice, so
//!
//! ```text
//! its gain  ≤  all the prices  +  the best profit in each row
//! ```
//!
//! Take the 2×2 puzzle with only its main diagonal open, and put a price of 1 on that diagonal.
//! Each row's best profit is −1, so a solution would gain at most 1 − 1 − 1. Every solution gains
//! 0, so there is none.
//!
//! This holds however the prices were found. So floats look for good ones (`balance`), and then
//! they are rounded and the sum is taken in integers (`Proof`). A float that has gone wrong can
//! make the bound weak, but never false.

mod balance;
mod proof;

use queentile_budget::{Meter, Spent};

use self::balance::Prices;
use self::proof::Proof;

const BLUNTEST: f64 = 4.0;
/// Sharp prices are slow to move, so a search's nodes start from these.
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

/// A kind of thing that a choice uses one of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    Row,
    Column,
    Falling,
    Rising,
    Token,
}

impl Family {
    const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Falling, Self::Rising, Self::Token];
    /// Room for the 127 diagonals of side 64. Every byte is a place in it, so no index needs a check.
    const ROOM: usize = 256;

    fn len(self, side: usize) -> usize {
        if matches!(self, Self::Falling | Self::Rising) { 2 * side - 1 } else { side }
    }

    /// Whether a solution may leave a member unused, so that its price may not be negative.
    fn is_optional(self) -> bool {
        !matches!(self, Self::Row | Self::Column)
    }
}

/// One way to put a queen on a square.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its member of each [`Family`].
    uses: [u8; 5],
    gain: u8,
    share: f64,
}

impl Choice {
    /// Past the tokens of any side, so that it never gets a price.
    const NO_TOKEN: u8 = u8::MAX;

    /// The choice of a square on a board of `side` up to 64. Tokens are numbered below the side.
    pub fn new(side: u8, row: u8, col: u8, token: Option<u8>, gain: u8) -> Self {
        let uses = [row, col, side - 1 + row - col, row + col, token.unwrap_or(Self::NO_TOKEN)];
        Self { uses, gain, share: 0.0 }
    }

    #[inline]
    fn member(&self, family: Family) -> usize {
        self.uses[family as usize].into()
    }

    /// The square's row.
    #[inline]
    pub fn row(&self) -> usize {
        self.member(Family::Row)
    }

    /// The square's column.
    #[inline]
    pub fn col(&self) -> usize {
        self.member(Family::Column)
    }

    /// What it earns.
    #[inline]
    pub fn gain(&self) -> u8 {
        self.gain
    }

    /// Its part, from 0 to about 1, in the fractional solution that the last prices suggest.
    #[inline]
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Whether the two share a row, a column or a diagonal.
    #[inline]
    pub fn shares_line(&self, other: &Self) -> bool {
        let lines = [Family::Row, Family::Column, Family::Falling, Family::Rising];
        lines.into_iter().any(|family| self.member(family) == other.member(family))
    }

    /// Whether the two use the same token.
    #[inline]
    pub fn shares_token(&self, other: &Self) -> bool {
        let token = self.member(Family::Token);
        token == other.member(Family::Token) && token != Self::NO_TOKEN.into()
    }
}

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
        // Neighbours that add to the same sum would wait for each other. The generator's own
        // shuffle gives another order on a 32-bit target.
        let mut rng = fastrand::Rng::with_seed(0);
        (1..choices.len()).for_each(|last| choices.swap(last, rng.u64(..=last as u64) as usize));
        Self { side, choices, prices: Prices::zero(), sharpness: BLUNTEST }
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

    /// No solution gains more than this. A spent budget only makes it weaker.
    pub fn most_gained(&mut self, meter: &mut Meter) -> i64 {
        let mut most = i64::MAX;
        let mut sharp = self.clone();
        loop {
            let balance = sharp.balance(AT_THE_ROOT.sweeps);
            most = most.min(Proof::new(&sharp).most_gained());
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
            let proof = Proof::new(self);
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

    /// Whether prices show that there is no solution at all. If not even fractions of queens fit,
    /// the shares never balance, and the bound falls with every sweep.
    pub(crate) fn is_refuted(&mut self, meter: &mut Meter) -> Result<bool, Spent> {
        const ROUNDS: usize = 100;
        for _ in 0..ROUNDS {
            let balance = self.balance(AT_THE_ROOT.sweeps);
            meter.spend(balance.work)?;
            if Proof::new(self).most_gained() < 0 {
                return Ok(true);
            } else if balance.is_reached {
                break;
            }
        }
        Ok(false)
    }
}
