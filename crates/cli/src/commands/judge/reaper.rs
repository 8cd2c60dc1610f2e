//! Catches what a program under test starts outside its process group. On Linux, orphans can be
//! made our own children, and so be found and killed. Elsewhere only the group is killed.

#[cfg(target_os = "linux")]
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

pub struct Reaper {
    /// Children that we had before any test, as when a shell `exec`s us. They are not ours to kill.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

#[cfg(target_os = "linux")]
impl Reaper {
    pub fn new() -> Self {
        // If the system refuses, process groups still catch all but deliberate escapes.
        let _ = set_child_subreaper(Some(getpid()));
        Self { inherited: children() }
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
impl Reaper {
    pub fn new() -> Self {
        Self {}
    }

    pub fn sweep(&self) {}
}
