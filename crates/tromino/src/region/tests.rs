//! Each method by itself, against the plain scan and the count.

use proptest::prelude::*;
use queentile_budget::{Budget, Spent};

use super::backtrack::Backtrack;
use super::sat::Formula;
use super::sweep::WINDOWS;
use super::*;
use crate::{check_tiles, count_covers_within};

fn unlimited() -> Effort {
    Effort::new(Budget::new().start())
}

fn found<T>(decision: Result<Decision<T>, Spent>) -> Option<T> {
    match decision.unwrap() {
        Decision::Found(value) => Some(value),
        Decision::Impossible => None,
        Decision::Undecided => panic!("a search with no limit gave up"),
    }
}

/// The whole floor by the SAT solver, counting the rooms around the spots that `in_neck` picks.
fn by_sat(region: &Region, in_neck: impl FnMut(&usize) -> bool) -> Option<Vec<Tile>> {
    let mut site = Site::new(region);
    let floor = site.open_spots();
    let neck: Vec<usize> = floor.iter().copied().filter(in_neck).collect();
    let pieces = found(necks::plan(&site, &neck, &floor, &[], u64::MAX, &unlimited()))?;
    site.lay_where_bare(&pieces);
    Some(site.tiles())
}

fn by_necks(region: &Region) -> Option<Vec<Tile>> {
    let mut site = Site::new(region);
    matches!(necks::search(&mut site, &[], &unlimited()).unwrap(), Outcome::Covered)
        .then(|| site.tiles())
}

fn by_cuts(region: &Region) -> Option<Vec<Tile>> {
    let mut site = Site::new(region);
    found(cuts::cover(&mut site, u64::MAX, &unlimited())).map(|()| site.tiles())
}

proptest! {
    #![proptest_config(::tests::seeded(1000))]

    #[test]
    fn every_method_agrees_with_the_plain_scan(rows in 1u32..10, cols in 1u32..10, gaps in 4u32..40, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let whole = Region::from_fn(rows, cols, |_| rng.u32(..gaps) > 0).unwrap();
        let kept: Vec<Square> = whole.squares().skip(whole.squares().count() % 3).collect();
        let region = Region::from_fn(rows, cols, |at| kept.contains(&at)).unwrap();
        let plain = found(scan::cover(&region, u64::MAX, &unlimited()));
        prop_assert_eq!(count_covers_within(&region, &Budget::new()).unwrap().to_u128() != Some(0), plain.is_some());

        let mut site = Site::new(&region);
        let backtracked = found(Backtrack::new(site.open_spots()).next(&mut site, u64::MAX, &unlimited())).map(|()| site.tiles());
        let counted = by_sat(&region, |_| rng.u32(..3) == 0);
        for tiles in [backtracked, by_sat(&region, |_| false), counted, by_necks(&region), by_cuts(&region), cover(&region, &unlimited()).ok(), plain.clone()] {
            prop_assert_eq!(tiles.map(|tiles| check_tiles(&region, &tiles)), plain.as_ref().map(|_| Ok(())));
        }
    }
}

/// Rooms of 10×16 and 10×10, with a door, which the solver alone takes for ever to refute.
fn shut_rooms() -> Region {
    Region::from_fn(10, 27, |at| at.col() != 16 || at.row() == 5).unwrap()
}

#[test]
fn the_sat_solver_spends_from_the_budget_as_it_searches() {
    let site = Site::new(&shut_rooms());
    let solve = |work, steps| {
        let effort = Effort::new(Budget::new().work_limit(work).start());
        let formula = Formula::new(&site, &site.open_spots(), &[], &effort).unwrap();
        formula.solve(steps)
    };
    assert_eq!(solve(2_000_000, u64::MAX), Err(Spent::WorkLimit));
    assert_eq!(solve(u64::MAX, 1_000_000), Ok(Decision::Undecided));
}

#[test]
fn counting_the_rooms_refutes_what_the_sat_solver_cannot() {
    let site = Site::new(&shut_rooms());
    let floor = site.open_spots();
    let door = doors::find(&site);
    assert_eq!(door.len(), 1);
    assert_eq!(
        necks::plan(&site, &door, &floor, &[], 1_000_000, &unlimited()),
        Ok(Decision::Impossible)
    );
}

/// Two long rooms with a door at each end, too far apart for one window. The sweep alone may send
/// odd squares to a door that cannot take them.
#[test]
fn floors_on_which_the_sweep_is_stuck_are_still_covered() {
    let mut rescued = 0;
    for pillar_rows in [[2, 2], [2, 10], [10, 10]] {
        for middle in [2, 10] {
            let pillars =
                [(pillar_rows[0], 20), (pillar_rows[1], 1180), (middle, 600), (2, 700), (10, 500)];
            let is_wall = |at: Square| at.row() == 6 && at.col() != 5 && at.col() != 1194;
            let is_inside = |at: Square| !is_wall(at) && !pillars.contains(&(at.row(), at.col()));
            let region = Region::from_fn(13, 1200, is_inside).unwrap();
            assert_eq!(check_tiles(&region, &by_necks(&region).unwrap()), Ok(()));
            rescued +=
                sweep::sweep(&mut Site::new(&region), WINDOWS, 1, &unlimited()).unwrap().len();
        }
    }
    assert!(rescued > 0);
}

#[test]
fn the_cuts_give_up_on_an_open_floor() {
    let (mut site, effort) = (Site::new(&Region::from_fn(60, 60, |_| true).unwrap()), unlimited());
    assert_eq!(cuts::thin_area(&site), None);
    assert_eq!(cuts::cover(&mut site, 10_000_000, &effort), Ok(Decision::Undecided));
    assert!(effort.done() < 10_000_000 && site.pieces().is_empty());
}
