//! Regions that a person might draw, on one thread, beside a general solver.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use queentile_tromino::{Cover, Error, Region, Square, Tile};

use super::Bench;
use super::race::timed;
use super::searches::{TOTAL, rows};

const SIDE: u32 = 488;

/// The squares for which `inside` holds, less the first one or two if that leaves a multiple of 3.
fn floor(side: u32, inside: impl FnMut(Square) -> bool) -> Result<Region> {
    let whole = Region::from_fn(side, side, inside)?;
    let extra: Vec<Square> = whole.squares().take(whole.squares().count() % 3).collect();
    Ok(Region::from_fn(side, side, |at| whole.contains(at) && !extra.contains(&at))?)
}

/// The squares under tiles that are dropped at random, until hardly any more fit.
fn dropped_tiles() -> Result<Region> {
    let (mut rng, mut covered) = (fastrand::Rng::with_seed(1), HashSet::new());
    for _ in 0..20 * SIDE * SIDE {
        let elbow = Square::new(rng.u32(1..SIDE - 1), rng.u32(1..SIDE - 1));
        let squares = Tile::from_elbow(elbow, rng.u8(..4)).map(Tile::squares);
        let is_free = |squares: &[Square; 3]| squares.iter().all(|at| !covered.contains(at));
        if let Some(squares) = squares.filter(is_free) {
            covered.extend(squares);
        }
    }
    floor(SIDE, |at| covered.contains(&at))
}

/// Corridors three wide between `cells`×`cells` crossings, dug by a random walk that backs out of dead
/// ends. Then `loops` more walls are opened.
fn maze(cells: u32, loops: u32) -> Result<Region> {
    // In this plan, a crossing has two even coordinates, and the wall between two has one that is odd.
    let (mut rng, last) = (fastrand::Rng::with_seed(1), 2 * (cells - 1));
    let (mut dug, mut path) = (HashSet::from([(0, 0)]), vec![(0u32, 0u32)]);
    while let Some(&(row, col)) = path.last() {
        let (above, left) = (row.saturating_sub(2), col.saturating_sub(2));
        let mut ways = vec![(above, col), (row, left), (row + 2, col), (row, col + 2)];
        ways.retain(|next| next.0.max(next.1) <= last && !dug.contains(next));
        if let Some(next) = rng.choice(ways) {
            dug.extend([next, ((row + next.0) / 2, (col + next.1) / 2)]);
            path.push(next);
        } else {
            path.pop();
        }
    }
    dug.extend((0..loops).map(|_| (2 * rng.u32(..cells), 2 * rng.u32(..cells - 1) + 1)));
    let in_plan = |line: u32| line / 4 * 2 + line % 4 / 3;
    floor(4 * cells - 1, |at| dug.contains(&(in_plan(at.row()), in_plan(at.col()))))
}

/// `peer` reads a grid of `.` and `#`, and prints yes, no or unknown, and then its seconds.
pub fn run(bench: &Bench<'_>, peer: Option<&str>) -> Result<()> {
    let from_centre = |line: u32| line.abs_diff(SIDE / 2).pow(2);
    let is_in_disc = |at: Square| from_centre(at.row()) + from_centre(at.col()) < from_centre(1);
    let is_pillar = |at: Square| at.row() % 7 == 3 && (at.row() + at.col()) % 11 == 5;
    let rooms = |height: u32, wall: u32, width: u32| {
        Region::from_fn(height, width, |at| at.col() != wall || at.row() == height / 2)
    };
    for (name, region, verdict) in [
        ("A disc", floor(SIDE, is_in_disc)?, "yes"),
        (
            "An L-shaped floor",
            floor(SIDE, |at| at.row() >= SIDE / 2 || at.col() < SIDE / 2)?,
            "yes",
        ),
        ("A floor with pillars", floor(SIDE, |at| !is_pillar(at))?, "yes"),
        ("A floor of dropped tiles", dropped_tiles()?, "yes"),
        ("Two rooms with no cover", rooms(10, 16, 27)?, "no"),
        ("Two rooms with no cover", rooms(136, 151, 279)?, "no"),
        ("A maze with no cover", maze(5, 0)?, "no"),
        ("A maze with no cover", maze(50, 0)?, "no"),
        ("A maze with no cover", maze(122, 0)?, "no"),
        ("A maze with loops", maze(122, 20)?, "yes"),
    ] {
        let (found, seconds) = timed(|| Cover::of_region(&region, Duration::MAX));
        let is_right =
            if verdict == "no" { matches!(found, Err(Error::NoCover(_))) } else { found.is_ok() };
        ensure!(is_right, "{name}: our verdict is wrong");
        let arguments = "tile --time-limit 30 --region -";
        let trial = bench.trial(arguments, &region.to_string(), (verdict, seconds), peer)?;
        rows(&format!("{name}, {}×{}", region.rows(), region.cols()), &[trial], TOTAL);
    }
    Ok(())
}
