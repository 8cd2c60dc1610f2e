//! The game of covering a floor: which tiles fit, and whether what is left has a cover.

use std::collections::HashSet;
use std::time::Duration;

use queentile_board::{Rectangle, Region, ShapeError, Square};
use queentile_render::{Picture, front_end};
use queentile_tromino::{Cover, Error, Evidence, Fault, NoCover, Tile, check_tiles, count_covers};
use serde::{Deserialize, Serialize};

use crate::wire::{Pair, Refusal, Reply, TIME_LIMIT, pair, reply};

/// The time for a search that gives only extra information.
const EXTRA_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Laid {
    elbow: Pair,
    missing: u8,
}

impl Laid {
    /// `None` if it hangs over the top or the left edge.
    fn tile(self) -> Option<Tile> {
        Tile::from_elbow(self.elbow.into(), self.missing)
    }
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
    pub fn less(&self, tiles: &[Tile]) -> Result<Region, ShapeError> {
        let whole = Rectangle::new(self.rows, self.cols)?;
        let mut taken: HashSet<Square> = tiles.iter().flat_map(|tile| tile.squares()).collect();
        for &hole in &self.holes {
            taken.extend(whole.with_hole(hole)?.hole());
        }
        Region::from_fn(self.rows, self.cols, |square| !taken.contains(&square))
    }

    /// The tiles, if they all fit.
    pub fn tiles(&self) -> Result<Vec<Tile>, Refusal> {
        const OFF: &str = "a tile cannot hang over the edge of the floor";
        let tiles: Vec<Tile> =
            self.tiles.iter().map(|laid| laid.tile()).collect::<Option<_>>().ok_or(OFF)?;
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

    /// The reason, if the area is not a multiple of 3. No tile changes that, and no square is at fault.
    fn wrong_area(&self) -> Result<Option<String>, ShapeError> {
        let area = self.less(&[])?.squares().count();
        Ok((area % 3 != 0).then(|| match self.rectangle().map(Cover::of_rectangle) {
            Some(Err(with_advice)) => with_advice.to_string(),
            _ => format!("this floor has no cover: its area, {area}, is not a multiple of 3"),
        }))
    }

    /// A cover of what `tiles` leave.
    pub fn finish(&self, tiles: &[Tile], limit: Duration) -> Result<Vec<Tile>, Error> {
        // For an empty rectangle, a formula gives the classic cover, or a simpler reason.
        let cover = match self.rectangle().filter(|_| tiles.is_empty()) {
            Some(rectangle) => Cover::of_rectangle(rectangle)?,
            None => Cover::of_region(&self.less(tiles)?, limit)?,
        };
        Ok(cover.whole().tiles().map(|(_, tile)| tile).collect())
    }
}

/// Refuses a hole or a tile that does not fit.
pub fn fit(floor: CoverGame) -> Reply {
    floor.tiles().and_then(|_| reply(&()))
}

/// The steps along rows and columns from one square to another.
pub fn steps(from: Square, to: Square) -> u32 {
    from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
}

#[derive(Serialize)]
struct Resized {
    holes: Vec<Pair>,
    tiles: Vec<Laid>,
}

/// The holes and tiles for a floor whose size has just changed. The tiles that fit stay, and so do
/// the holes of a painted floor that are still on it.
pub fn resize(CoverGame { rows, cols, mut holes, tiles }: CoverGame) -> Reply {
    let is_on_floor = |(row, col): Pair| row < rows && col < cols;
    let mut tiles: Vec<Tile> = tiles.into_iter().filter_map(Laid::tile).collect();
    tiles.retain(|tile| tile.squares().into_iter().map(pair).all(is_on_floor));
    if holes.len() > 1 {
        holes.retain(|&hole| is_on_floor(hole));
    } else {
        let hole = lone_hole(Rectangle::new(rows, cols)?, holes.first().copied(), &tiles);
        holes = Vec::from_iter(hole.map(pair));
    }
    tiles.retain(|tile| tile.squares().iter().all(|&at| !holes.contains(&pair(at))));
    reply(&Resized { holes, tiles: tiles.into_iter().map(Laid::from).collect() })
}

/// No hole if `whole` has a cover. Otherwise the hole nearest to the `old` one that gives it a cover,
/// on a bare square if there is one.
fn lone_hole(whole: Rectangle, old: Option<Pair>, tiles: &[Tile]) -> Option<Square> {
    let (rows, cols) = (whole.rows(), whole.cols());
    let old = old.map(|(row, col)| Square::new(row.min(rows - 1), col.min(cols - 1)));
    let covered: HashSet<Square> = tiles.iter().flat_map(|tile| tile.squares()).collect();
    let squares = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
    let works = |board: Rectangle| Cover::of_rectangle(board).is_ok();
    let nearest =
        squares.filter(|&hole| whole.with_hole(hole).is_ok_and(works)).min_by_key(|hole| {
            (covered.contains(hole), steps(*hole, old.unwrap_or(Square::new(0, 0))))
        });
    nearest.or(old).filter(|_| !works(whole))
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
    if let Some(reason) = floor.wrong_area()? {
        let reason = Refusal::from(reason).into_sentence();
        return reply(&Outlook::NoCover { reason, forced: vec![], squares: vec![], rooms: vec![] });
    }
    reply(&match floor.finish(&tiles, TIME_LIMIT) {
        Ok(rest) => Outlook::Cover { rest: rest.into_iter().map(Laid::from).collect() },
        Err(Error::NoCover(proof)) => {
            let evidence = proof.evidence(&floor.less(&tiles)?);
            let pairs = |squares: &[Square]| squares.iter().copied().map(pair).collect();
            let subject = if tiles.is_empty() {
                "this floor"
            } else if let Err(Error::NoCover(_)) = floor.finish(&[], EXTRA_LIMIT) {
                "this floor never had a cover, so what is left"
            } else {
                "what is left"
            };
            let reason = in_colours(&proof, &evidence)
                .map_or_else(|| proof.to_string(), |why| format!("{subject} has no cover. {why}"));
            Outlook::NoCover {
                reason: Refusal::from(reason).into_sentence(),
                forced: evidence.forced().iter().copied().map(Laid::from).collect(),
                squares: pairs(evidence.squares()),
                rooms: pairs(&evidence.rooms().concat()),
            }
        }
        Err(error) => return Err(error.into()),
    })
}

/// The reason, in words that point at the squares which the page marks. A reason about a whole
/// rectangle marks none.
fn in_colours(proof: &NoCover, evidence: &Evidence) -> Option<String> {
    let first = evidence.squares().first()?;
    let place = format!("at row {}, column {}", first.row(), first.col());
    let red = match evidence.squares().len() {
        1 => format!("the red square {place}"),
        count => format!("the {count} red squares that start {place}"),
    };
    let fault = match proof {
        NoCover::Stranded(_) => format!("No tile fits on {red}"),
        NoCover::PartArea { squares, .. } => {
            format!("No tile can join {red} to the rest, and {squares} is not a multiple of 3")
        }
        _ if evidence.rooms().is_empty() => format!("Every way to cover {red} fails"),
        _ => format!(
            "However you cover {red}, an orange room is left with an area that is not a multiple of 3"
        ),
    };
    let forced = "Each grey tile must go where it is, since no other fits there. ";
    Some(if evidence.forced().is_empty() { fault } else { format!("{forced}{fault}") })
}

/// The number of covers of what is left, in digits; null if that is too much to count.
pub fn count(floor: CoverGame) -> Reply {
    let count = count_covers(&floor.less(&floor.tiles()?)?, EXTRA_LIMIT);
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
