//! Shows progress on standard error, if that is a terminal and the job has taken half a second.

use std::io::IsTerminal;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use queentile_queens::Budget;

const PATIENCE: Duration = Duration::from_millis(500);
/// The parts of a job differ in size. So the time left is estimated only after this many parts, or
/// after a hundredth of them.
const FAIR_SAMPLE: u64 = 100;

/// Clears its line when dropped.
pub struct Progress(Line);

/// What is drawn: a spinner, until the job can tell how much of it is done.
#[derive(Clone)]
struct Line(ProgressBar);

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are ours")
}

impl Progress {
    /// Progress that is not yet shown.
    pub fn bar() -> Self {
        let spinner = style("{spinner} {msg}, {elapsed} gone");
        Self(Line(ProgressBar::hidden().with_style(spinner).with_message("searching")))
    }

    /// A budget of `time_limit` for a search that reports here.
    pub fn budget(&self, time_limit: Duration) -> Budget {
        let line = self.0.clone();
        Budget::new().time_limit(time_limit).on_progress(move |so_far| match so_far.parts() {
            Some((done, total)) if done >= FAIR_SAMPLE.min(total.div_ceil(100)) => {
                line.set(done, total)
            }
            _ => line.reveal(),
        })
    }

    /// Shows the line, if the job has taken long enough.
    pub fn reveal(&self) {
        self.0.reveal();
    }

    /// Says what is known so far, beside the spinner.
    pub fn say(&self, message: String) {
        self.0.0.set_message(message);
    }

    /// Takes the line away, if it is shown, so that an answer can be written.
    pub fn hide(&self) {
        let bar = &self.0.0;
        if !bar.is_hidden() {
            bar.finish_and_clear();
            bar.set_draw_target(ProgressDrawTarget::hidden());
            // A finished bar would never be drawn again.
            bar.reset();
        }
    }

    /// Hides the line until the job takes a while again.
    pub fn clear(&self) {
        self.hide();
        self.0.0.reset_elapsed();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

impl Line {
    fn set(&self, done: u64, total: u64) {
        if self.0.length().is_none() {
            self.0.set_style(style("{wide_bar} {percent}%, {elapsed} gone, {eta} left"));
        }
        self.0.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        self.reveal();
    }

    fn reveal(&self) {
        if self.0.is_hidden() && self.0.elapsed() > PATIENCE && std::io::stderr().is_terminal() {
            self.0.set_draw_target(ProgressDrawTarget::stderr());
            // indicatif's own ticker panics if it cannot get a thread. Without this one, the line
            // still moves each time that the job reports.
            let bar = self.0.clone();
            let _ = thread::Builder::new().spawn(move || {
                while !bar.is_hidden() {
                    bar.tick();
                    thread::sleep(Duration::from_millis(200));
                }
            });
        }
        self.0.tick();
    }
}
