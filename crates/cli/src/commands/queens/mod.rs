//! `queentile queens`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use queentile_board::read::read_puzzle;
use queentile_board::{Board, Puzzle};
use queentile_queens::{Counter, Error, Solution, Solutions, complete_within, construct};
use queentile_render::Picture;
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::output::Output;
use crate::progress::Progress;
use crate::{report, values};

/// Count, list or complete placements of n queens that do not attack each other
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  queentile queens count 12")]
pub enum Command {
    /// Print the number of solutions
    #[command(
        after_help = "Examples:\n  queentile queens count 16\n  queentile queens count 21 --shard 3/64"
    )]
    Count {
        #[command(flatten)]
        source: Source,
        /// Count once the solutions that a symmetry of the board maps to each other
        #[arg(long)]
        distinct: bool,
        /// Count share I of K, from 1; the K numbers add up to the total
        #[arg(long, value_name = "I/K", value_parser = values::shard)]
        shard: Option<(u64, u64)>,
        /// How to write the number [default: text]
        #[arg(long, value_parser = Formats::PLAIN.parser())]
        format: Option<Format>,
    },
    /// Print the solutions in lexicographic order, each as the column of every row
    #[command(after_help = "Example:\n  queentile queens list 8 --distinct --limit 5")]
    List {
        #[command(flatten)]
        source: Source,
        /// Keep only the first of the solutions that a symmetry of the board maps to each other
        #[arg(long)]
        distinct: bool,
        /// Stop after M solutions
        #[arg(long, value_name = "M")]
        limit: Option<usize>,
        /// How to write each solution [default: text]
        #[arg(long, value_parser = Formats::PLAIN.parser())]
        format: Option<Format>,
    },
    /// Print one solution, as the column of every row
    #[command(
        after_help = "Examples:\n  queentile queens solve 1000000\n  queentile queens solve grid.txt --format picture"
    )]
    Solve {
        #[command(flatten)]
        source: Source,
        /// How to write the solution [default: text]
        #[arg(long, value_parser = Formats::QUEENS.parser())]
        format: Option<Format>,
    },
}

#[derive(clap::Args)]
pub struct Source {
    /// The side of an empty board, or a grid in which q stays and * is forbidden [default: standard input]
    #[arg(value_name = "N|FILE")]
    board: Option<PathBuf>,
    /// The time for the search [default: 60 to solve, otherwise no limit]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
}

#[derive(Serialize)]
struct WireCount {
    size: u32,
    count: Option<u128>,
    lower_bound: u128,
    proven: bool,
}

#[derive(Serialize)]
struct WireSolution<'a> {
    size: usize,
    columns: &'a [u32],
}

impl Source {
    fn side(&self) -> Result<Option<u32>, Failure> {
        let digits = self.board.as_ref().and_then(|path| path.to_str());
        let digits = digits
            .filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()));
        digits
            .map(|digits| {
                digits
                    .parse()
                    .map_err(|_| Failure::bad(format!("a side of {digits} is out of range")))
            })
            .transpose()
    }

    /// The puzzle, and a title for its picture. An empty board may have a side up to `limit`.
    fn puzzle(&self, limit: u32) -> Result<(Puzzle, Option<String>), Failure> {
        if let Some(side) = self.side()? {
            let puzzle = Puzzle::empty(side).ok().filter(|_| side <= limit);
            return Ok((puzzle.ok_or_else(|| failure(Error::Side { side, limit }))?, None));
        }
        let input = Input::open(self.board.as_deref())?;
        let title = input.title();
        Ok((input.parse(read_puzzle)?, title))
    }
}

impl Command {
    pub fn run(self, common: &Common) -> Outcome {
        match self {
            Self::Count { source, distinct, shard, format } => {
                let (index, of) = shard.unwrap_or((1, 1));
                count(
                    &source,
                    Counter::new().distinct(distinct).shard(index, of),
                    Formats::PLAIN.choose(format, common)?,
                    common,
                )
            }
            Self::List { source, distinct, limit, format } => list(
                &source,
                distinct,
                limit.unwrap_or(usize::MAX),
                Formats::PLAIN.choose(format, common)?,
                common,
            ),
            Self::Solve { source, format } => {
                solve(&source, Formats::QUEENS.choose(format, common)?, common)
            }
        }
    }
}

