//! Checks the solver against a breadth-first search over every board. The search has its own moves,
//! symmetries and solutions, so it shares no code with the solver.

mod memory;
mod search;
mod space;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, izip};
use queentile_board::{Board, Square};
use queentile_rearrange::{MoveCount, Solver};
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
    /// Write `BOARD JUMP CHESS` to FILE for each board whose two answers differ, leaving out its rotations and reflections
    #[arg(long, value_name = "FILE")]
    gaps: Option<PathBuf>,
}

#[derive(Default)]
struct Census {
    /// Boards by jump answer and chess answer.
    boards: BTreeMap<[u32; 2], u64>,
    gaps: Vec<String>,
}

impl Census {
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
        // If the file cannot be written, fail now and not after the whole run.
        if let Some(path) = &self.gaps {
            std::fs::File::options()
                .create(true)
                .append(true)
                .open(path)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let census = take(self.size, self.depth.unwrap_or(u32::MAX))?;
        println!("{}", census.lines(self.size).join("\n"));
        Ok(self.gaps.map_or(Ok(()), |path| std::fs::write(path, census.gaps.concat()))?)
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

fn take(side: u32, depth: u32) -> Result<Census> {
    let (space, start) = (Space::new(side), Instant::now());
    let (mut search, mut census) = (Search::new(&space)?, Census::default());
    for distance in 0..=depth {
        let count = search.advance();
        if count == 0 {
            break;
        }
        let layer = search.newest().map(|words| confirm_all(&space, side, words, distance));
        let layer = layer.try_reduce(Census::default, |a, b| Ok(a.merged(b)))?;
        ensure!(
            layer.boards.values().sum::<u64>() == count,
            "the classes do not add up to the boards"
        );
        census = census.merged(layer);
        eprintln!(
            "census: side {side}, {distance} moves: {count} boards confirmed after {:.0?}",
            start.elapsed()
        );
    }
    Ok(census)
}

/// Checks the least board of each symmetry class among `words`. They all need `distance` moves.
fn confirm_all(
    space: &Space,
    side: u32,
    words: impl Iterator<Item = u64>,
    distance: u32,
) -> Result<Census> {
    let (mut boards, mut class_sizes, mut census) = (Vec::new(), Vec::new(), Census::default());
    for (word, size) in words.filter_map(|word| Some((word, space.class_size_if_least(word)?))) {
        boards.push(Board::from_word(side, word).context("a queen is off the board")?);
        class_sizes.push(size);
    }
    for (board, size, count) in izip!(&boards, class_sizes, Solver::new().count_all(&boards)) {
        let jump = confirm(space, board, count?, distance)
            .with_context(|| format!("the solver differs on {board:?}"))?;
        *census.boards.entry([jump, distance]).or_default() += size;
        if jump != distance {
            let rows = board.to_string().replace('\n', "/");
            census.gaps.push(format!("{rows} {jump} {distance}\n"));
        }
    }
    Ok(census)
}

/// Replays the solver's plan, which must take `distance` moves and agree with `count`. Returns the
/// jump answer.
fn confirm(space: &Space, board: &Board, count: MoveCount, distance: u32) -> Result<u32> {
    let answer = Solver::new().solve(board)?;
    ensure!(
        answer.is_proven() && answer.moves() == distance,
        "it says {} moves, not {distance}",
        answer.moves()
    );
    ensure!(count == MoveCount::from(&answer), "without a plan it says {count:?}");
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
