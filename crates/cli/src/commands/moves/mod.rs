//! `queentile moves`

mod writer;

use std::path::PathBuf;
use std::time::Duration;

use queentile_board::Board;
use queentile_board::read::Boards;
use queentile_rearrange::{Answer, Error, Method, Solver};
use rayon::prelude::*;

use self::writer::Writer;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::progress::Progress;
use crate::values::{self, RulesFlag};

const BATCH: usize = 4096;
/// A board with a longer side may take a while, so it is not kept waiting for a batch.
const QUICK_SIDE: u32 = 10;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum MethodFlag {
    /// The fastest exact method
    #[default]
    Auto,
    /// The subset DP against every target, for sides up to 14
    Dp,
}

/// Find the fewest moves that leave each board's queens not attacking each other
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  queentile moves boards.txt --plan
  echo 'a8 e7 h7 h6 f5 c4 g3 b2' | queentile moves --output plan.html")]
pub struct Args {
    /// An optional count, then boards of q and . with sides up to 64 [default: standard input]
    file: Option<PathBuf>,
    /// Whether queens may pass over each other
    #[arg(long, default_value = "chess")]
    rules: RulesFlag,
    /// How to find the answer; it is the same either way
    #[arg(long, default_value = "auto")]
    method: MethodFlag,
    /// Also print the moves
    #[arg(long)]
    plan: bool,
    /// Also print every target with its cost, from the DP
    #[arg(long)]
    targets: bool,
    /// How to write the answers [default: text]
    #[arg(long, value_parser = Formats::QUEENS.parser())]
    format: Option<Format>,
    /// Answer only board N, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
    /// The time for each board, after which its bounds are printed [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
}

impl Args {
    pub fn run(self, common: &Common) -> Outcome {
        self.answer(Input::open(self.file.as_deref())?, common)
    }

    pub fn answer(&self, input: Input, common: &Common) -> Outcome {
        let mut writer = Writer::new(self, input.title(), common)?;
        let (solver, mut boards, mut batch, mut seen) =
            (self.solver(), Boards::new(input.bytes), Vec::new(), 0);
        loop {
            batch.clear();
            let read = boards.read_batch(&mut batch, BATCH);
            let (first, wanted) = match self.case {
                None => (seen + 1, &batch[..]),
                Some(case) => {
                    let index = usize::try_from(case.wrapping_sub(seen + 1)).ok();
                    (case, index.and_then(|index| batch.get(index..=index)).unwrap_or_default())
                }
            };
            answer_in_order(&solver, first, wanted, &mut writer)?;
            seen += batch.len() as u64;
            read.map_err(|error| Failure::reading(&input.name, &error))?;
            if batch.is_empty() {
                break;
            }
        }
        match self.case {
            Some(case) if case > seen => {
                Err(Failure::bad(format!("there is no case {case}: the last is {seen}")))
            }
            _ => writer.finish(),
        }
    }

    fn solver(&self) -> Solver {
        let solver = Solver::new().rules(self.rules.into()).method(match self.method {
            MethodFlag::Auto => Method::Auto,
            MethodFlag::Dp => Method::Dp,
        });
        self.time_limit.map_or(solver, |limit| solver.time_limit(limit))
    }
}

fn answer_in_order(
    solver: &Solver,
    mut case: u64,
    boards: &[Board],
    writer: &mut Writer<'_>,
) -> Result<(), Failure> {
    let is_quick = |board: &Board| board.side() <= QUICK_SIDE;
    for run in boards.chunk_by(|a, b| is_quick(a) == is_quick(b)) {
        let quick = is_quick(&run[0]);
        for group in run.chunks(if quick { BATCH } else { rayon::current_num_threads() }) {
            let answers =
                if quick { solver.solve_all(group) } else { solve_slow(solver, case, group) };
            for (board, answer) in group.iter().zip(&answers) {
                writer.write(case, board, answer)?;
                case += 1;
            }
            writer.flush()?;
        }
    }
    Ok(())
}

fn solve_slow(solver: &Solver, first: u64, boards: &[Board]) -> Vec<Result<Answer, Error>> {
    let progress = Progress::line();
    let solve = |(index, board): (usize, &Board)| {
        solver.solve_with_progress(board, |so_far| {
            progress.say(format!(
                "case {}: {}..{}",
                first + index as u64,
                so_far.lower_bound(),
                so_far.moves()
            ));
        })
    };
    boards.par_iter().enumerate().map(solve).collect()
}
