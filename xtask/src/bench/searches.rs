//! The open-ended searches, once each on one thread, beside a general solver.
//!
//! An interpreter can take longer to start than a search does, so start-up is left out of both
//! sides: we time a library call, and a peer prints its answer and then the seconds that it took.
//! The earlier build is compared as a whole process with ours.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};
use queentile_board::{Board, Placement, Puzzle, Rules};
use queentile_queens::{Budget, Error, complete, complete_placement, construct};
use queentile_rearrange::Solver;

use super::Bench;
use super::race::{Process, row, timed};
use crate::boards;
use crate::project::records;

/// The seconds of each contender on one input.
pub struct Trial {
    library: f64,
    /// With what it said.
    peer: Option<(f64, String)>,
    /// This build's process, and the earlier one's.
    processes: Option<[f64; 2]>,
}

type Summary = fn(&[f64]) -> f64;
pub const TOTAL: Summary = |times| times.iter().sum();
const SLOWEST: Summary = |times| times.iter().copied().fold(0.0, f64::max);
const GEOMETRIC_MEAN: Summary =
    |times| (times.iter().map(|time| time.ln()).sum::<f64>() / times.len() as f64).exp();

pub fn rows(name: &str, trials: &[Trial], summary: Summary) {
    let of = |seconds: &dyn Fn(&Trial) -> Option<f64>| {
        trials.iter().map(seconds).collect::<Option<Vec<_>>>().map(|times| summary(&times))
    };
    let said = match trials {
        [Trial { peer: Some((_, said)), .. }] => format!("The peer: {said}"),
        _ => "The peer".into(),
    };
    row(name, of(&|trial| Some(trial.library)), &said, of(&|trial| Some(trial.peer.as_ref()?.0)));
    let [ours, earlier] = [0, 1].map(|build| of(&|trial| Some(trial.processes?[build])));
    row("The same, as processes", ours, "`--earlier`", earlier);
}

