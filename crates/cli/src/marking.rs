//! `--check` for several answers: a line for each file and case, and then each file's score.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use queentile_board::read::{Conventions, ReadError, Skipped};
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, unless_closed};
use crate::format::Format;
use crate::input::Input;
use crate::output::Output;
use crate::report::{self, printable};
use crate::verdict::CheckResult;

type Bytes = Box<dyn Read>;

/// What `--check` names.
pub enum Answers {
    File(Input),
    /// Its files, in order of name.
    Folder(Vec<PathBuf>),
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
    pub fn open(path: &Path, question: Option<&Input>) -> Result<Self, Failure> {
        if !path.is_dir() || path == Path::new("-") {
            return Input::open_beside(path, question).map(Self::File);
        }
        let list = || fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect();
        let all: io::Result<Vec<PathBuf>> = list();
        let mut files =
            all.map_err(|error| Failure::bad(format!("cannot open {}: {error}", path.display())))?;
        files.sort();
        // A broken link stays, and is marked as unreadable.
        let is_other = |it: &mut PathBuf| name(it).starts_with('.') || it.exists() && !it.is_file();
        let others: Vec<String> = files.extract_if(.., is_other).map(|it| name(&it)).collect();
        if !others.is_empty() {
            report::note(&format!(
                "folders and hidden files are not marked: {}",
                others.join(", ")
            ));
        }
        match files.is_empty() {
            true => Err(Failure::bad(format!("the folder {} has no file to mark", path.display()))),
            false => Ok(Self::Folder(files)),
        }
    }

    /// Marks each file by `mark`, which gives a result for each of `cases`.
    pub fn mark(
        self,
        cases: RangeInclusive<usize>,
        conventions: Conventions,
        format: Format,
        common: &Common,
        mark: impl Fn(Bytes, &Conventions) -> Result<Vec<CheckResult>, ReadError>,
    ) -> Outcome {
        if format.is_picture() {
            return Err(Failure::bad("the marks of several answers are written as text or JSON")
                .help("for a picture, check one file, and choose one of several boards with `--case N`"));
        }
        let (mut out, mut scores, mut statuses) = (Output::open(common)?, Vec::new(), Vec::new());
        let count = cases.clone().count();
        for (file, bytes) in self.files() {
            let skipped = Skipped::new();
            let results = bytes
                .map_err(ReadError::from)
                .and_then(|bytes| mark(bytes, &conventions.clone().report_to(&skipped)))
                .unwrap_or_else(|error| vec![CheckResult::unreadable(&error); count]);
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

    /// The name and the bytes of each file. A file is opened only when its turn comes.
    fn files(self) -> Box<dyn Iterator<Item = (String, io::Result<Bytes>)>> {
        let open = |path: PathBuf| (name(&path), File::open(path).map(|it| Box::new(it) as _));
        match self {
            Self::File(input) => Box::new([(input.name, Ok(input.bytes))].into_iter()),
            Self::Folder(paths) => Box::new(paths.into_iter().map(open)),
        }
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn score(results: &[CheckResult]) -> String {
    let count = |right| results.iter().filter(|result| result.right == right).count();
    let score = format!("{} of {} right", count(Some(true)), results.len());
    match count(None) {
        0 => score,
        unproven => format!("{score}, and {unproven} unproven"),
    }
}
