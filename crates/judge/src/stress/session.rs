//! Finding a failure, and cutting it down.

use std::time::{Duration, Instant};

use queentile_board::Rules;

use super::process::{self, Ending};
use super::reaper::Reaper;
use super::{Failure, Stress, Symptom};
use crate::Error;
use crate::kit::{self, JUMPS};
use crate::problem::Problem;

/// After a test that only shows jumping, this many more look for a fault that the judge would see.
const RUNS_AFTER_JUMP: u64 = 5;

pub(crate) struct Session<'a> {
    pub(super) options: &'a Stress,
    pub(super) rules: Rules,
    pub(super) passed: u64,
    pub(super) reaper: Option<Reaper>,
    pub(super) progress: &'a mut dyn FnMut(u64, u64),
}

impl Session<'_> {
    pub(crate) fn run<P: Problem>(mut self) -> Result<Option<Failure>, Error> {
        let (mut found, mut runs) = (None, self.options.runs);
        while self.passed < runs {
            let seed = self.options.seed.wrapping_add(self.passed);
            let cases = kit::generate::<P>(seed, self.options.kind.as_deref(), None)?;
            match self.attempt::<P>(&cases, seed)? {
                Some(failure) if failure.symptom != Symptom::Jumps => {
                    return self.shrink::<P>(cases, failure).map(Some);
                }
                Some(failure) if found.is_none() => {
                    found = Some((cases, failure));
                    runs = runs.min(self.passed + 1 + RUNS_AFTER_JUMP);
                }
                _ => {}
            }
            self.passed += 1;
        }
        found.map(|(cases, failure)| self.shrink::<P>(cases, failure)).transpose()
    }

    fn attempt<P: Problem>(
        &mut self,
        cases: &[P::Case],
        seed: u64,
    ) -> Result<Option<Failure>, Error> {
        let (input, mut expected) = (P::write(cases), Vec::new());
        kit::answer_all::<P>(cases, self.rules, &mut expected)?;
        let run = process::run(self.options, &input, kit::output_limit(&expected));
        if let Some(reaper) = &self.reaper {
            reaper.sweep();
        }
        (self.progress)(self.passed, self.options.runs);
        let run = run?;
        let (symptom, reason) = match run.ending {
            Ending::TimeLimit => {
                (Symptom::TimeLimit, format!("still running after {:?}", self.options.time_limit))
            }
            Ending::OutputLimit => {
                (Symptom::OutputLimit, "far more was written than any answer needs".into())
            }
            Ending::Exited(status) if !status.success() => (Symptom::Crash, status.to_string()),
            Ending::Exited(_) => match kit::judge::<P>(cases, &run.output, self.rules).reason() {
                None => return Ok(None),
                Some(reason) if kit::is_jump_answer::<P>(cases, &run.output) => {
                    (Symptom::Jumps, format!("{reason}. {JUMPS}"))
                }
                Some(reason) => (Symptom::WrongAnswer, reason.into()),
            },
        };
        let [expected, output, errors] = [expected, run.output, run.errors]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Some(Failure {
            symptom,
            reason,
            seed,
            input,
            expected,
            output,
            errors,
            subject: cases.last().and_then(P::subject),
        }))
    }

    /// Drops cases, and then simplifies those left, while the symptom stays the same. A fault that
    /// needs an earlier case keeps it. Slow programs get less of this, since it has a time limit.
    fn shrink<P: Problem>(
        &mut self,
        mut cases: Vec<P::Case>,
        mut failure: Failure,
    ) -> Result<Failure, Error> {
        let (start, rules) = (Instant::now(), self.rules);
        let allowance = self.options.time_limit.saturating_mul(12).max(Duration::from_secs(20));
        let mut adopt = |cases: &mut Vec<P::Case>, fewer: Vec<P::Case>| -> Result<bool, Error> {
            let next = if start.elapsed() < allowance {
                self.attempt::<P>(&fewer, failure.seed)?
            } else {
                None
            };
            let Some(next) = next.filter(|next| next.symptom == failure.symptom) else {
                return Ok(false);
            };
            (*cases, failure) = (fewer, next);
            Ok(true)
        };
        // A simpler case may fail alone where it needed another before.
        drop_cases(&mut cases, &mut adopt)?;
        loop {
            simplify_cases::<P>(&mut cases, rules, &mut adopt)?;
            let before = cases.len();
            drop_cases(&mut cases, &mut adopt)?;
            if cases.len() == before {
                return Ok(failure);
            }
        }
    }
}

/// Replaces the cases by the others if those fail too, and says whether it did.
type Adopt<'a, C> = dyn FnMut(&mut Vec<C>, Vec<C>) -> Result<bool, Error> + 'a;

/// Tries without each half, then each quarter, and so on down to each case.
fn drop_cases<C: Clone>(cases: &mut Vec<C>, adopt: &mut Adopt<'_, C>) -> Result<(), Error> {
    let mut chunk = cases.len();
    while chunk > 1 {
        chunk = chunk.div_ceil(2);
        let mut end = cases.len();
        while end > 0 {
            let from = end.saturating_sub(chunk);
            let fewer = [&cases[..from], &cases[end..]].concat();
            if !fewer.is_empty() {
                adopt(cases, fewer)?;
            }
            end = from;
        }
    }
    Ok(())
}

fn simplify_cases<P: Problem>(
    cases: &mut Vec<P::Case>,
    rules: Rules,
    adopt: &mut Adopt<'_, P::Case>,
) -> Result<(), Error> {
    for index in 0..cases.len() {
        let mut candidates = P::simpler(&cases[index], rules).into_iter();
        while let Some(candidate) = candidates.next() {
            let mut simpler = cases.clone();
            simpler[index] = candidate;
            if adopt(cases, simpler)? {
                candidates = P::simpler(&cases[index], rules).into_iter();
            }
        }
    }
    Ok(())
}