impl Bench<'_> {
    /// Adds the others' times on `input` to our library's, and checks the peer against `answer`.
    pub fn trial(
        &self,
        arguments: &str,
        input: &str,
        (answer, library): (&str, f64),
        peer: Option<&str>,
    ) -> Result<Trial> {
        let (file, arguments) =
            (self.project.file("input.txt", input)?, format!("{arguments} --threads 1"));
        let ask = |peer: &str| {
            let text = Process::peer(peer, Some(&file)).text()?;
            let (said, seconds) =
                text.split_whitespace().collect_tuple().context("expected ANSWER SECONDS")?;
            let is_open = said == "unknown" || said.contains("..");
            ensure!(is_open || said == answer, "the peer says {said}, not {answer}, for\n{input}");
            Ok((seconds.parse()?, said.to_owned()))
        };
        let time = |binary: &Path| {
            let (output, seconds) =
                timed(|| Process::new(binary, &arguments, Some(&file)).output());
            output.map(|_| seconds)
        };
        let both = |earlier: &Path| anyhow::Ok([time(&self.project.binary)?, time(earlier)?]);
        Ok(Trial {
            library,
            peer: peer.map(ask).transpose()?,
            processes: self.earlier.map(both).transpose()?,
        })
    }

    fn puzzle(&self, puzzle: &Puzzle, verdict: &str, peer: Option<&str>) -> Result<Trial> {
        let (found, seconds) = timed(|| complete(puzzle, Duration::MAX));
        let is_right =
            if verdict == "no" { found == Err(Error::NoSolution) } else { found.is_ok() };
        ensure!(is_right, "our verdict is wrong for\n{puzzle}");
        self.trial("queens solve --time-limit 10", &puzzle.to_string(), (verdict, seconds), peer)
    }

    pub fn blocked(&self, folder: &Path, peer: Option<&str>) -> Result<()> {
        let mut trials = Vec::new();
        for fields in records(&std::fs::read_to_string(folder.join("expected.txt"))?) {
            let puzzle = std::fs::read_to_string(folder.join(fields[0]))?.parse()?;
            trials.push(self.puzzle(&puzzle, fields[fields.len() - 1], peer)?);
        }
        rows(&format!("{} blocked grids, in all", trials.len()), &trials, TOTAL);
        rows("The slowest of them", &trials, SLOWEST);
        Ok(())
    }

    /// Puzzles that have too few diagonals, or only those too far out. Then large boards on which a
    /// smaller board's solution is given, and leaves too few.
    pub fn confined(&self, peer: Option<&str>) -> Result<()> {
        for (side, is_band) in iproduct!([24u32, 32, 64], [true, false]) {
            let is_barred = |&(row, col): &(u32, u32)| {
                if is_band { row.abs_diff(col) > side / 2 - 2 } else { (row + col) % 2 == 1 }
            };
            let puzzle =
                Puzzle::new(Board::empty(side)?, iproduct!(0..side, 0..side).filter(is_barred))?;
            let name =
                format!("Refute {}, side {side}", if is_band { "a band" } else { "one colour" });
            rows(&name, &[self.puzzle(&puzzle, "no", peer)?], TOTAL);
        }
        for (side, block, from) in [(80, 26, 0), (100, 25, 37), (300, 95, 0), (300, 65, 117)] {
            let mut columns = vec![-1; side as usize];
            for queen in construct(block)?.queens() {
                columns[(from + queen.row()) as usize] = i64::from(from + queen.col());
            }
            let queens =
                (0..).zip(&columns).filter_map(|(row, &col)| Some((row, col.try_into().ok()?)));
            let given = Placement::new(side, queens)?;
            let (found, seconds) = timed(|| complete_placement(&given, &Budget::new()));
            let place = if from == 0 { "corner" } else { "middle" };
            let name = format!("Refute {block} queens in the {place}, side {side}");
            ensure!(found == Err(Error::NoSolution), "{name}: our verdict is wrong");
            let (arguments, input) =
                ("queens solve --origin 0 --time-limit 10", columns.iter().join(" "));
            rows(&name, &[self.trial(arguments, &input, ("no", seconds), None)?], TOTAL);
        }
        Ok(())
    }

    /// Boards past side 64 that keep a random part of a solution with no pattern.
    pub fn completions(&self) -> Result<()> {
        for side in [101, 1009, 100_003, 1_000_000] {
            let start = Placement::new(side, [(0, 50), (1, 9), (2, 20)])?;
            let mut queens = complete_placement(&start, &Budget::new())?.queens().collect_vec();
            fastrand::Rng::with_seed(1).shuffle(&mut queens);
            let mut slowest = 0f64;
            for kept in [3, side / 4, side / 2, side / 10 * 9, side / 50 * 49, side - 20] {
                let given = Placement::new(side, queens[..kept as usize].iter().copied())?;
                let (found, seconds) = timed(|| complete_placement(&given, &Budget::new()));
                slowest = slowest.max(found.map(|_| seconds)?);
            }
            row(&format!("Complete side {side}, the slowest of 6"), Some(slowest), "", None);
        }
        Ok(())
    }

    /// The trial under jump rules, which the peer solves, and our answer.
    fn board(&self, board: &Board, peer: Option<&str>) -> Result<(Trial, u32)> {
        let solver = Solver::new().rules(Rules::Jump).time_limit(Duration::MAX);
        let (answer, seconds) = timed(|| solver.solve(board));
        let moves = answer?.moves();
        Ok((
            self.trial(
                "moves --rules jump",
                &board.to_string(),
                (&moves.to_string(), seconds),
                peer,
            )?,
            moves,
        ))
    }

    pub fn large(&self, peer: Option<&str>) -> Result<()> {
        let known = self.project.shell.read_file("tests/data/moves-large.txt")?;
        let mut boards: Vec<Board> =
            records(&known).map(|fields| fields[0].parse()).try_collect()?;
        boards.retain(|board| (11..=32).contains(&board.side()));
        for side in [12, 16, 20, 24, 28, 32] {
            boards.extend(
                boards::random(side, side).take(2).chain(boards::random(side, side / 2).take(1)),
            );
            boards.extend(boards::random(side, side.isqrt() + 2).take(1));
        }
        let trials: Vec<Trial> =
            boards.iter().map(|board| anyhow::Ok(self.board(board, peer)?.0)).try_collect()?;
        let name =
            format!("Jump answers of {} boards of sides 11 to 32, geometric mean", boards.len());
        rows(&name, &trials, GEOMETRIC_MEAN);
        rows("The slowest of them", &trials, SLOWEST);
        let chess = boards
            .iter()
            .map(|board| timed(|| Solver::new().time_limit(Duration::MAX).solve(board)).1);
        row("The slowest under chess rules", chess.reduce(f64::max), "", None);
        for board in [48, 64].into_iter().flat_map(|side| boards::random(side, side).take(3)) {
            let (trial, moves) = self.board(&board, peer)?;
            rows(&format!("A random board of side {}: {moves}", board.side()), &[trial], TOTAL);
        }
        Ok(())
    }
}
