//! Times each fast path against its plain twin, and against any outside program, in one run.

mod floors;
mod forms;
mod placements;
mod processes;
mod race;
mod searches;
mod threads;
mod twins;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use crate::project::Project;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Section {
    Twins,
    Moves,
    Plans,
    Forms,
    Check,
    Tile,
    Count,
    CountLarge,
    Threads,
    Blocked,
    Confined,
    Completions,
    Large,
    Floors,
}

/// The builds under test.
struct Bench<'a> {
    project: &'a Project,
    earlier: Option<&'a Path>,
}

/// Time each fast path against its plain version, and against outside programs
///
/// Each COMMAND is a program and its arguments, split at spaces.
#[derive(clap::Args)]
pub struct Args {
    /// Run only these sections; count-large, which takes minutes, runs only if it is named
    #[arg(long, value_delimiter = ',')]
    only: Vec<Section>,
    /// Another build of queentile, such as the last release, to take turns with this one
    #[arg(long, value_name = "BINARY")]
    earlier: Option<PathBuf>,
    /// A program that answers LightOJ 1061 on standard input, with jumping
    #[arg(long, value_name = "COMMAND")]
    moves_peer: Option<String>,
    /// A program that reads a side and a hole, and prints the classic format
    #[arg(long, value_name = "COMMAND")]
    tile_peer: Option<String>,
    /// A plain n-queens counter, run at side 16; {n} is the side
    #[arg(long, value_name = "COMMAND")]
    count_baseline: Option<String>,
    /// A fast n-queens counter on one thread; {n} is the side, and it counts one of {shares} parts
    #[arg(long, value_name = "COMMAND")]
    count_peer: Option<String>,
    /// A folder of blocked n-queens grids, with `FILE yes|no` lines in its expected.txt
    #[arg(long, value_name = "FOLDER")]
    blocked: Option<PathBuf>,
    /// A program that reads a puzzle's grid, and prints yes, no or unknown, and then its seconds
    #[arg(long, value_name = "COMMAND")]
    blocked_peer: Option<String>,
    /// A program that reads a board, and prints its jump answer or LOW..HIGH, and then its seconds
    #[arg(long, value_name = "COMMAND")]
    large_peer: Option<String>,
    /// A program that reads a region, and prints yes, no or unknown, and then its seconds
    #[arg(long, value_name = "COMMAND")]
    floors_peer: Option<String>,
}

impl Args {
    pub fn run(self, project: &Project) -> Result<()> {
        println!("| Job | Ours | Against | Theirs | Ratio |\n|---|---|---|---|---|");
        let bench = Bench { project, earlier: self.earlier.as_deref() };
        let usual =
            Section::value_variants().iter().filter(|&&section| section != Section::CountLarge);
        let sections =
            if self.only.is_empty() { usual.copied().collect() } else { self.only.clone() };
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
        let (count_peer, puzzle_peer) = (self.count_peer.as_deref(), self.blocked_peer.as_deref());
        sections.into_iter().try_for_each(|section| match section {
            Section::Twins => one_thread.install(twins::run),
            Section::Moves => bench.moves(self.moves_peer.as_deref()),
            Section::Plans => bench.plans(),
            Section::Forms => forms::run(&bench),
            Section::Check => placements::run(&bench),
            Section::Tile => bench.tile(self.tile_peer.as_deref()),
            Section::Count => bench.count(self.count_baseline.as_deref(), count_peer),
            Section::CountLarge => bench.count_large(count_peer),
            Section::Threads => threads::run(&bench),
            Section::Blocked => {
                self.blocked.iter().try_for_each(|folder| bench.blocked(folder, puzzle_peer))
            }
            Section::Confined => bench.confined(puzzle_peer),
            Section::Completions => bench.completions(),
            Section::Floors => floors::run(&bench, self.floors_peer.as_deref()),
            Section::Large => bench.large(self.large_peer.as_deref()),
        })
    }
}
