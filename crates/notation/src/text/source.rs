//! Gives a reader the lines of an input as they arrive.
//!
//! A reader is a plain function over a [`Cursor`], and never waits for input. If it meets the end
//! of the lines that have arrived, its result is dropped, more is read, and it runs again.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::alphabet::{Alphabet, Topic};
use super::conventions::Conventions;
use super::cursor::{Cursor, MAX_LINE, MAX_LIST_LINE, Position, View, exceeded_limit, too_long};
use super::decode::Decoder;
use super::fault::{Result, Spot};
use crate::error::{ErrorKind, ReadError};
use crate::place::Place;
use crate::skipped::Skipped;

/// The most bytes that one read asks for.
const CHUNK: usize = 1 << 18;

/// More lines than one 8×8 board has.
const FEW_LINES: usize = 16;

/// The most text that one figure or answer may take.
const MOST_HELD: usize = 1 << 27;

pub(crate) struct Source<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    pub buffer: Buffer,
}

impl<R: Read> Source<R> {
    pub fn new(input: R, topic: Topic, conventions: &Conventions) -> Self {
        let input =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let buffer = Buffer {
            text: String::new(),
            start: Position { byte: 0, line: 1, column: 1 },
            bytes: Vec::new(),
            lines: 0..0,
            filled: 0,
            slow_lines: 0,
            decoder: Decoder::default(),
            has_ended: false,
            alphabet: Alphabet::new(topic, &conventions.symbols),
            line_limit: if topic == Topic::Cover { MAX_LIST_LINE } else { MAX_LINE },
            report: conventions.report.clone(),
        };
        Self { input, buffer }
    }

