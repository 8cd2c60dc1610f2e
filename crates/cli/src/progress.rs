//! Progress on standard error: only on a terminal, and only once a job has taken a while.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);

/// Clears its line when dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar with the time left.
    pub fn bar() -> Self {
        Self::new("{wide_bar} {percent}%, {elapsed} gone, {eta} left")
    }

    /// A line that says what is known so far.
    pub fn line() -> Self {
        Self::new("{spinner} {msg}, {elapsed} gone")
    }

    fn new(template: &str) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear))
    }

    pub fn set(&self, done: u64, total: u64) {
        self.0.update(|state| {
            state.set_len(total);
            state.set_pos(done.max(state.pos()));
        });
        self.reveal();
    }

    pub fn say(&self, message: String) {
        self.0.set_message(message);
        self.reveal();
    }

    fn reveal(&self) {
        if self.0.is_hidden()
            && self.0.elapsed() > PATIENCE
            && std::io::IsTerminal::is_terminal(&std::io::stderr())
        {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
            self.0.enable_steady_tick(Duration::from_millis(200));
        }
    }
}
