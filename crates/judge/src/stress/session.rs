//! Runs the planned tests until one fails, and then looks for the cause.

use std::time::{Duration, Instant};

use super::runner::{Caught, Runner};
use super::shrink::shrink;
use super::{Report, Stress, Symptom};
use crate::plan::Plan;
use crate::test_file::TestFile;
use crate::{Error, Judge};

/// After a test that only shows jumping, this many more look for a fault that the judge would see.
const RUNS_AFTER_JUMP: u64 = 5;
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

    // Slow programs get less of what follows, since it has a time limit of its own.
    let start = Instant::now();
    let allowance = options.time_limit.saturating_mul(12).max(Duration::from_secs(20));
    let has_time = || start.elapsed() < allowance;
    let caught = shrink(caught, &mut runner, &has_time)?;
    for probe in probes(judge, options.max_size) {
        if runner.has_doubts(caught.symptom) && has_time() {
            runner.try_new(probe)?;
        }
    }
    let cause = runner.likely_cause(caught.symptom);
    Ok(runner.report(Some(caught.into_failure(seed, cause))))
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
fn search(mut plan: Plan, runner: &mut Runner<'_>) -> Result<Option<(u64, Caught)>, Error> {
    let (mut found, mut tried) = (None, 0);
    while let Some(planned) = plan.next() {
        tried += 1;
        runner.total = tried + plan.left();
        let Some(caught) = runner.try_new(planned.test)? else {
            runner.passed += 1;
            continue;
        };
        match caught.symptom {
            Symptom::Jumps if found.is_some() => runner.passed += 1,
            Symptom::Jumps => {
                runner.passed += 1;
                plan.cut_to(RUNS_AFTER_JUMP);
                found = Some((planned.seed, caught));
            }
            Symptom::TimeLimit => {
                plan.stay_below(planned.step);
                found = Some((planned.seed, caught));
            }
            _ => return Ok(Some((planned.seed, caught))),
        }
    }
    Ok(found)
}
