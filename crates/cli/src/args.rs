//! The commands, and the flags that they all take.

use std::path::PathBuf;

use clap::{ColorChoice, Parser, Subcommand};

use crate::commands::{judge, moves, queens, tile};
use crate::failure::Failure;

const AFTER_HELP: &str = "\
With no command, piped input is answered as `moves` or `tile` would answer it;
with no input, an example of each is shown.

Examples:
  queentile < boards.txt
  queentile tile 8 --hole 2,5 --format picture

Exit status:
  0  answered
  1  no solution exists, or a stress run found a fault
  2  bad input or usage, or a failed read or write
  3  the time limit came before a proof";

/// Exact answers to two board problems: the fewest queen moves, and covers by L-shaped tiles
#[derive(Parser)]
#[command(name = "queentile", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    Moves(moves::Args),
    Tile(tile::Args),
    #[command(subcommand)]
    Queens(queens::Command),
    #[command(subcommand)]
    Judge(judge::Command),
    /// Print completions for a shell
    #[command(
        after_help = "Example:\n  queentile completions bash > ~/.local/share/bash-completion/completions/queentile"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  queentile man | man -l -")]
    Man,
}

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
