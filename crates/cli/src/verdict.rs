//! The result of `--check` for one answer.

use std::io::Write;

use queentile_board::read::ReadError;
use queentile_render::Picture;
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, unless_closed};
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

    pub fn unreadable(error: &ReadError) -> Self {
        Self { word: "unreadable", ..Self::new(Some(false), error) }
    }

    pub fn status(&self) -> Status {
        match self.right {
            Some(true) => Status::ANSWERED,
            Some(false) => Status::NO_SOLUTION,
            None => Status::UNPROVEN,
        }
    }

    /// Writes the result as text or JSON, or draws `picture` if the format is a picture.
    pub fn write(&self, format: Format, picture: Picture<'_>, common: &Common) -> Outcome {
        let (word, mut out) = (self.word, Output::open(common)?);
        unless_closed(match format {
            Format::Json => out.json(self).map_err(Failure::from),
            _ if format.is_picture() => {
                format.draw(picture.title(&format!("This answer is {word}")), None, &mut out)
            }
            _ => writeln!(out, "{word}: {}", self.reason).map_err(Failure::from),
        })?;
        out.finish(self.status())
    }
}
