//! The jobs that are the same for every problem, behind an interface that hides its type of case.

use std::io::{BufWriter, Read, Write};

use queentile_board::Rules;
use queentile_board::read::{Place, ReadError};

use crate::dice::Dice;
use crate::problem::{About, Order, Problem};
use crate::stress::{Failure, Session};
use crate::tokens::Tokens;
use crate::{Error, Verdict};

/// No valid test file comes near this many bytes.
const LONGEST_TEST: u64 = 1 << 20;

pub(crate) const JUMPS: &str = "The only fault is that the program lets queens jump over each other. The public \
    solutions that we know of do the same, so the judge may well accept it. `--rules jump` checks it by those rules.";

pub(crate) trait Kit: Sync {
    fn about(&self) -> &'static About;
    fn solve(&self, input: &mut dyn Read, rules: Rules, out: &mut dyn Write) -> Result<(), Error>;
    fn validate(&self, input: &mut dyn Read) -> Result<(), ReadError>;
    fn check(
        &self,
        input: &mut dyn Read,
        output: &mut dyn Read,
        rules: Rules,
    ) -> Result<Verdict, Error>;
    fn generate(
        &self,
        seed: u64,
        kind: Option<&str>,
        cases: Option<usize>,
    ) -> Result<String, Error>;
    fn stress(&self, session: Session<'_>) -> Result<Option<Failure>, Error>;
}

impl<P: Problem> Kit for P {
    fn about(&self) -> &'static About {
        &P::ABOUT
    }

    fn solve(&self, input: &mut dyn Read, rules: Rules, out: &mut dyn Write) -> Result<(), Error> {
        answer_all::<P>(&P::read(input, false)?, rules, out)
    }

    /// A file is valid if it is exactly what we would write for the cases that it holds.
    fn validate(&self, input: &mut dyn Read) -> Result<(), ReadError> {
        let mut bytes = Vec::new();
        input.take(LONGEST_TEST).read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let place = |at: usize| {
            let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
            let line = text[start..].split('\n').next().unwrap_or_default();
            Place::new(text[..at].matches('\n').count() as u64 + 1, at - start + 1, line)
        };
        if bytes.len() as u64 == LONGEST_TEST {
            return Err(ReadError::new(place(0), "the file is far longer than any valid test"));
        }
        let cases = P::read(&mut &bytes[..], true)?;
        if cases.len() > P::ABOUT.most_cases {
            let message = format!(
                "the file has {} cases, but the limit is {}",
                cases.len(),
                P::ABOUT.most_cases
            );
            return Err(ReadError::new(place(0), message));
        }
        let exact = P::write(&cases);
        // The exact form is ASCII, so what the two share ends between characters.
        let at = exact.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let next = |text: &str| {
            text[at..].chars().next().map_or("the end of the file".into(), |c| format!("{c:?}"))
        };
        if exact == text {
            return Ok(());
        }
        Err(ReadError::new(
            place(at),
            format!("expected {}, but found {}", next(&exact), next(&text)),
        )
        .with_help(format!("the exact form is: {}", P::ABOUT.input)))
    }

    fn check(
        &self,
        input: &mut dyn Read,
        output: &mut dyn Read,
        rules: Rules,
    ) -> Result<Verdict, Error> {
        let cases = P::read(input, false)?;
        let mut bytes = Vec::new();
        answer_all::<P>(&cases, rules, &mut bytes)?;
        let limit = output_limit(&bytes);
        bytes.clear();
        output.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            return Ok(Verdict::Malformed(format!(
                "the output is over {limit} bytes, far more than any answer"
            )));
        }
        let verdict = judge::<P>(&cases, &bytes, rules);
        let jumps = verdict != Verdict::Accepted && is_jump_answer::<P>(&cases, &bytes);
        Ok(if jumps { verdict.reworded(|reason| format!("{reason}. {JUMPS}")) } else { verdict })
    }

    fn generate(
        &self,
        seed: u64,
        kind: Option<&str>,
        cases: Option<usize>,
    ) -> Result<String, Error> {
        Ok(P::write(&generate::<P>(seed, kind, cases)?))
    }

    fn stress(&self, session: Session<'_>) -> Result<Option<Failure>, Error> {
        session.run::<P>()
    }
}

pub(crate) fn answer_all<P: Problem>(
    cases: &[P::Case],
    rules: Rules,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut out = BufWriter::new(out);
    (1..).zip(cases).try_for_each(|(number, case)| P::answer(number, case, rules, &mut out))?;
    Ok(out.flush()?)
}

/// Room for any right answer: other numbers and spacing, but nothing without bound.
pub(crate) fn output_limit(ours: &[u8]) -> u64 {
    (1 << 20) + 4 * ours.len() as u64
}

pub(crate) fn judge<P: Problem>(cases: &[P::Case], output: &[u8], rules: Rules) -> Verdict {
    let mut tokens = Tokens::new(output);
    for (number, case) in (1..).zip(cases) {
        match P::check(number, case, rules, &mut tokens) {
            Err(verdict) if P::ABOUT.most_cases == 1 => return verdict,
            Err(verdict) => return verdict.reworded(|reason| format!("case {number}: {reason}")),
            Ok(()) => {}
        }
    }
    tokens.finish().err().unwrap_or(Verdict::Accepted)
}

pub(crate) fn is_jump_answer<P: Problem>(cases: &[P::Case], output: &[u8]) -> bool {
    P::ABOUT.has_rules && judge::<P>(cases, output, Rules::Jump) == Verdict::Accepted
}

/// Without a `kind`, the kinds take turns, starting from one that moves on with the seed.
pub(crate) fn generate<P: Problem>(
    seed: u64,
    kind: Option<&str>,
    count: Option<usize>,
) -> Result<Vec<P::Case>, Error> {
    let About { kinds: all, most_cases: limit, .. } = P::ABOUT;
    let kinds: Vec<&str> =
        all.iter().copied().filter(|&known| kind.is_none_or(|kind| kind == known)).collect();
    let count = count.unwrap_or(limit);
    if kinds.is_empty() {
        return Err(Error::Kind { kind: kind.unwrap_or_default().into(), kinds: all });
    } else if !(1..=limit).contains(&count) {
        return Err(Error::Cases { limit });
    }
    let (mut dice, mut cases) = (Dice::new(seed), Vec::new());
    let (period, first) = (kinds.len(), (seed % kinds.len() as u64) as usize);
    for index in 0..count {
        let turn =
            seed.wrapping_mul(count.div_ceil(period) as u64).wrapping_add((index / period) as u64);
        let previous = index.checked_sub(period).map(|earlier| &cases[earlier]);
        let case = P::generate(Order {
            kind: kinds[(first + index) % period],
            turn,
            previous,
            dice: &mut dice,
        });
        cases.push(case);
    }
    Ok(cases)
}
