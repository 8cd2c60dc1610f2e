//! `queentile judge stress`

use std::ffi::OsString;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use queentile_board::read::{Conventions, read_cover};
use queentile_board::{Region, Rules};
use queentile_judge::{Error, Judge, Report, Stress, Subject, Symptom};
use queentile_tromino::check_labels;

use super::{Problem, failure, picture};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::text_output;
use crate::output::Output;
use crate::progress::Progress;
use crate::report::{self, printable};
use crate::values;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  queentile judge stress lightoj-1061 -- ./a.out
  queentile judge stress cses-2423 --runs 200 -- python3 solution.py")]
pub struct Args {
    #[command(flatten)]
    problem: Problem,
    /// How many tests to run. If the problem has fewer different tests, each is run once
    #[arg(long, value_name = "N", default_value = "30", value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The seed of the first test. The next tests use S+1, S+2 and so on; small ones run first
    #[arg(long, value_name = "S", default_value = "1")]
    seed: u64,
    /// The kind of test; `judge list` shows them [default: a mix of all kinds]
    #[arg(long, value_name = "K")]
    kind: Option<String>,
    /// Leave out tests larger than N. The size is the problem's n or k, or the board's longer side
    #[arg(long, value_name = "N")]
    max_size: Option<u32>,
    /// The time limit for each run of the program
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = values::seconds)]
    time_limit: Duration,
    /// The program and its arguments. No shell is used, so pipes and redirections do not work
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self, common: &Common) -> Outcome {
        let (judge, mut out) = (self.problem.judge()?, text_output(common)?);
        let findings = self.search(judge)?;
        if let Some(spacing) = findings.spacing() {
            let scope = if findings.failure().is_some() { "on a test that passed, " } else { "" };
            report::note(&format!("{scope}{spacing}"));
        }
        let Some(found) = findings.failure() else {
            let passed = findings.passed();
            writeln!(out, "passed {passed} of {passed} tests")?;
            return out.finish(Status::ANSWERED);
        };
        match found.symptom() {
            Symptom::Jumps => writeln!(out, "{}", found.reason())?,
            symptom => writeln!(out, "{symptom}: {}", printable(found.reason()))?,
        }
        let cause = found.likely_cause().map(|cause| format!("Likely cause: {cause}."));
        for remark in [cause, only_the_form(found), findings.speed(), findings.size_advice()]
            .into_iter()
            .flatten()
        {
            writeln!(out, "{remark}")?;
        }
        match found.symptom() {
            // This input may have hundreds of cases. Any other is as short as it can be.
            Symptom::TimeLimit => quote("Input", found.input(), &mut out)?,
            _ => write!(out, "\nInput:\n{}", found.input())?,
        }
        quote("A right answer", found.expected(), &mut out)?;
        quote("The program's answer", found.output(), &mut out)?;
        if !found.errors().is_empty() {
            quote("Its standard error", found.errors(), &mut out)?;
        }
        if let Some(picture) = picture::draw(found, self.rules(), out.screen()) {
            write!(out, "\n{picture}\n")?;
        }
        writeln!(out, "\nTo repeat:\n{}", printable(&self.repeat(judge, found.seed())))?;
        out.finish(Status::NO_SOLUTION)
    }

    fn rules(&self) -> Rules {
        self.problem.rules.unwrap_or_default().into()
    }

    fn search(&self, judge: Judge) -> Result<Report, Failure> {
        let stress = Stress::new(&self.command[0], &self.command[1..])
            .runs(self.runs)
            .seed(self.seed)
            .kind(self.kind.as_deref())
            .max_size(self.max_size)
            .time_limit(self.time_limit)
            .stop_flag(stop_on_signals()?)
            .kill_orphans(true);
        let progress = Progress::bar();
        let findings = stress.report(judge, |passed, all| {
            progress.say(format!("{passed} of {all} tests passed"));
            progress.reveal();
        });
        findings.map_err(|error| match error {
            Error::Stopped => Failure::new(Status(130), error),
            _ => failure(error, "a generated test"),
        })
    }

    fn repeat(&self, judge: Judge, seed: u64) -> String {
        let mut line = format!("queentile judge stress {} --seed {seed} --runs 1", judge.name());
        if self.rules() == Rules::Jump {
            line += " --rules jump";
        }
        line.extend(self.kind.iter().map(|kind| format!(" --kind {kind}")));
        line.extend(self.max_size.map(|size| format!(" --max-size {size}")));
        let words: Vec<_> = self.command.iter().map(|word| word.to_string_lossy()).collect();
        let words = words.iter().map(|word| &**word);
        let command = match cfg!(windows) {
            true => words.map(for_powershell).collect::<Vec<_>>().join(" "),
            false => shlex::try_join(words).unwrap_or_default(),
        };
        format!("{line} --time-limit {} -- {command}", self.time_limit.as_secs_f64())
    }
}

/// An argument as it is typed in PowerShell. With double quotes, a path works in `cmd` too.
fn for_powershell(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return word.into();
    }
    format!("\"{}\"", word.replace('`', "``").replace('"', "`\"").replace('$', "`$"))
}

/// Advice for an output that a judge refuses, but that `tile --check` finds to be a right cover.
fn only_the_form(found: &queentile_judge::Failure) -> Option<String> {
    let &Subject::Rectangle(board) = found.subject()? else { return None };
    (found.symptom() == Symptom::WrongAnswer && found.case_count() == 1).then_some(())?;
    let floor = Region::try_from(board).ok()?;
    let rows = read_cover(found.output().as_bytes(), &floor, &Conventions::new()).ok()?;
    check_labels(&floor, &rows).ok()?;
    let hole = board.hole().map(|hole| format!(" --hole {hole}")).unwrap_or_default();
    Some(format!(
        "This cover is right, but it is not in the judge's form.\n\
         To check a cover in any form, use `queentile tile {}x{}{hole} --check FILE`.",
        board.rows(),
        board.cols()
    ))
}

/// A flag that is set when we are asked to end. The program has a process group of its own, so a
/// signal that ended us at once would leave it running.
fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    #[cfg(unix)]
    if !ignores_hang_ups() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&stop))?;
    }
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

/// Whether we run under `nohup`, which a signal handler would undo. Safe Rust cannot ask this. But
/// a child inherits the setting, so we start one that sends itself the signal, and see if it lives.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}

/// Prints `text` if it fits on a screen, and otherwise only its top left corner.
fn quote(heading: &str, text: &str, out: &mut Output) -> io::Result<()> {
    const ROWS: usize = 24;
    const COLUMNS: usize = 80;
    let fits = text.lines().map(|line| line.len().div_ceil(COLUMNS).max(1)).sum::<usize>() <= ROWS;
    let (most, width) = if fits { (ROWS, usize::MAX) } else { (ROWS / 3, COLUMNS - 1) };
    writeln!(out, "\n{heading}:{}", if text.is_empty() { " nothing" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(most) {
        let shown = &line[..line.floor_char_boundary(width)];
        writeln!(out, "{}{}", printable(shown), if shown.len() < line.len() { "…" } else { "" })?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "… and {more} more lines"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        assert_eq!(for_powershell(r".\a.exe"), r".\a.exe");
        assert_eq!(for_powershell(r"C:\My Work\a.exe"), r#""C:\My Work\a.exe""#);
        assert_eq!(for_powershell(r#"print("$1")"#), r#""print(`"`$1`")""#);
    }
}
