//! `queentile queens`

mod check;
mod marks;
mod source;

use std::io::{self, Write};
use std::time::Duration;

use queentile_board::Board;
use queentile_board::read::Coordinates;
use queentile_queens::{Counter, Error, MAX_CONSTRUCTED_SIDE, Solution};
use queentile_render::Picture;
use serde::Serialize;

use self::source::{Source, drawable};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::output::Output;
use crate::progress::Progress;
use crate::reading::Numbering;
use crate::{report, values};

/// Place n queens so that no two attack each other: count the ways, list them, find one, or check one
#[derive(clap::Subcommand)]
#[command(defer = true, after_help = "Example:\n  queentile queens count 12")]
pub enum Command {
    /// Print the number of solutions
    #[command(
        after_help = "Examples:\n  queentile queens count 16\n  queentile queens count 21 --shard 3/64"
    )]
    Count {
        #[command(flatten)]
        source: Source,
        /// Count solutions as one if they are rotations or reflections of each other
        #[arg(long)]
        distinct: bool,
        /// Split the work into K shares and count only share I, from 1 to K. The K counts add up to the total
        #[arg(long, value_name = "I/K", value_parser = values::shard)]
        shard: Option<(u64, u64)>,
        /// How to write the number [default: text]
        #[arg(long, value_parser = Formats::PLAIN.parser())]
        format: Option<Format>,
    },
    /// Print all solutions in sorted order. Each line has the column of the queen in each row
    #[command(
        after_help = "Examples:\n  queentile queens list 8 --distinct --limit 5\n  queentile queens list 6 --output sheet.svg"
    )]
    List {
        #[command(flatten)]
        source: Source,
        /// Skip a solution if it is a rotation or reflection of an earlier one
        #[arg(long)]
        distinct: bool,
        /// Stop after M solutions
        #[arg(long, value_name = "M")]
        limit: Option<usize>,
        /// How to write the solutions. A picture shows them all on one sheet [default: text]
        #[arg(long, value_parser = Formats::QUEENS.parser())]
        format: Option<Format>,
    },
    /// Print one solution: the column of the queen in each row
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
    /// Say whether each placement is a solution, or whether a list has all the solutions
    Check(check::Args),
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

impl Command {
    pub fn run(self, common: &Common) -> Outcome {
        match self {
            Self::Count { source, distinct, shard, format } => {
                let (index, of) = shard.unwrap_or((1, 1));
                count(
                    &source,
                    Counter::new().distinct(distinct).shard(index, of),
                    shard.is_some(),
                    Formats::PLAIN.choose(format, common)?,
                    common,
                )
            }
            Self::List { source, distinct, limit, format } => list(
                &source,
                distinct,
                limit.unwrap_or(usize::MAX),
                Formats::QUEENS.choose(format, common)?,
                common,
            ),
            Self::Solve { source, format } => {
                solve(&source, Formats::QUEENS.choose(format, common)?, common)
            }
            Self::Check(args) => args.run(common),
        }
    }
}

fn count(
    source: &Source,
    counter: Counter,
    is_share: bool,
    format: Format,
    common: &Common,
) -> Outcome {
    let (given, coordinates, _) = source.given(Counter::MAX_EMPTY_SIDE)?;
    let mut out = Output::open(common)?;
    let counted = given.count(counter, &Progress::bar().budget(source.time_limit(Duration::MAX)));
    let (exact, lower_bound, attack) = match counted {
        Ok(count) => (count.exact(), count.lower_bound(), given.attack()),
        Err(attack @ Error::Attack { .. }) => (Some(0), 0, Some(attack)),
        Err(error) => return Err(failure(error, coordinates)),
    };
    let proven = exact.is_some();
    // Shares are added up from their files, so a file must never hold part of one.
    if !proven && is_share && out.replaces_a_file() {
        return Err(Failure::unproven(format!(
            "the time limit was reached after {lower_bound} solutions, so this share is not fully counted; no file was written"
        )));
    }
    match format {
        Format::Json => {
            out.json(&WireCount { size: given.side(), count: exact, lower_bound, proven })?
        }
        _ => writeln!(out, "{}{lower_bound}", if proven { "" } else { "at least " })?,
    }
    if let Some(attack) = attack {
        report::note(&in_words(&attack, coordinates));
    }
    if !proven {
        report::note("the time limit was reached before the count was finished");
    }
    out.finish(if proven { Status::ANSWERED } else { Status::UNPROVEN })
}

