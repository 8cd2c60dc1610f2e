//! Looks for good prices, by Sinkhorn's method. A mistake here cannot make the bound false. A
//! choice's *share* is the fraction of a queen that it gets.
//!
//! ```text
//! give each choice the share exp(sharpness × profit)
//! until little changes:
//!     for each family, for each of its lines:
//!         scale the line's shares so that they add up to 1; this changes its price
//! ```
//!
//! If a column's shares are 1.5 and 0.5, both are halved, and its price rises by ln 2 / sharpness.
//! A diagonal with shares of 0.2 and 0.3 becomes cheaper, but its price stops at 0. As the
//! sharpness grows, the shares approach the best fractional solution, and the bound falls to its
//! saving.
//!
//! `exp` and `log` come from libm. They give the same bits on every machine, so the search is the
//! same.

use super::choice::{ByMember, Choice, Family, Prices};

/// The total change in a sweep under which the shares count as balanced.
const BALANCED: f64 = 0.1;
/// Shares and scales stay between e^−200 and e^200, far inside the range of a float.
const STEEPEST: f64 = 200.0;

/// The choices whose shares are set, and the prices that are moved.
pub(super) struct Market<'a> {
    pub side: usize,
    pub choices: &'a mut [Choice],
    pub prices: &'a mut Prices,
    pub sharpness: f64,
}

/// How a search for prices ended.
pub(super) struct Balance {
    /// An estimate from below of what the shares save.
    pub saving: f64,
    pub work: u64,
}

/// One line's price while it moves, as a factor on its shares. That spares a logarithm a sweep.
#[derive(Clone, Copy)]
struct Scale {
    so_far: f64,
    /// The scale at which the line is free, if it may not grow cheaper than that.
    most: f64,
}

impl Scale {
    /// Moves towards shares that add up to 1 from `sum`, and returns the factor for them.
    #[inline]
    fn adjust(&mut self, sum: f64, may_overshoot: bool) -> f64 {
        // Near the answer, going half as far again gets there in fewer sweeps.
        let is_near = may_overshoot && (0.5..2.0).contains(&sum);
        let divisor = if is_near { sum * sum.sqrt() } else { sum.clamp(2e-9, 1e87) };
        let before = self.so_far;
        self.so_far = (before / divisor).min(self.most).max(1e-200);
        self.so_far / before
    }
}

impl Market<'_> {
    /// Moves the prices, and sets the shares, in at most `most_sweeps` sweeps.
    pub fn balance(&mut self, most_sweeps: usize) -> Balance {
        let mut scales = Family::ALL.map(|family| self.scales(family));
        let mut sums = [0.0; Family::ROOM];
        for choice in &mut *self.choices {
            let price = |family: Family| self.prices[family as usize][choice.member(family)];
            let profit = f64::from(choice.saving) - Family::ALL.into_iter().map(price).sum::<f64>();
            let exponent = self.sharpness * profit;
            choice.share = libm::exp(exponent.clamp(-STEEPEST, STEEPEST));
            sums[choice.member(Family::Queen)] += choice.share;
        }
        let (mut sweeps, mut change) = (0, f64::INFINITY);
        while sweeps < most_sweeps && change > BALANCED {
            sweeps += 1;
            change = self.sweep(&mut scales, &mut sums, sweeps < most_sweeps);
        }
        for (prices, scales) in self.prices.iter_mut().zip(&scales) {
            for (price, scale) in prices.iter_mut().zip(scales).filter(|(_, s)| s.so_far != 1.0) {
                let is_free = scale.so_far == scale.most && scale.most < f64::MAX;
                *price =
                    if is_free { 0.0 } else { *price - libm::log(scale.so_far) / self.sharpness };
            }
        }
        let saving: f64 = self.choices.iter().map(|c| c.share * f64::from(c.saving)).sum();
        let is_reached = change <= BALANCED;
        Balance {
            saving: if is_reached { saving } else { saving - 0.5 * change },
            work: ((sweeps + 2) * (self.choices.len() + 10 * self.side)) as u64,
        }
    }

    fn scales(&self, family: Family) -> Vec<Scale> {
        let most = |price: f64| match family.is_optional() {
            true if price == 0.0 => 1.0,
            true => libm::exp(self.sharpness * price).min(f64::MAX),
            false => f64::MAX,
        };
        let prices = &self.prices[family as usize][..family.len(self.side)];
        prices.iter().map(|&price| Scale { so_far: 1.0, most: most(price) }).collect()
    }

    /// Adjusts each family in turn, the queens first and the rows last, and returns the total
    /// change. `sums` has the shares on each queen, before and after.
    fn sweep(
        &mut self,
        scales: &mut [Vec<Scale>; 5],
        sums: &mut ByMember,
        may_overshoot: bool,
    ) -> f64 {
        use Family::{Column, Falling, Queen, Rising, Row};
        let (mut change, mut factors) = (0.0, [1.0; Family::ROOM]);
        for (family, next) in
            [(Queen, Rising), (Rising, Falling), (Falling, Column), (Column, Row), (Row, Queen)]
        {
            for ((scale, factor), sum) in
                scales[family as usize].iter_mut().zip(&mut factors).zip(&mut *sums)
            {
                let sum = std::mem::take(sum);
                if sum > 0.0 {
                    *factor = scale.adjust(sum, may_overshoot);
                    change += (sum * *factor - sum).abs();
                } else if family.is_optional() {
                    // No choice is left to pay this price.
                    scale.so_far = scale.most;
                }
            }
            // One pass applies this family's factors and adds up the next family's shares.
            for choice in &mut *self.choices {
                choice.share *= factors[choice.member(family)];
                sums[choice.member(next)] += choice.share;
            }
        }
        change
    }
}
