//! The solver against a breadth-first search over every board. The search has its own moves,
//! symmetries and solutions, and shares no code with the solver.

mod memory;
mod search;
mod space;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use queentile_board::{Board, Square};
use queentile_rearrange::Solver;
use rayon::prelude::*;

use self::search::Search;
use self::space::Space;
use crate::project::records;

/// Check the solver on every board of one side, and print `SIDE JUMP CHESS BOARDS`
#[derive(clap::Args)]
pub struct Args {
    /// The side
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..=8))]
    size: u32,
    /// Only the boards within this many moves of a solution
    #[arg(long, value_name = "MOVES")]
    depth: Option<u32>,
    /// Write `BOARD JUMP CHESS` to FILE for one board of each symmetry class on which the rules differ
    #[arg(long, value_name = "FILE")]
    gaps: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    /// Boards by jump answer and chess answer.
    boards: BTreeMap<[u32; 2], u64>,
    gaps: Vec<String>,
}

impl Tally {
    fn merged(mut self, other: Self) -> Self {
        other
            .boards
            .into_iter()
            .for_each(|(answers, count)| *self.boards.entry(answers).or_default() += count);
        self.gaps.extend(other.gaps);
        self
    }

    fn lines(&self, side: u32) -> Vec<String> {
        self.boards
            .iter()
            .map(|([jump, chess], count)| format!("{side} {jump} {chess} {count}"))
            .collect()
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        // A path that cannot be written should not cost a whole run.
        if let Some(path) = &self.gaps {
            std::fs::File::options()
                .create(true)
                .append(true)
                .open(path)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let tally = take(self.size, self.depth.unwrap_or(u32::MAX))?;
        println!("{}", tally.lines(self.size).join("\n"));
        Ok(self.gaps.map_or(Ok(()), |path| std::fs::write(path, tally.gaps.concat()))?)
    }
}

/// Sides 4 to 6 in full and side 8 within three moves, against the known table.
pub fn check() -> Result<()> {
    for (side, depth) in [(4, u32::MAX), (5, u32::MAX), (6, u32::MAX), (8, 3)] {
        let is_wanted = |fields: &Vec<&str>| {
            fields[0].parse() == Ok(side)
                && fields[2].parse().is_ok_and(|chess: u32| chess <= depth)
        };
        let known = records(include_str!("../../../tests/data/census.txt"))
            .filter(is_wanted)
            .map(|fields| fields.join(" "));
        let lines = take(side, depth)?.lines(side);
        ensure!(lines == known.collect_vec(), "the census of side {side} has changed: {lines:?}");
    }
    Ok(())
}

fn take(side: u32, depth: u32) -> Result<Tally> {
    let (space, start) = (Space::new(side), Instant::now());
    let (mut search, mut tally) = (Search::new(&space)?, Tally::default());
    for distance in 0..=depth {
        let count = search.advance();
        if count == 0 {
            break;
        }
        let check = |mut tally: Tally, word: u64| {
            if let Some(class) = space.class_size_if_least(word) {
                let board = Board::from_word(side, word).context("a queen is off the board")?;
                let jump = confirm(&space, &board, distance)
                    .with_context(|| format!("the solver differs on {board:?}"))?;
                *tally.boards.entry([jump, distance]).or_default() += class;
                if jump != distance {
                    tally.gaps.push(format!(
                        "{} {jump} {distance}\n",
                        board.to_string().replace('\n', "/")
                    ));
                }
            }
            anyhow::Ok(tally)
        };
        let layer = search.newest().map(|mut boards| boards.try_fold(Tally::default(), check));
        let layer = layer.try_reduce(Tally::default, |a, b| Ok(a.merged(b)))?;
        ensure!(
            layer.boards.values().sum::<u64>() == count,
            "the classes do not add up to the boards"
        );
        tally = tally.merged(layer);
        eprintln!(
            "census: side {side}, {distance} moves: {count} boards confirmed after {:.0?}",
            start.elapsed()
        );
    }
    Ok(tally)
}

/// Replays the solver's plan, which must take `distance` moves, and returns its jump answer.
fn confirm(space: &Space, board: &Board, distance: u32) -> Result<u32> {
    let answer = Solver::new().solve(board)?;
    ensure!(
        answer.is_proven() && answer.moves() == distance,
        "it says {} moves, not {distance}",
        answer.moves()
    );
    let (mut word, index) =
        (board.word().unwrap_or(0), |square: Square| 8 * square.row() + square.col());
    for step in answer.plan() {
        let (from, to) = (index(step.from()), index(step.to()));
        ensure!(
            word >> from & 1 == 1 && space.destinations(word, from as usize) >> to & 1 == 1,
            "{step:?} is illegal"
        );
        word ^= 1 << from | 1 << to;
    }
    ensure!(space.solutions.binary_search(&word).is_ok(), "its plan ends with queens attacking");
    answer.jump_moves().context("it has no jump answer")
}
