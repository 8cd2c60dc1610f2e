//! A program and all that it starts: a process group on Unix, and a job object on Windows.

use std::io;
use std::process::{Command, ExitStatus};

#[cfg(any(unix, windows))]
use process_wrap::std::{ChildWrapper, CommandWrap};

/// Every member is killed when this is dropped.
#[cfg(any(unix, windows))]
pub(super) struct Group(Box<dyn ChildWrapper>);

#[cfg(any(unix, windows))]
impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        let wrapper = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let wrapper = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(wrapper).spawn().map(Self)
    }

    /// How the program itself ended, if it has. The wrapper's own `try_wait` is about the whole
    /// group, but a run is over even if the program has left something running.
    pub fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

#[cfg(any(unix, windows))]
impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill. The second is for a program that has
        // moved itself to another group, for which the wrapper would wait for ever.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// Other targets, such as a browser, have no processes.
#[cfg(not(any(unix, windows)))]
pub(super) enum Group {}

#[cfg(not(any(unix, windows)))]
impl Group {
    pub fn spawn(_: Command) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn leader_status(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }
}
