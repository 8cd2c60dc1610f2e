//! Lists every cover of a floor, one at a time.
//!
//! Backtracking from a bare floor could take for ever to find its first cover. So we start from a
//! cover that the usual search found, and backtrack from there in the order of the sweep. That
//! first changes a few tiles in the most open place. It changes more tiles only when those have no
//! new arrangement.

use std::fmt;

use queentile_budget::Budget;

use super::backtrack::Backtrack;
use super::site::Site;
use super::sweep;
use crate::effort::{Decision, Effort};
use crate::floor::Outline;
use crate::{Cover, Error, Floor, Tile};

/// The iterator of [`Cover::all`].
pub struct AllCovers {
    outline: Outline,
    site: Site,
    search: Backtrack,
    effort: Effort,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The first cover is on the site, and has not been given out.
    First,
    Later,
    Over,
}

impl Cover {
    /// Every cover of a rectangle or a region, each once, found as they are asked for. The order is
    /// the same on every run, and may change between releases. The first cover costs as much as
    /// [`of_region`](Self::of_region), and a later one usually time linear in the area.
    ///
    /// The budget is for the whole list, and its clock runs between covers too. If it runs out, the
    /// last item is that error.
    ///
    /// ```
    /// use queentile_tromino::{Budget, Cover, Rectangle};
    ///
    /// let covers = Cover::all(&Rectangle::new(4, 9)?, &Budget::new())?;
    /// assert_eq!(covers.collect::<Result<Vec<Cover>, _>>()?.len(), 88);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NoCover`], so that the list is never empty; [`Error::Shape`] for a rectangle of
    /// more than [`Region::MAX_AREA`](crate::Region::MAX_AREA) squares; or a limit of the budget.
    pub fn all<'a>(floor: impl Into<Floor<'a>>, budget: &Budget) -> Result<AllCovers, Error> {
        AllCovers::new(floor.into(), budget)
    }
}

impl AllCovers {
    fn new(floor: Floor<'_>, budget: &Budget) -> Result<Self, Error> {
        floor.check_rule()?;
        let (region, effort) = (floor.to_region()?, Effort::new(budget.start()));
        let mut site = Site::new(&region);
        for tile in super::cover(&region, &effort)? {
            site.lay(site.piece(tile));
        }
        let order = sweep::orders(&mut site).concat();
        let search = Backtrack::after(&mut site, order);
        Ok(Self { outline: floor.outline(), site, search, effort, stage: Stage::First })
    }

    fn next_tiles(&mut self) -> Result<Option<Vec<Tile>>, Error> {
        let is_found = match self.stage {
            Stage::First => true,
            Stage::Later => {
                self.effort.spend(10 * self.site.size() as u64)?;
                self.search.next(&mut self.site, u64::MAX, &self.effort)? == Decision::Found(())
            }
            Stage::Over => false,
        };
        Ok(is_found.then(|| self.site.tiles()))
    }
}

impl Iterator for AllCovers {
    type Item = Result<Cover, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let tiles = self.next_tiles().transpose();
        self.stage = if matches!(tiles, Some(Ok(_))) { Stage::Later } else { Stage::Over };
        Some(tiles?.map(|tiles| Cover::of_tiles(self.outline, tiles)))
    }
}

impl fmt::Debug for AllCovers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AllCovers").field("stage", &self.stage).finish_non_exhaustive()
    }
}
