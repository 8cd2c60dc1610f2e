//! `queentile judge`

mod check;
mod picture;
mod protocol;
mod stress;
mod validate;

use std::io::Write;
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queentile_judge::{Error, Judge};

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::text_output;
use crate::input::Input;
use crate::reading::SKIPPED;
use crate::values::{self, RulesFlag};

/// Tools for contest problems: solve them, make tests, and find faults in a program
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Example:\n  queentile judge stress lightoj-1061 -- ./a.out")]
pub enum Command {
    /// List the problems, with their formats, limits and kinds of test
    #[command(after_help = "Example:\n  queentile judge list")]
    List {
        #[command(flatten)]
        format: TextOnly,
    },
    /// Read a test of a problem, and print the right output
    #[command(after_help = "Example:\n  queentile judge solve cses-2423 test.in")]
    Solve {
        #[command(flatten)]
        problem: Problem,
        /// The test [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        format: TextOnly,
    },
    /// Check that a test follows the problem's rules exactly, even in its spaces
    Validate(validate::Args),
    /// Check a program's output for a test. Any right answer is accepted
    Check(check::Args),
    /// Print a valid test. The same arguments give the same test in every release
    #[command(
        after_help = "Example:\n  queentile judge gen lightoj-1061 --seed 7 --kind traps --cases 20"
    )]
    Gen {
        /// The problem
        #[arg(value_parser = problem_parser())]
        problem: Judge,
        /// Any whole number. It decides the random choices
        #[arg(long, value_name = "S")]
        seed: u64,
        /// The kind of test; `judge list` shows them [default: a mix of all kinds]
        #[arg(long, value_name = "K")]
        kind: Option<String>,
        /// The number of cases [default: the most allowed]
        #[arg(long, value_name = "T")]
        cases: Option<usize>,
        /// The size of every case. This is the problem's n or k, or the board's longer side
        #[arg(long, value_name = "N")]
        size: Option<u32>,
        /// For lightoj-1061: make boards that need exactly K moves, from 0 to 8. With a range such as 2..5, the answers are spread over it, both ends included
        #[arg(long, value_name = "K", conflicts_with = "kind", value_parser = values::range)]
        moves: Option<RangeInclusive<u32>>,
        #[command(flatten)]
        format: TextOnly,
    },
    /// Write a whole test set with its answers, in DIR/sample and DIR/secret
    #[command(after_help = "Example:\n  queentile judge tests luogu-p1228 carpet/data")]
    Tests {
        #[command(flatten)]
        problem: Problem,
        /// The folder. It is created if it is missing. No file in it is overwritten
        dir: PathBuf,
    },
    /// Run your program on many tests, and print a small test on which it fails
    Stress(stress::Args),
}

#[derive(clap::Args)]
pub struct TextOnly {
    /// This command has only one format
    #[arg(long, value_parser = ["text"])]
    format: Option<String>,
}

#[derive(clap::Args)]
pub struct Problem {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: Judge,
    /// For lightoj-1061: whether queens may jump over each other [default: chess]
    #[arg(long)]
    rules: Option<RulesFlag>,
}

fn problem_parser() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(Judge::all().map(Judge::name))
        .try_map(|name| Judge::named(&name).ok_or("no such problem"))
}

impl Problem {
    fn with_rules(&self) -> Result<Judge, String> {
        if self.rules.is_some() && !self.problem.has_rules() {
            let name = self.problem.name();
            return Err(format!("{name} has only one set of rules, so it takes no `--rules`"));
        }
        Ok(self.problem.rules(self.rules.unwrap_or_default().into()))
    }

    fn judge(&self) -> Result<Judge, Failure> {
        self.with_rules().map_err(Failure::bad)
    }
}

/// Reports arguments that could not be parsed. `check` and `validate` exit with 3, because to a
/// judging system the usual 2 blames the contestant.
pub fn bad_usage(usage: clap::Error) -> Outcome {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut after_judge = words.skip_while(|word| word != "judge");
    match after_judge.find(|word| <Command as clap::Subcommand>::has_subcommand(word)).as_deref() {
        Some("check") => Ok(check::bad_usage(&usage)),
        Some("validate") => {
            let _ = usage.print();
            Ok(Status::JURY_FAULT)
        }
        _ => usage.exit(),
    }
}

/// Runs `check` or `validate`. Any failure of ours, even a panic, exits with 3.
fn for_a_judging_system(job: impl FnOnce() -> Outcome) -> Outcome {
    let outcome = catch_unwind(AssertUnwindSafe(job)).unwrap_or(Ok(Status::JURY_FAULT));
    outcome.map_err(|failure| failure.with_status(Status::JURY_FAULT))
}

/// `input` names the test file.
fn failure(error: Error, input: &str) -> Failure {
    match error {
        Error::Input(error) => Failure::reading(input, &error),
        Error::Io(error) => error.into(),
        _ => match error.help() {
            Some(help) => Failure::bad(error).help(help),
            None => Failure::bad(error),
        },
    }
}

impl Command {
    pub fn run(self, common: &Common) -> Outcome {
        let mut out;
        match self {
            Self::Validate(args) => return for_a_judging_system(|| args.run()),
            Self::Check(args) => return for_a_judging_system(|| Ok(args.run())),
            Self::Stress(args) => return args.run(common),
            Self::List { .. } => {
                out = text_output(common)?;
                for judge in Judge::all() {
                    let (input, output, kinds) =
                        (judge.input_format(), judge.output_format(), judge.kinds().join(", "));
                    writeln!(
                        out,
                        "{}\n  input:  {input}\n  output: {output}\n  kinds:  {kinds}",
                        judge.name()
                    )?;
                }
            }
            Self::Solve { problem, file, .. } => {
                let (judge, input) = (problem.judge()?, Input::open(file.as_deref())?);
                out = text_output(common)?;
                judge
                    .solve_and_report(input.bytes, &mut out, &SKIPPED)
                    .map_err(|error| failure(error, &input.name))?;
            }
            Self::Gen { problem, seed, kind, cases, size, moves, .. } => {
                let options = problem.generator(seed).kind(kind.as_deref()).cases(cases);
                out = text_output(common)?;
                let test =
                    options.size(size).moves_within(moves).generate().map_err(Failure::bad)?;
                out.write_all(test.as_bytes())?;
            }
            Self::Tests { problem, dir } => {
                out = text_output(common)?;
                let written = problem.judge()?.write_tests(&dir);
                let count = written.map_err(|error| failure(error, "a generated test"))?;
                writeln!(out, "wrote {count} tests to {}", dir.display())?;
            }
        }
        out.finish(Status::ANSWERED)
    }
}
