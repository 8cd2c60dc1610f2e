//! `queentile tile --all` and `--random`

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::time::Duration;

use queentile_render::Picture;
use queentile_tromino::{Cover, Error};

use super::Args;
use super::floor::Surface;
use crate::failure::Failure;
use crate::format::Format;
use crate::output::Output;
use crate::progress::Progress;
use crate::report;

type Covers = Box<dyn Iterator<Item = Result<Cover, Error>>>;

impl Args {
    pub(super) fn write_several(
        &self,
        floor: &Surface,
        format: Format,
        title: Option<&str>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let progress = Progress::bar();
        let covers = self.covers(floor, &progress).map_err(|error| self.failure(floor, error))?;
        let covers = covers.enumerate().map(|(listed, cover)| match cover {
            Err(Error::TimeLimit) if listed > 0 => Err(Failure::unproven(format!(
                "the time ran out after cover {listed}; there may be more covers"
            ))),
            _ => cover.map_err(|error| self.failure(floor, error)),
        });
        if format.is_document() {
            // Take one too many, so that a list too long for a sheet is refused.
            let sheet = covers.take(Picture::MAX_COVERS + 1).collect::<Result<Vec<_>, _>>()?;
            let windows =
                sheet.iter().map(|cover| self.window_of(cover)).collect::<Result<Vec<_>, _>>()?;
            drop(progress);
            return format.draw(self.numbered(Picture::covers(&windows)), title, out);
        }
        for (index, cover) in covers.enumerate() {
            let cover = cover?;
            out.begin_item(&progress);
            if index > 0 && format != Format::Json {
                out.write_all(b"\n")?;
            }
            self.write_cover(self.window_of(&cover)?, format, title, out)?;
            out.end_item(&progress)?;
        }
        Ok(())
    }

    fn covers(&self, floor: &Surface, progress: &Progress) -> Result<Covers, Error> {
        let budget = &progress.budget(self.time_limit.unwrap_or(Duration::MAX));
        if self.all {
            return Ok(Box::new(Cover::all(floor, budget)?.take(self.limit.unwrap_or(usize::MAX))));
        }
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000_000);
        let covers = Cover::random(floor, seed, budget)?;
        if self.seed.is_none() {
            progress.hide();
            report::note(&format!("`--seed {seed}` gives the same covers again"));
        }
        Ok(Box::new(covers.take(self.limit.unwrap_or(1))))
    }
}
