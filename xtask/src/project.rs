//! The workspace and its release binary.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub struct Project {
    pub shell: Shell,
    pub binary: PathBuf,
    pub scratch: tempfile::TempDir,
}

/// A shell in the workspace's root.
pub fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("no workspace")?);
    Ok(shell)
}

/// The fields of each line of a table of known values, without its comments.
pub fn records(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}

impl Project {
    /// Builds the release binary.
    pub fn built() -> Result<Self> {
        let shell = shell()?;
        let build = cmd!(
            shell,
            "cargo build --locked --release --package cli --message-format json-render-diagnostics"
        );
        let executable = |line: &str| {
            Some(
                serde_json::from_str::<serde_json::Value>(line).ok()?["executable"]
                    .as_str()?
                    .into(),
            )
        };
        let binary =
            build.read()?.lines().rev().find_map(executable).context("cargo built no binary")?;
        Ok(Self { shell, binary, scratch: tempfile::tempdir()? })
    }

    /// The binary with `arguments`, which are split at spaces.
    pub fn queentile(&self, arguments: &str) -> Cmd<'_> {
        self.shell.cmd(&self.binary).args(arguments.split_whitespace()).quiet()
    }

    /// Writes a file that lasts as long as the task.
    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, contents)?;
        Ok(path)
    }
}
