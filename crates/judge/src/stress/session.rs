//! Runs the planned tests until one fails, and then looks for the cause.

use std::time::{Duration, Instant};

use super::runner::{Caught, Runner};
use super::shrink::shrink;
use super::{Report, Stress, Symptom};
use crate::plan::{Plan, Planned};
use crate::test_file::TestFile;
use crate::{Error, Judge};

/// The cases in the first run. Cases take the kinds in turn, so this many include a trap.
const FIRST_CASES: usize = 6;
/// A run has at most this many times the cases of an earlier run that finished.
const GROWTH: usize = 4;
/// After a test that only shows jumping, this many more look for a fault that the judge would see.
const RUNS_AFTER_JUMP: u64 = 5;
/// The same for a slow program, whose runs may each take the whole time limit.
const RUNS_WHEN_SLOW: u64 = 2;
/// Several slips give the same output on a tiny board, so this many larger tests tell them apart.
const PROBES: u64 = 6;

pub(super) fn run(
    options: &Stress,
    judge: Judge,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Report, Error> {
    let plan =
        Plan::new(judge, options.kind.as_deref(), options.max_size, options.seed, options.runs)?;
    let mut runner = Runner::new(options, judge, progress);
    let Some((seed, caught)) = search(plan, &mut runner)? else { return Ok(runner.report(None)) };

    // Shrinking and probing share one time limit, so a slow program gets fewer of those runs.
    let start = Instant::now();
    let allowance = options.time_limit.saturating_mul(12).max(Duration::from_secs(20));
    let has_time = || start.elapsed() < allowance;
    let before_shrinking = runner.in_time;
    // If the number of cases explains a time-out, no one case is to blame, so none is looked for.
    let cases = caught.test.case_count();
    let is_only_slow =
        caught.symptom == Symptom::TimeLimit && cases > 1 && runner.is_slow_for(cases);
    let caught = if is_only_slow { caught } else { shrink(caught, &mut runner, &has_time)? };
    for probe in probes(judge, options.max_size) {
        if runner.has_doubts(caught.symptom) && has_time() {
            runner.try_new(probe)?;
        }
    }
    let cause = runner.likely_cause(caught.symptom);
    let size = caught.test.size();
    let is_about_size = cause.is_none() && is_large(size, judge);
    let failure = caught.into_failure(seed, cause);
    let smaller = Some(before_shrinking).filter(|passed| is_about_size && passed.is_below(size));
    Ok(Report { smaller, ..runner.report(Some(failure)) })
}

/// Whether `size` is in the upper half of the problem's sizes. A fault that starts at a smaller
/// size is seldom about the size itself.
fn is_large(size: u32, judge: Judge) -> bool {
    let sizes = judge.sizes(None);
    sizes.len() > 1 && size >= sizes[sizes.len() / 2]
}

/// Single cases that are large enough to tell one slip from another.
fn probes(judge: Judge, max_size: u32) -> impl Iterator<Item = Box<dyn TestFile>> {
    let wanted = judge.about().sizes.sample.min(max_size);
    let size = judge.sizes(None).into_iter().rfind(|&size| size <= wanted);
    (0..PROBES).filter_map(move |seed| {
        judge.generator(seed).kind(Some(judge.kinds()[0])).cases(Some(1)).size(size).test().ok()
    })
}

/// The worst failure among the planned tests, with its seed. A time-out or jumping does not end
/// the search, because the program may be wrong as well.
///
/// The first test is run in parts that grow: its first few cases, then more of them, and then all.
fn search(mut plan: Plan, runner: &mut Runner<'_>) -> Result<Option<(u64, Caught)>, Error> {
    let (mut found, mut tried) = (None, 0);
    // The most cases that the program has finished in one run, and the most that it will be given.
    let (mut finished, mut limit) = (0, usize::MAX);
    while let Some(Planned { seed, step, test }) = plan.next() {
        tried += 1;
        runner.total = tried + plan.left();
        let all = test.case_count();
        loop {
            let cases = all.min(limit).min(FIRST_CASES.max(GROWTH * finished));
            let is_expected_to_be_slow = runner.is_slow_for(cases);
            match runner.try_new(test.without(cases..all))? {
                None => {}
                Some(caught) if caught.symptom == Symptom::Jumps => {
                    plan.cut_to(RUNS_AFTER_JUMP);
                    found.get_or_insert((seed, caught));
                }
                Some(caught) if caught.symptom != Symptom::TimeLimit => {
                    return Ok(Some((seed, caught)));
                }
                // Too many cases for a slow program. This must not hide that it jumps.
                Some(caught) if cases > finished && is_expected_to_be_slow => {
                    limit = finished;
                    plan.cut_to(RUNS_WHEN_SLOW);
                    found.get_or_insert((seed, caught));
                    break;
                }
                Some(caught) => {
                    plan.stay_below(step);
                    found = Some((seed, caught));
                    break;
                }
            }
            finished = finished.max(cases);
            if cases == all.min(limit) {
                runner.passed += u64::from(cases == all);
                break;
            }
        }
    }
    Ok(found)
}
