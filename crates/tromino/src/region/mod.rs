//! Covers a floor of any shape. These methods run in turn under one budget, and each works on what
//! the one before it left:
//!
//! 1. [`simplify()`] lays the forced tiles, splits the rest into parts, and tests the area of each.
//! 2. If a part is a rectangle with at most one hole, the rule for rectangles decides it.
//! 3. [`scan`], the plain search, decides most narrow parts.
//! 4. [`necks`] lays tiles in the [`doors`], so that each room is left with a multiple of 3
//!    squares.
//! 5. [`sweep`] covers the rooms, in about linear time. If it gets stuck, step 4 runs again and
//!    also chooses the tiles at that place. So in the end every part is decided.
//! 6. If steps 4 and 5 are slow, as in a maze, [`cuts`] tries dynamic programming along the
//!    corridors.
//!
//! If a part has no cover, [`explain`] looks for a few squares that show why.

pub(crate) mod all;
mod backtrack;
mod cuts;
mod doors;
mod explain;
mod necks;
mod rooms;
mod sat;
mod site;
mod sweep;

use std::time::Duration;

use queentile_board::{Rectangle, Region, Square};
use queentile_budget::Budget;

use self::necks::Outcome;
use self::site::Site;
use crate::effort::{Decision, Effort};
use crate::simplify::{Part, simplify};
use crate::{Cover, Error, Floor, NoCover, Tile, scan};

/// The most squares in a row, on average, of a part that is scanned first. The scan's dead ends
/// double with each square of width.
const NARROW: usize = 10;

impl Cover {
    /// Covers any shape, by search. Pass [`Duration::MAX`] for no limit. The time is about linear
    /// in the area for open floors and for rooms, and exponential at worst.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use queentile_tromino::{Cover, Region};
    ///
    /// let ell = Region::from_fn(4, 4, |at| at.row() >= 2 || at.col() < 2)?;
    /// let cover = Cover::of_region(&ell, Duration::from_secs(10))?;
    /// assert_eq!(cover.to_string(), "1 1 0 0\n1 2 0 0\n3 2 2 4\n3 3 4 4\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NoCover`], with the proof, or [`Error::TimeLimit`].
    pub fn of_region(shape: &Region, time_limit: Duration) -> Result<Self, Error> {
        Self::of_region_within(shape, &Budget::new().time_limit(time_limit))
    }

    /// As [`of_region`](Self::of_region), under a [`Budget`].
    ///
    /// # Errors
    /// [`Error::NoCover`], with the proof, or whichever limit of the budget comes first.
    pub fn of_region_within(shape: &Region, budget: &Budget) -> Result<Self, Error> {
        let tiles = cover(shape, &Effort::new(budget.start()))?;
        Ok(Self::of_tiles(Floor::from(shape).outline(), tiles))
    }
}

fn cover(region: &Region, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let (mut tiles, parts) = simplify(region)?;
    for part in parts {
        tiles.extend(cover_part(&part, effort)?.into_iter().map(|tile| part.restore(tile)));
    }
    Ok(tiles)
}

fn cover_part(part: &Part, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let shape = &part.shape;
    let mut decision = as_rectangle(shape);
    let is_narrow = shape.squares().count() <= NARROW * shape.rows() as usize;
    if decision == Decision::Undecided && is_narrow {
        decision = scan::cover_briefly(shape, effort)?;
    }
    match decision {
        Decision::Found(tiles) => Ok(tiles),
        Decision::Undecided => search(part, effort),
        Decision::Impossible => Err(reason(part, effort).into()),
    }
}

/// The best reason that a short search finds, for a part that is known to have no cover.
pub(crate) fn reason(part: &Part, effort: &Effort) -> NoCover {
    match search(part, &explain::allowance(part.shape.squares().count(), effort)) {
        Err(Error::NoCover(reason)) => reason,
        _ => NoCover::Searched(part.first),
    }
}

/// A rectangle with at most one hole needs no search.
fn as_rectangle(shape: &Region) -> Decision<Vec<Tile>> {
    let squares = itertools::iproduct!(0..shape.rows(), 0..shape.cols()).map(Square::from);
    let mut holes = squares.filter(|&square| !shape.contains(square));
    let whole = Rectangle::new(shape.rows(), shape.cols());
    let board = match (holes.next(), holes.next()) {
        (None, _) => whole.ok(),
        (Some(hole), None) => whole.and_then(|board| board.with_hole(hole)).ok(),
        _ => None,
    };
    match board.map(Cover::of_rectangle) {
        Some(Ok(cover)) => Decision::Found(cover.tiles().map(|(_, tile)| tile).collect()),
        Some(Err(_)) => Decision::Impossible,
        None => Decision::Undecided,
    }
}

fn search(part: &Part, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let mut site = Site::new(&part.shape);
    let doors = doors::find(&site);
    let neck = match necks::search(&mut site, &doors, effort)? {
        Outcome::Covered => return Ok(site.tiles()),
        Outcome::Refuted(refutation) => explain::explain(&mut site, refutation, effort),
        Outcome::Exhausted => None,
    };
    let reason = match neck {
        Some(neck) => NoCover::Neck(neck).map_squares(|at| part.restore_square(at)),
        None => NoCover::Searched(part.first),
    };
    Err(reason.into())
}

#[cfg(test)]
mod tests;
