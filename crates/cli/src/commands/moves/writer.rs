//! The answers of `moves` in each format, and the notes that go with them.

use std::io::{self, Write};
use std::time::Duration;

use queentile_board::{Board, Square};
use queentile_rearrange::{
    Answer, Error, Explanation, TargetCost, target_costs, target_costs_within,
};
use queentile_render::{Case, Picture};
use serde::Serialize;

use super::{Args, usual};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::output::Output;
use crate::progress::Progress;
use crate::report;

/// Up to this side, the cost of every target comes in milliseconds, and needs no progress.
const FEW_TARGETS_UP_TO: u32 = 11;

#[derive(Serialize)]
struct WireCase<'a> {
    case: u64,
    size: u32,
    moves: Option<u32>,
    lower_bound: Option<u32>,
    jump_moves: Option<u32>,
    proven: bool,
    plan: Vec<WireMove>,
    target: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    targets: Option<Vec<WireTarget<'a>>>,
}

#[derive(Serialize)]
struct WireMove {
    from: [u32; 2],
    to: [u32; 2],
}

#[derive(Serialize)]
struct WireTarget<'a> {
    target: &'a [u32],
    cost: u32,
}

pub struct Writer<'a> {
    args: &'a Args,
    format: Format,
    title: Option<String>,
    out: Output,
    /// The cases of a picture that is drawn at the end.
    sheet: Vec<Case>,
    /// Notes that wait until the answers before them have been flushed.
    notes: Vec<String>,
    rules_differed: bool,
    /// Room for [`usual::lines`].
    usual: Vec<u8>,
    status: Status,
}

impl<'a> Writer<'a> {
    pub fn new(args: &'a Args, title: Option<String>, common: &Common) -> Result<Self, Failure> {
        let format = match args.question {
            true => Formats::picture_for("--question", args.format, common)?,
            false => Formats::QUEENS.choose(args.format, common)?,
        };
        if args.targets && format.is_picture() && format != Format::Html {
            return Err(Failure::bad("`--targets` goes with the text, json and html formats"));
        }
        let (out, status) = (Output::open(common)?, Status::ANSWERED);
        Ok(Self {
            args,
            format,
            title,
            out,
            sheet: Vec::new(),
            notes: Vec::new(),
            rules_differed: false,
            usual: Vec::new(),
            status,
        })
    }

    /// Writes the answers to `boards`, the first of which is number `first`.
    pub fn write(
        &mut self,
        first: u64,
        boards: &[Board],
        answers: &[Result<Answer, Error>],
    ) -> Result<(), Failure> {
        let is_bare = self.format == Format::Text && !self.args.plan && !self.args.targets;
        let mut done = 0;
        while done < answers.len() {
            if is_bare {
                self.usual.clear();
                done += usual::lines(first + done as u64, &answers[done..], &mut self.usual);
                self.out.write_all(&self.usual)?;
            }
            if let Some(answer) = answers.get(done) {
                self.write_in_full(first + done as u64, &boards[done], answer)?;
                done += 1;
            }
        }
        Ok(())
    }

    fn write_in_full(
        &mut self,
        case: u64,
        board: &Board,
        answer: &Result<Answer, Error>,
    ) -> Result<(), Failure> {
        let refused = |error: &Error| {
            Failure::bad(format!("board {case}: {error}"))
                .help("leave out `--method dp` and `--targets`")
        };
        let answer = match answer {
            Ok(answer) => Some(answer),
            Err(error @ Error::NoSolution { .. }) => {
                self.status = self.status.max(Status::NO_SOLUTION);
                self.notes.push(format!("board {case} has no solution: {error}"));
                if self.format.is_document() {
                    return self.add(Case::unsolvable(case, board, error));
                }
                None
            }
            Err(error) => return Err(refused(error)),
        };
        answer.inspect(|answer| self.observe(case, answer));
        let lists_targets = self.args.targets && answer.is_some() && !self.format.is_picture();
        let targets = match board.side() {
            _ if !lists_targets => Ok(Vec::new()),
            ..=FEW_TARGETS_UP_TO => target_costs(board),
            _ => {
                // The line of progress must come after the earlier answers.
                self.out.flush()?;
                target_costs_within(board, &Progress::bar().budget(Duration::MAX))
            }
        };
        let targets = targets.map_err(|error| refused(&error))?;
        match (self.format, answer) {
            (Format::Json, _) => Ok(self.json(case, board, answer, &targets)?),
            (_, None) => Ok(writeln!(self.out, "Case {case}: no solution")?),
            (Format::Text, Some(answer)) => Ok(self.text(case, board, answer, &targets)?),
            (_, Some(answer)) => self.picture(case, board, answer),
        }
    }

