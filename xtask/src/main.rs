#![doc = include_str!("../README.md")]

mod bench;
mod boards;
mod browser;
mod census;
mod end_to_end;
mod pictures;
mod project;
mod verify;

use clap::Parser;

use crate::project::Project;

/// The project's tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints and docs, run every test, and try the release binary
    Verify,
    Bench(bench::Args),
    Census(census::Args),
    /// Step through the pages in headless Chromium
    Browser,
    /// Draw the README's pictures again
    Pictures,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Verify => verify::run(),
        Task::Bench(args) => args.run(&Project::built()?),
        Task::Census(args) => args.run(),
        Task::Browser => browser::run(&Project::built()?),
        Task::Pictures => pictures::write(&Project::built()?),
    }
}
