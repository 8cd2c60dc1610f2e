//! Finds out what the path of `--output` names: a file, a device or a standard stream.

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf, Prefix};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe or a descriptor, which can be written to but not replaced.
    Stream(File),
    /// A file that may not exist yet. The path is not a link.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let mut path = std::path::absolute(path)?;
        if is_windows_device(&path) {
            return File::options().write(true).open(path).map(Self::Stream);
        }
        // Links are followed one at a time: the last may dangle, and one on the way may be a
        // descriptor, whose file the shell has opened for us at a position of its own choosing.
        for _ in 0..MOST_LINKS {
            match descriptor(&path) {
                Some("1") => return Ok(Self::StandardOutput),
                Some("2") => return Ok(Self::StandardError),
                Some(_) => return append(&path).map(Self::Stream),
                None => {}
            }
            match fs::read_link(&path) {
                Ok(target) => path.set_file_name(target),
                Err(_) => break,
            }
        }
        // Opening the old file also shows that we may change it.
        match append(&path) {
            Ok(old) if !old.metadata()?.is_file() => Ok(Self::Stream(old)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
                Err(io::ErrorKind::IsADirectory.into())
            }
            _ => Ok(Self::File(path)),
        }
    }
}

fn append(path: &Path) -> io::Result<File> {
    File::options().append(true).open(path)
}

/// Windows has no metadata for a device, so the name must tell. As an absolute path, `NUL` is
/// `\\.\NUL`, and every device and pipe starts in that way. So may a file, as in `\\.\C:\a.txt`.
fn is_windows_device(absolute: &Path) -> bool {
    let Some(Component::Prefix(start)) = absolute.components().next() else { return false };
    matches!(start.kind(), Prefix::DeviceNS(name) if !name.to_string_lossy().ends_with(':'))
}

/// The number of the descriptor of ours that `path` names, if it names one.
fn descriptor(path: &Path) -> Option<&str> {
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_ours = |name: &&str| fs::canonicalize(name).is_ok_and(|ours| ours == folder);
    let lists_descriptors =
        ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"].iter().any(is_ours);
    path.file_name()?.to_str().filter(|_| lists_descriptors)
}
