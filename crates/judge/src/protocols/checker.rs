//! Checks an output file. It separates the contestant's faults from the faults of the jury, who set
//! the problem.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::ruling::{Finding, Ruling};
use crate::input::Input;
use crate::test_file::{TestFile, output_limit};
use crate::{Judge, Verdict};

/// Longer than any test that a checker takes.
const LONGEST_INPUT: u64 = 1 << 28;

/// A checker for one test file, as a judging system calls it. The path `-` is standard input.
///
/// ```
/// use queentile_judge::{Checker, Judge};
///
/// let folder = tempfile::tempdir()?;
/// let [test, output, report] = ["in", "out", "report"].map(|name| folder.path().join(name));
/// std::fs::write(&test, "1\n2 3\n")?;
/// std::fs::write(&output, "NO\n")?;
///
/// let checker = Checker::new(Judge::named("cses-2423").unwrap(), test);
/// assert_eq!(checker.clone().report(&report).testlib(&output).status(), 1);
/// assert!(std::fs::read_to_string(report)?.ends_with("the 2×3 board has a cover"));
/// assert_eq!(checker.kattis(&b"YES AAB ABB"[..], folder.path()).status(), 42);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    judge: Judge,
    test: PathBuf,
    answer: Option<PathBuf>,
    report: Option<Report>,
}

#[derive(Clone, Debug)]
enum Report {
    Text(PathBuf),
    Xml(PathBuf),
}

/// Kattis lets a jury leave its answer empty. To testlib, that is a broken model solution.
#[derive(Clone, Copy, PartialEq)]
enum EmptyAnswer {
    Allowed,
    Refused,
}

impl Checker {
    /// Judges outputs for the file `test`.
    pub fn new(judge: Judge, test: impl Into<PathBuf>) -> Self {
        Self { judge, test: test.into(), answer: None, report: None }
    }

    /// Names the jury's answer. No verdict depends on it, but a wrong one is the jury's fault.
    #[must_use]
    pub fn answer(self, path: impl Into<PathBuf>) -> Self {
        Self { answer: Some(path.into()), ..self }
    }

    /// Has [`testlib`](Self::testlib) write its reason to a file, as plain text.
    #[must_use]
    pub fn report(self, path: impl Into<PathBuf>) -> Self {
        Self { report: Some(Report::Text(path.into())), ..self }
    }

    /// As [`report`](Self::report), in the XML that testlib writes for `-appes`.
    #[must_use]
    pub fn xml_report(self, path: impl Into<PathBuf>) -> Self {
        Self { report: Some(Report::Xml(path.into())), ..self }
    }

    /// Judges the file `output`, at the cost of [`Judge::check`]. The status is 0 if it is right,
    /// 1 if it is wrong, 2 if it is badly formed or missing, and 3 if the jury is at fault.
    pub fn testlib(&self, output: &Path) -> Ruling {
        let finding = if output == Path::new("-") || output.exists() {
            self.find(EmptyAnswer::Refused, &mut |check| check(&mut open(output)?, output))
        } else {
            let missing = format!("there is no output file {}", output.display());
            self.find(EmptyAnswer::Refused, &mut |_| Ok(Verdict::Malformed(missing.clone())))
        };
        let written = match &self.report {
            None => Ok(()),
            Some(Report::Text(path)) => write(path, finding.reason()),
            Some(Report::Xml(path)) => write(path, &finding.xml()),
        };
        written.map_or_else(Finding::JuryFault, |()| finding).for_testlib()
    }

    /// Judges `output` at the cost of [`Judge::check`], and writes the reason to
    /// `judgemessage.txt` in the folder `feedback`. The status is 42 if the output is right, 43 if
    /// it is not, and 3 if the jury is at fault. The jury's answer may be empty.
    pub fn kattis(&self, mut output: impl Read, feedback: &Path) -> Ruling {
        let finding =
            self.find(EmptyAnswer::Allowed, &mut |check| check(&mut output, "the output".as_ref()));
        let written = write(&feedback.join("judgemessage.txt"), &format!("{}\n", finding.reason()));
        written.map_or_else(Finding::JuryFault, |()| finding).for_kattis()
    }

    /// Looks at the jury's files first, so that their faults are never the contestant's.
    fn find(
        &self,
        empty: EmptyAnswer,
        judge_output: &mut dyn FnMut(&Check<'_>) -> Result<Verdict, String>,
    ) -> Finding {
        let mut verdict = || {
            let test = self.read_test()?;
            let limit = output_limit(&test.answer().map_err(|error| error.to_string())?);
            let check = |output: &mut dyn Read, name: &Path| {
                test.check(output, limit).map_err(|error| cannot_read(name, &error))
            };
            if let Some(path) = &self.answer {
                check_answer(path, empty, &check)?;
            }
            judge_output(&check)
        };
        verdict().map_or_else(Finding::JuryFault, Finding::Judged)
    }

    fn read_test(&self) -> Result<Box<dyn TestFile>, String> {
        let mut bytes = Vec::new();
        let read = open(&self.test)?.take(LONGEST_INPUT).read_to_end(&mut bytes);
        if read.map_err(|error| cannot_read(&self.test, &error))? as u64 == LONGEST_INPUT {
            return Err(format!("{} is over the limit of 256 MiB for a test", self.test.display()));
        }
        let test = self.judge.read(Input::new(&mut &bytes[..]));
        test.map_err(|error| format!("{}: {error}", self.test.display()))
    }
}

/// Judges an output, which messages call by the path.
type Check<'a> = dyn Fn(&mut dyn Read, &Path) -> Result<Verdict, String> + 'a;

fn check_answer(path: &Path, empty: EmptyAnswer, check: &Check<'_>) -> Result<(), String> {
    let mut answer = BufReader::new(open(path)?);
    let is_empty = answer.fill_buf().map_err(|error| cannot_read(path, &error))?.is_empty();
    if is_empty && empty == EmptyAnswer::Allowed {
        return Ok(());
    }
    check(&mut answer, path)?.reason().map_or(Ok(()), |reason| {
        Err(format!("the jury's answer in {} is at fault: {reason}", path.display()))
    })
}

fn open(path: &Path) -> Result<Box<dyn Read>, String> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| cannot_read(path, &error))?;
    Ok(Box::new(file))
}

fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

fn write(path: &Path, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|error| format!("cannot write {}: {error}", path.display()))
}
