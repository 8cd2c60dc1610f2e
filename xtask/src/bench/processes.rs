//! Whole processes of the release binary, whose output is discarded.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::race::{Process, laps, race, row};
use crate::boards;
use crate::project::Project;

pub fn moves(project: &Project, peer: Option<&str>) -> Result<()> {
    // The classic program would take many minutes over the large file.
    const MANY: usize = 1_000_000;
    const FEW: usize = 1000;
    let boards = boards::random(8, 8).take(MANY).collect_vec();
    let many = project.file("many.txt", boards::judge_file(&boards))?;
    let few = project.file("few.txt", boards::judge_file(&boards[..FEW]))?;
    if let Some(peer) = peer {
        let ours = Process::ours(project, "moves --rules jump", Some(&few)).text()?;
        ensure!(Process::peer(peer, Some(&few)).text()? == ours, "the peer's answers differ");
    }
    let ours =
        |flags: &str| Some(Process::ours(project, &format!("moves {flags}"), Some(&many)).job());
    let theirs = || peer.map(|peer| Process::peer(peer, Some(&few)).job());
    let each = |seconds: Option<f64>, count: usize| seconds.map(|seconds| seconds / count as f64);
    let [auto, classic] = race(15, [ours("--threads 1"), theirs()])?;
    row("`moves`, a board", each(auto, MANY), "`--moves-peer`", each(classic, FEW));
    let [one, classic] = race(5, [ours("--method dp --threads 1"), theirs()])?;
    row("`moves --method dp`, a board", each(one, MANY), "`--moves-peer`", each(classic, FEW));

    Ok(())
}

pub fn tile(project: &Project, peer: Option<&str>) -> Result<()> {
    if let Some(peer) = peer {
        for side in (0..=12).map(|k| 1 << k) {
            for (row, col) in
                [(0, 0), (side - 1, side / 3), (side / 2, side / 2), (side / 5, side - 1)]
            {
                let input = project.file("floor.txt", format!("{side}\n{row} {col}\n"))?;
                let ours = Process::ours(project, "tile --format classic", Some(&input)).text()?;
                ensure!(
                    Process::peer(peer, Some(&input)).text()? == ours,
                    "the peer differs at side {side}"
                );
            }
        }
    }
    let input = project.file("floor.txt", "4096\n1000 3000\n")?;
    let ours = |arguments: &str| {
        Some(Process::ours(project, &format!("tile --threads 1 {arguments}"), Some(&input)).job())
    };
    let theirs = peer.map(|peer| Process::peer(peer, Some(&input)).job());
    let [classic, grid, odd, theirs] =
        race(15, [ours("--format classic"), ours(""), ours("4099 --hole 1000,3000"), theirs])?;
    row("`tile 4096 --format classic`", classic, "`--tile-peer`", theirs);
    row("`tile 4099`", odd, "`tile 4096`", grid);
    let window = |side: &str| ours(&format!("{side} --hole 3,7 --window 500,600,100,100"));
    let [vast, small] = race(50, [window("2^31"), window("2^10")])?;
    row("A 100×100 window of side 2^31", vast, "Side 2^10", small);
    let [count] = race(3, [ours("16 --hole 5,9 --count")])?;
    row("`tile 16 --count`", count, "", None);
    Ok(())
}

pub fn count(project: &Project, baseline: Option<&str>, peer: Option<&str>) -> Result<()> {
    for side in 14..=18 {
        let ours = |threads: u32| {
            Process::ours(project, &format!("queens count {side} --threads {threads}"), None)
        };
        let other = |line: &str| Process::peer(&line.replace("{n}", &side.to_string()), None);
        let baseline = baseline.filter(|_| side == 16);
        for line in baseline.iter().chain(&peer) {
            ensure!(
                other(line).text()?.contains(ours(2).text()?.trim()),
                "`{line}` differs at side {side}"
            );
        }
        let [peer, baseline] = [peer, baseline].map(|line| line.map(|line| other(line).job()));
        let jobs = [Some(ours(1).job()), peer, baseline];
        let [one, peer, baseline] = race(if side < 18 { 11 } else { 3 }, jobs)?;
        row(&format!("`queens count {side}`"), one, "`--count-peer`", peer);
        row("The same", baseline.and(one), "`--count-baseline`", baseline);
    }
    Ok(())
}

/// The round with the median ratio. Best times would mislead: on a shared machine, one core has a
/// quiet spell far more often than two do.
pub fn threads(project: &Project) -> Result<()> {
    let boards = boards::random(8, 8).take(500_000).collect_vec();
    let input = project.file("many.txt", boards::judge_file(&boards))?;
    for command in ["moves --method dp", "queens count 17"] {
        let on = |threads: u32| {
            Some(
                Process::ours(project, &format!("{command} --threads {threads}"), Some(&input))
                    .job(),
            )
        };
        let [one, two] = laps(15, [on(1), on(2)])?;
        let mut rounds =
            one.into_iter().zip(two).sorted_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let (one, two) = rounds.nth(rounds.len() / 2).unzip();
        row(&format!("`{command}` on two threads"), two, "One thread", one);
    }
    Ok(())
}
