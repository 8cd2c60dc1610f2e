//! `queentile moves`

mod check;
mod writer;

use std::path::PathBuf;
use std::time::Duration;

use queentile_board::Board;
use queentile_board::read::Boards;
use queentile_rearrange::{Answer, Error, Method, Solver};

use self::writer::Writer;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::progress::Progress;
use crate::reading::{Reading, Wanted};
use crate::values::{self, RulesFlag};

const BATCH: usize = 4096;
const TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum MethodFlag {
    /// The fastest exact method
    #[default]
    Auto,
    /// The classic dynamic programming, corrected if queens block each other. Sides up to 14
    Dp,
    /// For `queentile` with no command: the DP for an 8×8 board, and the fastest method for others.
    #[value(skip)]
    DpAtSide8,
}

impl MethodFlag {
    fn method_for(self, board: &Board) -> Method {
        match (self, board.side()) {
            (Self::Dp, _) | (Self::DpAtSide8, 8) => Method::Dp,
            _ => Method::Auto,
        }
    }
}

#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  queentile moves boards.txt --plan
  echo 'a8 e7 h7 h6 f5 c4 g3 b2' | queentile moves --output plan.html
  queentile moves board.txt --check my-moves.txt
  queentile moves boards.txt --check class/")]
pub struct Args {
    /// The boards, with sides up to 64. A count may come first. Write a board as a grid of q and ., as square names, as FEN, or as a list of columns or of pairs [default: standard input]
    file: Option<PathBuf>,
    /// Whether queens may jump over each other
    #[arg(long, default_value = "chess")]
    rules: RulesFlag,
    /// How to find the answer. Both methods give the same number of moves
    #[arg(long, default_value = "auto")]
    method: MethodFlag,
    /// Also print the moves
    #[arg(long)]
    plan: bool,
    /// Also print every target (a position in which no queens attack), with the moves to reach it if queens may jump
    #[arg(long)]
    targets: bool,
    /// Mark the answers in a file, or in each file of a folder. An answer is the number of moves, or moves such as e7-d8, or both. With several boards, each answer follows `Case N:`
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with_all = ["plan", "targets", "question"])]
    check: Option<PathBuf>,
    /// Draw each board without its answer
    #[arg(long, conflicts_with_all = ["plan", "targets"])]
    question: bool,
    /// How to write the answers [default: text; picture for --question]
    #[arg(long, value_parser = Formats::QUEENS.parser())]
    format: Option<Format>,
    /// Answer or mark only board N, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
    /// The time for each board. If it runs out, the answer is a range, such as 17..19 [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    /// The arguments for `queentile` with no command.
    pub fn bare() -> Self {
        Self { method: MethodFlag::DpAtSide8, ..Self::default() }
    }

    pub fn run(self, common: &Common) -> Outcome {
        self.answer(Input::open(self.file.as_deref())?, common)
    }

    pub fn answer(&self, input: Input, common: &Common) -> Outcome {
        if let Some(plan) = &self.check {
            return self.check(plan, input, common);
        }
        let mut writer = Writer::new(self, input.title(), common)?;
        let mut boards = Boards::new(input.bytes).conventions(&self.reading.conventions());
        let (mut batch, mut seen, progress) = (Vec::new(), 0, Progress::bar());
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
            self.answer_batch(first, wanted, &progress, &mut writer)?;
            seen += batch.len() as u64;
            read.map_err(|error| Wanted::Boards.failure(&input.name, &error))?;
            if batch.is_empty() {
                break;
            }
        }
        match self.case {
            Some(case) if case > seen => Err(no_such_case(case, seen)),
            _ => writer.finish(),
        }
    }

    fn solver_for(&self, board: &Board) -> Solver {
        Solver::new().rules(self.rules.into()).method(self.method.method_for(board))
    }

    /// Answers `boards`, the first of which is number `case`.
    fn answer_batch(
        &self,
        mut case: u64,
        boards: &[Board],
        progress: &Progress,
        writer: &mut Writer<'_>,
    ) -> Result<(), Failure> {
        if self.question {
            (case..).zip(boards).try_for_each(|(case, board)| writer.question(case, board))?;
            return Ok(writer.flush()?);
        }
        let method = |board: &Board| self.method.method_for(board);
        for run in boards.chunk_by(|a, b| method(a) == method(b)) {
            let solver = self.solver_for(&run[0]);
            let first = case;
            // The time spent waiting for input is not part of a search.
            progress.clear();
            let budget = progress.budget(self.time_limit.unwrap_or(TIME_LIMIT));
            let improved = |index: usize, so_far: &Answer| {
                let (least, most) = (so_far.lower_bound(), so_far.moves());
                progress.say(format!("case {}: {least}..{most}", first + index as u64));
            };
            if writer.shows_only_numbers() {
                for counts in solver.count_in_order(run, &budget, &improved) {
                    progress.clear();
                    writer.counts(case, &counts)?;
                    case += counts.len() as u64;
                }
            } else {
                for answers in solver.solve_in_order(run, &budget, &improved) {
                    progress.clear();
                    writer.answers(case, &run[(case - first) as usize..], &answers)?;
                    case += answers.len() as u64;
                }
            }
        }
        Ok(())
    }
}

fn no_such_case(case: u64, last: u64) -> Failure {
    Failure::bad(format!("there is no case {case}: the last is {last}"))
}

fn refused(case: u64, error: Error) -> Failure {
    Failure::bad(format!("board {case}: {error}")).help("leave out `--method dp` and `--targets`")
}
