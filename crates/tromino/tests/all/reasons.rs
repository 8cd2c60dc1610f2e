//! A reason for no cover is checked from its evidence, as a person would check it.

use std::collections::BTreeSet;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use queentile_tromino::*;

use crate::support::{rooms, trimmed};

type Squares = BTreeSet<Square>;

fn reason(region: &Region) -> NoCover {
    match Cover::of_region_within(region, &Budget::new().work_limit(300_000_000)) {
        Err(Error::NoCover(reason)) => reason,
        other => panic!("{other:?} for\n{region}"),
    }
}

fn tiles_on(at: Square, bare: &Squares) -> Vec<Tile> {
    let near = |line: u32| line.saturating_sub(1)..=line + 1;
    iproduct!(near(at.row()), near(at.col()), 0..4)
        .filter_map(|(row, col, missing)| Tile::from_elbow(Square::new(row, col), missing))
        .filter(|tile| {
            tile.squares().contains(&at) && tile.squares().iter().all(|at| bare.contains(at))
        })
        .collect()
}

/// Whether some way to cover `wanted` leaves a multiple of 3 in every one of `rooms`.
fn can_cover(wanted: &[Square], rooms: &[Vec<Square>], bare: &mut Squares) -> bool {
    let Some(&at) = wanted.iter().find(|at| bare.contains(at)) else {
        return rooms
            .iter()
            .all(|room| room.iter().filter(|at| bare.contains(at)).count() % 3 == 0);
    };
    tiles_on(at, bare).into_iter().any(|tile| {
        tile.squares().iter().for_each(|at| assert!(bare.remove(at)));
        let is_possible = can_cover(wanted, rooms, bare);
        bare.extend(tile.squares());
        is_possible
    })
}

/// Whether the only bare squares beside `squares` are among them or in `neck`.
fn is_shut_in(squares: &[Square], neck: &[Square], bare: &Squares) -> bool {
    let beside = |at: &Square| {
        let (row, col) = (at.row(), at.col());
        [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
    };
    let is_inside = |at: &Square| squares.binary_search(at).is_ok() || neck.contains(at);
    squares.iter().all(|at| bare.contains(at))
        && squares
            .iter()
            .flat_map(beside)
            .map(Square::from)
            .all(|at| !bare.contains(&at) || is_inside(&at))
}

/// Checks the proof, and names its kind.
fn check(region: &Region, reason: &NoCover) -> &'static str {
    let evidence = reason.evidence(region);
    let mut bare: Squares = region.squares().collect();
    for &tile in evidence.forced() {
        assert!(tile.squares().iter().any(|&at| tiles_on(at, &bare) == [tile]));
        bare.retain(|at| !tile.squares().contains(at));
    }
    let (squares, rooms) = (evidence.squares(), evidence.rooms());
    assert!(!squares.is_empty() && squares.iter().all(|at| bare.contains(at)));
    if let NoCover::PartArea { squares: area, .. } = *reason {
        assert!(is_shut_in(squares, &[], &bare) && squares.len() as u64 == area && area % 3 != 0);
        return "area";
    }
    assert!(rooms.iter().all(|room| is_shut_in(room, squares, &bare)), "{reason}\n{region}");
    assert!(!can_cover(squares, rooms, &mut bare), "{reason}\n{region}");
    match (reason, rooms.len()) {
        (NoCover::Stranded(_), _) => "stranded",
        (NoCover::Neck(_), 0) => "crowded",
        (NoCover::Neck(_), 1) => "one room",
        (NoCover::Neck(_), _) => "several rooms",
        _ => "searched",
    }
}

