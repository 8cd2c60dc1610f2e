//! The plain search: take the first bare square in reading order, and try each tile that can cover
//! it.
//!
//! All earlier squares are covered, and no tile reaches more than one row ahead. So the square and
//! the row after it describe the whole position. The search remembers the positions that failed,
//! which limits its work to area × 2^width.

use std::collections::HashSet;

use queentile_board::{Region, Square};
use queentile_budget::Spent;

use crate::Tile;
use crate::effort::{Decision, Effort};
use crate::simplify::Bare;

const STEPS_PER_MOVE: u64 = 50;

/// Enough for a floor that is only a few squares across, however far back it must go.
const MOVES_PER_SQUARE: u64 = 20;

/// Searches for a time that is linear in the area.
pub(crate) fn cover_briefly(
    region: &Region,
    effort: &Effort,
) -> Result<Decision<Vec<Tile>>, Spent> {
    cover(region, 1000 + MOVES_PER_SQUARE * region.squares().count() as u64, effort)
}

/// Searches for at most `moves` moves, each of which lays or lifts a tile.
pub(crate) fn cover(
    region: &Region,
    moves: u64,
    effort: &Effort,
) -> Result<Decision<Vec<Tile>>, Spent> {
    let squares: Vec<Square> = region.squares().collect();
    let (mut bare, mut dead_ends) = (Bare::new(region), HashSet::new());
    let reach = region.cols() as usize + 1;
    let outline = |bare: &Bare<'_>, first: usize| {
        let ahead = squares[first..].iter().take(reach);
        (reach <= 128)
            .then(|| (first, ahead.fold(0u128, |bits, &at| bits << 1 | u128::from(bare.has(at)))))
    };
    // Each tile placed, with its first square and how many tiles have been tried there.
    let mut placed: Vec<(Tile, usize, usize)> = Vec::new();
    let (mut first, mut tried) = (0, 0);
    for _ in 0..moves {
        effort.spend(STEPS_PER_MOVE)?;
        let Some(skipped) = squares[first..].iter().position(|&at| bare.has(at)) else {
            return Ok(Decision::Found(placed.into_iter().map(|(tile, ..)| tile).collect()));
        };
        first += skipped;
        let key = outline(&bare, first);
        let is_open =
            |tile: Tile| bare.fits(tile) && !key.is_some_and(|key| dead_ends.contains(&key));
        if let Some((tile, nth)) =
            Tile::starting_at(squares[first]).zip(1..).skip(tried).find(|&(tile, _)| is_open(tile))
        {
            tile.squares().into_iter().for_each(|at| bare.set(at, true));
            placed.push((tile, first, nth));
            tried = 0;
        } else {
            dead_ends.extend(key);
            let Some((tile, at, nth)) = placed.pop() else { return Ok(Decision::Impossible) };
            tile.squares().into_iter().for_each(|at| bare.set(at, false));
            (first, tried) = (at, nth);
        }
    }
    Ok(Decision::Undecided)
}
