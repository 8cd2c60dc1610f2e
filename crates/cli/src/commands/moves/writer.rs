//! Writes the answers of `moves` to the output: pages of text, lists of targets, and pictures.

use std::io::{self, Write};

use queentile_board::Board;
use queentile_rearrange::{
    Answer, Error, Explanation, TargetCost, target_costs, target_costs_within,
};
use queentile_render::{Case, Picture};

use super::page::{Page, Style};
use super::remarks::Remarks;
use super::{Args, Solved, TIME_LIMIT, refused};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, unless_closed};
use crate::format::Format;
use crate::output::Output;
use crate::progress::Progress;

/// Up to this side, the costs of all targets take milliseconds, and need no time limit.
const FEW_TARGETS_UP_TO: u32 = 11;

pub struct Writer<'a> {
    args: &'a Args,
    style: &'a Style,
    title: Option<String>,
    out: Output,
    /// The cases of a picture that is drawn at the end.
    sheet: Vec<Case>,
    remarks: Remarks,
}

impl<'a> Writer<'a> {
    pub fn new(
        args: &'a Args,
        style: &'a Style,
        title: Option<String>,
        common: &Common,
    ) -> Result<Self, Failure> {
        let out = Output::open(common)?;
        Ok(Self { args, style, title, out, sheet: Vec::new(), remarks: Remarks::new() })
    }

    /// Writes the results, up to the first failure. They start at case `first`.
    pub fn solved(&mut self, first: u64, solved: Solved<'_>) -> Result<(), Failure> {
        let mut page = Page::new(self.style);
        let added = match solved {
            Solved::Answers(boards, answers) if !self.args.needs_only_pages(self.style.format) => {
                let mut cases = (first..).zip(boards).zip(answers);
                cases.try_for_each(|((case, board), answer)| {
                    self.case(case, board, answer, &mut page)
                })
            }
            _ => page.add(first, solved),
        };
        self.page(&page)?;
        added
    }

    /// Writes a page at once, and then its notes.
    pub fn page(&mut self, page: &Page<'_>) -> io::Result<()> {
        self.out.write_all(&page.text)?;
        self.out.flush()?;
        self.remarks.report(&page.remarks);
        Ok(())
    }

    /// Writes one case with its targets, or as a picture. It leaves only its remarks on the `page`,
    /// because a batch of such cases could fill the memory.
    fn case(
        &mut self,
        case: u64,
        board: &Board,
        answer: &Result<Answer, Error>,
        page: &mut Page<'_>,
    ) -> Result<(), Failure> {
        page.observe(case, answer)?;
        let format = self.style.format;
        match answer {
            Ok(answer) if format.is_picture() => self.picture(case, board, answer),
            Err(error) if format.is_document() => self.add(Case::unsolvable(case, board, error)),
            _ => {
                let targets = self.targets(case, board, &mut page.remarks)?;
                page.answer(case, board.side(), answer.as_ref().ok(), targets.as_deref());
                Ok(self.out.write_all(page.text.drain(..).as_slice())?)
            }
        }
    }

    /// The cost of each target. `None` if the time limit came first.
    fn targets(
        &mut self,
        case: u64,
        board: &Board,
        remarks: &mut Remarks,
    ) -> Result<Option<Vec<TargetCost>>, Failure> {
        let targets = match board.side() {
            ..=FEW_TARGETS_UP_TO => target_costs(board),
            _ => {
                // The line of progress must come after the earlier answers.
                self.out.flush()?;
                let limit = self.args.time_limit.unwrap_or(TIME_LIMIT);
                target_costs_within(board, &Progress::bar().budget(limit))
            }
        };
        match targets {
            Ok(targets) => Ok(Some(targets)),
            Err(Error::NoSolution { .. }) => Ok(Some(Vec::new())),
            Err(Error::Spent(_)) => {
                remarks.ran_out_of_time(&format!("the targets of case {case} were listed"));
                Ok(None)
            }
            Err(error) => Err(refused(case, error)),
        }
    }

    fn picture(&mut self, number: u64, board: &Board, answer: &Answer) -> Result<(), Failure> {
        let mut case = Case::new(number, board, answer).rules(self.args.rules.into());
        if self.style.format == Format::Html {
            case = case.explained(Explanation::new(board, answer).map_err(Failure::bad)?);
        }
        self.add(case)
    }

    /// Draws the boards without their answers. They start at case `first`.
    pub fn questions(&mut self, first: u64, boards: &[Board]) -> Result<(), Failure> {
        for (number, board) in (first..).zip(boards) {
            self.add(Case::question(number, board).rules(self.args.rules.into()))?;
        }
        Ok(self.out.flush()?)
    }

    fn add(&mut self, case: Case) -> Result<(), Failure> {
        self.sheet.push(case);
        // A terminal shows each board at once. A sheet with too many boards fails now, not at the end.
        if self.style.format == Format::Picture || self.sheet.len() > Picture::MAX_CASES {
            self.draw()
        } else {
            Ok(())
        }
    }

    fn draw(&mut self) -> Result<(), Failure> {
        self.style.format.draw(
            self.args.reading.numbering().picture(Picture::plans(&std::mem::take(&mut self.sheet))),
            self.title.as_deref(),
            &mut self.out,
        )
    }

    /// Ends the output. `answered` tells whether all the input was answered.
    pub fn finish(mut self, answered: Result<(), Failure>) -> Outcome {
        let is_open = unless_closed(answered);
        if matches!(is_open, Ok(false)) {
            // We do not know how many answers were read, so a number of traps would mislead.
            return Ok(Status::ANSWERED);
        }
        self.remarks.report_traps();
        is_open?;
        if self.style.format.is_document() {
            self.draw()?;
        }
        self.out.finish(self.remarks.status)
    }
}
