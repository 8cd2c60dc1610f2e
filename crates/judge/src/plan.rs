//! Chooses a series of tests that has every size and every kind. Small tests come first, and no
//! test comes twice.
//!
//! The sizes are divided into *steps*. A step has one size, or a few if the problem has very many.
//! Seed 1 uses the first step, seed 2 the second, and so on; after the last step a new *round*
//! starts at the first. The kind changes with each step and each round. So a test depends only on
//! its seed, and the seed is enough to repeat it.

use std::collections::{HashSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::kit::Recipe;
use crate::sizes::is_a_size;
use crate::test_file::TestFile;
use crate::{Error, Judge};

/// Few enough that a stress test's 30 runs take in every step.
const MOST_STEPS: usize = 20;
/// At most this many tests are made ahead and put in order of size.
const BATCH: u64 = 1000;
/// After this many repeats in a row, the plan takes it that there are no more tests.
const PATIENCE: u32 = 500;

/// The tests met so far.
#[derive(Default)]
pub(crate) struct Seen(HashSet<u64>);

impl Seen {
    /// Adds the test with this text, and says whether it is new.
    pub fn insert(&mut self, input: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        self.0.insert(hasher.finish())
    }
}

pub(crate) struct Planned {
    pub seed: u64,
    pub step: usize,
    pub test: Box<dyn TestFile>,
}

pub(crate) struct Plan {
    judge: Judge,
    kinds: Vec<&'static str>,
    /// The sizes of each step. A step that is not wanted is empty, so that seeds keep their places.
    steps: Vec<Vec<u32>>,
    next_seed: u64,
    /// The tests still to hand out, counting those in `ready`.
    left: u64,
    ready: VecDeque<Planned>,
    seen: Seen,
}

impl Plan {
    /// At most `count` tests, from `seed` on.
    pub fn new(
        judge: Judge,
        kind: Option<&str>,
        max_size: u32,
        seed: u64,
        count: u64,
    ) -> Result<Self, Error> {
        let mut kinds = judge.kinds_named(kind)?;
        kinds.retain(|&known| kind.is_some() || !is_a_size(known));
        let sizes = judge.sizes(kind);
        if sizes[0] > max_size {
            return Err(judge.no_such_size(max_size, kind));
        }
        let allowed = |step: &[u32]| step.iter().copied().filter(|&s| s <= max_size).collect();
        let steps = sizes.chunks(sizes.len().div_ceil(MOST_STEPS)).map(allowed).collect();
        let (ready, seen) = Default::default();
        Ok(Self { judge, kinds, steps, next_seed: seed, left: count, ready, seen })
    }

    /// The shortest plan that reaches every size, or one of `least` tests if that is longer.
    pub fn through_every_size(judge: Judge, least: u64) -> Result<Self, Error> {
        let plan = Self::new(judge, None, u32::MAX, 1, least)?;
        Ok(Self { left: least.max(plan.steps.len() as u64), ..plan })
    }

    /// The most tests that are still to come.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Hands out at most `count` more tests.
    pub fn cut_to(&mut self, count: u64) {
        self.left = self.left.min(count);
    }

    /// From now on, only tests below `step` come.
    pub fn stay_below(&mut self, step: usize) {
        self.steps[step..].iter_mut().for_each(Vec::clear);
        self.ready.retain(|planned| planned.step < step);
    }

    fn prepare(&mut self) {
        // With one step there is nothing to sort, and tests may be slow to make.
        let wanted = self.left.min(if self.steps.len() == 1 { 1 } else { BATCH });
        let mut repeats = 0;
        while (self.ready.len() as u64) < wanted {
            if repeats == PATIENCE || self.steps[0].is_empty() {
                self.left = self.ready.len() as u64;
                break;
            }
            let seed = self.next_seed;
            self.next_seed = seed.wrapping_add(1);
            let Some(planned) = self.test_of(seed) else { continue };
            if self.seen.insert(&planned.test.input()) {
                self.ready.push_back(planned);
                repeats = 0;
            } else {
                repeats += 1;
            }
        }
        self.ready.make_contiguous().sort_by_key(|planned| planned.step);
    }

    fn test_of(&self, seed: u64) -> Option<Planned> {
        let (position, steps) = (seed.wrapping_sub(1), self.steps.len() as u64);
        let (round, step) = (position / steps, position % steps);
        let sizes = &self.steps[step as usize];
        let recipe = Recipe {
            seed,
            kinds: &self.kinds,
            first_kind: round.wrapping_add(step + 1),
            sizes,
            moves: &[],
            cases: self.judge.kit.cases_at(*sizes.last()?),
        };
        let test = self.judge.kit.generate(&recipe, self.judge.rules);
        Some(Planned { seed, step: step as usize, test })
    }
}

impl Iterator for Plan {
    type Item = Planned;

    fn next(&mut self) -> Option<Planned> {
        if self.ready.is_empty() {
            self.prepare();
        }
        self.left = self.left.checked_sub(1)?;
        self.ready.pop_front()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn plan(
        judge: Judge,
        kind: Option<&str>,
        max_size: u32,
        seed: u64,
        count: u64,
    ) -> Vec<Planned> {
        Plan::new(judge, kind, max_size, seed, count).unwrap().collect()
    }

    #[test]
    fn thirty_tests_reach_every_size_in_order_from_any_seed() {
        let varied = Judge::all().filter(|judge| judge.about().sizes.vary());
        for (judge, seed) in varied.cartesian_product([1, 77]) {
            let tests = plan(judge, None, u32::MAX, seed, 30);
            let sizes = tests.iter().flat_map(|planned| planned.test.sizes()).sorted().dedup();
            assert_eq!(sizes.collect_vec(), judge.sizes(None), "{judge:?}");
            assert!(tests.is_sorted_by_key(|planned| planned.test.size()), "{judge:?}");
            assert!(tests.iter().map(|planned| planned.test.input()).all_unique(), "{judge:?}");
            for Planned { seed, test, .. } in tests {
                judge.validate(test.input().as_bytes()).unwrap();
                assert_eq!(plan(judge, None, u32::MAX, seed, 1)[0].test.input(), test.input());
            }
        }
    }

    #[test]
    fn every_size_meets_every_kind() {
        let is_on_rim = |at: &u32| [1, 1024].contains(at);
        let kind_of = |planned: &Planned| {
            let input = planned.test.input();
            let hole =
                input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect_vec();
            (
                hole.iter().filter(|at| is_on_rim(at)).count(),
                hole.iter().all(|at| [512, 513].contains(at)),
            )
        };
        let tests = plan(Judge::named("luogu-p1228").unwrap(), None, u32::MAX, 1, 40);
        let largest = tests.iter().filter(|planned| planned.test.size() == 10);
        assert_eq!(largest.map(kind_of).unique().count(), 4);
    }

    #[test]
    fn a_plan_ends_when_the_tests_run_out() {
        let count =
            |name, kind, max_size| plan(Judge::named(name).unwrap(), kind, max_size, 1, 1000).len();
        assert_eq!(count("boj-9663", None, u32::MAX), 14);
        assert_eq!(count("boj-9663", Some("largest"), u32::MAX), 1);
        assert_eq!(count("luogu-p1228", None, 2), 4 + 16);
        assert_eq!(count("cses-1624", Some("open"), 8), 1);
    }

    #[test]
    fn a_limit_may_fall_within_a_step() {
        let tests = plan(Judge::named("cses-2423").unwrap(), None, 12, 1, 30);
        assert_eq!(tests.iter().map(|planned| planned.test.size()).max(), Some(12));
    }
}