fn attack(puzzle: &Puzzle) -> Option<Error> {
    puzzle.given().attacking_pairs().next().map(|pair| Error::Attack { pair, side: puzzle.side() })
}

fn count(source: &Source, counter: Counter, format: Format, common: &Common) -> Outcome {
    let (puzzle, _) = source.puzzle(Counter::MAX_EMPTY_SIDE)?;
    let (mut out, limit) = (Output::open(common)?, source.time_limit.unwrap_or(Duration::MAX));
    let count = counter.count_within(&puzzle, &Progress::bar().budget(limit)).map_err(failure)?;
    let (lower_bound, proven) = (count.lower_bound(), count.is_proven());
    match format {
        Format::Json => {
            out.json(&WireCount { size: puzzle.side(), count: count.exact(), lower_bound, proven })?
        }
        _ => writeln!(out, "{}{lower_bound}", if proven { "" } else { "at least " })?,
    }
    attack(&puzzle).inspect(|attack| report::note(&attack.to_string()));
    if !proven {
        report::note("the time limit came before the count was finished");
    }
    out.finish(if proven { Status::ANSWERED } else { Status::UNPROVEN })
}

fn list(source: &Source, distinct: bool, limit: usize, format: Format, common: &Common) -> Outcome {
    let (puzzle, _) = source.puzzle(Board::MAX_SIDE)?;
    let progress = Progress::bar();
    let budget = progress.budget(source.time_limit.unwrap_or(Duration::MAX));
    let mut solutions = Solutions::new(&puzzle).distinct(distinct).within(&budget);
    let (mut out, mut listed, mut flushed) = (Output::open(common)?, 0, Instant::now());
    for solution in solutions.by_ref().take(limit) {
        write_solution(&solution, format, &mut out)?;
        listed += 1;
        // Solutions may be far apart, and one that is found should not wait for the next.
        if listed <= 100 || flushed.elapsed() > Duration::from_millis(10) {
            progress.clear();
            out.flush()?;
            flushed = Instant::now();
        }
    }
    drop(progress);
    if solutions.timed_out() && listed < limit {
        out.flush()?;
        Err(Failure::unproven(format!(
            "the time limit cut the list short at {listed}; there may be more solutions"
        )))
    } else if listed == 0 && limit > 0 {
        Err(failure(attack(&puzzle).unwrap_or(Error::NoSolution)))
    } else {
        out.finish(Status::ANSWERED)
    }
}

fn solve(source: &Source, format: Format, common: &Common) -> Outcome {
    let mut out = Output::open(common)?;
    let constructed = source.side()?.map(construct).transpose().map_err(failure)?;
    if let Some(solution) = constructed.as_ref().filter(|_| !format.is_picture()) {
        write_solution(solution, format, &mut out)?;
        return out.finish(Status::ANSWERED);
    } else if source.side()? > Some(Board::MAX_SIDE) {
        return Err(Failure::bad(format!("a picture takes sides up to {}", Board::MAX_SIDE))
            .help("use `--format text`"));
    }
    let (puzzle, title) = source.puzzle(Board::MAX_SIDE)?;
    let time_limit = source.time_limit.unwrap_or(Duration::from_secs(60));
    let search = || complete_within(&puzzle, &Progress::bar().budget(time_limit));
    let solution = constructed.map_or_else(search, Ok).map_err(failure)?;
    if format.is_picture() {
        let solved = solution.to_board().map_err(Failure::bad)?;
        format.draw(Picture::solution(&puzzle, &solved), title.as_deref(), &mut out)?;
    } else {
        write_solution(&solution, format, &mut out)?;
    }
    out.finish(Status::ANSWERED)
}

fn write_solution(solution: &Solution, format: Format, out: &mut Output) -> io::Result<()> {
    let (columns, mut digits) = (solution.columns(), itoa::Buffer::new());
    if format == Format::Json {
        return out.json(&WireSolution { size: columns.len(), columns });
    }
    for (rows, &col) in (1..).zip(columns) {
        out.write_all(digits.format(col).as_bytes())?;
        out.write_all(if rows == columns.len() { b"\n" } else { b" " })?;
    }
    Ok(())
}

fn failure(error: Error) -> Failure {
    match error {
        Error::Attack { .. } | Error::NoSolution => {
            Failure::new(Status::NO_SOLUTION, format!("no solution exists: {error}"))
        }
        Error::TimeLimit => Failure::unproven(error),
        _ => Failure::bad(error),
    }
}
