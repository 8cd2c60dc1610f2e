//! Draws random covers, all equally likely, by reading the count's tables backwards.
//!
//! Number the covers from 0, and draw one of those numbers, the *rank*. Each entry of a table is
//! the sum of up to five entries of the table before it. At the last square, see which of those
//! five the rank falls in. That gives the tile there, the profile before it, and a smaller rank
//! among the ways to reach that profile. Repeat this back to the first square. Each rank gives a
//! different cover.
//!
//! The tables are made forwards but read backwards, and they may not all fit in memory. In that
//! case, keep only the table at the middle. Do the second half from it, and then make the tables of
//! the first half again. Many draws go back together, so that they share this work.

use std::fmt;
use std::ops::Range;

use num_bigint::BigUint;
use queentile_board::Region;
use queentile_budget::Budget;

use super::progress::CountProgress;
use super::table::{self, Step, Table};
use super::{check_sizes, count_parts, squares_to_count};
use crate::effort::Effort;
use crate::floor::Outline;
use crate::simplify::{Part, simplify};
use crate::{Cover, Error, Floor, Tile, region};

/// A stretch of tables is kept whole if it takes no more bytes than this.
const KEPT: u64 = 1 << 25;
/// Halving a region's squares keeps up to 19 tables, and making the next takes two more.
const MOST_TABLES: u64 = 21;
/// Each batch of draws is this many times the last, up to [`BATCH_DRAWS`] or [`BATCH_SQUARES`] in
/// all. A larger one would share little more work, and all its covers wait in memory.
const GROWTH: u64 = 16;
const BATCH_DRAWS: u64 = 1 << 12;
const BATCH_SQUARES: u64 = 1 << 21;

/// The endless iterator of [`Cover::random`].
pub struct RandomCovers {
    outline: Outline,
    forced: Vec<Tile>,
    parts: Vec<Part>,
    /// The covers of each part.
    counts: Vec<BigUint>,
    rng: fastrand::Rng,
    progress: CountProgress,
    /// The squares that tables move past for one batch.
    squares_to_draw: u64,
    /// The tiles of the draws that are ready.
    ready: std::vec::IntoIter<Vec<Tile>>,
    /// The draws in the next batch, or `None` after an error.
    batch: Option<u64>,
}

impl Cover {
    /// Endless independent draws from the covers of a rectangle or a region, with each cover
    /// exactly as likely as any other. A seed gives the same draws on every machine, within one
    /// release.
    ///
    /// It takes connected parts up to [`MAX_COUNT_WIDTH`](crate::MAX_COUNT_WIDTH) across. The first
    /// draw costs a few times as much as [counting](crate::count_covers), and later ones share that
    /// cost in growing batches. The budget is for all the draws, as in [`all`](Self::all).
    ///
    /// ```
    /// use queentile_tromino::{Budget, Cover, Rectangle};
    ///
    /// let board = Rectangle::new(8, 8)?.with_hole((2, 5))?;
    /// for cover in Cover::random(&board, 7, &Budget::new())?.take(3) {
    ///     assert_eq!(cover?.tile_count(), 21);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::TooWideToDraw`], [`Error::TooLongToDraw`] or [`Error::Shape`] at once;
    /// [`Error::NoCover`]; [`Error::Memory`]; or a limit of the budget.
    pub fn random<'a>(
        floor: impl Into<Floor<'a>>,
        seed: u64,
        budget: &Budget,
    ) -> Result<RandomCovers, Error> {
        RandomCovers::new(floor.into(), seed, budget)
    }
}

