//! Runs the program on one test after another, and records the results.

use std::time::Duration;

use super::causes::{self, Suspects};
use super::process::{self, Ending, Execution};
use super::reaper::Reaper;
use super::report::TestCount;
use super::streams::Streams;
use super::{Failure, Report, Stress, Symptom, crash};
use crate::plan::Seen;
use crate::test_file::{TestFile, output_limit};
use crate::{Error, Judge};

const MATCHES: &str = "The program matches the well-known solution of this problem.
That solution lets queens jump over each other, but the rules do not.";
const ACCEPTED: &str =
    "The public solutions that we know of do the same, so the judge may well accept it.
To test it with jumping allowed, add `--rules jump`.";

pub(super) struct Runner<'a> {
    options: &'a Stress,
    judge: Judge,
    progress: &'a mut dyn FnMut(u64, u64),
    reaper: Option<Reaper>,
    tried: Seen,
    /// The planned tests passed so far, and the number in all.
    pub passed: u64,
    pub total: u64,
    suspects: Suspects,
    streams: Streams,
    /// The runs that were right, or would be if queens could jump.
    pub in_time: TestCount,
    /// The time for one case, in the latest of those runs.
    pace: Duration,
    too_slow: TestCount,
    spacing: Option<String>,
}

/// A failed run.
pub(super) struct Caught {
    pub test: Box<dyn TestFile>,
    pub symptom: Symptom,
    reason: String,
    expected: Vec<u8>,
    run: Execution,
}

impl<'a> Runner<'a> {
    pub fn new(options: &'a Stress, judge: Judge, progress: &'a mut dyn FnMut(u64, u64)) -> Self {
        Self {
            options,
            judge,
            progress,
            reaper: options.kills_orphans.then(Reaper::start),
            tried: Seen::default(),
            passed: 0,
            total: options.runs,
            suspects: Suspects::new(judge),
            streams: Streams::default(),
            in_time: TestCount::default(),
            pace: Duration::ZERO,
            too_slow: TestCount::default(),
            spacing: None,
        }
    }

    /// Runs the program on `test`, unless it has had that one. `None` means no new failure.
    pub fn try_new(&mut self, test: Box<dyn TestFile>) -> Result<Option<Caught>, Error> {
        let input = test.input();
        if !self.tried.insert(&input) {
            return Ok(None);
        }
        let expected = test.answer()?;
        let mut waiting = || (self.progress)(self.passed, self.total);
        let run = process::run(self.options, &input, output_limit(&expected), &mut waiting);
        if let Some(reaper) = &self.reaper {
            reaper.sweep();
        }
        (self.progress)(self.passed, self.total);
        let run = run?;
        self.streams.watch(&run);

        let (fault, cases) = (self.diagnose(&*test, &run), test.case_count() as u32);
        let size = if self.judge.about().sizes.vary() { test.size() } else { cases };
        if matches!(fault, None | Some((Symptom::Jumps, _))) {
            self.in_time.add(size);
            self.pace = run.time / cases;
        }
        let Some((symptom, reason)) = fault else {
            self.suspects.weigh_success(&*test, &run.output);
            if self.judge.about().has_one_answer && self.spacing.is_none() {
                self.spacing = causes::spacing(&expected, &run.output);
            }
            return Ok(None);
        };
        match symptom {
            Symptom::TimeLimit => self.too_slow.add(size),
            Symptom::Crash => self.suspects.weigh_failure(&*test, None),
            Symptom::WrongAnswer => self.suspects.weigh_failure(&*test, Some(&run.output)),
            Symptom::Jumps | Symptom::OutputLimit => {}
        }
        Ok(Some(Caught { test, symptom, reason, expected, run }))
    }

    fn diagnose(&self, test: &dyn TestFile, run: &Execution) -> Option<(Symptom, String)> {
        Some(match run.ending {
            Ending::TimeLimit => {
                (Symptom::TimeLimit, format!("still running after {:?}", self.options.time_limit))
            }
            Ending::OutputLimit => {
                (Symptom::OutputLimit, "the program wrote far more than any answer needs".into())
            }
            Ending::Exited(status) if !status.success() => {
                (Symptom::Crash, crash::describe(status))
            }
            Ending::Exited(_) => match test.verdict(&run.output).reason()? {
                reason if test.is_jump_answer(&run.output) => {
                    (Symptom::Jumps, format!("{MATCHES}\nThat is too low in {reason}.\n{ACCEPTED}"))
                }
                reason => (Symptom::WrongAnswer, reason.into()),
            },
        })
    }

    /// Whether the program's pace so far would explain a time-out on this many cases. If it would
    /// not, the program probably hangs on one of them.
    pub fn is_slow_for(&self, cases: usize) -> bool {
        self.pace * cases as u32 > self.options.time_limit / 2
    }

    /// Whether more runs could change what we think is the cause of `symptom`.
    pub fn has_doubts(&self, symptom: Symptom) -> bool {
        has_causes(symptom) && (self.suspects.any_left() || self.likely_cause(symptom).is_some())
    }

    pub fn likely_cause(&self, symptom: Symptom) -> Option<String> {
        let misuse = || self.streams.misuse(symptom == Symptom::Crash);
        self.suspects.likely().or_else(misuse).filter(|_| has_causes(symptom))
    }

    pub fn report(self, failure: Option<Failure>) -> Report {
        let sizes = self.judge.about().sizes;
        let Self { passed, in_time, too_slow, spacing, .. } = self;
        let measure = if sizes.vary() { sizes.name } else { "the number of cases" };
        Report { passed, failure, measure, in_time, too_slow, smaller: None, spacing }
    }
}

/// Whether any of the mistakes that we know of shows as `symptom`.
fn has_causes(symptom: Symptom) -> bool {
    matches!(symptom, Symptom::WrongAnswer | Symptom::Crash)
}

impl Caught {
    pub fn into_failure(self, seed: u64, cause: Option<String>) -> Failure {
        let Self { test, symptom, reason, expected, run } = self;
        let is_wrong = symptom == Symptom::WrongAnswer;
        let attempt = is_wrong.then(|| test.attempt(&run.output)).flatten();
        let [expected, output, errors] = [expected, run.output, run.errors]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let (input, subject, cases) = (test.input(), test.subject(), test.case_count() as u64);
        Failure {
            symptom,
            reason,
            cause,
            seed,
            input,
            cases,
            expected,
            output,
            errors,
            subject,
            attempt,
        }
    }
}