    /// The result of `reader`, which may wait for the input.
    pub fn read<T>(
        &mut self,
        mut reader: impl FnMut(&mut Cursor<'_>) -> Result<T>,
    ) -> Result<T, ReadError> {
        loop {
            match self.buffer.try_read(&mut reader) {
                Some(result) => return result,
                None => self.wait()?,
            }
        }
    }

    /// The result of a `reader` that needs all of the input. One that is too long is never parsed.
    pub fn read_whole<T>(
        &mut self,
        reader: impl FnMut(&mut Cursor<'_>) -> Result<T>,
    ) -> Result<T, ReadError> {
        while !self.buffer.is_all_text() {
            self.wait()?;
        }
        self.read(reader)
    }

    /// Waits for one more line at least, or for the end of the input.
    pub fn wait(&mut self) -> Result<(), ReadError> {
        self.buffer.grow(&mut self.input)
    }
}

pub(crate) struct Buffer {
    /// Whole lines. Those before `start` have been used.
    text: String,
    start: Position,
    /// Bytes that are not yet text. Those in `lines` are whole lines, and those from there to
    /// `filled` are a line whose end has not come.
    bytes: Vec<u8>,
    lines: Range<usize>,
    filled: usize,
    /// The lines that have been decoded since the fast path last took several boards.
    slow_lines: usize,
    decoder: Decoder,
    has_ended: bool,
    alphabet: Alphabet,
    pub line_limit: usize,
    report: Option<Skipped>,
}

impl Buffer {
    pub fn follow(&mut self, conventions: &Conventions) {
        self.alphabet = Alphabet::new(self.alphabet.topic, &conventions.symbols);
        self.report = conventions.report.clone();
    }

    fn view(&self) -> View<'_> {
        View::new(&self.text, self.start, &self.alphabet, self.line_limit)
    }

    /// The result of `reader`, or `None` if it needs more of the input.
    pub fn try_read<T>(
        &mut self,
        reader: impl FnOnce(&mut Cursor<'_>) -> Result<T>,
    ) -> Option<Result<T, ReadError>> {
        let view = self.view();
        let mut cursor = view.cursor();
        let result = reader(&mut cursor);
        if view.was_exhausted.get() && !self.is_all_text() {
            return None;
        }
        if let (Some(report), Some((first, count))) = (&self.report, cursor.skipped) {
            report.add(count, || view.place(first));
        }
        let result = result.map_err(|fault| {
            let place = view.place(fault.spot);
            self.explain(fault.into_error(place))
        });
        self.start = view.position(Spot::of(cursor.rest));
        Some(result)
    }

    fn is_all_text(&self) -> bool {
        self.has_ended && self.lines.is_empty()
    }

    /// The length of the text that has not been used.
    pub fn held(&self) -> usize {
        self.text.len() - self.start.byte
    }

    /// Lets the fast path `read` what has not been used, and say how many bytes and lines it took.
    /// It reads bytes that need no decoding, so it gets them as they came if it can.
    pub fn read_clean(&mut self, read: impl FnOnce(&[u8]) -> (usize, u64)) {
        let is_raw = self.held() == 0 && !self.decoder.after_cr;
        let (unused, start) = match is_raw {
            true => (&self.bytes[self.lines.clone()], &mut self.lines.start),
            false => (&self.text.as_bytes()[self.start.byte..], &mut self.start.byte),
        };
        let (bytes, lines) = read(unused);
        *start += bytes;
        self.start.line += lines;
        if is_raw && lines > FEW_LINES as u64 {
            self.slow_lines = 0;
        }
    }

    /// Turns more lines into text, if any have arrived. It starts with one line at a time, since the
    /// fast path may soon take over again.
    pub fn decode_more(&mut self) -> bool {
        let used = self.text[..self.start.byte].rfind('\n').map_or(0, |end| end + 1);
        self.text.drain(..used);
        self.start.byte -= used;
        let bytes = &self.bytes[self.lines.clone()];
        let first = memchr::memchr(b'\n', bytes).filter(|_| self.slow_lines < FEW_LINES);
        let length = first.map_or(bytes.len(), |end| end + 1);
        self.decoder.append(&bytes[..length], &mut self.text);
        self.text.extend(self.text.ends_with(|c| c != '\n').then_some('\n'));
        (self.lines.start, self.slow_lines) = (self.lines.start + length, self.slow_lines + 1);
        length > 0
    }

    /// The place after the last line that has been used.
    pub fn end_place(&self) -> Place {
        Place::new(self.start.line, 1, "")
    }

    /// `error`, with the encoding as its cause if that may have spoilt a character.
    fn explain(&self, error: ReadError) -> ReadError {
        let is_stray = matches!(error.kind(), ErrorKind::Symbol | ErrorKind::Syntax);
        let Some(place) = error.place().filter(|_| is_stray) else { return error };
        let cause = if self.decoder.saw_nul {
            "the input is not text, or is UTF-16 without a byte-order mark"
        } else if place.excerpt().0.contains(char::REPLACEMENT_CHARACTER) {
            "this line has bytes that are not UTF-8"
        } else {
            return error;
        };
        let help = format!("{cause}; save it as plain text in UTF-8");
        error.with_kind(ErrorKind::Encoding).with_help(help)
    }

    fn grow(&mut self, input: &mut dyn Read) -> Result<(), ReadError> {
        let held = self.held();
        if held >= MOST_HELD {
            let message = format!("what starts here is longer than the limit of {MOST_HELD} bytes");
            let place = self.view().place(Spot::of(&self.text));
            return Err(ReadError::new(place, message).with_kind(ErrorKind::Limit));
        }
        // A long figure is tried again only at four times its length, so the time stays linear.
        let wanted = if held < MAX_LINE { held + 1 } else { MOST_HELD.min(4 * held) };
        while !self.is_all_text() && self.held() < wanted {
            let partial = &self.bytes[self.lines.end..self.filled];
            match exceeded_limit(partial, self.line_limit).filter(|_| self.lines.is_empty()) {
                Some(_) if self.held() > held => break,
                Some(limit) => return Err(self.overlong(limit)),
                None if self.lines.is_empty() => self.fill(input)?,
                None => {}
            }
            // Indented JSON ends so, and its writer may now wait for the answer.
            if self.decode_more() && matches!(self.text.as_bytes(), [.., b'\n', b'}' | b']', b'\n'])
            {
                break;
            }
        }
        Ok(())
    }

    fn overlong(&mut self, limit: usize) -> ReadError {
        let (mut line, end) = (String::new(), Spot::of(&self.text[self.text.len()..]));
        self.decoder.append(&self.bytes[self.lines.end..][..MAX_LINE], &mut line);
        let number = self.view().position(end).line;
        too_long(&line, limit).into_error(Place::new(number, 1, &line))
    }

    fn fill(&mut self, input: &mut dyn Read) -> io::Result<()> {
        if self.lines.end > 0 {
            self.bytes.copy_within(self.lines.end..self.filled, 0);
            (self.lines, self.filled) = (0..0, self.filled - self.lines.end);
        }
        // A small input never pays for a large buffer.
        let (old, room) = (self.filled, (self.bytes.len() * 2).clamp(1 << 12, CHUNK));
        self.bytes.resize(self.bytes.len().max(old + room), 0);
        self.filled += loop {
            match input.read(&mut self.bytes[old..old + room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.has_ended = self.filled == old;
        let last_end = memchr::memrchr2(b'\n', b'\r', &self.bytes[old..self.filled]);
        self.lines.end = last_end.map_or(if self.has_ended { old } else { 0 }, |end| old + end + 1);
        Ok(())
    }
}
