//! Replays commands whose output a release has given.

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::project::Project;

#[derive(Deserialize)]
struct Recording {
    /// The releases that gave this result.
    of: String,
    args: String,
    #[serde(default)]
    stdin: String,
    status: i32,
    /// Missing if its bytes are not promised, as those of a picture or a help text are not.
    stdout: Option<String>,
}

pub fn replay(project: &Project) -> Result<()> {
    let recordings = project.shell.read_file("tests/data/released.jsonl")?;
    let mut replayed = 0;
    for line in recordings.lines() {
        let Recording { of, args, stdin, status, stdout } = serde_json::from_str(line)?;
        // Windows does not have the program `false`.
        if cfg!(windows) && args.ends_with(" -- false") {
            continue;
        }
        let ran = project.queentile(&args).stdin(&stdin).ignore_status().output()?;
        let [out, err] = [&ran.stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(
            ran.status.code() == Some(status) && stdout.as_ref().is_none_or(|it| *it == out),
            "`queentile {args}` on {stdin:?} gave {stdout:?} and exit status {status} in {of}, \
             but now gives {out:?} and {}\n{err}",
            ran.status
        );
        replayed += 1;
    }
    println!("released: {replayed} recorded commands give the same results");
    Ok(())
}
