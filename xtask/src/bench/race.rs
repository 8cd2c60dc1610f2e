//! Timing, and the rows of the table.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub type Job<'a> = Box<dyn FnMut() -> Result<()> + 'a>;

/// The seconds of each job in each round. They take turns, so a busy moment slows them all.
pub fn laps<const N: usize>(
    rounds: usize,
    mut jobs: [Option<Job<'_>>; N],
) -> Result<[Vec<f64>; N]> {
    let mut laps = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (job, laps) in jobs.iter_mut().zip(&mut laps) {
            if let Some((result, seconds)) = job.as_mut().map(timed) {
                laps.push(result.map(|()| seconds)?);
            }
        }
    }

    Ok(laps)
}

/// The best seconds of each job.
pub fn race<const N: usize>(rounds: usize, jobs: [Option<Job<'_>>; N]) -> Result<[Option<f64>; N]> {
    Ok(laps(rounds, jobs)?.map(|laps| laps.into_iter().reduce(f64::min)))
}

pub fn timed<T>(job: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (job(), start.elapsed().as_secs_f64())
}

/// Prints a row; the last three cells only if `theirs` was measured.
pub fn row(job: &str, ours: Option<f64>, against: &str, theirs: Option<f64>) {
    let Some(ours) = ours else { return };
    let show = |seconds: f64| match seconds {
        ..1e-7 => format!("{:.1} ns", seconds * 1e9),
        ..1e-6 => format!("{:.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    };
    match theirs {
        Some(theirs) => {
            let (ratio, digits) =
                (theirs / ours, (2.0 - (theirs / ours).log10().floor()).clamp(0.0, 2.0) as usize);
            println!(
                "| {job} | {} | {against} | {} | {ratio:.digits$}× |",
                show(ours),
                show(theirs)
            );
        }
        None => println!("| {job} | {} | | | |", show(ours)),
    }
}

/// A whole process, with a file or nothing as its input.
pub struct Process<'a> {
    command: Command,
    input: Option<&'a Path>,
}

impl<'a> Process<'a> {
    pub fn new(binary: &Path, arguments: &str, input: Option<&'a Path>) -> Self {
        let mut command = Command::new(binary);
        command.args(arguments.split_whitespace());
        Self { command, input }
    }

    pub fn peer(line: &str, input: Option<&'a Path>) -> Self {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        Self { command, input }
    }

    pub fn output(&mut self) -> Result<Output> {
        let input = self.input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
        self.command.stdin(input).output().with_context(|| format!("cannot run {:?}", self.command))
    }

    pub fn text(&mut self) -> Result<String> {
        Ok(String::from_utf8(self.output()?.stdout)?)
    }

    /// A job that discards the output.
    pub fn job(mut self) -> Job<'a> {
        Box::new(move || self.run_quietly())
    }

    /// A job that runs both processes at once, and discards their output.
    pub fn beside(mut self, mut other: Self) -> Job<'a> {
        Box::new(move || {
            thread::scope(|scope| {
                let other = scope.spawn(|| other.run_quietly());
                self.run_quietly()?;
                other.join().expect("running a process does not panic")
            })
        })
    }

    fn run_quietly(&mut self) -> Result<()> {
        self.command.stdout(Stdio::null());
        ensure!(self.output()?.status.success(), "{:?} failed", self.command);
        Ok(())
    }
}
