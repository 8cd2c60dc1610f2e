//! The list of commands. Each command declares its arguments in its own module.

use clap::{Parser, Subcommand};

use crate::commands::{judge, moves, queens, tile};
use crate::common::Common;

const AFTER_HELP: &str = "\
With no command, queentile reads standard input and runs `moves` or `tile` on it.
If there is no input, it shows an example of each.

Examples:
  queentile < boards.txt
  queentile tile 8 --hole 2,5 --format picture

Exit status:
  0  the answer was printed
  1  no solution exists, or --check or a stress run found a fault
  2  the input or the arguments are wrong, or a file could not be read or written
  3  the time ran out before the answer was proven";

/// Exact answers to two board problems: the fewest queen moves, and covers by L-shaped tiles
#[derive(Parser)]
#[command(name = "queentile", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Command>,
}

// Building only the chosen command's arguments shortens every start.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find the fewest queen moves after which no two queens attack each other
    Moves(moves::Args),
    /// Cover a board with L-shaped tiles, or count the ways
    Tile(tile::Args),
    #[command(subcommand)]
    Queens(queens::Command),
    #[command(subcommand)]
    Judge(judge::Command),
    /// Print a script that lets a shell complete these commands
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
