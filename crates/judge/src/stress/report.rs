use super::Failure;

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

    fn in_words(self, measure: Option<&str>) -> String {
        let tests = format!("{} test{}", self.tests, if self.tests == 1 { "" } else { "s" });
        match (measure, self.smallest, self.largest) {
            (Some(name), Some(least), Some(most)) if least < most => {
                format!("{tests}, with {name} from {least} to {most}")
            }
            (Some(name), Some(only), _) => format!("{tests}, with {name} = {only}"),
            _ => tests,
        }
    }
}

/// All that a stress test found.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) passed: u64,
    pub(super) failure: Option<Failure>,
    /// The name of the problem's sizes, if it has more than one.
    pub(super) measure: Option<&'static str>,
    pub(super) right: TestCount,
    pub(super) too_slow: TestCount,
    pub(super) spacing: Option<String>,
}

impl Report {
    /// The number of planned tests that the program passed. With no failure this is all of them,
    /// which is fewer than were asked for if the problem has no more.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// The failure, made as simple as it can be. Any other fault comes before a time-out.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// If any run timed out, a sentence on the runs that were right and those that were too slow.
    pub fn speed(&self) -> Option<String> {
        let [right, slow] = [self.right, self.too_slow].map(|tally| tally.in_words(self.measure));
        (self.too_slow.tests > 0).then(|| format!("Right on {right}. Too slow on {slow}."))
    }

    /// If an output was accepted but not spaced as the judge's is, where it first differs.
    pub fn spacing(&self) -> Option<&str> {
        self.spacing.as_deref()
    }
}
