//! Times whole runs of the release binary. Their output is thrown away.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};

use super::Bench;
use super::race::{Job, Process, race, row, timed};
use crate::boards;

impl Bench<'_> {
    /// Races `arguments` on one thread with the earlier build and a peer, and prints the rows.
    /// Times are divided by `items`, or by the peer's own count of them.
    pub fn compare(
        &self,
        (name, rounds): (&str, usize),
        (arguments, input, items): (&str, Option<&Path>, usize),
        peer: Option<(&str, Job<'_>, usize)>,
    ) -> Result<()> {
        let arguments = format!("{arguments} --threads 1");
        let ours = Process::new(&self.project.binary, &arguments, input).job();
        let earlier = self.earlier.map(|binary| Process::new(binary, &arguments, input).job());
        let (flag, peer, peer_items) = peer.map_or(("", None, 1), |(f, job, n)| (f, Some(job), n));
        let [ours, earlier, peer] = race(rounds, [Some(ours), earlier, peer])?;
        let each = |seconds: Option<f64>, count: usize| seconds.map(|all| all / count as f64);
        row(name, each(ours, items), flag, each(peer, peer_items));
        row("The same", earlier.and(each(ours, items)), "`--earlier`", each(earlier, items));
        Ok(())
    }

    pub fn ours<'a>(&self, arguments: &str, input: Option<&'a Path>) -> Process<'a> {
        Process::new(&self.project.binary, arguments, input)
    }

    pub fn moves(&self, peer: Option<&str>) -> Result<()> {
        // The classic program would take many minutes over the large file.
        const MANY: usize = 1_000_000;
        const FEW: usize = 1000;
        let boards = boards::random(8, 8).take(MANY).collect_vec();
        let many = self.project.file("many.txt", boards::judge_file(&boards))?;
        let few = self.project.file("few.txt", boards::judge_file(&boards[..FEW]))?;
        if let Some(peer) = peer {
            let ours = self.ours("moves --rules jump", Some(&few)).text()?;
            ensure!(Process::peer(peer, Some(&few)).text()? == ours, "the peer's answers differ");
        }
        for (command, rounds) in [("moves", 15), ("moves --method dp", 5)] {
            let peer =
                peer.map(|peer| ("`--moves-peer`", Process::peer(peer, Some(&few)).job(), FEW));
            let name = format!("`{command}`, a board");
            self.compare((&name, rounds), (command, Some(&many), MANY), peer)?;
        }
        for command in ["moves --plan", "moves --format json"] {
            self.compare(
                (&format!("`{command}`, a board"), 3),
                (command, Some(&many), MANY),
                None,
            )?;
        }
        for ((count, rounds), side) in iproduct!([(10_000, 5), (1, 50)], 9..=13) {
            let boards = boards::random(side, side).take(count).collect_vec();
            let input = self.project.file("larger.txt", boards::judge_file(&boards))?;
            let name = format!("`moves` at side {side}, a board of {count}");
            self.compare((&name, rounds), ("moves", Some(&input), count), None)?;
        }
        Ok(())
    }

    /// Plans at the sides whose targets are many, but still listed.
    pub fn plans(&self) -> Result<()> {
        const BOARDS: usize = 4000;
        // An earlier build may take a minute over each round of these.
        let rounds = if self.earlier.is_some() { 2 } else { 5 };
        for side in 9..=13 {
            let boards = boards::random(side, side).take(BOARDS).collect_vec();
            let input = self.project.file("larger.txt", boards::judge_file(&boards))?;
            for command in ["moves --plan", "moves --format json"] {
                let name = format!("`{command}` at side {side}, a board");
                self.compare((&name, rounds), (command, Some(&input), BOARDS), None)?;
            }
        }
        Ok(())
    }

    pub fn tile(&self, peer: Option<&str>) -> Result<()> {
        peer.map(|peer| self.check_tile_peer(peer)).transpose()?;
        let input = self.project.file("floor.txt", "4096\n1000 3000\n")?;
        let peer = peer.map(|peer| ("`--tile-peer`", Process::peer(peer, Some(&input)).job(), 1));
        let classic = ("tile --format classic", Some(&*input), 1);
        self.compare(("`tile 4096 --format classic`", 9), classic, peer)?;
        for (name, rounds, arguments) in [
            ("`tile 8192`", 15, "8192 --hole 1000,3000"),
            ("`tile 4099`", 15, "4099 --hole 1000,3000"),
            ("A 100×100 window of side 2^31", 50, "2^31 --hole 3,7 --window 500,600,100,100"),
            ("`tile 16 --count`", 5, "16 --hole 5,9 --count"),
        ] {
            self.compare((name, rounds), (&format!("tile {arguments}"), None, 1), None)?;
        }
        Ok(())
    }

    fn check_tile_peer(&self, peer: &str) -> Result<()> {
        for side in (0..=12).map(|k| 1 << k) {
            for (row, col) in
                [(0, 0), (side - 1, side / 3), (side / 2, side / 2), (side / 5, side - 1)]
            {
                let input = self.project.file("floor.txt", format!("{side}\n{row} {col}\n"))?;
                let ours = self.ours("tile --format classic", Some(&input)).text()?;
                let theirs = Process::peer(peer, Some(&input)).text()?;
                ensure!(theirs == ours, "the peer differs at side {side}");
            }
        }
        Ok(())
    }

    pub fn count(&self, baseline: Option<&str>, peer: Option<&str>) -> Result<()> {
        let baseline = baseline.map(|line| (16, "`--count-baseline`", Some(line)));
        let rivals = (14..=18).map(|side| (side, "`--count-peer`", peer)).chain(baseline);
        for (side, flag, line) in rivals {
            let command = format!("queens count {side}");
            if let Some(line) = line {
                let ours = solutions(&mut self.ours(&command, None))?;
                ensure!(
                    solutions(&mut counter(line, side, 1))? == ours,
                    "`{line}` differs at side {side}"
                );
            }
            let peer = line.map(|line| (flag, counter(line, side, 1).job(), 1));
            self.compare(
                (&format!("`{command}`"), if side < 18 { 11 } else { 3 }),
                (&command, None, 1),
                peer,
            )?;
        }
        Ok(())
    }

    /// Each program divides its work in its own way, so we compare the time for one solution. The
    /// number of shares is prime, so a share samples every part of a regular list of tasks.
    pub fn count_large(&self, peer: Option<&str>) -> Result<()> {
        for (side, shares) in [(19, 7), (20, 53), (21, 211), (22, 1009)] {
            let arguments = format!("queens count {side} --shard 1/{shares} --threads 1");
            let each = |mut process: Process<'_>| {
                let (found, seconds) = timed(|| solutions(&mut process));
                found.map(|found| (found, seconds / found as f64))
            };
            let (found, ours) = each(self.ours(&arguments, None))?;
            let mut name = format!("`queens count {side}`, a solution of {found}");
            let earlier = self.earlier.map(|binary| Process::new(binary, &arguments, None));
            let peer = peer.map(|line| counter(line, side, shares));
            for (flag, rival) in [("`--count-peer`", peer), ("`--earlier`", earlier)] {
                let theirs = rival.map(each).transpose()?;
                if theirs.is_some() || name != "The same" {
                    row(&name, Some(ours), flag, theirs.map(|(_, seconds)| seconds));
                }
                name = "The same".into();
            }
        }
        Ok(())
    }
}

fn counter(line: &str, side: u32, shares: u32) -> Process<'static> {
    Process::peer(
        &line.replace("{n}", &side.to_string()).replace("{shares}", &shares.to_string()),
        None,
    )
}

/// The largest whole number that a counter prints.
fn solutions(process: &mut Process<'_>) -> Result<u64> {
    let text = process.text()?;
    text.split_whitespace()
        .filter_map(|word| word.parse().ok())
        .max()
        .context("no count was printed")
}
