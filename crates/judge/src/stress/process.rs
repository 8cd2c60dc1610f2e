//! Runs the user's program once. Its input and output are temporary files, not pipes. So we never
//! wait for a full pipe, or for a child of the program that keeps one open.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::Stress;
use super::group::Group;
use crate::Error;

/// Debugging output is not held against a program until it passes this many bytes.
const ERROR_LIMIT: u64 = 1 << 26;

pub(super) enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    OutputLimit,
}

pub(super) struct Execution {
    pub ending: Ending,
    pub time: Duration,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// Whether the program moved on in its standard input, whose position we share.
    pub has_read: bool,
}

/// Calls `waiting` once a second, for as long as the program runs.
pub(super) fn run(
    options: &Stress,
    input: &str,
    output_limit: u64,
    waiting: &mut dyn FnMut(),
) -> Result<Execution, Error> {
    let (mut stdin, stdout, stderr) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let mut command = Command::new(&options.program);
    command
        .args(&options.arguments)
        .stdin(stdin.try_clone()?)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let mut group = Group::spawn(command)
        .map_err(|cause| Error::Start { program: options.program.clone(), cause })?;
    let (start, mut seconds) = (Instant::now(), 0);
    let ending = loop {
        let status = group.leader_status()?;
        if options.stop.load(Ordering::Relaxed) {
            return Err(Error::Stopped);
        } else if stdout.metadata()?.len() > output_limit || stderr.metadata()?.len() > ERROR_LIMIT
        {
            break Ending::OutputLimit;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if start.elapsed() > options.time_limit {
            break Ending::TimeLimit;
        } else if start.elapsed().as_secs() > seconds {
            seconds += 1;
            waiting();
        }
        std::thread::sleep(
            (start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(2)),
        );
    };
    drop(group);
    Ok(Execution {
        ending,
        time: start.elapsed(),
        has_read: stdin.stream_position()? > 0,
        output: start_of(stdout, output_limit)?,
        errors: start_of(stderr, 1 << 12)?,
    })
}

fn start_of(mut file: File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}