fn list(source: &Source, distinct: bool, limit: usize, format: Format, common: &Common) -> Outcome {
    let ((given, coordinates, title), numbering) =
        (source.given(Board::MAX_SIDE)?, source.numbering());
    let (to_draw, mut sheet) =
        (format.is_picture().then(|| drawable(&given)).transpose()?, Vec::new());
    // One solution more than fits on a sheet is enough to know that the sheet must be refused.
    let limit = if to_draw.is_some() { limit.min(Picture::MAX_SOLUTIONS + 1) } else { limit };
    let progress = Progress::bar();
    let budget = progress.budget(source.time_limit(Duration::MAX));
    let solutions = given.solutions().map_err(|error| failure(error, coordinates))?;
    let mut solutions = solutions.distinct(distinct).within(&budget);
    let (mut out, mut listed) = (Output::open(common)?, 0);
    for solution in solutions.by_ref().take(limit) {
        out.begin_item(&progress);
        match to_draw {
            Some(_) => sheet.push(solution.to_board().map_err(Failure::bad)?),
            None => write_solution(&solution, format, numbering, &mut out)?,
        }
        listed += 1;
        out.end_item(&progress)?;
    }
    drop(progress);
    if solutions.timed_out() && listed < limit {
        out.flush()?;
        Err(Failure::unproven(format!(
            "the time limit was reached after {listed} solutions; there may be more"
        )))
    } else if listed == 0 && limit > 0 {
        Err(failure(given.attack().unwrap_or(Error::NoSolution), coordinates))
    } else {
        if let Some(puzzle) = to_draw {
            format.draw(
                numbering.picture(Picture::solutions(&puzzle, &sheet)),
                title.as_deref(),
                &mut out,
            )?;
        }
        out.finish(Status::ANSWERED)
    }
}

fn solve(source: &Source, format: Format, common: &Common) -> Outcome {
    let (mut out, numbering) = (Output::open(common)?, source.numbering());
    let (given, coordinates, title) = source.given(MAX_CONSTRUCTED_SIDE)?;
    let to_draw = format.is_picture().then(|| drawable(&given)).transpose()?;
    let solution = given
        .complete(&Progress::bar().budget(source.time_limit(Duration::from_secs(60))))
        .map_err(|error| failure(error, coordinates))?;
    match to_draw {
        Some(puzzle) => {
            let solved = solution.to_board().map_err(Failure::bad)?;
            format.draw(
                numbering.picture(Picture::solution(&puzzle, &solved)),
                title.as_deref(),
                &mut out,
            )?;
        }
        None => write_solution(&solution, format, numbering, &mut out)?,
    }
    out.finish(Status::ANSWERED)
}

fn write_solution(
    solution: &Solution,
    format: Format,
    numbering: Numbering,
    out: &mut Output,
) -> io::Result<()> {
    let (columns, mut digits) = (solution.columns(), itoa::Buffer::new());
    if format == Format::Json {
        return out.json(&WireSolution { size: columns.len(), columns });
    }
    for (rows, &col) in (1..).zip(columns) {
        out.write_all(digits.format(col + numbering.first).as_bytes())?;
        out.write_all(if rows == columns.len() { b"\n" } else { b" " })?;
    }
    Ok(())
}

/// The message of `error`, with its squares named as the input named them.
fn in_words(error: &Error, coordinates: Coordinates) -> String {
    let &Error::Attack { pair, side } = error else { return error.to_string() };
    let [one, other] = pair.map(|at| coordinates.square((at.row(), at.col()), side));
    format!("the given queens on {one} and {other} attack each other")
}

fn failure(error: Error, coordinates: Coordinates) -> Failure {
    let none = || {
        let reason = in_words(&error, coordinates);
        Failure::new(Status::NO_SOLUTION, format!("no solution exists: {reason}"))
    };
    match error {
        Error::Attack { .. } => {
            none().help("`queentile queens check --pairs` lists all such pairs")
        }
        Error::NoSolution => none(),
        Error::TimeLimit => Failure::unproven(error),
        _ => Failure::bad(error),
    }
}
