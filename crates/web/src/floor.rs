//! The game of covering a floor: which tiles fit, and whether what is left has a cover.

use std::collections::HashSet;
use std::time::Duration;

use queentile_board::{Rectangle, Region, Square};
use queentile_render::{Attempt, Picture, front_end};
use queentile_tromino::{Cover, Error, Fault, NoCover, Tile, check_tiles, count_covers};
use serde::{Deserialize, Serialize};

use crate::wire::{Pair, Refusal, Reply, TIME_LIMIT, pair, reply, svg_reply};

/// The count is only extra information, so it gets little time.
const COUNT_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Laid {
    elbow: Pair,
    missing: u8,
}

impl From<Tile> for Laid {
    fn from(tile: Tile) -> Self {
        Self { elbow: pair(tile.elbow()), missing: tile.missing() }
    }
}

/// A floor, and the tiles laid on it so far.
#[derive(Deserialize)]
pub struct CoverGame {
    rows: u32,
    cols: u32,
    holes: Vec<Pair>,
    tiles: Vec<Laid>,
}

impl CoverGame {
    /// The floor without its holes or the squares of `tiles`.
    fn less(&self, tiles: &[Tile]) -> Result<Region, Refusal> {
        let whole = Rectangle::new(self.rows, self.cols)?;
        let mut taken: HashSet<Square> = tiles.iter().flat_map(|tile| tile.squares()).collect();
        for &hole in &self.holes {
            taken.extend(whole.with_hole(hole)?.hole());
        }
        Ok(Region::from_fn(self.rows, self.cols, |square| !taken.contains(&square))?)
    }

    /// The tiles, if they all fit.
    fn tiles(&self) -> Result<Vec<Tile>, Refusal> {
        const OFF: &str = "a tile cannot hang over the edge of the floor";
        let tile = |laid: &Laid| Tile::from_elbow(laid.elbow.into(), laid.missing).ok_or(OFF);
        let tiles = self.tiles.iter().map(tile).collect::<Result<Vec<_>, _>>()?;
        match check_tiles(&self.less(&[])?, &tiles) {
            Ok(()) | Err(Fault::Uncovered(_)) => Ok(tiles),
            Err(Fault::Covered { at, .. }) if self.holes.contains(&pair(at)) => {
                Err(format!("a tile cannot cover the hole at {at}").into())
            }
            Err(Fault::Covered { .. }) => Err(OFF.into()),
            Err(Fault::Overlap { at, .. }) => Err(format!("a tile already covers {at}").into()),
            Err(fault) => Err(fault.into()),
        }
    }

    /// The floor as a rectangle, unless it has more than one hole.
    fn rectangle(&self) -> Option<Rectangle> {
        let whole = Rectangle::new(self.rows, self.cols).ok()?;
        match self.holes[..] {
            [] => Some(whole),
            [hole] => whole.with_hole(hole).ok(),
            _ => None,
        }
    }

    /// A cover of what `tiles` leave, or the proof that there is none.
    fn finish(&self, tiles: &[Tile]) -> Result<Result<Vec<Laid>, NoCover>, Refusal> {
        // For an empty rectangle, a formula gives the classic cover, or a simpler reason.
        let cover = match self.rectangle().filter(|_| tiles.is_empty()) {
            Some(rectangle) => Cover::of_rectangle(rectangle).map_err(Error::from),
            None => Cover::of_region(&self.less(tiles)?, TIME_LIMIT),
        };
        match cover {
            Ok(cover) => Ok(Ok(cover.whole().tiles().map(|(_, tile)| tile.into()).collect())),
            Err(Error::NoCover(proof)) => Ok(Err(proof)),
            Err(error) => Err(error.into()),
        }
    }
}

/// How many squares are not yet covered. A tile that does not fit is refused.
pub fn fit(floor: CoverGame) -> Reply {
    reply(&floor.less(&floor.tiles()?)?.squares().count())
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outlook {
    Cover {
        rest: Vec<Laid>,
    },
    /// The fields after the reason are those of its `Evidence`.
    NoCover {
        reason: String,
        forced: Vec<Laid>,
        squares: Vec<Pair>,
        rooms: Vec<Pair>,
    },
}

pub fn cover(floor: CoverGame) -> Reply {
    let tiles = floor.tiles()?;
    reply(&match floor.finish(&tiles)? {
        Ok(rest) => Outlook::Cover { rest },
        Err(proof) => {
            let evidence = proof.evidence(&floor.less(&tiles)?);
            let pairs = |squares: &[Square]| squares.iter().copied().map(pair).collect();
            let subject = if tiles.is_empty() { "this floor" } else { "what is left" };
            let reason = proof.to_string().replacen("the region", subject, 1);
            Outlook::NoCover {
                reason: Refusal::from(reason).into_sentence(),
                forced: evidence.forced().iter().copied().map(Laid::from).collect(),
                squares: pairs(evidence.squares()),
                rooms: pairs(&evidence.rooms().concat()),
            }
        }
    })
}

#[derive(Serialize)]
struct Rescue {
    /// How many of the first tiles can stay.
    kept: usize,
    rest: Vec<Laid>,
}

/// A cover that takes back as few of the last tiles as it can; null if the bare floor has none.
pub fn rescue(floor: CoverGame) -> Reply {
    let tiles = floor.tiles()?;
    for kept in (0..=tiles.len()).rev() {
        if let Ok(rest) = floor.finish(&tiles[..kept])? {
            return reply(&Rescue { kept, rest });
        }
    }
    reply(&())
}

/// The number of covers of what is left, in digits; null if that is too much to count.
pub fn count(floor: CoverGame) -> Reply {
    let count = count_covers(&floor.less(&floor.tiles()?)?, COUNT_LIMIT);
    reply(&count.ok().map(|count| count.to_string()))
}

/// The data for the page that shows the recursion. It uses the largest square of side 2^k that fits
/// in this floor.
pub fn recursion(floor: CoverGame) -> Reply {
    let side = 1 << floor.rows.min(floor.cols).max(2).ilog2();
    let hole = floor.holes.iter().find(|&&(row, col)| row.max(col) < side);
    let board = Rectangle::new(side, side)?.with_hole(hole.copied().unwrap_or((0, 0)))?;
    Ok(front_end::data(Picture::cover(Cover::of_rectangle(board)?.whole())))
}

pub fn picture(floor: CoverGame) -> Reply {
    let (region, tiles) = (floor.less(&[])?, floor.tiles()?);
    let mut labels = vec![vec![None; floor.cols as usize]; floor.rows as usize];
    for (number, tile) in (1..).zip(tiles) {
        for at in tile.squares() {
            labels[at.row() as usize][at.col() as usize] = Some(u32::to_string(&number));
        }
    }
    svg_reply(Picture::attempt(&Attempt::new(&region, labels)).title("A floor and its tiles"))
}