impl RandomCovers {
    fn new(floor: Floor<'_>, seed: u64, budget: &Budget) -> Result<Self, Error> {
        floor.check_rule()?;
        let (region, meter) = (floor.to_region()?, budget.start());
        let (forced, parts) = simplify(&region)?;
        check_sizes(&parts, MOST_TABLES).map_err(|error| match error {
            Error::TooWide { width } => Error::TooWideToDraw { width },
            Error::TooLong { width, limit } => Error::TooLongToDraw { width, limit },
            other => other,
        })?;
        let stages = parts.iter().flat_map(|part| schedule(&part.shape, KEPT));
        let squares_to_draw = stages.map(|stage| stage.squares()).sum();
        // Nothing is given out until the first draw is done, so it and the count are one job.
        let mut progress = CountProgress::new(meter, squares_to_count(&parts) + squares_to_draw);
        let counts = count_parts(&parts, job_bytes, &mut progress)?;
        if let Some(index) = counts.iter().position(|count| *count == BigUint::ZERO) {
            progress.restart(0);
            return Err(region::reason(&parts[index], &Effort::new(progress.meter)).into());
        }
        Ok(Self {
            outline: floor.outline(),
            forced,
            parts,
            counts,
            rng: fastrand::Rng::with_seed(seed),
            progress,
            squares_to_draw,
            ready: Vec::new().into_iter(),
            batch: Some(1),
        })
    }

    /// The ranks are drawn cover by cover, so the sizes of the batches do not change the covers.
    fn draw(&mut self, batch: u64) -> Result<Vec<Vec<Tile>>, Error> {
        let mut ranks = vec![Vec::new(); self.parts.len()];
        for _ in 0..batch {
            for (ranks, count) in ranks.iter_mut().zip(&self.counts) {
                ranks.push(below(count, &mut self.rng));
            }
        }
        let mut covers = vec![self.forced.clone(); batch as usize];
        self.progress.meter.spend(batch * self.outline.area())?;
        for (part, ranks) in self.parts.iter().zip(ranks) {
            let drawn = covers_of_ranks(&part.shape, ranks, KEPT, &mut self.progress)?;
            for (cover, tiles) in covers.iter_mut().zip(drawn) {
                cover.extend(tiles.into_iter().map(|tile| part.restore(tile)));
            }
        }
        self.progress.restart(self.squares_to_draw);
        Ok(covers)
    }
}

impl Iterator for RandomCovers {
    type Item = Result<Cover, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            let batch = self.batch.take()?;
            match self.draw(batch) {
                Ok(covers) => self.ready = covers.into_iter(),
                Err(error) => return Some(Err(error)),
            }
            let largest = BATCH_DRAWS.min(BATCH_SQUARES / self.outline.area());
            self.batch = Some((batch * GROWTH).min(largest));
        }
        self.ready.next().map(|tiles| Ok(Cover::of_tiles(self.outline, tiles)))
    }
}

impl fmt::Debug for RandomCovers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RandomCovers").field("counts", &self.counts).finish_non_exhaustive()
    }
}

/// The most memory that drawing covers of `shape` takes.
fn job_bytes(shape: &Region) -> u64 {
    let halvings = u64::from((shape.rows() * shape.cols()).ilog2()) + 1;
    (halvings + 2) * table::most_bytes(shape) + KEPT
}

/// A uniform number below `bound`, which is not 0: random bits, drawn again while they are too
/// many.
fn below(bound: &BigUint, rng: &mut fastrand::Rng) -> BigUint {
    let digits = bound.bits().div_ceil(32);
    loop {
        let bits = BigUint::new((0..digits).map(|_| rng.u32(..)).collect());
        let number = bits >> (32 * digits - bound.bits());
        if number < *bound {
            return number;
        }
    }
}

/// One cover on its way back through the tables.
struct Draw {
    profile: usize,
    rank: BigUint,
    tiles: Vec<Tile>,
}

impl Draw {
    /// Goes back over one square, given the table before it.
    fn step_back(&mut self, step: &Step, before: &Table) {
        let covered = self.profile << 1 | usize::from(step.is_inside);
        for &(tile, bits) in step.tiles.iter().filter(|&&(_, bits)| covered & bits == bits) {
            let ways = before.ways(covered ^ bits);
            if self.rank < ways {
                self.profile = covered ^ bits;
                self.tiles.push(tile);
                return;
            }
            self.rank -= ways;
        }
        // The last term: no tile starts here.
        self.profile = covered;
    }
}

/// One thing to do with a stack of tables, which starts as the table before the first square.
enum Stage {
    /// Add a copy of the top table, moved past these squares.
    Keep(Range<usize>),
    /// Take off the top table, which comes before this square, and go back over the square.
    Back(usize),
}

