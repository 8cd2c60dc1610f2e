//! Reads a test file word by word, and remembers where each word is. One format needs this, because
//! it has rows of `#`, which the usual reader of numbers would take for comments.

use std::io::Read;
use std::ops::RangeInclusive;

use encoding_rs_io::DecodeReaderBytesBuilder;
use queentile_board::read::{Place, ReadError};

const LONGEST_FILE: u64 = 1 << 24;

pub(crate) struct Words {
    text: String,
    /// Where the last word read starts and ends, in bytes.
    start: usize,
    end: usize,
}

impl Words {
    pub fn new(input: &mut dyn Read) -> Result<Self, ReadError> {
        let decoder = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
        let mut bytes = Vec::new();
        if decoder.take(LONGEST_FILE).read_to_end(&mut bytes)? as u64 == LONGEST_FILE {
            return Err(ReadError::new(Place::new(1, 1, ""), "the file is over 16 MiB long"));
        }
        Ok(Self { text: String::from_utf8_lossy(&bytes).into_owned(), start: 0, end: 0 })
    }

    fn advance(&mut self) -> &str {
        let rest = self.text[self.end..].trim_start();
        self.start = self.text.len() - rest.len();
        self.end = self.start + rest.find(char::is_whitespace).unwrap_or(rest.len());
        &self.text[self.start..self.end]
    }

    /// An error at the last word read.
    pub fn error(&self, message: String) -> ReadError {
        ReadError::new(place_of(&self.text, self.start), message)
    }

    /// The next word, as `parse` makes it. Messages call it `what`.
    pub fn read<T>(
        &mut self,
        what: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        match self.advance() {
            "" => Err(self.error(format!("the input ends where {what} should be"))),
            word => parse(word).ok_or_else(|| self.error(format!("expected {what}"))),
        }
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, ReadError> {
        let what = format!("{what} (from {} to {})", range.start(), range.end());
        self.read(&what, |word| word.parse().ok().filter(|number| range.contains(number)))
    }

    /// Checks that nothing is left.
    pub fn finish(mut self) -> Result<(), ReadError> {
        match self.advance() {
            "" => Ok(()),
            _ => Err(self.error("the input should end before this".into())),
        }
    }
}

/// The place of byte `at` of `text`.
pub(crate) fn place_of(text: &str, at: usize) -> Place {
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].split('\n').next().unwrap_or_default();
    let number = text[..at].matches('\n').count() as u64 + 1;
    Place::new(number, text[start..at].chars().count() + 1, line)
}
