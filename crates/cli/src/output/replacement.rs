//! Replaces a file in one step, so that it is never seen half written. The new file is written
//! beside the old one, and then renamed. On Linux it has no name until it is complete, so even a
//! killed process leaves nothing behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

pub struct Replacement {
    pub file: File,
    pub path: PathBuf,
    /// The new file's name, if it has one yet. Dropping this deletes the file.
    temporary: Option<TempPath>,
}

impl Replacement {
    /// `path` is absolute.
    pub fn open(path: PathBuf) -> io::Result<Self> {
        let (file, temporary) = create_in(path.parent().unwrap_or(&path))?;
        if let Ok(old) = fs::metadata(&path) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // These are two calls, because any member may set the group, but only root may set
                // the owner. The README says what is lost if one is refused.
                let _ = fchown(&file, None, Some(old.gid()));
                let _ = fchown(&file, Some(old.uid()), None);
            }
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, path, temporary })
    }

    /// Puts the new file in the place of the old one, or deletes it if that fails.
    pub fn commit(&mut self) -> io::Result<()> {
        self.file.sync_all()?;
        #[cfg(target_os = "linux")]
        if self.temporary.is_none() {
            use rustix::fs::{AtFlags, CWD, linkat};
            let unnamed = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&self.file));
            let link = |name: &Path| Ok(linkat(CWD, &unnamed, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
            let named = Builder::new().make_in(self.path.parent().unwrap_or(&self.path), link)?;
            self.temporary = Some(named.into_temp_path());
        }
        let temporary = self.temporary.take().ok_or(io::ErrorKind::NotFound)?;
        temporary.persist(&self.path).map_err(|failed| failed.error)
    }
}

/// A new file with the usual permissions. It has no name if the file system allows that.
fn create_in(folder: &Path) -> io::Result<(File, Option<TempPath>)> {
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{OFlags, open};
        match open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, 0o666.into()) {
            Ok(file) => return Ok((file.into(), None)),
            Err(rustix::io::Errno::NOTSUP | rustix::io::Errno::ISDIR) => {}
            Err(error) => return Err(error.into()),
        }
    }
    let (file, name) = Builder::new().make_in(folder, |name| File::create_new(name))?.into_parts();
    Ok((file, Some(name)))
}
