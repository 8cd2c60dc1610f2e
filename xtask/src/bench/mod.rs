//! Each tuned path beside its plain twin, and beside any outside program, in one run.

mod processes;
mod race;
mod searches;
mod twins;

use std::path::PathBuf;

use anyhow::Result;

use crate::project::Project;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Section {
    Twins,
    Moves,
    Tile,
    Count,
    Threads,
    Blocked,
    Large,
}

/// Measure each tuned path beside its plain twin, and beside outside programs
///
/// Each COMMAND is a program and its arguments, split at spaces.
#[derive(clap::Args)]
pub struct Args {
    /// Run only these sections
    #[arg(long, value_delimiter = ',')]
    only: Vec<Section>,
    /// A program that answers LightOJ 1061 on standard input, with jumping
    #[arg(long, value_name = "COMMAND")]
    moves_peer: Option<String>,
    /// A program that reads a side and a hole, and prints the classic format
    #[arg(long, value_name = "COMMAND")]
    tile_peer: Option<String>,
    /// A plain n-queens counter, run at side 16; {n} is the side
    #[arg(long, value_name = "COMMAND")]
    count_baseline: Option<String>,
    /// A fast n-queens counter on one thread, run at sides 14 to 18; {n} is the side
    #[arg(long, value_name = "COMMAND")]
    count_peer: Option<String>,
    /// A folder of blocked n-queens grids, with `FILE yes|no` lines in its expected.txt
    #[arg(long, value_name = "FOLDER")]
    blocked: Option<PathBuf>,
    /// A program that reads such a grid, and prints yes, no or unknown
    #[arg(long, value_name = "COMMAND", requires = "blocked")]
    blocked_peer: Option<String>,
    /// A program that reads a board, and prints its jump answer, or its bounds on standard error
    #[arg(long, value_name = "COMMAND")]
    large_peer: Option<String>,
}

impl Args {
    pub fn run(self, project: &Project) -> Result<()> {
        println!("| Job | Ours | Against | Theirs | Ratio |\n|---|---|---|---|---|");
        let wants = |section: Section| self.only.is_empty() || self.only.contains(&section);
        if wants(Section::Twins) {
            rayon::ThreadPoolBuilder::new().num_threads(1).build()?.install(twins::run)?;
        }
        if wants(Section::Moves) {
            processes::moves(project, self.moves_peer.as_deref())?;
        }
        if wants(Section::Tile) {
            processes::tile(project, self.tile_peer.as_deref())?;
        }
        if wants(Section::Count) {
            processes::count(project, self.count_baseline.as_deref(), self.count_peer.as_deref())?;
        }
        if wants(Section::Threads) {
            processes::threads(project)?;
        }
        if let Some(folder) = self.blocked.as_ref().filter(|_| wants(Section::Blocked)) {
            searches::blocked(
                project,
                &std::path::absolute(folder)?,
                self.blocked_peer.as_deref(),
            )?;
        }
        if wants(Section::Large) {
            searches::large(project, self.large_peer.as_deref())?;
        }
        Ok(())
    }
}
