use std::{fmt, io};

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: usize,
    text: String,
}

impl Place {
    /// The place at `column` (in characters, from 1) of line number `line`, which reads `text`.
    pub fn new(line: u64, column: usize, text: &str) -> Self {
        Self { line, column: column.max(1), text: text.to_owned() }
    }

    /// The line number, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The nearby part of the line, safe to print, and the byte at which to put a mark in it.
    /// Control and invisible characters are escaped.
    pub fn excerpt(&self) -> (String, usize) {
        const REACH: usize = 70;
        let skipped = self.column.saturating_sub(REACH);
        let mut rest = self.text.chars().skip(skipped);
        let mut shown = String::from(if skipped > 0 { "…" } else { "" });
        shown.extend(rest.by_ref().take(self.column - 1 - skipped).map(printable));
        let mark = shown.len();
        shown.extend(rest.by_ref().take(REACH).map(printable));
        shown.extend(rest.next().map(|_| '…'));
        (shown, mark)
    }

    pub(super) fn at(&self, column: usize) -> Self {
        Self { column, ..self.clone() }
    }
}

pub(super) fn printable(c: char) -> String {
    match c {
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    }
}

/// Input that cannot be read: where, why, and often what to do.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    message: String,
    place: Option<Place>,
    help: Option<String>,
}

impl ReadError {
    /// An error at `place`.
    pub fn new(place: Place, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { message: message.to_string(), place: Some(place), help: None }))
    }

    /// Adds advice on what to do.
    #[must_use]
    pub fn with_help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The place; `None` when the input itself failed.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// Advice on what to do.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot read the input: {error}");
        Self(Box::new(Details { message, place: None, help: None }))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for ReadError {}
