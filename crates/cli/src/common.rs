//! The flags that every command takes.

use std::path::PathBuf;

use clap::{ColorChoice, ValueEnum};

use crate::failure::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// Write the whole answer to FILE, or leave it as it was; .svg, .png, .html or .json picks the format
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The number of threads; the answer is the same for any [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// When to use colour; auto means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

impl Common {
    /// Sets the process's colours and threads.
    pub fn apply(&self) -> Result<(), Failure> {
        match self.color {
            ColorChoice::Auto => {}
            ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let started = pool.use_current_thread().build_global();
        started.map_err(|error| {
            Failure::bad(format!("cannot start the threads: {error}")).help("try `--threads 1`")
        })
    }
}

/// The value of `--color`, for help and usage errors, which clap prints before it gives any value.
pub fn colour_asked_for() -> ColorChoice {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let mut values = words.windows(2).filter_map(|pair| match pair[0].as_str() {
        "--color" => Some(pair[1].as_str()),
        _ => pair[1].strip_prefix("--color="),
    });
    values
        .next_back()
        .and_then(|value| ColorChoice::from_str(value, false).ok())
        .unwrap_or_default()
}
