//! The result of `--check`: right, wrong or unproven.

use std::io::Write;

use queentile_render::Picture;
use serde::Serialize;

use crate::common::Common;
use crate::failure::{Outcome, Status};
use crate::format::Format;
use crate::output::Output;

pub struct CheckResult {
    pub status: Status,
    /// A sentence: the first fault, or what has been shown.
    pub reason: String,
}

#[derive(Serialize)]
struct WireResult<'a> {
    /// Null if the time ran out before this was known.
    right: Option<bool>,
    reason: &'a str,
}

impl CheckResult {
    /// Writes the result as text or JSON, or draws `picture` if the format is a picture.
    pub fn write(&self, format: Format, picture: Picture<'_>, common: &Common) -> Outcome {
        let (word, right) = match self.status {
            Status::ANSWERED => ("right", Some(true)),
            Status::UNPROVEN => ("unproven", None),
            _ => ("wrong", Some(false)),
        };
        let mut out = Output::open(common)?;
        match format {
            Format::Json => out.json(&WireResult { right, reason: &self.reason })?,
            _ if format.is_picture() => {
                format.draw(picture.title(&format!("This answer is {word}")), None, &mut out)?;
            }
            _ => writeln!(out, "{word}: {}", self.reason)?,
        }
        out.finish(self.status)
    }
}