impl Stage {
    fn squares(&self) -> u64 {
        match self {
            Self::Keep(squares) => squares.len() as u64,
            Self::Back(_) => 0,
        }
    }
}

/// The way back over every square, keeping stretches of tables of up to `kept` bytes.
fn schedule(shape: &Region, kept: u64) -> Vec<Stage> {
    let stretch = (kept / table::most_bytes(shape)).max(1) as usize;
    // For each table on the stack, the square that it comes before.
    let (mut stack, mut stages) = (vec![0], Vec::new());
    for square in (0..(shape.rows() * shape.cols()) as usize).rev() {
        while let Some(&from) = stack.last().filter(|&&from| from < square) {
            let gap = square - from;
            let to = from + if gap < stretch { 1 } else { gap.div_ceil(2) };
            stack.push(to);
            stages.push(Stage::Keep(from..to));
        }
        stack.pop();
        stages.push(Stage::Back(square));
    }
    stages
}

/// The cover of each rank, by the [`schedule`] for `kept` bytes.
fn covers_of_ranks(
    shape: &Region,
    ranks: Vec<BigUint>,
    kept: u64,
    progress: &mut CountProgress,
) -> Result<Vec<Vec<Tile>>, Error> {
    let mut draws: Vec<Draw> =
        ranks.into_iter().map(|rank| Draw { profile: 0, rank, tiles: Vec::new() }).collect();
    let steps: Vec<Step> = Step::all(shape).collect();
    let mut tables = vec![Table::first(shape, job_bytes(shape))?];
    for stage in schedule(shape, kept) {
        let top = &tables[tables.len() - 1];
        match stage {
            Stage::Keep(squares) => tables.push(top.after(&steps[squares], progress)?),
            Stage::Back(square) => {
                progress.meter.spend(50 * draws.len() as u64)?;
                draws.iter_mut().for_each(|draw| draw.step_back(&steps[square], top));
                tables.pop();
            }
        }
    }
    Ok(draws.into_iter().map(|draw| draw.tiles).collect())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::{check_tiles, count_covers_within};

    proptest! {
        #![proptest_config(::tests::seeded(60))]

        /// This is what makes a draw exactly uniform.
        #[test]
        fn each_rank_is_a_different_cover(rows in 4u32..=8, cols in 4u32..=6, gaps: [u32; 2], kept in 0u64..20_000) {
            let gaps = &gaps[..(rows * cols % 3) as usize];
            let is_inside = |at: crate::Square| gaps.iter().all(|gap| gap % (rows * cols) != at.row() * cols + at.col());
            let shape = Region::from_fn(rows, cols, is_inside).unwrap();
            let count = count_covers_within(&shape, &Budget::new()).unwrap().to_u128().unwrap();
            prop_assume!(count > 0);
            let covers = |kept| covers_of_ranks(&shape, (0..count).map(BigUint::from).collect(), kept, &mut CountProgress::new(Budget::new().start(), 0)).unwrap();
            let halved = covers(kept);
            prop_assert!(halved.iter().all(|tiles| check_tiles(&shape, tiles).is_ok()));
            prop_assert_eq!(halved.iter().unique().count() as u128, count);
            prop_assert_eq!(halved, covers(u64::from(u32::MAX)));
        }
    }

    #[test]
    fn few_covers_of_a_small_board_wait_in_memory() {
        let board = crate::Rectangle::new(2, 3).unwrap();
        let mut covers = Cover::random(&board, 0, &Budget::new()).unwrap();
        let most_waiting =
            (0..10_000).filter_map(|_| covers.next().map(|_| covers.ready.len())).max();
        assert_eq!(most_waiting, Some(BATCH_DRAWS as usize - 1));
    }

    #[test]
    fn ranks_of_many_digits_fill_their_range() {
        let (third, mut rng) = (BigUint::from(1u8) << 100u32, fastrand::Rng::with_seed(1));
        let thirds = (0..3000).map(|_| below(&(&third * 3u8), &mut rng) / &third).counts();
        assert_eq!(thirds.len(), 3);
        assert!(thirds.values().all(|draws| (900..1100).contains(draws)), "{thirds:?}");
    }
}
