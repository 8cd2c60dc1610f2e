//! Writes the answer to standard output, or to the file that `--output` names.

mod destination;
mod replacement;

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anstream::AutoStream;
use queentile_render::Terminal;

use self::destination::Destination;
use self::replacement::Replacement;
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status, name_closed_pipe, unless_closed};
use crate::progress::Progress;

pub struct Output {
    sink: BufWriter<Sink>,
    /// The items of a list written so far, and when the last was flushed.
    items: (u64, Instant),
    /// Whether this is anything but a plain file: a pipe may end at the terminal too.
    may_reach_screen: bool,
}

enum Sink {
    Stream(File),
    /// A Windows console takes neither UTF-8 nor colour codes as plain bytes, so a terminal is
    /// written through anstream. The file only answers questions about it.
    Console {
        file: File,
        stream: Box<dyn Write + Send>,
    },
    Replacement(Replacement),
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let standard = |file: File, stream: Box<dyn Write + Send>| match file.is_terminal() {
            true => Self::Console { file, stream },
            false => Self::Stream(file),
        };
        Ok(match Destination::of(path)? {
            Destination::StandardOutput => {
                standard(unbuffered(io::stdout())?, Box::new(anstream::stdout()))
            }
            Destination::StandardError => {
                standard(unbuffered(io::stderr())?, Box::new(anstream::stderr()))
            }
            Destination::Stream(file) => Self::Stream(file),
            Destination::File(path) => Self::Replacement(Replacement::open(path)?),
        })
    }

    fn file(&self) -> &File {
        match self {
            Self::Stream(file) | Self::Console { file, .. } => file,
            Self::Replacement(new) => &new.file,
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(file) => file,
            Self::Console { stream, .. } => stream,
            Self::Replacement(new) => &mut new.file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // The writer of a PNG passes on the kind of an error, but not its code.
        self.writer().write(bytes).map_err(name_closed_pipe)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush().map_err(name_closed_pipe)
    }
}

/// A standard stream without its line buffer. The two share one position in a file.
#[cfg(unix)]
fn unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn unbuffered(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

impl Output {
    pub fn open(common: &Common) -> Result<Self, Failure> {
        let path = common.output.as_deref().unwrap_or(Path::new("-"));
        let sink = Sink::open(path)
            .map_err(|error| Failure::bad(format!("cannot write {}: {error}", path.display())))?;
        let may_reach_screen = !sink.file().metadata().is_ok_and(|file| file.is_file());
        let sink = BufWriter::with_capacity(1 << 16, sink);
        Ok(Self { sink, items: (0, Instant::now()), may_reach_screen })
    }

    pub fn is_terminal(&self) -> bool {
        self.sink.get_ref().file().is_terminal()
    }

    /// Whether the output is kept back until [`Self::finish`] is called.
    pub fn replaces_a_file(&self) -> bool {
        matches!(self.sink.get_ref(), Sink::Replacement(_))
    }

    /// What pictures for a terminal may use here.
    pub fn screen(&self) -> Terminal {
        let file = self.sink.get_ref().file();
        let width =
            terminal_size::terminal_size_of(file).map_or(usize::MAX, |(width, _)| width.0.into());
        Terminal::new()
            .colour(AutoStream::choice(file) != anstream::ColorChoice::Never)
            .width(width)
    }

    /// Begins one item of a list. A long item reaches the screen before it ends, so the line of
    /// progress must go now.
    pub fn begin_item(&self, progress: &Progress) {
        if self.may_reach_screen {
            progress.hide();
        }
    }

    /// Ends one item of a list. The next one may take long to find, so this one should be shown
    /// now. But to flush after each of millions of items would be slow.
    pub fn end_item(&mut self, progress: &Progress) -> io::Result<()> {
        let (written, flushed) = &mut self.items;
        *written += 1;
        if *written <= 100 || flushed.elapsed() > Duration::from_millis(10) {
            if self.may_reach_screen {
                progress.clear();
            }
            *flushed = Instant::now();
            self.flush()?;
        }
        Ok(())
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        self.write_all(b"\n")
    }

    /// Ends the answer. Only now is the file of `--output` replaced. A closed pipe does not change
    /// the `status`.
    pub fn finish(mut self, status: Status) -> Outcome {
        unless_closed(self.sink.flush())?;
        if let Sink::Replacement(new) = self.sink.get_mut() {
            new.commit().map_err(|error| {
                Failure::bad(format!("cannot replace {}: {error}", new.path.display()))
            })?;
        }
        Ok(status)
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.sink.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
