//! The cases of one test file. The trait hides their type, so the code that is the same for every
//! problem is written and compiled only once.

use std::cell::OnceCell;
use std::io::{self, Read, Write};
use std::ops::Range;
use std::rc::Rc;

use queentile_board::Rules;

use crate::problem::Problem;
use crate::slip::{self, Evidence};
use crate::tokens::Tokens;
use crate::{Attempt, Subject, Verdict};

const JUMPS: &str = "The only fault is that the program lets queens jump over each other. The public \
    solutions that we know of do the same, so the judge may well accept it. `--rules jump` checks it by those rules.";

pub(crate) trait TestFile {
    /// The file in the judge's exact form.
    fn input(&self) -> String;
    /// The size of each case.
    fn sizes(&self) -> Vec<u32>;
    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()>;
    fn verdict(&self, output: &[u8]) -> Verdict;
    /// If queens move in this problem, the same test with jumping allowed.
    fn with_jumps(&self) -> Option<Box<dyn TestFile>>;
    /// What a run says about slip number `slip`. A run that crashed has no `output`.
    fn weigh(&self, slip: usize, output: Option<&str>) -> Evidence;
    fn without(&self, cases: Range<usize>) -> Box<dyn TestFile>;
    /// The tests in which case `index` is simpler, the simplest first.
    fn simpler(&self, index: usize) -> Vec<Box<dyn TestFile>>;
    /// The last case.
    fn subject(&self) -> Option<Subject>;
    /// The cover in `output` for the first case that it gets wrong.
    fn attempt(&self, output: &[u8]) -> Option<Attempt>;
}

impl dyn TestFile + '_ {
    pub fn case_count(&self) -> usize {
        self.sizes().len()
    }

    /// The size of the largest case.
    pub fn size(&self) -> u32 {
        self.sizes().into_iter().max().unwrap_or(0)
    }

    /// Our own output.
    pub fn answer(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_answer(&mut bytes).map(|()| bytes)
    }

    /// Whether queens move in this problem, and `output` would be right if they could jump.
    pub fn is_jump_answer(&self, output: &[u8]) -> bool {
        self.with_jumps().is_some_and(|test| test.verdict(output) == Verdict::Accepted)
    }

    /// Judges an untrusted stream, of which no more than `limit` bytes can be right.
    pub fn check(&self, output: &mut dyn Read, limit: u64) -> io::Result<Verdict> {
        let mut bytes = Vec::new();
        if output.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
            let reason = format!("the output is over {limit} bytes, far more than any answer");
            return Ok(Verdict::Malformed(reason));
        }
        let verdict = self.verdict(&bytes);
        let jumps = verdict != Verdict::Accepted && self.is_jump_answer(&bytes);
        Ok(if jumps { verdict.reworded(|reason| format!("{reason}. {JUMPS}")) } else { verdict })
    }
}

/// Room for any right answer: other numbers and spacing, but nothing without bound.
pub(crate) fn output_limit(ours: &[u8]) -> u64 {
    (1 << 20) + 4 * ours.len() as u64
}

/// A case that many tests may share. It keeps its answer under each set of rules.
struct Entry<P: Problem> {
    case: P::Case,
    answer: OnceCell<P::Answer>,
    jump_answer: OnceCell<P::Answer>,
}

impl<P: Problem> Entry<P> {
    fn new(case: P::Case) -> Rc<Self> {
        Rc::new(Self { case, answer: OnceCell::new(), jump_answer: OnceCell::new() })
    }

    fn cell(&self, rules: Rules) -> &OnceCell<P::Answer> {
        if rules == Rules::Jump { &self.jump_answer } else { &self.answer }
    }

    fn answer(&self, rules: Rules) -> &P::Answer {
        self.cell(rules).get_or_init(|| P::solve(&self.case, rules))
    }
}

pub(crate) struct Cases<P: Problem> {
    entries: Vec<Rc<Entry<P>>>,
    rules: Rules,
}

impl<P: Problem> Cases<P> {
    pub fn boxed(cases: Vec<P::Case>, rules: Rules) -> Box<dyn TestFile> {
        Box::new(Self { entries: cases.into_iter().map(Entry::new).collect(), rules })
    }
}

impl<P: Problem> TestFile for Cases<P> {
    fn input(&self) -> String {
        P::write(&self.entries.iter().map(|entry| &entry.case).collect::<Vec<_>>())
    }

    fn sizes(&self) -> Vec<u32> {
        self.entries.iter().map(|entry| P::size(&entry.case)).collect()
    }

    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        let cases: Vec<_> = self.entries.iter().map(|entry| &entry.case).collect();
        for (entry, answer) in self.entries.iter().zip(P::solve_together(&cases, self.rules)) {
            entry.cell(self.rules).get_or_init(|| answer);
        }
        for (number, entry) in (1..).zip(&self.entries) {
            P::write_answer(number, entry.answer(self.rules), out)?;
        }
        Ok(())
    }

    fn verdict(&self, output: &[u8]) -> Verdict {
        let mut tokens = Tokens::new(output);
        for (number, entry) in (1..).zip(&self.entries) {
            match P::check(number, &entry.case, entry.answer(self.rules), &mut tokens) {
                Err(verdict) if P::ABOUT.most_cases == 1 => return verdict,
                Err(verdict) => return verdict.reworded(|why| format!("case {number}: {why}")),
                Ok(()) => {}
            }
        }
        tokens.finish().err().unwrap_or(Verdict::Accepted)
    }

    fn with_jumps(&self) -> Option<Box<dyn TestFile>> {
        let jumping = Self { entries: self.entries.clone(), rules: Rules::Jump };
        if P::ABOUT.has_rules { Some(Box::new(jumping)) } else { None }
    }

    fn weigh(&self, slip: usize, output: Option<&str>) -> Evidence {
        let (slip, mut cases) = (&P::SLIPS[slip], Vec::new());
        for entry in &self.entries {
            let Some(as_read) = (slip.as_read)(&entry.case) else { return Evidence::Silent };
            cases.push(as_read);
        }
        let Some(output) = output else { return Evidence::Refutes };
        let mended = slip::mended(output, &|lines| (slip.mend)(&cases[0], lines)).into_bytes();
        let as_read = Self::boxed(cases, self.rules);
        if as_read.verdict(&mended) == Verdict::Accepted || as_read.is_jump_answer(&mended) {
            Evidence::Explains
        } else {
            Evidence::Refutes
        }
    }

    fn without(&self, cases: Range<usize>) -> Box<dyn TestFile> {
        let mut entries = self.entries.clone();
        entries.drain(cases);
        Box::new(Self { entries, rules: self.rules })
    }

    fn simpler(&self, index: usize) -> Vec<Box<dyn TestFile>> {
        let mut tests: Vec<Box<dyn TestFile>> = Vec::new();
        for case in P::simpler(&self.entries[index].case, self.rules) {
            let mut entries = self.entries.clone();
            entries[index] = Entry::new(case);
            tests.push(Box::new(Self { entries, rules: self.rules }));
        }
        tests
    }

    fn subject(&self) -> Option<Subject> {
        P::subject(&self.entries.last()?.case)
    }

    fn attempt(&self, output: &[u8]) -> Option<Attempt> {
        let mut tokens = Tokens::new(output);
        for (number, entry) in (1..).zip(&self.entries) {
            let mut from_its_start = tokens.clone();
            if P::check(number, &entry.case, entry.answer(self.rules), &mut tokens).is_err() {
                return P::attempt(&entry.case, &mut from_its_start);
            }
        }
        None
    }
}
