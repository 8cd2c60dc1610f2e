//! Bytes to numbered lines, whatever the line ends.

use std::io::{self, Read};
use std::sync::Arc;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Place, ReadError};

/// The longest line that a reader takes, in bytes of UTF-8, unless it holds a long list of queens.
pub const MAX_LINE: usize = 1 << 16;

/// The longest line of a list of queens for a large board: 33 bytes for each of a million.
pub const MAX_LIST_LINE: usize = 1 << 25;

/// The symbols that Windows saves as one byte, which is not UTF-8.
const LONE_BYTES: [(u8, char); 4] = [(0xb7, '·'), (0xd7, '×'), (0xa0, ' '), (0x85, '…')];

/// The most bytes that one read asks for.
const CHUNK: usize = 1 << 18;

pub(crate) struct Lines<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    pub buffer: Buffer,
}

impl<R: Read> Lines<R> {
    /// The lines of `input`, of which none may be longer than `limit`.
    pub fn new(input: R, limit: usize) -> Self {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input, buffer: Buffer { limit, ..Buffer::default() } }
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        self.buffer.next(&mut self.input)
    }
}

/// What has been read and not yet used.
#[derive(Default)]
pub(crate) struct Buffer {
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// No line ends in this many bytes from `start`.
    searched: usize,
    limit: usize,
    ended: bool,
    /// The last line ended in CR, so an LF may still belong to it.
    after_cr: bool,
    lines: u64,
}

impl Buffer {
    /// The unused bytes, from the start of a line.
    #[inline]
    pub fn unused(&mut self) -> &[u8] {
        if self.after_cr {
            let rest_of_line_end = match self.bytes[self.start..self.end] {
                [] | [0] => None,
                [b'\n', ..] => Some(1),
                [0, b'\n', ..] => Some(2),
                _ => Some(0),
            };
            if let Some(length) = rest_of_line_end {
                self.after_cr = false;
                self.consume(length, 0);
            }
        }
        &self.bytes[self.start..self.end]
    }

    /// Skips `bytes` of [`Self::unused`], which make up `lines` whole lines.
    #[inline]
    pub fn consume(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.searched = 0;
        self.lines += lines;
    }

    /// Whether the next line can be had without waiting for the input.
    pub fn is_ready(&mut self) -> bool {
        self.ended || self.line_length().is_some()
    }

    /// The place after the last line read.
    pub fn end_place(&self) -> Place {
        Place::new(self.lines + 1, 1, "")
    }

    /// `error`, with the encoding as its cause if that may have spoilt a character.
    pub fn explain(&self, error: ReadError) -> ReadError {
        let is_stray = matches!(error.kind(), ErrorKind::Symbol | ErrorKind::Syntax);
        let Some(place) = error.place().filter(|_| is_stray) else { return error };
        let cause = if self.bytes[..self.end].contains(&0) {
            "the input is not text, or is UTF-16 without a byte-order mark"
        } else if place.excerpt().0.contains(char::REPLACEMENT_CHARACTER) {
            "this line has bytes that are not UTF-8"
        } else {
            return error;
        };
        let help = format!("{cause}; save it as plain text in UTF-8");
        error.with_kind(ErrorKind::Encoding).with_help(help)
    }

    fn line_length(&mut self) -> Option<usize> {
        let unused = self.unused().len();
        let unsearched = &self.bytes[self.start + self.searched..self.end];
        let length = memchr::memchr2(b'\n', b'\r', unsearched).map(|at| self.searched + at);
        self.searched = length.unwrap_or(unused);
        length
    }

    fn next(&mut self, input: &mut dyn Read) -> Result<Option<Line>> {
        while !self.is_ready() && self.searched <= self.limit {
            self.fill(input)?;
        }
        let length = self.line_length().unwrap_or(self.searched);
        let rest = &self.bytes[self.start..self.end];
        if matches!(rest, [] | [0]) {
            return Ok(None);
        }
        if length > self.limit {
            let start = Line { number: self.lines + 1, text: text_of(&rest[..MAX_LINE]) };
            return Err(too_long(&start, self.limit));
        }
        let (text, line_end) = (text_of(&rest[..length]), rest.get(length).copied());
        let is_spoilt = hides_chess_symbols(&rest[..length]);
        self.consume(length + usize::from(line_end.is_some()), 1);
        self.after_cr = line_end == Some(b'\r');
        let line = Line { number: self.lines, text };
        if is_spoilt {
            let error =
                line.start().error(ErrorKind::Symbol, "this line has symbols that cannot be read");
            return Err(self.explain(error));
        }
        Ok(Some(line))
    }

    fn fill(&mut self, input: &mut dyn Read) -> io::Result<()> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // Small inputs never pay for a large buffer.
        let room = (self.bytes.len() * 2).clamp(1 << 12, CHUNK);
        if self.bytes.len() < self.end + room {
            self.bytes.resize(self.end + room, 0);
        }
        let count = loop {
            match input.read(&mut self.bytes[self.end..self.end + room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }
}

pub(crate) fn too_long(line: &Line, limit: usize) -> ReadError {
    let message = format!("this line is longer than the limit of {limit} bytes");
    line.start().error(ErrorKind::Limit, message)
}

/// In UTF-16 without a byte-order mark, `♛` is the bytes `[&`, which could pass for part of a title.
fn hides_chess_symbols(line: &[u8]) -> bool {
    line.contains(&0) && line.contains(&b'&')
}

/// The characters of a line. NUL is invisible, even between the digits of a number.
fn text_of(bytes: &[u8]) -> Arc<str> {
    if let Ok(text) = str::from_utf8(bytes)
        && !bytes.contains(&0)
    {
        return text.trim_start_matches('\u{feff}').into();
    }
    let spelling = |byte: &u8| {
        let known = LONE_BYTES.iter().find(|(lone, _)| lone == byte);
        known.map_or(char::REPLACEMENT_CHARACTER, |&(_, symbol)| symbol)
    };
    let chars = bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(spelling)));
    chars.filter(|&c| c != '\0').collect::<String>().into()
}
