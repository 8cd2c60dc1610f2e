//! `validate`, with the arguments and exit codes that judging systems expect.

use std::path::PathBuf;

use queentile_judge::Judge;

use super::problem_parser;
use crate::failure::{Failure, Outcome, Status};
use crate::input::Input;

/// The setter's side is at fault, not the contestant.
const JURY_FAULT: Status = Status(3);
const KATTIS_YES: Status = Status(42);
const KATTIS_NO: Status = Status(43);

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Protocol {
    /// As testlib's validators and checkers
    Testlib,
    /// As Kattis's input and output validators
    Kattis,
}

/// What testlib tells a checker or a validator about a test's place in its problem.
#[derive(clap::Args)]
pub struct TestlibLabels {
    /// Accepted as testlib does; every test set has the same limits
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Accepted as testlib does; every group has the same limits
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
}

/// Check a test strictly, white space included
#[derive(clap::Args)]
#[command(after_help = "Example:
  queentile judge validate lightoj-1061 test.in

Exit status: testlib, 0 valid or 3 invalid; kattis, 42 valid or 43 invalid.")]
pub struct Validate {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: Judge,
    /// The test [default: standard input]
    file: Option<PathBuf>,
    /// Whose exit codes to use
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
}

impl Validate {
    pub fn run(self) -> Outcome {
        let (valid, invalid) = match self.protocol {
            Protocol::Testlib => (Status::ANSWERED, JURY_FAULT),
            Protocol::Kattis => (KATTIS_YES, KATTIS_NO),
        };
        let input = Input::open(self.file.as_deref())?;
        self.problem.validate(input.bytes).map(|()| valid).map_err(|error| {
            Failure::reading(&input.name, &error).with_status(if error.place().is_some() {
                invalid
            } else {
                Status::BAD_INPUT
            })
        })
    }
}
