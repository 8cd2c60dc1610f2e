//! The line of progress, on a terminal of the test's own.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::command;

/// Every style of the line has this word, and no answer does.
const WORD: &str = " gone";
const ERASE_LINE: &str = "\r\x1b[2K";

struct Terminal {
    screen: File,
    child: Child,
    sent: Vec<u8>,
}

impl Terminal {
    fn running(arguments: &str, input: &str) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let screen = openpt(flags).unwrap();
        unlockpt(&screen).unwrap();
        let line = || ioctl_tiocgptpeer(&screen, flags).unwrap();
        let mut command = command(&format!("--color never {arguments}"));
        let mut child = command.env("TERM", "xterm").stdout(line()).stderr(line()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        Self { screen: screen.into(), child, sent: Vec::new() }
    }

    /// Reads until `text` is next sent. False if the command ends first.
    fn shows(&mut self, text: &str) -> bool {
        let (start, mut byte) = (self.sent.len(), [0]);
        while !self.sent[start..].ends_with(text.as_bytes()) {
            let Ok(()) = self.screen.read_exact(&mut byte) else { return false };
            self.sent.extend(byte);
        }
        true
    }

    /// The lines sent so far, without what has been erased from them.
    fn lines(&self) -> Vec<String> {
        let sent = String::from_utf8_lossy(&self.sent);
        sent.lines().filter_map(|line| line.rsplit(ERASE_LINE).next()).map(String::from).collect()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn searches_that_would_never_end_show_progress() {
    let folder = tempfile::tempdir().unwrap();
    let to_a_file = format!("tile 18x18 --all -o {}", folder.path().join("covers.txt").display());
    for arguments in ["queens count 30", "queens count 30 --distinct", &to_a_file] {
        let mut terminal = Terminal::running(&format!("{arguments} --time-limit 60"), "");
        assert!(terminal.shows(WORD), "{arguments}: {:?}", terminal.lines());
    }
}

#[test]
fn stress_shows_progress_while_its_first_run_hangs() {
    let mut terminal = Terminal::running("judge stress boj-9663 --time-limit 60 -- sleep 4", "");
    assert!(terminal.shows("0 of 14 tests passed, 2s gone"), "{:?}", terminal.lines());
}

#[test]
fn the_line_is_erased_before_an_answer_or_a_note() {
    for (arguments, first) in [
        ("queens count 30 --time-limit 1", "note: the time limit"),
        ("tile 20x21 --count --time-limit 1", "error: the time limit"),
        ("tile 15x15 --random", "note: `--seed"),
    ] {
        let mut terminal = Terminal::running(arguments, "");
        assert!(terminal.shows("\n"), "{arguments}");
        assert!(terminal.lines()[0].starts_with(first), "{arguments}: {:?}", terminal.lines());
    }
}
