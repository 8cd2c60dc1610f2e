//! Fewest moves when the targets are too many to list. This search can be stopped at any time, and
//! then still has a plan and a lower bound.
//!
//! `prices` gives a lower bound on the jump answer. `tree` visits the targets within a given distance.
//! A plan to one of them lowers the upper bound. If none of them has a plan, the lower bound rises.
//! The search starts again and again, with more work allowed each time, so one bad early choice cannot
//! take all the time.

mod prices;
mod tree;

use std::ops::ControlFlow;

use queentile_board::{Board, Move, Rules};
use queentile_budget::Meter;
use queentile_queens::construct;

use self::prices::Relaxation;
use crate::target::Target;
use crate::{Answer, play, search};

struct Anytime<'a> {
    board: &'a Board,
    rules: Rules,
    plan: Vec<Move>,
    target: Vec<u8>,
    lower: u32,
    jump_lower: u32,
    jump_upper: u32,
}

/// `board` has a side of at least 4, and as many queens.
pub(crate) fn solve(
    board: &Board,
    rules: Rules,
    meter: &mut Meter,
    progress: &mut dyn FnMut(&Answer),
) -> Answer {
    let mut search = Anytime::new(board, rules);
    let mut root = Relaxation::of(board);
    search.raise(root.least_moves(meter), true);
    let mut rng = fastrand::Rng::with_seed(0);
    let dive = 100 * u64::from(board.side()).pow(3);
    let mut shown = None;
    for round in 1u64.. {
        // Mostly short attempts, which find plans, and ever rarer long ones, which finish proofs.
        let work = dive.saturating_mul(4u64.saturating_pow(round.trailing_zeros()));
        let mut slack = if round == 1 && board.side() > 32 { 4 } else { 0 };
        while search.lower + slack < search.upper() && meter.check().is_ok() {
            let bounds = (search.lower, search.upper());
            if shown.replace(bounds) != Some(bounds) {
                progress(&search.answer());
            }
            search.attempt(&root, search.lower + slack, meter.portion(work), &mut rng);
            slack = if search.lower > bounds.0 { 0 } else { (2 * slack).max(1) };
        }
        if search.lower >= search.upper() || meter.check().is_err() {
            break;
        }
    }
    search.answer()
}

impl<'a> Anytime<'a> {
    fn new(board: &'a Board, rules: Rules) -> Self {
        let side = board.side();
        let target: Vec<u8> = if board.is_solved() {
            board.queens().map(|queen| queen.col() as u8).collect()
        } else {
            construct(side).iter().flat_map(|s| s.columns()).map(|&col| col as u8).collect()
        };
        let first = Target::new(&target);
        let (plan, jump_upper) = (play::with_detours(board, &first, rules), first.distance(board));
        Self { board, rules, plan, target, lower: 0, jump_lower: 0, jump_upper }
    }

    fn upper(&self) -> u32 {
        self.plan.len() as u32
    }

    fn answer(&self) -> Answer {
        let jump = (self.jump_lower == self.jump_upper).then_some(self.jump_lower);
        Answer::new(&self.plan, &self.target, self.lower, jump)
    }

    /// Records that no target is nearer than `bound` unless it has been seen; and, if `no_plan`,
    /// that no plan is shorter.
    fn raise(&mut self, bound: u32, no_plan: bool) {
        self.jump_lower = self.jump_lower.max(bound.min(self.jump_upper));
        self.lower = self.lower.max(if no_plan { bound } else { self.jump_lower });
    }

    fn keep(&mut self, plan: Vec<Move>, target: &Target<'_>) {
        if plan.len() < self.plan.len() {
            (self.plan, self.target) = (plan, target.columns.to_vec());
        }
    }

    /// Looks for a plan of at most `limit` moves.
    fn attempt(&mut self, root: &Relaxation, limit: u32, meter: Meter, rng: &mut fastrand::Rng) {
        let (mut for_targets, mut for_plans) = (meter.clone(), meter);
        let mut searched_all = true;
        let mut visit = |columns: &[u8]| {
            let target = Target::new(columns);
            self.jump_upper = self.jump_upper.min(target.distance(self.board));
            self.keep(play::with_detours(self.board, &target, self.rules), &target);
            if self.upper() > limit && self.rules == Rules::Chess {
                match search::within(self.board, &target, limit, &mut for_plans) {
                    Ok(plan) => plan.into_iter().for_each(|plan| self.keep(plan, &target)),
                    Err(_) => searched_all = false,
                }
            }
            if self.upper() <= limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let outcome = tree::visit_within(root, limit, &mut for_targets, rng, &mut visit);
        if outcome == Ok(ControlFlow::Continue(())) {
            self.raise(limit + 1, searched_all);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::listed;

    fn assert_agrees_with_the_list(board: &Board) {
        let meter = &mut crate::Budget::new().start();
        for rules in [Rules::Chess, Rules::Jump] {
            let plain = listed::solve(board, &listed::distances(board), rules, meter);
            let answer = solve(board, rules, meter, &mut |_| {});
            let summary =
                |answer: &Answer| (answer.moves(), answer.lower_bound(), answer.jump_moves());
            assert_eq!(summary(&answer), summary(&plain), "{board:?}");
        }
    }

    #[test]
    fn boards_on_which_the_rules_differ() {
        let fixture = include_str!("../../../../tests/data/moves-8x8.txt");
        let differ = fixture.lines().map(|line| line.split(' ').collect::<Vec<_>>());
        for fields in differ.filter(|fields| fields[0] != "#" && fields[1] != fields[2]).step_by(5)
        {
            assert_agrees_with_the_list(&fields[0].parse().unwrap());
        }
    }

    proptest! {
        #![proptest_config(::tests::seeded(300))]

        #[test]
        fn random_and_crowded_boards(side in 4u32..=12, within in 4u32..=16, seed: u64) {
            assert_agrees_with_the_list(&Board::new(side, ::tests::scatter(side, within.min(side), seed)).unwrap());
        }
    }
}
