//! Writes the answers of `moves` in each format, and the notes that go with them.

use std::collections::HashMap;
use std::io::{self, Write};

use queentile_board::{Board, Move};
use queentile_rearrange::lines::append_case_lines;
use queentile_rearrange::{
    Answer, Error, Explanation, MoveCount, TargetCost, target_costs, target_costs_within,
};
use queentile_render::{Case, Picture};

use super::{Args, TIME_LIMIT, refused};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::output::Output;
use crate::progress::Progress;
use crate::report;

/// Up to this side, the costs of all targets take milliseconds, and need no time limit.
const FEW_TARGETS_UP_TO: u32 = 11;
/// The most moves whose text is kept. An 8×8 board has 1,456 different moves.
const MOST_STEPS: usize = 10_000;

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
    /// Room for [`append_case_lines`].
    lines: Vec<u8>,
    /// Formatting a move is slower than finding it, so its text is kept. The key holds the side
    /// and the move's two squares.
    steps: HashMap<u64, String>,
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
            lines: Vec::new(),
            steps: HashMap::new(),
            status,
        })
    }

    /// Whether the answers are shown without their plans and targets.
    pub fn shows_only_numbers(&self) -> bool {
        self.format == Format::Text && !self.args.plan && !self.args.targets
    }

    /// Writes a line for each of `counts`. The first is for case number `first`.
    pub fn counts(
        &mut self,
        first: u64,
        counts: &[Result<MoveCount, Error>],
    ) -> Result<(), Failure> {
        let mut done = 0;
        while done < counts.len() {
            self.lines.clear();
            done += append_case_lines(first + done as u64, &counts[done..], &mut self.lines);
            self.out.write_all(&self.lines)?;
            if let Some(&unusual) = counts.get(done) {
                let count = self.observe(first + done as u64, unusual)?;
                self.case_line(first + done as u64, count)?;
                done += 1;
            }
        }
        Ok(self.flush()?)
    }

    /// Writes the answers to `boards`. The first is case number `first`.
    pub fn answers(
        &mut self,
        first: u64,
        boards: &[Board],
        answers: &[Result<Answer, Error>],
    ) -> Result<(), Failure> {
        for ((case, board), answer) in (first..).zip(boards).zip(answers) {
            let count =
                self.observe(case, answer.as_ref().map(MoveCount::from).map_err(|&error| error))?;
            let targets = self.targets(case, board)?;
            match (self.format, answer) {
                (Format::Json, _) => {
                    self.json(case, board.side(), answer.as_ref().ok(), targets.as_deref())?
                }
                (format, Err(error)) if format.is_document() => {
                    self.add(Case::unsolvable(case, board, error))?
                }
                (_, Err(_)) => self.case_line(case, None)?,
                (Format::Text, Ok(answer)) => {
                    self.case_line(case, count)?;
                    self.details(board.side(), answer, &targets.unwrap_or_default())?;
                }
                (_, Ok(answer)) => self.picture(case, board, answer)?,
            }
        }
        Ok(self.flush()?)
    }

    /// The cost of each target. `None` if they are not to be listed, or the time limit came first.
    fn targets(&mut self, case: u64, board: &Board) -> Result<Option<Vec<TargetCost>>, Failure> {
        let targets = match board.side() {
            _ if !self.args.targets || self.format.is_picture() => return Ok(None),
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
                self.ran_out_of_time(&format!("the targets of case {case} were listed"));
                Ok(None)
            }
            Err(error) => Err(refused(case, error)),
        }
    }

    /// Keeps the notes and the exit status for one result. `None` means that there is no solution.
    fn observe(
        &mut self,
        case: u64,
        count: Result<MoveCount, Error>,
    ) -> Result<Option<MoveCount>, Failure> {
        let count = match count {
            Ok(count) => count,
            Err(error @ Error::NoSolution { .. }) => {
                self.status = self.status.max(Status::NO_SOLUTION);
                self.notes.push(format!("board {case} has no solution: {error}"));
                return Ok(None);
            }
            Err(error) => return Err(refused(case, error)),
        };
        if !count.is_proven() {
            self.ran_out_of_time(&format!("case {case} was proven"));
        }
        if let Some(jump) = count.jump_moves().filter(|&jump| jump < count.lower_bound())
            && !std::mem::replace(&mut self.rules_differed, true)
        {
            self.notes.push(format!(
                "case {case} would take only {jump} moves if queens could jump over each other, as the classic DP \
                 lets them; `--rules jump` gives those answers"
            ));
        }
        Ok(Some(count))
    }

    fn ran_out_of_time(&mut self, before: &str) {
        self.status = Status::UNPROVEN;
        self.notes
            .push(format!("the time ran out before {before}; give more time with `--time-limit`"));
    }

    fn case_line(&mut self, case: u64, count: Option<MoveCount>) -> io::Result<()> {
        match count {
            None => writeln!(self.out, "Case {case}: no solution"),
            Some(count) if count.is_proven() => {
                writeln!(self.out, "Case {case}: {}", count.moves())
            }
            Some(count) => {
                writeln!(self.out, "Case {case}: {}..{}", count.lower_bound(), count.moves())
            }
        }
    }

    /// The lines of text below a case's number of moves.
    fn details(&mut self, side: u32, answer: &Answer, targets: &[TargetCost]) -> io::Result<()> {
        if self.args.plan {
            for (number, step) in (1..).zip(answer.plan()) {
                self.number("  ", number)?;
                self.step(side, step)?;
            }
        }
        let first = self.args.reading.numbering().first;
        for target in targets {
            self.out.write_all(b"  target")?;
            target.columns().iter().try_for_each(|col| self.number(" ", (col + first).into()))?;
            writeln!(self.out, " costs {}", target.cost())?;
        }
        Ok(())
    }

    /// The keys are fixed and the values are numbers, so nothing needs escaping. serde would check
    /// every key of every move, which takes longer than all the rest.
    fn json(
        &mut self,
        case: u64,
        side: u32,
        answer: Option<&Answer>,
        targets: Option<&[TargetCost]>,
    ) -> io::Result<()> {
        self.number(r#"{"case":"#, case)?;
        self.number(r#","size":"#, side.into())?;
        for (key, value) in [
            (r#","moves":"#, answer.map(Answer::moves)),
            (r#","lower_bound":"#, answer.map(Answer::lower_bound)),
            (r#","jump_moves":"#, answer.and_then(Answer::jump_moves)),
        ] {
            match value {
                Some(value) => self.number(key, value.into())?,
                None => write!(self.out, "{key}null")?,
            }
        }
        write!(self.out, r#","proven":{},"plan":"#, answer.is_none_or(Answer::is_proven))?;
        self.list(answer.into_iter().flat_map(Answer::plan), |this, step| this.step(side, step))?;
        self.out.write_all(br#","target":"#)?;
        match answer {
            Some(answer) => self.list(answer.target(), |this, col| this.number("", col.into()))?,
            None => self.out.write_all(b"null")?,
        }
        if let Some(targets) = targets {
            self.out.write_all(br#","targets":"#)?;
            self.list(targets, |this, target| {
                this.out.write_all(br#"{"target":"#)?;
                serde_json::to_writer(&mut this.out, target.columns())?;
                write!(this.out, r#","cost":{}}}"#, target.cost())
            })?;
        }
        self.out.write_all(b"}\n")
    }

    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut Self, T) -> io::Result<()>,
    ) -> io::Result<()> {
        self.out.write_all(b"[")?;
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.write_all(b",")?;
            }
            write(self, item)?;
        }
        self.out.write_all(b"]")
    }

    #[inline]
    fn number(&mut self, before: &str, number: u64) -> io::Result<()> {
        self.out.write_all(before.as_bytes())?;
        self.out.write_all(itoa::Buffer::new().format(number).as_bytes())
    }

    /// Writes one move of a plan: its JSON object, or the rest of its line after its number.
    fn step(&mut self, side: u32, step: Move) -> io::Result<()> {
        if self.steps.len() > MOST_STEPS {
            self.steps.clear();
        }
        let (from, to) = (step.from(), step.to());
        let key = [side, from.row(), from.col(), to.row(), to.col()];
        let text = self
            .steps
            .entry(key.iter().fold(0, |all, &part| all << 8 | u64::from(part)))
            .or_insert_with(|| match self.format {
                Format::Json => format!(r#"{{"from":[{from}],"to":[{to}]}}"#),
                _ => format!(". {}\n", self.args.reading.numbering().move_name(step, side)),
            });
        self.out.write_all(text.as_bytes())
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
        // A terminal shows each board at once. A sheet with too many boards fails now, not at the end.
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
