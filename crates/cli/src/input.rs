//! A file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use queentile_board::read::ReadError;

use crate::failure::Failure;
use crate::reading::Wanted;
use crate::report;

const STDIN: &str = "<stdin>";

/// A source of bytes, and its name for messages.
pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read>,
}

impl Input {
    /// The file at `path`; standard input if there is none, or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                report::note("reading from the terminal; Ctrl-D ends the input");
            }
            return Ok(Self { name: STDIN.into(), bytes: Box::new(io::stdin()) });
        };
        let name = path.display().to_string();
        let file = File::open(path)
            .map_err(|error| Failure::bad(format!("cannot open {name}: {error}")))?;
        Ok(Self { name, bytes: Box::new(file) })
    }

    /// As [`Self::open`], for an answer to the `other` input's board. Standard input cannot hold both.
    pub fn open_beside(path: &Path, other: Option<&Self>) -> Result<Self, Failure> {
        if path == Path::new("-") && other.is_some_and(|other| other.name == STDIN) {
            return Err(Failure::bad(
                "standard input cannot hold both the board and the answer to check",
            )
            .help("put one of them in a file"));
        }
        Self::open(Some(path))
    }

    /// Reads it with one of the board crate's readers.
    pub fn parse<T>(
        self,
        read: impl FnOnce(Box<dyn Read>) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        read(self.bytes).map_err(|error| Failure::reading(&self.name, &error))
    }

    /// As [`Self::parse`], for a command whose flags may be the remedy for an error.
    pub fn parse_as<T>(
        self,
        wanted: Wanted,
        read: impl FnOnce(Box<dyn Read>) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        read(self.bytes).map_err(|error| wanted.failure(&self.name, &error))
    }

    /// A picture's title: the file's name, if this is a file.
    pub fn title(&self) -> Option<String> {
        let name = Path::new(&self.name).file_name().filter(|_| self.name != STDIN)?;
        Some(name.to_string_lossy().into_owned())
    }
}
