//! Shows what a second thread gains.
//!
//! What two virtual processors can give changes from hour to hour. So `moves` on two threads also
//! races two processes that each take half of the boards: no way of sharing can beat that by much.

use anyhow::Result;
use itertools::Itertools;

use super::Bench;
use super::race::{Job, Process, laps, row};
use crate::boards;

const BOARDS: usize = 2_000_000;
const ROUNDS: usize = 15;

pub fn run(bench: &Bench<'_>) -> Result<()> {
    let boards = boards::random(8, 8).take(BOARDS).collect_vec();
    let file = |name, boards| bench.project.file(name, boards::judge_file(boards));
    let (first, second) = boards.split_at(BOARDS / 2);
    let all = file("all.txt", &boards)?;
    let (first, second) = (file("first.txt", first)?, file("second.txt", second)?);
    for (command, input, has_halves) in [
        ("moves", &all, true),
        ("moves --plan", &all, true),
        ("moves --format json", &all, true),
        ("moves --method dp", &first, false),
        ("queens count 17", &first, false),
    ] {
        let on = |threads: u32| format!("{command} --threads {threads}");
        let half = |input| bench.ours(&on(1), Some(input));
        let halves: Option<Job<'_>> = has_halves.then(|| half(&first).beside(half(&second)));
        let [two, one] = [2, 1].map(|threads| Some(bench.ours(&on(threads), Some(input)).job()));
        let earlier = bench.earlier.map(|binary| Process::new(binary, &on(2), Some(input)).job());
        let [two, halves, one, earlier] = laps(ROUNDS, [two, halves, one, earlier])?;
        median_row(&format!("`{command}` on two threads"), &two, "One thread", &one);
        median_row("The same", &two, "Two processes", &halves);
        median_row("The same", &two, "`--earlier`", &earlier);
    }
    Ok(())
}

/// Prints the round with the median ratio, if `theirs` ran. Best times would mislead: on a shared
/// machine, one core is free far more often than two are.
fn median_row(job: &str, ours: &[f64], against: &str, theirs: &[f64]) {
    let rounds = ours.iter().copied().zip(theirs.iter().copied());
    let mut rounds = rounds.sorted_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, theirs) = rounds.nth(rounds.len() / 2).unzip();
    row(job, ours, against, theirs);
}
