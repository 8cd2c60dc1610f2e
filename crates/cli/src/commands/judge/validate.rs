//! `queentile judge validate`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use queentile_judge::{Judge, Validation};

use super::problem_parser;
use super::protocol::{Protocol, TestlibLabels};
use crate::failure::{Failure, Outcome, Status};
use crate::input::Input;

#[derive(clap::Args)]
#[command(
    args_override_self = true,
    after_help = "Example:
  queentile judge validate lightoj-1061 test.in

The exit status is 0 if the test is valid, and 3 if it is not or cannot be checked.
To use this in a judging system, see the manual of the queentile-judge crate."
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = problem_parser())]
    problem: Judge,
    /// The test [default: standard input]
    #[arg(allow_hyphen_values = true)]
    file: Option<OsString>,
    #[arg(allow_hyphen_values = true, hide = true)]
    more: Vec<OsString>,
    /// Which convention to follow for arguments and exit statuses
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
    #[command(flatten)]
    labels: TestlibLabels,
    /// Write to FILE which of the problem's limits a valid test reaches
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview_log: Option<PathBuf>,
    /// Write a valid test to FILE with its markup
    #[arg(long = "testMarkupFileName", value_name = "FILE")]
    markup: Option<PathBuf>,
    /// Ignored: no cases are marked
    #[arg(long = "testCase", value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    case: Option<u32>,
    /// Ignored: no case is written
    #[arg(long = "testCaseFileName", value_name = "FILE")]
    case_file: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Outcome {
        let input = Input::open(self.test_file()?)?;
        let name = input.name.clone();
        let validation = input.parse(|bytes| Ok(Validation::new(self.problem, bytes)?))?;
        let status = Status(match self.protocol {
            Protocol::Testlib => validation.testlib_status(),
            Protocol::Kattis => validation.kattis_status(),
        });
        if let Some(fault) = validation.fault() {
            return Ok(Failure::reading(&name, fault).with_status(status).report());
        }
        let overview_log = validation.overview_log().map(String::into_bytes);
        for (path, bytes) in [(self.overview_log, overview_log), (self.markup, validation.markup())]
        {
            if let (Some(path), Some(bytes)) = (path, bytes) {
                write_log(&path, &bytes)?;
            }
        }
        Ok(status)
    }

    /// Kattis puts the test on standard input and may add any words, so there the first word is
    /// the test only if it looks like one.
    fn test_file(&self) -> Result<Option<&Path>, Failure> {
        let (file, mut more) =
            (self.file.as_deref().map(Path::new), self.more.iter().map(Path::new));
        let is_flag = |word: &&Path| !word.exists() && word.to_string_lossy().starts_with("--");
        let (file, unexpected) = match self.protocol {
            Protocol::Testlib => (file, file.filter(is_flag).or(more.next())),
            // A second test must not pass for valid because it was ignored.
            Protocol::Kattis => match file.filter(looks_like_a_test) {
                Some(file) => (Some(file), more.find(looks_like_a_test)),
                None => (None, None),
            },
        };
        let Some(word) = unexpected else { return Ok(file) };
        let help = if looks_like_a_test(&word) {
            "validate one test at a time"
        } else {
            "to pass more arguments, put `--protocol kattis` before them"
        };
        Err(Failure::bad(format!("unexpected argument {word:?}")).help(help))
    }
}

fn looks_like_a_test(word: &&Path) -> bool {
    let is_named_as_one = word.extension().is_some_and(|end| end == "in" || end == "txt");
    is_named_as_one || word.exists() && !word.is_dir()
}

/// In testlib, the names `stdout` and `stderr` mean those streams.
fn write_log(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written = match path.to_str() {
        Some("stdout") => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Some("stderr") => io::stderr().write_all(bytes),
        _ => std::fs::write(path, bytes),
    };
    written.map_err(|error| Failure::bad(format!("cannot write {}: {error}", path.display())))
}
