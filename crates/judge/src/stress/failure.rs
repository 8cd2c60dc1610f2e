use std::fmt;

use crate::{Attempt, Subject};

/// How a run failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symptom {
    /// The checker rejected the output.
    WrongAnswer,
    /// The output is wrong, but right if queens may jump, as it was on every other test tried.
    Jumps,
    /// The program ended with a signal or a status other than 0.
    Crash,
    /// The program ran out of time.
    TimeLimit,
    /// The program wrote far more than any answer.
    OutputLimit,
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer | Self::Jumps => "wrong answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-out",
            Self::OutputLimit => "too much output",
        })
    }
}

/// A test on which a program fails.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(super) symptom: Symptom,
    pub(super) reason: String,
    pub(super) cause: Option<String>,
    pub(super) seed: u64,
    pub(super) input: String,
    pub(super) cases: u64,
    pub(super) expected: String,
    pub(super) output: String,
    pub(super) errors: String,
    pub(super) subject: Option<Subject>,
    pub(super) attempt: Option<Attempt>,
}

impl Failure {
    /// How it failed.
    pub fn symptom(&self) -> Symptom {
        self.symptom
    }

    /// The fault in words. For [`Symptom::Jumps`] it has several lines.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The likely mistake, in words, where one change would put the program's answers right or it
    /// seems not to use its standard streams.
    pub fn likely_cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    /// The seed of the test that this was made from. One run from that seed repeats it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The test file.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The number of cases in the test file.
    pub fn case_count(&self) -> u64 {
        self.cases
    }

    /// A right output.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// The program's standard output, up to the limit. It may hold control characters.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// The start of the program's standard error. It may hold control characters.
    pub fn errors(&self) -> &str {
        &self.errors
    }

    /// The test's last case, to draw.
    pub fn subject(&self) -> Option<&Subject> {
        self.subject.as_ref()
    }

    /// The program's own cover and its fault, to draw, if it wrote a wrong one.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }
}
