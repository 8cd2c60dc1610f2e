//! `queentile moves`
//!
//! It reads `batches` of boards, solves them, formats the answers on a `page`, and gives that to the
//! `writer`. If the boards are many and quick, a `pipeline` does these steps at the same time.

mod batches;
mod check;
mod page;
mod pipeline;
mod remarks;
mod spares;
mod writer;

use std::iter;
use std::path::PathBuf;
use std::time::Duration;

use queentile_board::Board;
use queentile_rearrange::{Answer, Error, Method, MoveCount, Solver};

use self::batches::{Batch, Batches};
use self::page::{Page, Style};
use self::writer::Writer;
use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::progress::Progress;
use crate::reading::Reading;
use crate::values::{self, RulesFlag};

/// A batch of fewer boards is not worth a task on another thread.
const SMALLEST_TASK: usize = 16;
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

    /// Up to this side, a board takes microseconds, so its answer may wait for its batch.
    fn quick_up_to(self) -> u32 {
        match self {
            Self::Dp => 8,
            Self::Auto | Self::DpAtSide8 => 13,
        }
    }
}

/// The results for some boards that follow each other.
#[derive(Clone, Copy)]
enum Solved<'a> {
    Counts(&'a [Result<MoveCount, Error>]),
    Answers(&'a [Board], &'a [Result<Answer, Error>]),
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
        let style = Style::new(self, self.choose_format(common)?);
        let mut writer = Writer::new(self, &style, input.title(), common)?;
        let mut batches = Batches::new(input, self);
        let answered = self.answer_all(&mut batches, &style, &mut writer, common);
        writer.finish(answered.and_then(|()| batches.finish()))
    }

    fn choose_format(&self, common: &Common) -> Result<Format, Failure> {
        let format = match self.question {
            true => Formats::picture_for("--question", self.format, common)?,
            false => Formats::QUEENS.choose(self.format, common)?,
        };
        if self.targets && format.is_picture() && format != Format::Html {
            return Err(Failure::bad("`--targets` goes with the text, json and html formats"));
        }
        Ok(format)
    }

    /// Whether a [`Page`] can make all the output by itself.
    fn needs_only_pages(&self, format: Format) -> bool {
        !format.is_picture() && !self.targets
    }

    fn answer_all(
        &self,
        batches: &mut Batches,
        style: &Style,
        writer: &mut Writer<'_>,
        common: &Common,
    ) -> Result<(), Failure> {
        let (format, progress) = (style.format, Progress::bar());
        let is_task = |batch: &Batch| {
            common.has_other_threads()
                && self.needs_only_pages(format)
                && batch.boards.len() >= SMALLEST_TASK
                && batch.boards.iter().all(|board| board.side() <= self.method.quick_up_to())
        };
        let fill_page = |batch: Batch| {
            let mut page = Page::new(style);
            let added = self.solve_batch(&batch, format, &progress, |case, it| page.add(case, it));
            (page, added)
        };
        let mut batches = batches.peekable();
        while let Some(batch) = batches.next() {
            if self.question {
                writer.questions(batch.first, &batch.boards)?;
            } else if is_task(&batch) {
                let more = iter::from_fn(|| batches.next_if(is_task));
                let tasks = iter::once(batch).chain(more);
                pipeline::run(tasks, fill_page, |(page, added)| {
                    writer.page(&page)?;
                    added
                })?;
            } else {
                self.solve_batch(&batch, format, &progress, |case, it| writer.solved(case, it))?;
            }
        }
        Ok(())
    }

    fn solver_for(&self, board: &Board) -> Solver {
        Solver::new().rules(self.rules.into()).method(self.method.method_for(board))
    }

    /// Gives `show` each group of results as soon as it is solved, with its first case number.
    fn solve_batch(
        &self,
        batch: &Batch,
        format: Format,
        progress: &Progress,
        mut show: impl FnMut(u64, Solved<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let method = |board: &Board| self.method.method_for(board);
        let mut case = batch.first;
        for run in batch.boards.chunk_by(|a, b| method(a) == method(b)) {
            let solver = self.solver_for(&run[0]);
            let first = case;
            // The time spent waiting for input is not part of a search.
            progress.clear();
            let budget = progress.budget(self.time_limit.unwrap_or(TIME_LIMIT));
            let improved = |index: usize, so_far: &Answer| {
                let (least, most) = (so_far.lower_bound(), so_far.moves());
                progress.say(format!("case {}: {least}..{most}", first + index as u64));
            };
            if format == Format::Text && !self.plan && !self.targets {
                for counts in solver.count_in_order(run, &budget, &improved) {
                    progress.clear();
                    show(case, Solved::Counts(&counts))?;
                    case += counts.len() as u64;
                }
            } else {
                for answers in solver.solve_in_order(run, &budget, &improved) {
                    progress.clear();
                    show(case, Solved::Answers(&run[(case - first) as usize..], &answers))?;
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
