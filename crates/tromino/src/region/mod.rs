//! Covers of any shape. These methods take turns under one budget, each on what the last left:
//!
//! 1. [`simplify()`] lays the forced tiles, and splits the rest into parts whose areas it tests.
//! 2. The rule for rectangles settles a part that is one, with at most one hole.
//! 3. [`scan`], the plain search, settles most narrow parts.
//! 4. [`necks`] lays tiles in the [`doors`] so that each room is left with a multiple of 3.
//! 5. [`sweep`] covers the rooms, in about linear time. Where it is stuck, step 4 takes over those
//!    squares too, so that in the end every part is settled.
//!
//! If a part has no cover, [`explain`] finds a few squares that show why.

mod all;
mod backtrack;
mod doors;
mod effort;
mod explain;
mod necks;
mod rooms;
mod sat;
pub(crate) mod scan;
mod simplify;
mod site;
mod sweep;

use queentile_board::{Rectangle, Region, Square};

pub use self::all::AllCovers;
pub(crate) use self::effort::Effort;
use self::necks::Outcome;
pub(crate) use self::simplify::{Forced, Part, flood, simplify};
use self::site::Site;
use crate::{Cover, Error, NoCover, Tile};

/// The most squares in a row, on average, of a part that is scanned first. The scan's dead ends
/// double with each square of width.
const NARROW: usize = 10;
/// The steps for finding a reason, once it is known that there is no cover.
const FINDING_A_REASON: u64 = 50_000_000;

/// What one method made of its task.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict<T> {
    Found(T),
    /// It is proven that there is nothing to find.
    Impossible,
    /// The method does not apply, or its own steps ran out.
    Undecided,
}

pub(crate) fn cover(region: &Region, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let (mut tiles, parts) = simplify(region)?;
    for part in parts {
        tiles.extend(cover_part(&part, effort)?.into_iter().map(|tile| part.restore(tile)));
    }
    Ok(tiles)
}

fn cover_part(part: &Part, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let shape = &part.shape;
    let mut verdict = as_rectangle(shape);
    let is_narrow = shape.squares().count() <= NARROW * shape.rows() as usize;
    if verdict == Verdict::Undecided && is_narrow {
        verdict = scan::cover_briefly(shape, effort)?;
    }
    match verdict {
        Verdict::Found(tiles) => Ok(tiles),
        Verdict::Undecided => search(part, effort),
        Verdict::Impossible => Err(reason(part, effort).into()),
    }
}

/// The best reason that a short search finds, for a part that is known to have no cover.
pub(crate) fn reason(part: &Part, effort: &Effort) -> NoCover {
    match search(part, &effort.portion(FINDING_A_REASON)) {
        Err(Error::NoCover(reason)) => reason,
        _ => NoCover::Searched(part.first),
    }
}

/// A rectangle with at most one hole needs no search.
fn as_rectangle(shape: &Region) -> Verdict<Vec<Tile>> {
    let squares = itertools::iproduct!(0..shape.rows(), 0..shape.cols()).map(Square::from);
    let mut holes = squares.filter(|&square| !shape.contains(square));
    let whole = Rectangle::new(shape.rows(), shape.cols());
    let board = match (holes.next(), holes.next()) {
        (None, _) => whole.ok(),
        (Some(hole), None) => whole.and_then(|board| board.with_hole(hole)).ok(),
        _ => None,
    };
    match board.map(Cover::of_rectangle) {
        Some(Ok(cover)) => Verdict::Found(cover.tiles().map(|(_, tile)| tile).collect()),
        Some(Err(_)) => Verdict::Impossible,
        None => Verdict::Undecided,
    }
}

fn search(part: &Part, effort: &Effort) -> Result<Vec<Tile>, Error> {
    let mut site = Site::new(&part.shape);
    let doors = doors::find(&site);
    let Outcome::Refuted(refutation) = necks::search(&part.shape, &mut site, &doors, effort)?
    else {
        return Ok(site.tiles());
    };
    let reason = match explain::explain(&mut site, refutation, effort) {
        Some(neck) => NoCover::Neck(neck).map_squares(|at| part.restore_square(at)),
        None => NoCover::Searched(part.first),
    };
    Err(reason.into())
}

#[cfg(test)]
mod tests;
