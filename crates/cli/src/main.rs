#![doc = include_str!("../README.md")]

mod args;
mod commands;
mod common;
mod failure;
mod format;
mod input;
mod output;
mod progress;
mod reading;
mod report;
mod values;
mod verdict;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::args::{Cli, Command};
use crate::failure::{Failure, Outcome, Status};

fn main() -> ExitCode {
    let outcome = match parse() {
        Ok(cli) => run(cli),
        // Help is an answer too, so a failure to write it is reported.
        Err(usage) if !usage.use_stderr() => {
            usage.print().map(|()| Status::ANSWERED).map_err(Failure::from)
        }
        Err(usage) => commands::judge::bad_usage(usage),
    };
    outcome.unwrap_or_else(Failure::report).into()
}

fn parse() -> Result<Cli, clap::Error> {
    let mut command = Cli::command().color(common::colour_asked_for());
    let matches = command.try_get_matches_from_mut(std::env::args_os())?;
    Cli::from_arg_matches(&matches).map_err(|error| error.format(&mut command))
}

fn run(Cli { common, command }: Cli) -> Outcome {
    common.apply()?;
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