    fn observe(&mut self, case: u64, answer: &Answer) {
        if !answer.is_proven() {
            self.status = Status::UNPROVEN;
            self.notes.push(format!(
                "the time limit came before case {case} was proven; `--time-limit` raises it"
            ));
        }
        if let Some(jump) = answer.jump_moves().filter(|&jump| jump < answer.lower_bound())
            && !std::mem::replace(&mut self.rules_differed, true)
        {
            self.notes.push(format!(
                "case {case} would take only {jump} moves if queens could jump over each other, as the classic DP \
                 lets them; `--rules jump` gives those answers"
            ));
        }
    }

    fn text(
        &mut self,
        case: u64,
        board: &Board,
        answer: &Answer,
        targets: &[TargetCost],
    ) -> io::Result<()> {
        let (out, numbering) = (&mut self.out, self.args.reading.numbering());
        match answer.moves() {
            moves if !answer.is_proven() => {
                writeln!(out, "Case {case}: {}..{moves}", answer.lower_bound())?
            }
            moves => writeln!(out, "Case {case}: {moves}")?,
        }
        if self.args.plan {
            (1..).zip(answer.plan()).try_for_each(|(number, step)| {
                writeln!(out, "  {number}. {}", numbering.move_name(step, board.side()))
            })?;
        }
        for target in targets {
            out.write_all(b"  target")?;
            target
                .columns()
                .iter()
                .try_for_each(|col| write!(out, " {}", col + numbering.first))?;
            writeln!(out, " costs {}", target.cost())?;
        }
        Ok(())
    }

    fn json(
        &mut self,
        case: u64,
        board: &Board,
        answer: Option<&Answer>,
        targets: &[TargetCost],
    ) -> io::Result<()> {
        let pair = |square: Square| [square.row(), square.col()];
        let plan = answer.into_iter().flat_map(Answer::plan);
        let targets = targets
            .iter()
            .map(|target| WireTarget { target: target.columns(), cost: target.cost() });
        self.out.json(&WireCase {
            case,
            size: board.side(),
            moves: answer.map(Answer::moves),
            lower_bound: answer.map(Answer::lower_bound),
            jump_moves: answer.and_then(Answer::jump_moves),
            proven: answer.is_none_or(Answer::is_proven),
            plan: plan
                .map(|step| WireMove { from: pair(step.from()), to: pair(step.to()) })
                .collect(),
            target: answer.map(|answer| answer.target().collect()),
            targets: self.args.targets.then(|| targets.collect()),
        })
    }

    fn picture(&mut self, number: u64, board: &Board, answer: &Answer) -> Result<(), Failure> {
        let mut case = Case::new(number, board, answer).rules(self.args.rules.into());
        if self.format == Format::Html {
            case = case.explained(Explanation::new(board, answer).map_err(Failure::bad)?);
        }
        self.add(case)
    }

    pub fn question(&mut self, number: u64, board: &Board) -> Result<(), Failure> {
        self.add(Case::question(number, board).rules(self.args.rules.into()))
    }

    fn add(&mut self, case: Case) -> Result<(), Failure> {
        self.sheet.push(case);
        // A terminal takes each board as it comes, and a sheet that is too full is refused at once.
        if self.format == Format::Picture || self.sheet.len() > Picture::MAX_CASES {
            self.draw()
        } else {
            Ok(())
        }
    }

    fn draw(&mut self) -> Result<(), Failure> {
        self.format.draw(
            Picture::plans(&std::mem::take(&mut self.sheet)),
            self.title.as_deref(),
            &mut self.out,
        )
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()?;
        self.notes.drain(..).for_each(|note| report::note(&note));
        Ok(())
    }

    pub fn finish(mut self) -> Outcome {
        if self.format.is_document() {
            self.draw()?;
        }
        self.out.finish(self.status)
    }
}
