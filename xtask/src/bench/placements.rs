//! Times `queens check`, beside a plain count over all pairs.

use std::hint::black_box;

use anyhow::{Result, ensure};
use itertools::Itertools;
use queentile_queens::{Check, Placement, construct};

use super::Bench;
use super::race::{Process, race, row};

pub fn run(bench: &Bench<'_>) -> Result<()> {
    let solution = construct(Placement::MAX_SIDE)?;
    let mut queens = solution.queens().collect_vec();
    fastrand::Rng::with_seed(1).shuffle(&mut queens);
    for (form, text) in [("columns", solution.to_string()), ("pairs", queens.iter().join("\n"))] {
        let input = bench.project.file("placement.txt", text)?;
        let check = Process::new(&bench.project.binary, "queens check --threads 1", Some(&input));
        let [ours] = race(5, [Some(check.job())])?;
        row(&format!("`queens check`, a million queens as {form}"), ours, "", None);
    }
    let small = Placement::new(10_000, construct(10_000)?.queens())?;
    let by_lines = || none(Check::new(black_box(&small)).attacking_pairs());
    let plain = || {
        let pairs = black_box(small.queens()).iter().array_combinations();
        none(pairs.filter(|[one, other]| one.attacks(**other)).count() as u64)
    };
    let [ours, plain] = race(5, [Some(Box::new(by_lines)), Some(Box::new(plain))])?;
    row("`Check::new`, 10,000 queens", ours, "A test of each pair", plain);
    Ok(())
}

fn none(pairs: u64) -> Result<()> {
    ensure!(pairs == 0, "{pairs} pairs of a solution attack each other");
    Ok(())
}
