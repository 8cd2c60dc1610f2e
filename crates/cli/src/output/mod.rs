//! Where answers go. A file is written without a name, and takes the old one's place only when
//! it is whole, so even a killed process leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use queentile_render::Terminal;

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};

pub struct Output {
    file: BufWriter<File>,
    /// Where the file belongs once it is whole.
    destination: Option<PathBuf>,
}

impl Output {
    pub fn open(common: &Common) -> Result<Self, Failure> {
        let (file, destination) =
            match common.output.as_deref().filter(|path| *path != Path::new("-")) {
                None => (standard_output()?, None),
                Some(path) => begin(path).map_err(|error| {
                    Failure::bad(format!("cannot write {}: {error}", path.display()))
                })?,
            };
        Ok(Self { file: BufWriter::with_capacity(1 << 16, file), destination })
    }

    pub fn is_terminal(&self) -> bool {
        self.file.get_ref().is_terminal()
    }

    /// What pictures for a terminal may use here.
    pub fn screen(&self) -> Terminal {
        let width = terminal_size::terminal_size_of(self.file.get_ref())
            .map_or(usize::MAX, |(width, _)| width.0.into());
        let colour =
            anstream::AutoStream::choice(self.file.get_ref()) != anstream::ColorChoice::Never;
        Terminal::new().colour(colour).width(width)
    }

    pub fn json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        self.write_all(b"\n")
    }

    /// Declares the answer whole.
    pub fn finish(mut self, status: Status) -> Outcome {
        self.file.flush()?;
        if let Some(path) = &self.destination {
            put_in_place(self.file.get_mut(), path)?;
        }
        Ok(status)
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Standard output without its line buffer.
fn standard_output() -> io::Result<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    handle.map(File::from)
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn begin(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    let path = match File::options().append(true).open(path) {
        // A device, a pipe or a descriptor cannot be replaced, only written to.
        Ok(old)
            if !old.metadata()?.is_file()
                || path.starts_with("/dev/stdout")
                || path.starts_with("/dev/fd") =>
        {
            return Ok((old, None));
        }
        Ok(_) => fs::canonicalize(path)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path)?,
        Err(error) => return Err(error),
    };
    Ok((tempfile::tempfile_in(folder(&path))?, Some(path)))
}

fn put_in_place(file: &mut File, path: &Path) -> io::Result<()> {
    // A file made in the usual way shows the permissions that a new file should have.
    let create = |name: &Path| File::create_new(name);
    let mut copy = tempfile::Builder::new().make_in(folder(path), create)?;
    let permissions = fs::metadata(path).or_else(|_| copy.as_file().metadata())?.permissions();
    let named = match tempfile::Builder::new().make_in(folder(path), |name| link(file, name)) {
        Ok(linked) => linked.into_temp_path(),
        Err(_) => {
            file.rewind()?;
            io::copy(file, copy.as_file_mut())?;
            copy.into_temp_path()
        }
    };
    File::options().append(true).open(&named)?.sync_all()?;
    fs::set_permissions(&named, permissions)?;
    named.persist(path).map_err(|failed| failed.error)
}

/// Gives an unnamed file a name without copying it, where the system can.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let unnamed = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
