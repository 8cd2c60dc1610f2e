use std::fmt;
use std::io::{Read, Write};

use queentile_board::Rules;
use queentile_board::read::ReadError;

use crate::kit::Kit;
use crate::{Error, Verdict, problems};

/// The kit for one contest problem.
#[derive(Clone, Copy)]
pub struct Judge {
    pub(crate) kit: &'static dyn Kit,
    pub(crate) rules: Rules,
}

impl Judge {
    /// Every problem.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        problems::ALL.iter().map(|&kit| Self { kit, rules: Rules::Chess })
    }

    /// The problem with this name, such as `lightoj-1061`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|judge| judge.name() == name)
    }

    /// Sets whether queens may jump, for a problem that [has rules](Self::has_rules).
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The problem's name.
    pub fn name(self) -> &'static str {
        self.kit.about().name
    }

    /// The input's form and limits, in words.
    pub fn input_format(self) -> &'static str {
        self.kit.about().input
    }

    /// The output's form, in words.
    pub fn output_format(self) -> &'static str {
        self.kit.about().output
    }

    /// The families of tests that [`generate`](Self::generate) knows.
    pub fn kinds(self) -> &'static [&'static str] {
        self.kit.about().kinds
    }

    /// Whether the answer depends on [`rules`](Self::rules).
    pub fn has_rules(self) -> bool {
        self.kit.about().has_rules
    }

    /// Reads a test with the board reader's tolerance, and writes the judge's output.
    ///
    /// # Errors
    /// If the test cannot be read, in which case nothing is written, or `out` fails.
    pub fn solve(self, mut input: impl Read, mut out: impl Write) -> Result<(), Error> {
        self.kit.solve(&mut input, self.rules, &mut out)
    }

    /// Checks a test against the judge's limits and exact form, white space included.
    ///
    /// # Errors
    /// The first departure.
    pub fn validate(self, mut input: impl Read) -> Result<(), ReadError> {
        self.kit.validate(&mut input)
    }

    /// Judges an untrusted `output` for a test. At most 1 MiB, plus four times the length of our
    /// own answer, is read.
    ///
    /// # Errors
    /// If the test is at fault, or `output` cannot be read.
    pub fn check(self, mut input: impl Read, mut output: impl Read) -> Result<Verdict, Error> {
        self.kit.check(&mut input, &mut output, self.rules)
    }

    /// A valid test, the same for the same arguments in every release. Without a `kind` it mixes
    /// them all, and without a number of `cases` it has the most allowed.
    ///
    /// # Errors
    /// [`Error::Kind`] or [`Error::Cases`].
    pub fn generate(
        self,
        seed: u64,
        kind: Option<&str>,
        cases: Option<usize>,
    ) -> Result<String, Error> {
        self.kit.generate(seed, kind, cases)
    }
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judge").field("name", &self.name()).field("rules", &self.rules).finish()
    }
}
