//! Finds out why a program fails. A mistake is named only if correcting it would fix every failed
//! run that it applies to, and would break no run that passed.

use itertools::{EitherOrBoth, Itertools};

use crate::slip::Evidence;
use crate::test_file::TestFile;
use crate::{Judge, Verdict};

const SPACING: &str =
    "only the spacing differs from the judge's; compare the spaces and line breaks";

/// A longer right output is not weighed. It would be slow, and the short ones say the same.
const LONGEST_WEIGHED: usize = 1 << 14;

/// The mistakes that the program may have made, each with the weightiest evidence so far.
pub(super) struct Suspects {
    spacing: Evidence,
    slips: Vec<(&'static str, Evidence)>,
}

impl Suspects {
    pub fn new(judge: Judge) -> Self {
        let slips = judge.kit.slips().into_iter().map(|cause| (cause, Evidence::Silent));
        Self { spacing: Evidence::Silent, slips: slips.collect() }
    }

    /// Takes in a failed run. One that crashed has no `output`.
    pub fn weigh_failure(&mut self, test: &dyn TestFile, output: Option<&[u8]>) {
        if self.spacing != Evidence::Refutes {
            let explains = output.is_some_and(|output| is_respaced(test, output));
            self.spacing = if explains { Evidence::Explains } else { Evidence::Refutes };
        }
        let output = output.map(String::from_utf8_lossy);
        for (slip, (_, evidence)) in self.slips.iter_mut().enumerate() {
            if *evidence != Evidence::Refutes {
                *evidence = test.weigh(slip, output.as_deref()).max(*evidence);
            }
        }
    }

    /// Takes in a run that passed, which clears each slip that would have made it fail.
    pub fn weigh_success(&mut self, test: &dyn TestFile, output: &[u8]) {
        if output.len() > LONGEST_WEIGHED {
            return;
        }
        let output = String::from_utf8_lossy(output);
        for (slip, (_, evidence)) in self.slips.iter_mut().enumerate() {
            if *evidence != Evidence::Refutes
                && test.weigh(slip, Some(&output)) == Evidence::Refutes
            {
                *evidence = Evidence::Refutes;
            }
        }
    }

    fn all(&self) -> impl Iterator<Item = (&'static str, Evidence)> {
        self.slips.iter().copied().chain([(SPACING, self.spacing)])
    }

    /// Whether more runs could tell us anything.
    pub fn any_left(&self) -> bool {
        self.all().any(|(_, evidence)| evidence != Evidence::Refutes)
    }

    pub fn likely(&self) -> Option<String> {
        let mut causes = self.all().filter(|&(_, evidence)| evidence == Evidence::Explains);
        let first = causes.next()?.0.to_owned();
        Some(causes.fold(first, |text, (cause, _)| format!("{text}; or else {cause}")))
    }
}

/// Whether `output` has the characters of our answer, with or without jumping, or is another right
/// one with spaces put in.
fn is_respaced(test: &dyn TestFile, output: &[u8]) -> bool {
    let without = |text: &[u8], spaces: &[u8]| -> Vec<u8> {
        text.iter().copied().filter(|byte| !spaces.contains(byte)).collect()
    };
    let characters = |text: &[u8]| without(text, b" \t\r\n");
    let is_answer_to = |test: &dyn TestFile| {
        test.answer().is_ok_and(|ours| characters(&ours) == characters(output))
    };
    is_answer_to(test)
        || test.with_jumps().is_some_and(|jumping| is_answer_to(&*jumping))
        || test.verdict(&without(output, b" \t")) == Verdict::Accepted
}

/// Where an accepted output first departs from the only right one, line ends aside.
pub(super) fn spacing(expected: &[u8], output: &[u8]) -> Option<String> {
    let [expected, output] =
        [expected, output].map(|text| String::from_utf8_lossy(text).replace("\r\n", "\n"));
    let pairs = expected.split_inclusive('\n').zip_longest(output.split_inclusive('\n'));
    let is_same = |pair: &EitherOrBoth<&str>| pair.as_ref().both().is_some_and(|(a, b)| a == b);
    let (number, pair) = (1..).zip(pairs).find(|(_, pair)| !is_same(pair))?;
    let quote = |line: Option<&str>| match line {
        Some(line) => format!("{:?}", &line[..line.floor_char_boundary(60)]),
        None => "nothing".into(),
    };
    let (ours, theirs) = pair.left_and_right();
    Some(format!(
        "only the spacing differs from the judge's, but a strict judge may reject that: line {number} should be {}, but is {}",
        quote(ours),
        quote(theirs)
    ))
}
