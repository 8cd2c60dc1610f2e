//! Kills the processes that a program starts outside its process group, which process-wrap cannot
//! reach. On Linux we can become the parent of such orphans, and so find them. On other systems
//! this does nothing.

#[cfg(target_os = "linux")]
use rustix::process::{
    Pid, Signal, WaitOptions, child_subreaper, getpid, kill_process, set_child_subreaper, waitpid,
};

/// The process adopts orphans for as long as this lives.
#[cfg(target_os = "linux")]
pub(super) struct Reaper {
    /// Children that we had before any test, as when a shell `exec`s us. They are not ours to kill.
    inherited: Vec<Pid>,
    earlier_setting: Option<Pid>,
}

#[cfg(target_os = "linux")]
impl Reaper {
    pub fn start() -> Self {
        let earlier_setting = child_subreaper().unwrap_or_default();
        // If the system refuses, process groups still catch all but deliberate escapes.
        let _ = set_child_subreaper(Some(getpid()));
        Self { inherited: children(), earlier_setting }
    }

    /// Call only while no program under test is running.
    pub fn sweep(&self) {
        while let Some(orphan) =
            children().into_iter().find(|child| !self.inherited.contains(child))
            && kill_process(orphan, Signal::KILL).is_ok()
            && waitpid(Some(orphan), WaitOptions::empty()).is_ok()
        {}
    }
}

#[cfg(target_os = "linux")]
impl Drop for Reaper {
    fn drop(&mut self) {
        let _ = set_child_subreaper(self.earlier_setting);
    }
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let is_child = |pid: &i32| {
        let stat = std::fs::read(format!("/proc/{pid}/stat")).unwrap_or_default();
        // The parent is the second field after the name, which may itself hold anything.
        let parent = String::from_utf8_lossy(&stat)
            .rsplit(')')
            .next()
            .and_then(|rest| rest.split_whitespace().nth(1)?.parse().ok());
        parent == Some(std::process::id())
    };
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(is_child)
        .filter_map(Pid::from_raw)
        .collect()
}

#[cfg(not(target_os = "linux"))]
pub(super) struct Reaper;

#[cfg(not(target_os = "linux"))]
impl Reaper {
    pub fn start() -> Self {
        Self
    }

    pub fn sweep(&self) {}
}
