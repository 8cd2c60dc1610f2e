#![doc = include_str!("../README.md")]

mod args;
mod commands;
mod common;
mod failure;
mod folder;
mod format;
mod input;
mod marking;
mod output;
mod progress;
mod reading;
mod report;
mod usage;
mod values;
mod verdict;

use std::process::ExitCode;

use clap::CommandFactory;

use crate::args::{Cli, Command};
use crate::failure::{Failure, Outcome, Status};

fn main() -> ExitCode {
    let outcome = match usage::parse() {
        Ok(cli) => run(cli),
        // Help is an answer too, so a failure to write it is reported.
        Err(error) if !error.use_stderr() => {
            error.print().map(|()| Status::ANSWERED).map_err(Failure::from)
        }
        Err(error) => commands::judge::bad_usage(error),
    };
    let status = outcome.unwrap_or_else(Failure::report);
    reading::note_skipped();
    status.into()
}

fn run(Cli { mut common, command }: Cli) -> Outcome {
    common.apply();
    match command {
        None => commands::bare::run(&common),
        Some(Command::Moves(args)) => args.run(&common),
        Some(Command::Tile(args)) => args.run(&common),
        Some(Command::Queens(command)) => command.run(&common),
        Some(Command::Judge(command)) => command.run(&common),
        Some(Command::Completions { shell }) => {
            commands::manual::completions(Cli::command(), shell, &common)
        }
        Some(Command::Man) => commands::manual::man(Cli::command(), &common),
    }
}
