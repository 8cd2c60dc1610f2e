//! `queentile judge stress`

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use queentile_board::Rules;
use queentile_judge::{Error, Judge, Stress, Subject};
use queentile_rearrange::Solver;
use queentile_render::{Case, Picture};
use queentile_tromino::Cover;

use super::{Problem, failure};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::output::Output;
use crate::progress::Progress;
use crate::report::printable;
use crate::values;

/// Run a program on generated tests, and print a smallest one on which it fails
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queentile judge stress lightoj-1061 -- ./a.out
  queentile judge stress cses-2423 --runs 200 -- python3 solution.py")]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// The number of tests
    #[arg(long, value_name = "N", default_value = "30", value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The seed of the first test; the others follow on
    #[arg(long, value_name = "S", default_value = "1")]
    seed: u64,
    /// One of the kinds that `judge list` shows [default: a mix of all]
    #[arg(long, value_name = "K")]
    kind: Option<String>,
    /// The time for each run of the program
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds)]
    time_limit: Duration,
    /// The program and its arguments, run directly with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self, common: &Common) -> Outcome {
        let (judge, mut out) = (self.problem.judge()?, Output::open(common)?);
        let Some(found) = self.search(judge)? else {
            writeln!(out, "passed {0} of {0} tests", self.runs)?;
            return out.finish(Status::ANSWERED);
        };
        writeln!(out, "{}: {}", found.symptom(), printable(found.reason()))?;
        quote("Input", found.input(), usize::MAX, &mut out)?;
        quote("A right answer", found.expected(), 40, &mut out)?;
        quote("The program's answer", found.output(), 40, &mut out)?;
        if !found.errors().is_empty() {
            quote("Its standard error", found.errors(), 20, &mut out)?;
        }
        if let Some(picture) = found.subject().and_then(|subject| self.draw(subject, &out)) {
            write!(out, "\n{}\n", String::from_utf8_lossy(&picture).trim_end())?;
        }
        writeln!(out, "\nTo repeat:\n{}", printable(&self.repeat(judge, found.seed())))?;
        out.finish(Status::NO_SOLUTION)
    }

    fn search(&self, judge: Judge) -> Result<Option<queentile_judge::Failure>, Failure> {
        // The program has its own process group, so a signal to ours would leave it running.
        let stop = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&stop))?;
        }
        let stress =
            Stress::new(&self.command[0], &self.command[1..]).runs(self.runs).seed(self.seed);
        let stress = stress.kind(self.kind.as_deref()).time_limit(self.time_limit).stop_flag(stop);
        let (stress, progress) = (stress.kill_orphans(true), Progress::bar());
        let found = stress.run_with_progress(judge, |passed, runs| progress.set(passed, runs));
        found.map_err(|error| match error {
            Error::Stopped => Failure::new(Status(130), error),
            _ => failure(error, "a generated test"),
        })
    }

    /// A picture, if the case has one that fits.
    fn draw(&self, subject: &Subject, out: &Output) -> Option<Vec<u8>> {
        let mut text = Vec::new();
        let mut write = |picture: Picture<'_>| picture.write_terminal(out.screen(), &mut text).ok();
        match subject {
            Subject::Board(board) => {
                let answer = Solver::new()
                    .rules(self.problem.rules.unwrap_or_default().into())
                    .solve(board)
                    .ok()?;
                write(Picture::plans(&[Case::new(1, board, &answer)]))
            }
            Subject::Puzzle(puzzle) => write(Picture::solution(puzzle, puzzle.given())),
            Subject::Rectangle(board) => {
                let cover = Cover::of_rectangle(*board).ok()?;
                write(Picture::cover(
                    cover.window((0, 0).into(), cover.rows().min(32), cover.cols().min(32)).ok()?,
                ))
            }
            _ => None,
        }?;
        Some(text)
    }

    fn repeat(&self, judge: Judge, seed: u64) -> String {
        let mut line = format!("queentile judge stress {} --seed {seed} --runs 1", judge.name());
        if self.problem.rules.map(Rules::from) == Some(Rules::Jump) {
            line += " --rules jump";
        }
        line.extend(self.kind.iter().map(|kind| format!(" --kind {kind}")));
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let command = shlex::try_join(words.iter().map(|word| &**word)).unwrap_or_default();
        format!("{line} --time-limit {} -- {command}", self.time_limit.as_secs_f64())
    }
}

/// Prints up to `most` lines of `text`, each cut to a width that can be read.
fn quote(heading: &str, text: &str, most: usize, out: &mut Output) -> io::Result<()> {
    const WIDTH: usize = 200;
    writeln!(out, "\n{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(most) {
        let shown = &line[..line.floor_char_boundary(WIDTH)];
        writeln!(out, "{}{}", printable(shown), if shown.len() < line.len() { "…" } else { "" })?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "… and {more} more lines"),
    }
}
