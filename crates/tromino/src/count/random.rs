//! Covers drawn exactly uniformly, by reading the count's tables backwards.
//!
//! The ways to reach a profile after a square are the sum of the ways to reach up to five profiles
//! before it. So number the covers from 0, and draw a number, the *rank*. At the last square, see
//! into which of the five terms it falls: that gives the tile there, the profile before it, and a
//! rank among the ways to reach that profile. Going on to the first square gives a different cover
//! for each rank.
//!
//! The tables are made forwards and read backwards, and there may be too many to keep. Then keep
//! one from half way, do the second half from it, and make the first half again. Many draws go
//! back together, so that they share that work.

use std::fmt;

use num_bigint::BigUint;
use queentile_board::Region;
use queentile_budget::{Budget, Meter};

use super::table::{self, Step, Table};
use super::{check_sizes, count_parts};
use crate::floor::Outline;
use crate::region::{self, Effort, Part, simplify};
use crate::{Cover, Error, Floor, Tile};

/// A stretch of tables is kept whole if it takes no more bytes than this.
const KEPT: u64 = 1 << 25;
/// Halving a region's squares keeps up to 19 tables, and making the next takes two more.
const MOST_TABLES: u64 = 21;
/// Each batch of draws is this many times the last, until it has [`BATCH_SQUARES`] in all.
const GROWTH: u64 = 16;
const BATCH_SQUARES: u64 = 1 << 21;

/// The endless iterator of [`Cover::random`].
pub struct RandomCovers {
    outline: Outline,
    forced: Vec<Tile>,
    parts: Vec<Part>,
    /// The covers of each part.
    counts: Vec<BigUint>,
    rng: fastrand::Rng,
    meter: Meter,
    /// The tiles of the draws that are ready.
    ready: std::vec::IntoIter<Vec<Tile>>,
    /// The draws in the next batch, or `None` after an error.
    batch: Option<u64>,
}

impl RandomCovers {
    pub(crate) fn new(floor: Floor<'_>, seed: u64, budget: &Budget) -> Result<Self, Error> {
        floor.check_rule()?;
        let (region, mut meter) = (floor.to_region()?, budget.start());
        let (forced, parts) = simplify(&region)?;
        check_sizes(&parts, MOST_TABLES).map_err(|error| match error {
            Error::TooWide { width } => Error::TooWideToDraw { width },
            Error::TooLong { width, limit } => Error::TooLongToDraw { width, limit },
            other => other,
        })?;
        let counts = count_parts(&parts, job_bytes, &mut meter)?;
        if let Some(index) = counts.iter().position(|count| *count == BigUint::ZERO) {
            return Err(region::reason(&parts[index], &Effort::new(meter)).into());
        }
        Ok(Self {
            outline: floor.outline(),
            forced,
            parts,
            counts,
            rng: fastrand::Rng::with_seed(seed),
            meter,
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
        self.meter.set_parts(0, 0);
        self.meter.spend(batch * self.outline.area())?;
        for (part, ranks) in self.parts.iter().zip(ranks) {
            let drawn = covers_of_ranks(&part.shape, ranks, KEPT, &mut self.meter)?;
            for (cover, tiles) in covers.iter_mut().zip(drawn) {
                cover.extend(tiles.into_iter().map(|tile| part.restore(tile)));
            }
        }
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
            self.batch = Some((batch * GROWTH).min(BATCH_SQUARES / self.outline.area()));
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

/// A uniform number below `bound`, which is not 0: random bits, drawn again while they are too many.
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

/// The cover of each rank, keeping stretches of tables of up to `kept` bytes.
fn covers_of_ranks(
    shape: &Region,
    ranks: Vec<BigUint>,
    kept: u64,
    meter: &mut Meter,
) -> Result<Vec<Vec<Tile>>, Error> {
    let mut draws: Vec<Draw> =
        ranks.into_iter().map(|rank| Draw { profile: 0, rank, tiles: Vec::new() }).collect();
    let steps: Vec<Step> = Step::all(shape).collect();
    let stretch = (kept / table::most_bytes(shape)).max(1) as usize;

    // Each table that is kept, with the index of the square that it comes before.
    let mut tables = vec![(0, Table::first(shape, job_bytes(shape))?)];
    for square in (0..steps.len()).rev() {
        while let Some((from, table)) = tables.last().filter(|(from, _)| *from < square) {
            let gap = square - from;
            let to = from + if gap < stretch { 1 } else { gap.div_ceil(2) };
            tables.push((to, table.after(&steps[*from..to], meter)?));
        }
        if let Some((_, before)) = tables.pop() {
            meter.spend(50 * draws.len() as u64)?;
            draws.iter_mut().for_each(|draw| draw.step_back(&steps[square], &before));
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
            let covers = |kept| covers_of_ranks(&shape, (0..count).map(BigUint::from).collect(), kept, &mut Budget::new().start()).unwrap();
            let halved = covers(kept);
            prop_assert!(halved.iter().all(|tiles| check_tiles(&shape, tiles).is_ok()));
            prop_assert_eq!(halved.iter().unique().count() as u128, count);
            prop_assert_eq!(halved, covers(u64::from(u32::MAX)));
        }
    }

    #[test]
    fn ranks_of_many_digits_fill_their_range() {
        let (third, mut rng) = (BigUint::from(1u8) << 100u32, fastrand::Rng::with_seed(1));
        let thirds = (0..3000).map(|_| below(&(&third * 3u8), &mut rng) / &third).counts();
        assert_eq!(thirds.len(), 3);
        assert!(thirds.values().all(|draws| (900..1100).contains(draws)), "{thirds:?}");
    }
}
