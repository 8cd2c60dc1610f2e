//! A quick try for large parts, which are too much for one search: cover a few rows at a time,
//! looking a few further, and never go back. If it fails, it has proved nothing.

use std::collections::HashSet;

use queentile_board::{Region, Square};
use queentile_budget::Meter;

use super::simplify::{Part, simplify};
use super::{Undecided, sat};
use crate::Tile;

/// One search takes a part of this many squares in a moment.
const SMALL: usize = 1200;
/// The rows below a strip that must stay coverable.
const LOOK_AHEAD: u32 = 5;

pub(super) fn cover(shape: &Region, meter: &Meter) -> Result<Vec<Tile>, Undecided> {
    if shape.squares().count() <= SMALL {
        return sat::cover(shape, shape.rows(), meter)?.ok_or(Undecided);
    }
    // A strip may cut the rest into parts that are not multiples of 3; another height may not.
    let strips = (8..20).map(|height| strip(shape, height, meter));
    let (mut tiles, parts) = strips.filter_map(Result::transpose).next().ok_or(Undecided)??;
    for part in parts {
        tiles.extend(cover(&part.shape, meter)?.into_iter().map(|tile| part.restore(tile)));
    }
    Ok(tiles)
}

type Peeled = (Vec<Tile>, Vec<Part>);

/// Covers the top `height` rows, unless that plainly spoils the rest.
fn strip(shape: &Region, height: u32, meter: &Meter) -> Result<Option<Peeled>, Undecided> {
    let mut tiles = sat::cover(shape, height + LOOK_AHEAD, meter)?.ok_or(Undecided)?;
    tiles.retain(|tile| tile.top < height);
    let covered: HashSet<Square> = tiles.iter().flat_map(|tile| tile.squares()).collect();
    let is_left = |at: Square| shape.contains(at) && (at.row() > height || !covered.contains(&at));
    let rest = Region::from_fn(shape.rows(), shape.cols(), is_left).map_err(|_| Undecided)?;
    Ok(simplify(&rest).ok().map(|(forced, parts)| ([tiles, forced].concat(), parts)))
}
