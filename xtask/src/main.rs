#![doc = include_str!("../README.md")]

mod bench;
mod boards;
mod census;
mod dist;
mod end_to_end;
mod node;
mod notices;
mod pictures;
mod playground;
mod project;
mod released;
mod verify;

use clap::Parser;

use crate::project::Project;

/// The project's tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Check formatting, lints and docs, run every test, and try the release binary
    Verify,
    Bench(Box<bench::Args>),
    Census(census::Args),
    Playground(playground::Args),
    /// Write an archive for people who have no Rust, into target/dist
    Dist,
    /// Compare the solvers as WebAssembly with the command, under Node
    Wasm,
    /// Drive the pages and the playground in headless Chromium
    Browser,
    /// Draw the README's pictures again
    Pictures,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Verify => verify::run(),
        Task::Bench(args) => args.run(&Project::built()?),
        Task::Census(args) => args.run(),
        Task::Playground(args) => args.run(&project::shell()?).map(drop),
        Task::Dist => dist::run(&Project::built()?),
        Task::Wasm => node::wasm(&Project::built()?),
        Task::Browser => node::browser(&Project::built()?),
        Task::Pictures => pictures::write(&Project::built()?),
    }
}
