use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use queentile_board::read::ReadError;

/// Why the kit could not do its job. A contestant's fault is a [`Verdict`](crate::Verdict) instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The test file is at fault.
    #[error(transparent)]
    Input(#[from] ReadError),
    /// A write failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The problem has no such family of tests.
    #[error("this problem has no kind `{kind}`; it has {}", kinds.join(", "))]
    Kind {
        /// The name asked for.
        kind: String,
        /// The problem's families.
        kinds: &'static [&'static str],
    },
    /// A test file may not have that many cases.
    #[error("the number of cases must be from 1 to {limit} for this problem")]
    Cases {
        /// The most that it may have.
        limit: usize,
    },
    /// The problem has no test of the size asked for.
    #[error("there is no test for the size {size}: {sizes}")]
    #[non_exhaustive]
    Size {
        /// The size, or the limit on it, that was asked for.
        size: u32,
        /// The sizes that there are, in words.
        sizes: String,
    },
    /// The problem has no test with that number of moves.
    #[error("{reason}")]
    #[non_exhaustive]
    Moves {
        /// Why not, in words.
        reason: String,
    },
    /// A test set would overwrite a file, so none of it was written.
    #[error("{} is already there, so nothing was written", path.display())]
    #[non_exhaustive]
    Exists {
        /// The first such file.
        path: PathBuf,
    },
    /// A file of a test set could not be written, so the others were removed.
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        cause: std::io::Error,
    },
    /// The program under test could not be started.
    #[error("cannot run {program:?}: {cause}")]
    Start {
        /// The program.
        program: std::ffi::OsString,
        /// The system's reason.
        cause: std::io::Error,
    },
    /// The caller's stop flag was set.
    #[error("interrupted")]
    Stopped,
}

impl Error {
    /// Advice on what to do, where there is more to say than the message does.
    pub fn help(&self) -> Option<String> {
        match self {
            Self::Exists { .. } => {
                Some("choose an empty folder, or move the old tests away".into())
            }
            Self::Start { program, .. } => how_to_run(program),
            _ => None,
        }
    }
}

/// People hand in their source, as they would to a judge, or write a command as for a shell.
fn how_to_run(program: &OsStr) -> Option<String> {
    let (path, name) = (Path::new(program), program.display());
    let compile = |compiler: &str| {
        format!(
            "{name} is source code; compile it first with `{compiler} {name}`, and then give the name of the compiled program"
        )
    };
    let interpret = |runner: &str| format!("{name} is source code; run it as `{runner} {name}`");
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    Some(match extension.as_str() {
        _ if !path.exists() && name.to_string().contains(' ') => {
            "the command is not run by a shell, so do not put quotes around the whole of it".into()
        }
        "c" => compile("gcc -O2"),
        "cpp" | "cc" | "cxx" | "c++" => compile("g++ -O2"),
        "rs" => compile("rustc -O"),
        "go" => compile("go build"),
        "pas" => compile("fpc -O2"),
        "java" => format!(
            "{name} is source code; compile it first with `javac {name}`, and then run it as `java` followed by its main class"
        ),
        "py" => interpret(if cfg!(windows) { "python" } else { "python3" }),
        "js" => interpret("node"),
        "rb" => interpret("ruby"),
        "sh" => interpret("sh"),
        _ if path.is_file() && path.file_name() == Some(program) => {
            format!("write `./{name}` for a program in this folder")
        }
        _ => return None,
    })
}
