//! Finds a few tiles to lift, when those on the floor leave no cover.
//!
//! If lifting one tile is enough, it is the newest such tile. Otherwise the tiles nearest to the
//! fault are lifted, again and again, until there is a cover. Then each goes back if a cover
//! remains. So every lifted tile is needed, though another set may be smaller.

use std::time::Duration;

use queentile_tromino::{Error, Tile};
use serde::Serialize;

use crate::floor::{CoverGame, Laid, steps};
use crate::wire::{Refusal, Reply, TIME_LIMIT, reply};

/// There can be hundreds of trials. One that takes longer than this counts as having no cover.
const TRIAL_LIMIT: Duration = Duration::from_millis(250);

#[derive(Serialize)]
struct Rescue {
    lifted: Vec<Laid>,
    /// The tiles that stay, and then those that finish the cover.
    tiles: Vec<Laid>,
}

/// The tiles to lift, and a cover that keeps all the others. A bare floor with no cover is refused.
pub fn rescue(floor: CoverGame) -> Reply {
    let tiles = floor.tiles()?;
    let without = |lifted: &[Tile]| -> Vec<Tile> {
        tiles.iter().copied().filter(|tile| !lifted.contains(tile)).collect()
    };
    let trial = |lifted: &[Tile]| floor.finish(&without(lifted), TRIAL_LIMIT).ok();
    if let Err(Error::NoCover(_)) = floor.finish(&[], TIME_LIMIT) {
        return Err("even with no tiles, this floor has no cover. Change its size or holes".into());
    }

    let mut none_or_one = [vec![]].into_iter().chain(tiles.iter().rev().map(|&tile| vec![tile]));
    let quick = none_or_one.find_map(|lifted| Some((trial(&lifted)?, lifted)));
    let (mut rest, mut lifted) = quick.map_or_else(|| lift_around_faults(&floor, &tiles), Ok)?;
    for tile in &tiles {
        let fewer: Vec<Tile> = lifted.iter().copied().filter(|other| other != tile).collect();
        if fewer.len() < lifted.len()
            && let Some(cover) = trial(&fewer)
        {
            (rest, lifted) = (cover, fewer);
        }
    }
    reply(&Rescue {
        tiles: without(&lifted).into_iter().chain(rest).map(Laid::from).collect(),
        lifted: lifted.into_iter().map(Laid::from).collect(),
    })
}

/// Returns a cover of what is bare in the end, and the tiles that were lifted.
fn lift_around_faults(
    floor: &CoverGame,
    tiles: &[Tile],
) -> Result<(Vec<Tile>, Vec<Tile>), Refusal> {
    let (mut kept, mut lifted) = (tiles.to_vec(), Vec::new());
    loop {
        let evidence = match floor.finish(&kept, TIME_LIMIT) {
            Err(Error::NoCover(proof)) if !kept.is_empty() => proof.evidence(&floor.less(&kept)?),
            outcome => return Ok((outcome?, lifted)),
        };
        let gap = |tile: &Tile| evidence.squares().iter().map(|&at| steps(at, tile.elbow())).min();
        let nearest = kept.iter().map(gap).min().flatten();
        // A tile that touches a square has its elbow one or two steps away.
        lifted.extend(kept.extract_if(.., |tile| gap(tile) <= nearest.max(Some(2))));
    }
}
