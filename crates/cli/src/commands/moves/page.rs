//! Formats answers as text or JSON, in memory. Each thread can fill a page of its own.

use std::sync::OnceLock;

use queentile_board::{Board, Move, Square};
use queentile_rearrange::lines::append_case_lines;
use queentile_rearrange::{Answer, Error, MoveCount, TargetCost};

use super::remarks::Remarks;
use super::spares::Spares;
use super::{Args, Solved};
use crate::failure::Failure;
use crate::format::Format;
use crate::reading::Numbering;

static SPARES: Spares<u8> = Spares::new();

/// How the answers are shown. All the pages share it.
pub struct Style {
    pub format: Format,
    plan: bool,
    numbering: Numbering,
    /// For each side, its squares in reading order. Formatting a move would take longer than
    /// finding it, so its text is put together from these.
    squares: [OnceLock<Vec<SquareText>>; Board::MAX_SIDE as usize],
}

/// The first half of a move's text if it starts on a square, and the second half if it ends there.
struct SquareText {
    from: String,
    to: String,
}

impl Style {
    pub fn new(args: &Args, format: Format) -> Self {
        let squares = [const { OnceLock::new() }; _];
        Self { format, plan: args.plan, numbering: args.reading.numbering(), squares }
    }

    fn squares(&self, side: u32) -> &[SquareText] {
        let text = |index: u32| self.square(Square::new(index / side, index % side), side);
        self.squares[side as usize - 1].get_or_init(|| (0..side * side).map(text).collect())
    }

    fn square(&self, at: Square, side: u32) -> SquareText {
        if self.format == Format::Json {
            return SquareText {
                from: format!(r#"{{"from":[{at}],"#),
                to: format!(r#""to":[{at}]}}"#),
            };
        }
        let name = self.numbering.move_name(Move::new(at, at), side);
        let (from, to) = name.split_once('-').expect("a move's name has a dash");
        SquareText { from: format!(". {from}-"), to: format!("{to}\n") }
    }
}

/// The answers to some cases that follow each other, and the remarks about them.
pub struct Page<'a> {
    style: &'a Style,
    pub text: Vec<u8>,
    pub remarks: Remarks,
}

impl Drop for Page<'_> {
    fn drop(&mut self) {
        SPARES.keep(&mut self.text);
    }
}

impl<'a> Page<'a> {
    pub fn new(style: &'a Style) -> Self {
        Self { style, text: SPARES.take(), remarks: Remarks::new() }
    }

    /// Adds the results, up to the first board that was refused. They start at case `first`.
    pub fn add(&mut self, first: u64, solved: Solved<'_>) -> Result<(), Failure> {
        match solved {
            Solved::Counts(counts) => self.counts(first, counts),
            Solved::Answers(boards, answers) => {
                for ((case, board), answer) in (first..).zip(boards).zip(answers) {
                    self.observe(case, answer)?;
                    self.answer(case, board.side(), answer.as_ref().ok(), None);
                }
                Ok(())
            }
        }
    }

    fn counts(&mut self, first: u64, counts: &[Result<MoveCount, Error>]) -> Result<(), Failure> {
        let mut done = 0;
        loop {
            done += append_case_lines(first + done as u64, &counts[done..], &mut self.text);
            let Some(&unusual) = counts.get(done) else { return Ok(()) };
            self.remarks.observe(first + done as u64, unusual)?;
            self.case_line(first + done as u64, unusual.ok());
            done += 1;
        }
    }

    /// Keeps the remarks about one answer. It fails if the solver refused the board.
    pub fn observe(&mut self, case: u64, answer: &Result<Answer, Error>) -> Result<(), Failure> {
        self.remarks.observe(case, answer.as_ref().map(MoveCount::from).map_err(|&error| error))
    }

    /// Adds the text for one case. It has no `answer` if the board has no solution.
    pub fn answer(
        &mut self,
        case: u64,
        side: u32,
        answer: Option<&Answer>,
        targets: Option<&[TargetCost]>,
    ) {
        if self.style.format == Format::Json {
            return self.json(case, side, answer, targets);
        }
        self.case_line(case, answer.map(MoveCount::from));
        if let Some(answer) = answer.filter(|_| self.style.plan) {
            for (number, step) in (1u32..).zip(answer.plan()) {
                self.number("  ", number);
                self.step(side, step);
            }
        }
        for target in targets.unwrap_or_default() {
            self.push("  target");
            let first = self.style.numbering.first;
            target.columns().iter().for_each(|col| self.number(" ", col + first));
            self.number(" costs ", target.cost());
            self.push("\n");
        }
    }

    fn case_line(&mut self, case: u64, count: Option<MoveCount>) {
        self.number("Case ", case);
        match count {
            None => self.push(": no solution"),
            Some(count) if count.is_proven() => self.number(": ", count.moves()),
            Some(count) => {
                self.number(": ", count.lower_bound());
                self.number("..", count.moves());
            }
        }
        self.push("\n");
    }

    /// The keys are fixed and the values are numbers, so nothing needs escaping. serde would check
    /// every key of every move, which takes longer than all the rest.
    fn json(
        &mut self,
        case: u64,
        side: u32,
        answer: Option<&Answer>,
        targets: Option<&[TargetCost]>,
    ) {
        self.number(r#"{"case":"#, case);
        self.number(r#","size":"#, side);
        self.number_or_null(r#","moves":"#, answer.map(Answer::moves));
        self.number_or_null(r#","lower_bound":"#, answer.map(Answer::lower_bound));
        self.number_or_null(r#","jump_moves":"#, answer.and_then(Answer::jump_moves));
        self.push(r#","proven":"#);
        self.push(if answer.is_none_or(Answer::is_proven) { "true" } else { "false" });
        match answer {
            Some(answer) => {
                self.list(r#","plan":"#, answer.plan(), |page, step| page.step(side, step));
                self.list(r#","target":"#, answer.target(), |page, col| page.number("", col));
            }
            None => self.push(r#","plan":[],"target":null"#),
        }
        if let Some(targets) = targets {
            self.list(r#","targets":"#, targets, |page, target| {
                page.list(r#"{"target":"#, target.columns(), |page, &col| page.number("", col));
                page.number(r#","cost":"#, target.cost());
                page.push("}");
            });
        }
        self.push("}\n");
    }

    fn list<T>(
        &mut self,
        before: &str,
        items: impl IntoIterator<Item = T>,
        add: impl Fn(&mut Self, T),
    ) {
        self.push(before);
        self.push("[");
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.push(",");
            }
            add(self, item);
        }
        self.push("]");
    }

    /// Adds one move of a plan: its JSON object, or the rest of its line after its number.
    #[inline]
    fn step(&mut self, side: u32, step: Move) {
        let squares = self.style.squares(side);
        let text = |at: Square| &squares[(at.row() * side + at.col()) as usize];
        self.push(&text(step.from()).from);
        self.push(&text(step.to()).to);
    }

    #[inline]
    fn number_or_null(&mut self, before: &str, number: Option<u32>) {
        self.push(before);
        match number {
            Some(number) => self.number("", number),
            None => self.push("null"),
        }
    }

    #[inline]
    fn number(&mut self, before: &str, number: impl Into<u64>) {
        self.push(before);
        match number.into() {
            digit @ ..10 => self.text.push(b'0' + digit as u8),
            number => self.push(itoa::Buffer::new().format(number)),
        }
    }

    #[inline]
    fn push(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }
}
