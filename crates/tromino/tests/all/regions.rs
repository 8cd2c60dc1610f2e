//! Regions that have a cover get one, with work in proportion to their area.

use std::time::Duration;

use proptest::prelude::*;
use queentile_tromino::*;

use crate::support::{assert_valid, dropped, maze, rooms, trimmed};

fn assert_covered(region: &Region, steps_per_square: u64) {
    let work = steps_per_square * u64::from(region.rows() * region.cols());
    assert_valid(
        region,
        &Cover::of_region_within(region, &Budget::new().work_limit(work)).unwrap(),
    );
}

proptest! {
    #![proptest_config(tests::seeded(200))]

    #[test]
    fn regions_of_dropped_tiles_are_covered(rows in 2u32..=40, cols in 2u32..=40, tries in 0u32..30_000, seed: u64) {
        let region = dropped(rows, cols, tries, seed);
        assert_valid(&region, &Cover::of_region(&region, Duration::MAX).unwrap());
    }
}

#[test]
fn open_floors_take_linear_work() {
    for side in [100, 300] {
        let from_centre = |at: u32| at.abs_diff(side / 2).pow(2);
        let disc = |at: Square| from_centre(at.row()) + from_centre(at.col()) < from_centre(1);
        let ell = |at: Square| at.row() > side / 2 || at.col() < side / 3;
        let pillars = |at: Square| at.row() % 7 != 3 || (at.col() + at.row()) % 11 != 5;
        assert_covered(&trimmed(side, side, disc), 50);
        assert_covered(&trimmed(side, side, ell), 50);
        assert_covered(&trimmed(side, side, pillars), 50);
    }
}

#[test]
fn a_large_ragged_floor_is_covered() {
    assert_covered(&dropped(200, 200, 600_000, 1), 2000);
}

#[test]
fn odd_squares_pass_through_doors() {
    assert_covered(&rooms(40, &[41, 42], 1), 500);
    assert_covered(&rooms(40, &[41, 41, 42], 1), 500);
    assert_covered(&rooms(40, &[40, 42], 2), 500);
    assert_covered(&rooms(40, &[41, 41], 2), 500);
}

/// How the corridor starts decides how it can end.
#[test]
fn a_long_corridor_takes_linear_work() {
    for cols in [6000, 6001] {
        assert_covered(&Region::from_fn(12, cols, |at| at.row() < 3 || at.col() < 3).unwrap(), 100);
    }
}

/// These mazes are narrow enough to count, and most are too wide for the scan.
#[test]
fn a_maze_has_a_cover_exactly_when_its_count_is_not_zero() {
    let mut covered = 0;
    for seed in 0..12 {
        let region = maze(4 + seed % 2, 4, 3 - seed % 4 / 3, seed % 3 * 4, seed.into());
        let count = count_covers(&region, Duration::MAX).unwrap().to_u128();
        match Cover::of_region(&region, Duration::MAX) {
            Ok(cover) => assert_valid(&region, &cover),
            Err(error) => assert_eq!(count, Some(0), "{error}\n{region}"),
        }
        covered += u32::from(count != Some(0));
    }
    assert!((2..11).contains(&covered), "{covered}");
}

#[test]
fn large_mazes_take_linear_work() {
    let (tree, budget) = (maze(50, 50, 3, 0, 1), Budget::new().work_limit(40_000_000));
    assert!(matches!(Cover::of_region_within(&tree, &budget), Err(Error::NoCover(_))));
    (0..4).for_each(|seed| assert_covered(&maze(50, 50, 3, 1, seed), 1500));
}
