//! Bytes to numbered lines, whatever the encoding and the line ends.

use std::io::{ErrorKind, Read};

use super::{MAX_LINE, Place, ReadError};

const CHUNK: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16 { big_endian: bool },
}

pub(super) struct Lines<R> {
    input: R,
    encoding: Encoding,
    /// UTF-16 that does not yet make a whole character.
    undecoded: Vec<u8>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    after_cr: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Unknown,
            undecoded: Vec::new(),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            ended: false,
            after_cr: false,
            number: 0,
        }
    }

    /// The bytes already read and not yet used, from the start of a line.
    #[inline]
    pub fn buffered(&mut self) -> &[u8] {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        &self.buffer[self.start..self.end]
    }

    /// Skips `bytes` of [`Self::buffered`], which make up `lines` whole lines.
    #[inline]
    pub fn consume(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
    }

    /// Whether [`Self::next`] can answer without waiting for the input.
    pub fn is_ready(&mut self) -> bool {
        self.ended || memchr::memchr2(b'\n', b'\r', self.buffered()).is_some()
    }

    /// The place after the last line read.
    pub fn end_place(&self) -> Place {
        Place::new(self.number + 1, 1, "")
    }

    /// The next line, as the place of its first character and its text.
    pub fn next(&mut self) -> Result<Option<(Place, String)>, ReadError> {
        while !self.is_ready() && self.buffered().len() <= MAX_LINE {
            self.fill()?;
        }
        let rest = self.buffered();
        if rest.is_empty() {
            return Ok(None);
        }
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        let (terminator, bytes) = (rest.get(length).copied(), &rest[..length.min(MAX_LINE)]);
        // What is not UTF-8 is taken as Latin-1, in which Windows saves `·`.
        let text = match std::str::from_utf8(bytes) {
            Ok(text) => text.trim_start_matches('\u{feff}').to_owned(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        };
        self.consume(length + usize::from(terminator.is_some()), 1);
        self.after_cr = terminator == Some(b'\r');
        let place = Place::new(self.number, 1, &text);
        if length > MAX_LINE {
            let message = format!("this line is longer than the limit of {MAX_LINE} bytes");
            return Err(ReadError::new(place, message));
        }
        Ok(Some((place, text)))
    }

    fn fill(&mut self) -> Result<(), ReadError> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // Small inputs never pay for a large buffer.
        let room = (self.buffer.len() * 2).clamp(1 << 12, CHUNK);
        if self.buffer.len() < self.end + room {
            self.buffer.resize(self.end + room, 0);
        }
        let mut fresh = self.end;
        let count = loop {
            match self.input.read(&mut self.buffer[fresh..fresh + room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.ended = count == 0;
        if self.encoding == Encoding::Unknown {
            fresh = 0;
            self.encoding = match self.buffer[..self.end] {
                [b'\n' | b'\r'] => Encoding::Bytes,
                [] | [_] => Encoding::Unknown,
                [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16 { big_endian: false },
                [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16 { big_endian: true },
                _ => Encoding::Bytes,
            };
        }
        if let Encoding::Utf16 { big_endian } = self.encoding {
            self.decode_utf16(fresh, big_endian);
        }
        Ok(())
    }

    /// Replaces the UTF-16 from `fresh` onwards by UTF-8.
    fn decode_utf16(&mut self, fresh: usize, big_endian: bool) {
        self.undecoded.extend_from_slice(&self.buffer[fresh..self.end]);
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = self.undecoded.as_chunks().0.iter().map(|&b| unit(b)).collect();
        units.pop_if(|last| !self.ended && (0xd800..0xdc00).contains(last));
        self.undecoded.drain(..units.len() * 2);
        let mut text = String::from_utf16_lossy(&units);
        if self.ended && self.undecoded.drain(..).any(|byte| byte != 0x1a) {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.buffer.truncate(fresh);
        self.buffer.extend_from_slice(text.as_bytes());
        self.end = self.buffer.len();
    }
}
