use std::fmt;
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use queentile_board::Rules;
use queentile_board::read::{Conventions, ReadError, Skipped};

use crate::input::Input;
use crate::kit::Kit;
use crate::problem::About;
use crate::test_file::{TestFile, output_limit};
use crate::{Error, Generator, Validation, Verdict, problems, test_set};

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
        self.about().name
    }

    /// The input's form and limits, in words.
    pub fn input_format(self) -> &'static str {
        self.about().input
    }

    /// The output's form, in words.
    pub fn output_format(self) -> &'static str {
        self.about().output
    }

    /// The families of tests that [`generate`](Self::generate) knows.
    pub fn kinds(self) -> &'static [&'static str] {
        self.about().kinds
    }

    /// Whether the answer depends on [`rules`](Self::rules).
    pub fn has_rules(self) -> bool {
        self.about().has_rules
    }

    /// Reads a test with the board reader's tolerance, and writes the judge's output. Each case is
    /// solved once. The slowest are the counts of n-queens, where each extra row takes about seven
    /// times as long; the others take time in proportion to the input and the output.
    ///
    /// ```
    /// # use queentile_judge::Judge;
    /// let mut answer = Vec::new();
    /// Judge::named("luogu-p1219").unwrap().solve(&b"6"[..], &mut answer)?;
    /// assert_eq!(answer, b"2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n");
    /// # Ok::<(), queentile_judge::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the test cannot be read, in which case nothing is written, or `out` fails.
    pub fn solve(self, input: impl Read, out: impl Write) -> Result<(), Error> {
        self.solve_and_report(input, out, &Skipped::new())
    }

    /// As [`solve`](Self::solve), and records the titles that it skips in `report`.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_and_report(
        self,
        mut input: impl Read,
        mut out: impl Write,
        report: &Skipped,
    ) -> Result<(), Error> {
        let input = Input { bytes: &mut input, conventions: Conventions::new().report_to(report) };
        let mut out = BufWriter::new(&mut out as &mut dyn Write);
        self.read(input)?.write_answer(&mut out)?;
        Ok(out.flush()?)
    }

    /// Checks a test against the judge's limits and exact form, white space included. It solves
    /// nothing, and reads at most 1 MiB.
    ///
    /// ```
    /// # use queentile_judge::Judge;
    /// let judge = Judge::named("cses-2423").unwrap();
    /// assert!(judge.validate(&b"1\n4 6\n"[..]).is_ok());
    /// let error = judge.validate(&b"1\n4  6\n"[..]).unwrap_err();
    /// assert_eq!(error.message(), "expected '6', but found ' '");
    /// ```
    ///
    /// # Errors
    /// The first departure.
    pub fn validate(self, input: impl Read) -> Result<(), ReadError> {
        Validation::new(self, input)?.into_result()
    }

    /// Judges an untrusted `output` for a test, at the cost of one [`solve`](Self::solve) and one
    /// pass over the output. At most 1 MiB, plus four times the length of our own answer, is read.
    ///
    /// ```
    /// # use queentile_judge::{Judge, Verdict};
    /// let judge = Judge::named("boj-9663").unwrap();
    /// assert_eq!(judge.check(&b"8"[..], &b"92"[..])?, Verdict::Accepted);
    /// let verdict = judge.check(&b"8"[..], &b"12"[..])?;
    /// assert_eq!(verdict.reason(), Some("expected 92, but found 12"));
    /// # Ok::<(), queentile_judge::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the test is at fault, or `output` cannot be read.
    pub fn check(self, mut input: impl Read, mut output: impl Read) -> Result<Verdict, Error> {
        let test = self.read(Input::new(&mut input))?;
        Ok(test.check(&mut output, output_limit(&test.answer()?))?)
    }

    /// A valid test, the same for the same arguments in every release. Without a `kind` it mixes
    /// them all, and without a number of `cases` it has the most allowed. This is short for a
    /// [`generator`](Self::generator) with those two options.
    ///
    /// # Errors
    /// [`Error::Kind`] or [`Error::Cases`].
    pub fn generate(
        self,
        seed: u64,
        kind: Option<&str>,
        cases: Option<usize>,
    ) -> Result<String, Error> {
        self.generator(seed).kind(kind).cases(cases).generate()
    }

    /// The options for a test made from `seed`, among them its size.
    pub fn generator(self, seed: u64) -> Generator {
        Generator::new(self, seed)
    }

    /// Writes a whole test set, as `NAME.in` and `NAME.ans` in `folder/sample` and
    /// `folder/secret`, and returns the number of tests. The set has every size and every kind,
    /// and no test twice. It costs one [`solve`](Self::solve) for each of at most 30 tests.
    ///
    /// ```
    /// # use queentile_judge::Judge;
    /// let folder = tempfile::tempdir()?;
    /// assert_eq!(Judge::named("leetcode-52").unwrap().write_tests(folder.path())?, 9);
    /// assert_eq!(std::fs::read(folder.path().join("secret/07-n-8.ans"))?, b"92\n");
    /// # Ok::<(), queentile_judge::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Exists`] or [`Error::Write`]. No file is ever overwritten.
    pub fn write_tests(self, folder: &Path) -> Result<usize, Error> {
        test_set::write(self, folder)
    }

    pub(crate) fn about(self) -> &'static About {
        self.kit.about()
    }

    /// Reads a test in any accepted form.
    pub(crate) fn read(self, input: Input<'_>) -> Result<Box<dyn TestFile>, ReadError> {
        self.kit.read(input, false, self.rules)
    }

    /// The kind with that name, or all of them.
    pub(crate) fn kinds_named(self, name: Option<&str>) -> Result<Vec<&'static str>, Error> {
        let kinds = self.kinds();
        let Some(name) = name else { return Ok(kinds.to_vec()) };
        let kind = kinds.iter().find(|&&kind| kind == name);
        Ok(vec![*kind.ok_or_else(|| Error::Kind { kind: name.into(), kinds })?])
    }

    /// The sizes of one kind, or of the whole problem, in rising order.
    pub(crate) fn sizes(self, kind: Option<&str>) -> Vec<u32> {
        kind.map_or_else(|| self.about().sizes.all(), |kind| self.kit.sizes_of(kind))
    }

    pub(crate) fn no_such_size(self, size: u32, kind: Option<&str>) -> Error {
        let scope = kind.map_or(self.name().into(), |kind| format!("the kind `{kind}`"));
        let sizes = self.about().sizes.describe(&self.sizes(kind));
        Error::Size { size, sizes: format!("for {scope}, {sizes}") }
    }
}

impl fmt::Debug for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Judge").field("name", &self.name()).field("rules", &self.rules).finish()
    }
}
