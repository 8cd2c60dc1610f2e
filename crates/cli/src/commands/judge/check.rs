//! `queentile judge check`

use std::ffi::OsString;
use std::path::PathBuf;

use queentile_judge::{Checker, Ruling};

use super::Problem;
use super::protocol::{Protocol, TestlibLabels};
use crate::failure::Status;
use crate::report;

#[derive(clap::Args)]
#[command(
    args_override_self = true,
    override_usage = "queentile judge check [OPTIONS] <PROBLEM> <INPUT> <OUTPUT> [ANSWER [REPORT [-appes]]]
       queentile judge check [OPTIONS] <PROBLEM> --protocol kattis <INPUT> <ANSWER> <FEEDBACK_DIR> [MORE]... < OUTPUT",
    after_help = "Example:
  queentile judge check chessboard-cover test.in team.out

Exit status:
  0  the output is right
  1  the output is wrong
  2  the output is missing, or not in the form that the problem asks for
  3  the arguments, the test or ANSWER is wrong, or the check could not be done

To use this in a judging system, see the manual of the queentile-judge crate."
)]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// The test
    input: PathBuf,
    /// The output to check
    #[arg(value_name = "OUTPUT")]
    second: PathBuf,
    /// The problem setter's own answer, which is checked too
    #[arg(value_name = "ANSWER", required_if_eq("protocol", "kattis"))]
    third: Option<PathBuf>,
    // These are not one list, because a list that allows hyphens would also take every later flag.
    /// A file to write the reason to
    #[arg(allow_hyphen_values = true)]
    report: Option<OsString>,
    /// Write that file as XML
    #[arg(value_name = "-appes", allow_hyphen_values = true)]
    appes: Option<OsString>,
    #[arg(allow_hyphen_values = true, hide = true)]
    more: Vec<OsString>,
    /// Which convention to follow for arguments and exit statuses
    #[arg(long, default_value = "testlib")]
    protocol: Protocol,
    #[command(flatten)]
    labels: TestlibLabels,
}

impl Args {
    pub fn run(self) -> Status {
        announce(&self.rule().unwrap_or_else(Ruling::bad_usage))
    }

    fn rule(self) -> Result<Ruling, String> {
        let mut checker = Checker::new(self.problem.with_rules()?, self.input);
        if let (Protocol::Kattis, Some(feedback)) = (self.protocol, &self.third) {
            return Ok(checker.answer(self.second).kattis(std::io::stdin(), feedback));
        }
        if let Some(answer) = self.third {
            checker = checker.answer(answer);
        }
        let unexpected = |word: &OsString| Err(format!("unexpected argument {word:?}"));
        checker = match (&self.report, &self.appes, self.more.first()) {
            (None, ..) => checker,
            (Some(flag), ..) if flag.as_encoded_bytes().starts_with(b"-") => unexpected(flag)?,
            (Some(report), None, _) => checker.report(report),
            (_, Some(word), _) if word != "-appes" && word != "-APPES" => unexpected(word)?,
            (Some(report), Some(_), None) => checker.xml_report(report),
            (_, _, Some(word)) => unexpected(word)?,
        };
        Ok(checker.testlib(&self.second))
    }
}

/// Reports arguments that could not be parsed.
pub fn bad_usage(usage: &clap::Error) -> Status {
    let text = usage.to_string();
    let reason = text.trim_start_matches("error:").split("\n\n").next().unwrap_or_default();
    announce(&Ruling::bad_usage(reason.split_whitespace().collect::<Vec<_>>().join(" ")))
}

fn announce(ruling: &Ruling) -> Status {
    if let Some(message) = ruling.message() {
        report::line(message);
    }
    Status(ruling.status())
}
