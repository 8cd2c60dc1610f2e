//! `--check` for several answers: a line for each file and case, and then each file's score.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter::{once, repeat};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use queentile_board::read::{Conventions, ReadError, Skipped};
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, unless_closed};
use crate::folder;
use crate::format::Format;
use crate::input::Input;
use crate::output::Output;
use crate::report::{self, printable};
use crate::verdict::CheckResult;

type Bytes = Box<dyn Read>;

/// How a file starts that is RTF, PDF, Word's `.docx`, or its older `.doc`.
const DOCUMENTS: [&[u8]; 4] = [b"{\\rtf", b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// The work to check.
pub enum Answers {
    File(Input),
    Folder(Vec<PathBuf>),
}

/// One file that is being marked.
pub struct Work<'a> {
    pub name: &'a str,
    pub bytes: Bytes,
    /// They report what is skipped in this file.
    pub conventions: &'a Conventions,
}

#[derive(Serialize)]
struct WireMark<'a> {
    file: &'a str,
    case: usize,
    #[serde(flatten)]
    result: &'a CheckResult,
}

impl Answers {
    /// `question` is the input that holds the board.
    pub fn open(path: &Path, question: Option<&Input>, common: &Common) -> Result<Self, Failure> {
        if path.is_dir() && path != Path::new("-") {
            return folder::files(path, common.output.as_deref()).map(Self::Folder);
        }
        let Input { name, bytes } = Input::open_beside(path, question)?;
        let bytes = as_text(bytes).map_err(|error| Failure::reading(&name, &error.into()))?;
        Ok(Self::File(Input { name, bytes }))
    }

    /// Marks each file by `mark`, which gives a result for each of `cases`, or one for the whole file.
    pub fn mark(
        self,
        cases: RangeInclusive<usize>,
        conventions: Conventions,
        format: Format,
        common: &Common,
        mark: impl Fn(Work<'_>) -> Result<Vec<CheckResult>, CheckResult>,
    ) -> Outcome {
        if format.is_picture() {
            return Err(Failure::bad("the marks of several answers are written as text or JSON")
                .help("for a picture, check one file, and choose one of several boards with `--case N`"));
        }
        let (mut out, mut scores, mut statuses) = (Output::open(common)?, Vec::new(), Vec::new());
        for (file, bytes, is_empty) in self.files() {
            let skipped = Skipped::new();
            let conventions = &conventions.clone().report_to(&skipped);
            let marked = bytes
                .map_err(|error| CheckResult::unreadable(ReadError::from(error)))
                .and_then(|bytes| mark(Work { name: &file, bytes, conventions }));
            let results = match marked {
                // An empty file is a right list of all the solutions, if there are none.
                Ok(results) if !is_empty || results[0].right == Some(true) => results,
                Err(fault) if !is_empty => for_each(&cases, fault),
                _ => for_each(&cases, CheckResult::empty_file()),
            };
            let written = cases.clone().zip(&results).try_for_each(|(case, result)| match format {
                Format::Json => out.json(&WireMark { file: &file, case, result }),
                _ => writeln!(
                    out,
                    "{}: Case {case}: {}: {}",
                    printable(&file),
                    result.word,
                    result.reason
                ),
            });
            unless_closed(written.and_then(|()| out.flush()))?;
            skipped.note().into_iter().for_each(|note| report::note(&format!("in {file}, {note}")));
            statuses.extend(results.iter().map(CheckResult::status));
            scores.push(format!("{}: {}", printable(&file), score(&results)));
        }
        if format != Format::Json {
            unless_closed(writeln!(out, "\n{}", scores.join("\n")))?;
        }
        let mut worst = [Status::NO_SOLUTION, Status::UNPROVEN].into_iter();
        out.finish(worst.find(|status| statuses.contains(status)).unwrap_or(Status::ANSWERED))
    }

    /// The name and the bytes of each file, and whether it is empty. A file is opened only when its
    /// turn comes.
    fn files(self) -> Box<dyn Iterator<Item = (String, io::Result<Bytes>, bool)>> {
        let open = |path: PathBuf| {
            let bytes = File::open(&path).and_then(as_text);
            (folder::name(&path), bytes, folder::is_empty(&path))
        };
        match self {
            Self::File(input) => Box::new(once((input.name, Ok(input.bytes), false))),
            Self::Folder(paths) => Box::new(paths.into_iter().map(open)),
        }
    }
}

/// The same bytes, unless a word processor saved them.
fn as_text(bytes: impl Read + 'static) -> io::Result<Bytes> {
    let mut bytes = BufReader::new(bytes);
    let start = bytes.fill_buf()?;
    match DOCUMENTS.iter().any(|document| start.starts_with(document)) {
        true => Err(io::Error::other("it is RTF, Word or another document; save it as plain text")),
        false => Ok(Box::new(bytes)),
    }
}

/// A fault of the whole file, for each of `cases`. Only the first explains it.
fn for_each(cases: &RangeInclusive<usize>, fault: CheckResult) -> Vec<CheckResult> {
    let again = CheckResult { reason: format!("see case {}", cases.start()), ..fault.clone() };
    once(fault).chain(repeat(again)).take(cases.clone().count()).collect()
}

fn score(results: &[CheckResult]) -> String {
    let count = |right| results.iter().filter(|result| result.right == right).count();
    let score = format!("{} of {} right", count(Some(true)), results.len());
    match count(None) {
        0 => score,
        unproven => format!("{score}, and {unproven} unproven"),
    }
}