#[test]
fn every_reason_for_a_small_region_holds() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(13), Vec::new());
    for _ in 0..2000 {
        let (rows, cols, gaps) = (rng.u32(3..=10), rng.u32(3..=10), rng.u32(5..20));
        let region = trimmed(rows, cols, |_| rng.u32(..gaps) > 0);
        let count = count_covers(&region, Duration::MAX).unwrap();
        match Cover::of_region(&region, Duration::MAX) {
            Ok(_) => assert_ne!(count.to_u128(), Some(0)),
            Err(Error::NoCover(reason)) => kinds.push(check(&region, &reason)),
            Err(error) => panic!("{error}"),
        }
    }
    let kinds = kinds.into_iter().counts();
    for kind in ["area", "stranded", "crowded", "one room", "several rooms"] {
        assert!(kinds[kind] >= 3, "{kinds:?}");
    }
    assert!(kinds.get("searched").is_none_or(|&bare_verdicts| bare_verdicts < 25), "{kinds:?}");
}

#[test]
fn two_rooms_are_refuted_at_their_door() {
    let region = rooms(10, &[16, 10], 1);
    let sentence = |door, first| {
        format!(
            "the region has no cover: once any forced tiles are placed, the room at {first} has an area of 160, and covering the square {door} beside it leaves 158 or 160, which is not a multiple of 3"
        )
    };
    assert_eq!(reason(&region).to_string(), sentence("5,16", "0,0"));
    let from_one = |at: Square| Square::new(at.row() + 1, at.col() + 1);
    assert_eq!(reason(&region).map_squares(from_one).to_string(), sentence("6,17", "1,1"));
    for region in [region, rooms(100, &[100, 121], 1), rooms(40, &[41, 40, 40], 1)] {
        let reason = reason(&region);
        assert_eq!(
            (check(&region, &reason), reason.evidence(&region).squares().len()),
            ("one room", 1)
        );
    }
}

/// No door alone is at fault, since odd squares can go round the ring either way.
#[test]
fn a_ring_of_rooms_is_refuted_by_several_doors() {
    let doors = [(5, 20), (30, 20), (20, 5), (20, 30)];
    let mut refuted = 0;
    for (rows, cols) in iproduct!(39..42, 39..42) {
        let is_inside =
            |at: Square| at.row() != 20 && at.col() != 20 || doors.contains(&(at.row(), at.col()));
        let region = trimmed(rows, cols, is_inside);
        if Cover::of_region(&region, Duration::MAX).is_err() {
            assert_eq!(check(&region, &reason(&region)), "several rooms");
            refuted += 1;
        }
    }
    assert!((1..9).contains(&refuted));
}

/// The corridor is two wide, so there is no door to find beforehand.
#[test]
fn a_neck_is_found_where_the_sweep_is_stuck() {
    let is_bend = |at: Square| if at.row() % 6 == 2 { at.col() >= 58 } else { at.col() < 2 };
    let snake = Region::from_fn(29, 60, |at| at.row() % 3 < 2 || is_bend(at)).unwrap();
    let reason = reason(&snake);
    assert!(matches!(&reason, NoCover::Neck(neck) if neck.squares().len() <= 12), "{reason}");
    check(&snake, &reason);
}

#[test]
fn squares_in_a_list_can_be_told_apart() {
    let floor = Region::from_fn(5, 5, |at| at != Square::new(2, 1)).unwrap();
    let reason = Cover::of_region(&floor, Duration::MAX).unwrap_err().to_string();
    assert!(reason.ends_with("cannot cover all of the squares 0,0; 2,0 and 4,0"), "{reason}");
}

#[test]
fn a_reason_names_every_door_along_a_wall() {
    // Eight rows of eight rooms, each 11×11, with a door in every wall between two.
    let is_floor = |at: Square| {
        let (row, col) = (at.row() % 12, at.col() % 12);
        (row != 11 || col == 4) && (col != 11 || row == 3)
    };
    let without = [Square::new(0, 0), Square::new(40, 40)];
    let floor = Region::from_fn(95, 95, |at| is_floor(at) && !without.contains(&at)).unwrap();
    let Err(Error::NoCover(reason)) = Cover::of_region(&floor, Duration::MAX) else { panic!() };
    let (sentence, evidence) = (reason.to_string(), reason.evidence(&floor));
    assert!(evidence.squares().len() > 12, "{sentence}");
    assert!(evidence.squares().iter().all(|at| sentence.contains(&format!(" {at}"))), "{sentence}");
}
