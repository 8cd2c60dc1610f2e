//! The flags that every command takes.

use std::path::PathBuf;

use clap::ColorChoice;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// Write the answer to FILE. If the command fails, FILE is not changed. A name that ends in .svg, .png, .html or .json also sets the format
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// How many threads to use. This never changes the answer [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// When to use colour. auto uses it on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Whether the system refused to start a thread.
    #[arg(skip)]
    is_starved: bool,
}

impl Common {
    /// Sets the process's colours and threads.
    pub fn apply(&mut self) {
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        // If the system gives no more threads, this one is already a worker, and does all the work.
        self.is_starved = pool.use_current_thread().build_global().is_err();
    }

    /// Whether rayon's tasks go on while this thread waits.
    pub fn has_other_threads(&self) -> bool {
        !self.is_starved && rayon::current_num_threads() > 1
    }
}
