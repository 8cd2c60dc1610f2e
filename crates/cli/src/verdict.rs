//! The result of `--check` for one answer.

use std::io::Write;

use queentile_render::Picture;
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Outcome, Status, unless_closed};
use crate::format::Format;
use crate::output::Output;

#[derive(Clone, Serialize)]
pub struct CheckResult {
    #[serde(skip)]
    pub word: &'static str,
    /// `None` if the time ran out before this was known.
    pub right: Option<bool>,
    /// A sentence: the first fault, or what has been shown.
    pub reason: String,
}

impl CheckResult {
    pub fn new(right: Option<bool>, reason: impl ToString) -> Self {
        let word = right.map_or("unproven", |right| if right { "right" } else { "wrong" });
        Self { word, right, reason: reason.to_string() }
    }

    pub fn missing() -> Self {
        Self { word: "missing", ..Self::new(Some(false), "the file has no answer for this case") }
    }

    pub fn empty_file() -> Self {
        Self { reason: "the file is empty".into(), ..Self::missing() }
    }

    pub fn unreadable(cause: impl ToString) -> Self {
        Self { word: "unreadable", ..Self::new(Some(false), cause) }
    }

    pub fn status(&self) -> Status {
        match self.right {
            Some(true) => Status::ANSWERED,
            Some(false) => Status::NO_SOLUTION,
            None => Status::UNPROVEN,
        }
    }

    /// Writes the result as text or JSON.
    pub fn write_line(&self, format: Format, common: &Common) -> Outcome {
        let mut out = Output::open(common)?;
        unless_closed(match format {
            Format::Json => out.json(self),
            _ => writeln!(out, "{}: {}", self.word, self.reason),
        })?;
        out.finish(self.status())
    }

    /// As [`Self::write_line`], but draws `picture` if the format is a picture. Its title names the
    /// file of the `answer`, and that of the `task`.
    pub fn write(
        &self,
        format: Format,
        picture: Picture<'_>,
        answer: Option<String>,
        task: Option<String>,
        common: &Common,
    ) -> Outcome {
        if !format.is_picture() {
            return self.write_line(format, common);
        }
        let answer = answer.map_or(String::new(), |file| format!(": {file}"));
        let task = task.map_or(String::new(), |file| format!(", for {file}"));
        let title = format!("This answer is {}{answer}{task}", self.word);
        let mut out = Output::open(common)?;
        unless_closed(format.draw(picture.marked(self.right), Some(&title), &mut out))?;
        out.finish(self.status())
    }
}
