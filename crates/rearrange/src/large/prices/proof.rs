//! Rounds the prices to integers, and computes the bound from them exactly.

use super::choice::{Choice, Family, Prices};

/// A saving of 1, in the units that prices are rounded to.
const ONE: i64 = 1 << 20;
/// Stands for the best profit of a row with no choice. It outweighs every price together.
const HOPELESS: i64 = -(1 << 50);

/// Whole prices, and what they prove.
pub(super) struct Proof {
    prices: [[i32; Family::ROOM]; 5],
    /// The best profit in each row.
    best: [i64; Family::ROOM],
    bound: i64,
}

impl Proof {
    pub fn new(side: usize, choices: &[Choice], prices: &Prices) -> Self {
        let mut proof = Self { prices: [[0; _]; _], best: [HOPELESS; _], bound: 0 };
        for family in Family::ALL {
            let least = if family.is_optional() { 0 } else { i32::MIN };
            let found = &prices[family as usize][..family.len(side)];
            for (whole, price) in proof.prices[family as usize].iter_mut().zip(found) {
                // The cast takes NaN to 0, and saturates, so any float gives a lawful price.
                *whole = ((price * ONE as f64) as i32).max(least);
                proof.bound += i64::from(*whole);
            }
        }
        for choice in choices {
            proof.best[choice.row()] = proof.best[choice.row()].max(proof.profit(choice));
        }
        proof.bound += proof.best[..side].iter().sum::<i64>();
        proof
    }

    #[inline]
    fn profit(&self, choice: &Choice) -> i64 {
        let price = |family: Family| i64::from(self.prices[family as usize][choice.member(family)]);
        ONE * i64::from(choice.saving) - Family::ALL.into_iter().map(price).sum::<i64>()
    }

    /// No solution saves more. Savings are whole, so the bound is rounded down.
    pub fn most_saved(&self) -> i64 {
        self.bound.div_euclid(ONE)
    }

    /// Whether a solution with `choice` may still save `goal`: the same bound, with this choice in
    /// place of the best in its row.
    #[inline]
    pub fn allows(&self, choice: &Choice, goal: i64) -> bool {
        self.bound - self.best[choice.row()] + self.profit(choice) >= goal * ONE
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use queentile_board::Board;

    use super::*;
    use crate::large::prices::Relaxation;

    proptest! {
        #![proptest_config(::tests::seeded(300))]

        #[test]
        fn no_prices_rule_out_a_solution(side in 4u32..=64, wild: bool, seed: u64) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let board = Board::new(side, ::tests::scatter(side, side, seed)).unwrap();
            let mut relaxation = Relaxation::of(&board);
            let target = queentile_queens::construct(side).unwrap();
            let mut taken: Vec<Choice> = Vec::new();
            for choice in relaxation.choices() {
                let is_free = taken.iter().all(|other| !other.shares_line(choice) && !other.shares_queen(choice));
                if is_free && target.columns()[choice.row()] == choice.col() as u32 {
                    taken.push(*choice);
                }
            }
            prop_assert_eq!(taken.len(), side as usize);
            let saving = taken.iter().map(|choice| i64::from(choice.saving)).sum();
            relaxation.balance(5);
            for price in relaxation.prices.iter_mut().flatten().filter(|_| wild) {
                *price = rng.choice([f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0, 1e300, *price]).unwrap();
            }
            for _ in 0..2 {
                let proof = relaxation.proof();
                prop_assert!(proof.most_saved() >= saving);
                prop_assert!(taken.iter().all(|choice| proof.allows(choice, saving)));
                relaxation.balance(5);
            }
        }
    }
}
