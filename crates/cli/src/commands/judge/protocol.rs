//! `validate` and `check`, with the arguments and exit codes that judging systems expect.

use std::io::Read;
use std::path::{Path, PathBuf};

use queentile_judge::{Error, Judge, Verdict};

use super::{Problem, failure, problem_parser};
use crate::failure::{Failure, Outcome, Status};
use crate::input::Input;
use crate::report;

/// The setter's side is at fault, not the contestant.
const JURY_FAULT: Status = Status(3);
const KATTIS_YES: Status = Status(42);
const KATTIS_NO: Status = Status(43);
/// Longer than any test that a checker takes.
const LONGEST_INPUT: u64 = 1 << 28;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Protocol {
    /// As testlib's validators and checkers
    Testlib,
    /// As Kattis's input and output validators
    Kattis,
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

/// Judge a contestant's output, accepting any right answer
#[derive(clap::Args)]
#[command(
    override_usage = "queentile judge check [OPTIONS] <PROBLEM> <INPUT> <OUTPUT> [ANSWER]
       queentile judge check [OPTIONS] <PROBLEM> --protocol kattis <INPUT> <ANSWER> <FEEDBACK_DIR> < OUTPUT",
    after_help = "Example:
  queentile judge check chessboard-cover test.in team.out

Exit status: testlib, 0 accepted, 1 wrong or 2 badly formed; kattis, 42 accepted or 43 not, with
the reason in judgemessage.txt. In both, 3 means that the input or the jury's answer is at fault."
)]
pub struct Check {
    #[command(flatten)]
    problem: Problem,
    /// The test
    input: PathBuf,
    /// The contestant's output; for kattis, the jury's answer
    #[arg(value_name = "OUTPUT")]
    second: PathBuf,
    /// The jury's answer, which is checked too; for kattis, the feedback folder
    #[arg(value_name = "ANSWER", required_if_eq("protocol", "kattis"))]
    third: Option<PathBuf>,
    /// Whose arguments and exit codes to use
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
}

impl Check {
    pub fn run(self) -> Outcome {
        let outcome = match (self.protocol, &self.third) {
            (Protocol::Kattis, Some(feedback)) => {
                self.verdict(None, Some(&self.second)).and_then(|v| tell_kattis(&v, feedback))
            }
            (_, answer) => self
                .verdict(Some(&self.second), answer.as_deref())
                .map(|verdict| tell_testlib(&verdict)),
        };
        outcome.map_err(|failure| failure.with_status(JURY_FAULT))
    }

    fn verdict(&self, output: Option<&Path>, answer: Option<&Path>) -> Result<Verdict, Failure> {
        let (judge, input) = (self.problem.judge()?, Input::open(Some(&self.input))?);
        let (name, mut test) = (input.name.clone(), Vec::new());
        if input.parse(|bytes| Ok(bytes.take(LONGEST_INPUT).read_to_end(&mut test)?))? as u64
            == LONGEST_INPUT
        {
            return Err(Failure::bad(format!("{name} is over the limit of 256 MiB for a test")));
        }
        let check = |output: Input| {
            judge.check(&test[..], output.bytes).map_err(|error| match error {
                Error::Io(error) => Failure::bad(format!("cannot read {}: {error}", output.name)),
                _ => failure(error, &name),
            })
        };
        if let Some(path) = answer
            && let Some(reason) = check(Input::open(Some(path))?)?.reason()
        {
            return Err(Failure::bad(format!(
                "the jury's answer in {} is at fault: {reason}",
                path.display()
            )));
        }
        match output {
            Some(path) if path != Path::new("-") && !path.exists() => {
                Ok(Verdict::Malformed(format!("there is no output file {}", path.display())))
            }
            _ => check(Input::open(output)?),
        }
    }
}

fn tell_testlib(verdict: &Verdict) -> Status {
    let (words, status) = match verdict {
        Verdict::Accepted => ("ok", 0),
        Verdict::Malformed(_) => ("wrong output format", 2),
        _ => ("wrong answer", 1),
    };
    report::line(&format!("{words} {}", verdict.reason().unwrap_or("the answer is right")));
    Status(status)
}

fn tell_kattis(verdict: &Verdict, feedback: &Path) -> Outcome {
    let path = feedback.join("judgemessage.txt");
    std::fs::write(&path, format!("{}\n", verdict.reason().unwrap_or("the answer is right")))
        .map_err(|error| Failure::bad(format!("cannot write {}: {error}", path.display())))?;
    Ok(if *verdict == Verdict::Accepted { KATTIS_YES } else { KATTIS_NO })
}
