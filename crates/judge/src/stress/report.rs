use super::{Failure, Symptom};

/// A number of tests, and the range of their sizes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TestCount {
    tests: u64,
    smallest: Option<u32>,
    largest: Option<u32>,
}

impl TestCount {
    pub fn add(&mut self, size: u32) {
        self.tests += 1;
        self.smallest = Some(self.smallest.map_or(size, |smallest| smallest.min(size)));
        self.largest = self.largest.max(Some(size));
    }

    /// Whether there are some tests, and all are smaller than `size`.
    pub fn is_below(self, size: u32) -> bool {
        self.largest.is_some_and(|largest| largest < size)
    }

    fn in_words(self, measure: &str) -> String {
        let tests = format!("{} test{}", self.tests, if self.tests == 1 { "" } else { "s" });
        match self.smallest.zip(self.largest) {
            Some((least, most)) if least < most => {
                format!("{tests}, with {measure} from {least} to {most}")
            }
            Some((only, _)) => format!("{tests}, with {measure} = {only}"),
            None => tests,
        }
    }
}

/// All that a stress test found.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) passed: u64,
    pub(super) failure: Option<Failure>,
    /// What the sizes below measure.
    pub(super) measure: &'static str,
    pub(super) in_time: TestCount,
    /// The tests that passed, if the size of the failing test may be what makes it fail.
    pub(super) smaller: Option<TestCount>,
    pub(super) too_slow: TestCount,
    pub(super) spacing: Option<String>,
}

impl Report {
    /// The number of planned tests that the program passed. With no failure this is all of them,
    /// which is fewer than were asked for if the problem has no more.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// The failure, made as simple as it can be. A crash or a wrong answer comes before a
    /// time-out.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// If any run timed out, a line on the runs that were fast enough, and a line on the others.
    pub fn speed(&self) -> Option<String> {
        let [fast, slow] = [self.in_time, self.too_slow].map(|tests| tests.in_words(self.measure));
        (self.too_slow.tests > 0).then(|| format!("Fast enough on {fast}.\nToo slow on {slow}."))
    }

    /// If the program passed the smaller sizes and failed a large one, lines of advice on that.
    pub fn size_advice(&self) -> Option<String> {
        let (passed, symptom) = (self.smaller?, self.failure()?.symptom());
        let limit =
            format!("To test only the smaller sizes, add `--max-size {}`.", passed.largest?);
        Some(match symptom {
            Symptom::TimeLimit => limit,
            _ => format!(
                "The smaller sizes passed: {}.\nCheck that the program's arrays are large enough for this size.\n{limit}",
                passed.in_words(self.measure)
            ),
        })
    }

    /// If an output was accepted but not spaced as the judge's is, where it first differs.
    pub fn spacing(&self) -> Option<&str> {
        self.spacing.as_deref()
    }
}
