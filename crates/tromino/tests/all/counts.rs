//! Counting covers, listing them all, and drawing them at random.

use std::time::Duration;

use itertools::Itertools;
use queentile_tromino::*;

use crate::support::{assert_valid, board, rooms, trimmed};

fn texts(covers: impl Iterator<Item = Result<Cover, Error>>) -> Vec<String> {
    covers.map(|cover| cover.unwrap().to_string()).collect()
}

#[test]
fn a_rectangle_is_counted_and_its_count_gives_its_digits() {
    let count = |rows, cols| count_covers_within(&board(rows, cols, 0, 0), &Budget::new());
    assert_eq!(count(2, 201).unwrap().to_u64_digits(), [0, 8]);
    assert_eq!(count(2, 27).unwrap().to_bytes_le(), [0, 2]);
    assert_eq!(count(3, 3).unwrap().to_bytes_le(), [0]);
    assert!(matches!(count(3, 300_000), Err(Error::Shape(ShapeError::Area { .. }))));
}

#[test]
fn sizes_that_are_refused_at_once() {
    let region = |rows, cols| Region::try_from(Rectangle::new(rows, cols).unwrap()).unwrap();
    assert_eq!(count_covers(&region(21, 30), Duration::MAX), Err(Error::TooWide { width: 21 }));
    assert_eq!(
        count_covers(&region(20, 600), Duration::MAX),
        Err(Error::TooLong { width: 20, limit: 409 })
    );
    let draw = |rows, cols| {
        Cover::random(&region(rows, cols), 0, &Budget::new().work_limit(0)).unwrap_err()
    };
    assert!(matches!(draw(30, 21), Error::TooWideToDraw { width: 21, .. }));
    assert!(matches!(draw(20, 39), Error::TooLongToDraw { width: 20, limit: 38, .. }));
    assert!(matches!(draw(14, 3600), Error::TooLongToDraw { width: 14, limit: 3565, .. }));
}

#[test]
fn a_count_of_many_words() {
    let power = count_covers_within(&board(2, 600, 0, 0), &Budget::new()).unwrap();
    assert_eq!(power.to_string(), (num_bigint::BigUint::from(1u8) << 200u32).to_string());
}

#[test]
fn all_gives_as_many_covers_as_the_count_and_each_once() {
    let (mut rng, mut listed) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..400 {
        let (rows, cols, gaps) = (rng.u32(1..=7), rng.u32(1..=8), rng.u32(6..60));
        let region = trimmed(rows, cols, |_| rng.u32(..gaps) > 0);
        let count = count_covers(&region, Duration::MAX).unwrap().to_u128().unwrap() as usize;
        let all = match Cover::all(&region, &Budget::new()) {
            Err(Error::NoCover(_)) => Vec::new(),
            covers => covers.unwrap().map(Result::unwrap).collect_vec(),
        };
        let tiles =
            all.iter().map(|cover| cover.tiles().map(|(_, tile)| tile).collect_vec()).collect_vec();
        assert!(tiles.iter().all(|tiles| check_tiles(&region, tiles).is_ok()));
        assert_eq!((tiles.len(), tiles.iter().unique().count()), (count, count), "\n{region}");

        // A draw is one of the same covers, numbered in the same way.
        match Cover::random(&region, 1, &Budget::new()) {
            Err(Error::NoCover(_)) => assert_eq!(count, 0),
            draws => {
                assert!(texts(all.into_iter().map(Ok)).contains(&texts(draws.unwrap().take(1))[0]))
            }
        }
        listed += count;
    }
    assert!(listed > 5000, "{listed}");
}

#[test]
fn all_is_lazy_on_floors_too_large_to_count() {
    for region in [Region::try_from(board(64, 64, 5, 9)).unwrap(), rooms(40, &[41, 42], 1)] {
        let covers = Cover::all(&region, &Budget::new().work_limit(50_000_000)).unwrap();
        assert_eq!(texts(covers.take(200)).iter().unique().count(), 200);
    }
}

#[test]
fn listed_and_drawn_covers_keep_the_hole_and_the_reason() {
    let (board, budget) = (board(14, 17, 3, 11), Budget::new());
    let listed = Cover::all(&board, &budget).unwrap().take(2);
    for cover in
        listed.chain(Cover::random(&board, 3, &budget).unwrap().take(1)).map(Result::unwrap)
    {
        assert_eq!(cover.hole(), board.hole());
        assert_valid(&board, &cover);
    }
    let odd = Rectangle::new(3, 5).unwrap();
    assert_eq!(Cover::all(&odd, &budget).unwrap_err(), NoCover::ThreeByOdd(odd).into());
    assert_eq!(Cover::random(&odd, 0, &budget).unwrap_err(), NoCover::ThreeByOdd(odd).into());
    let shut = Cover::random(&rooms(4, &[4, 4], 1), 0, &budget);
    assert!(matches!(shut, Err(Error::NoCover(NoCover::Neck(_)))));
}

#[test]
fn draws_pass_a_chi_square_test() {
    const EACH: usize = 100;
    let two_parts =
        Region::from_fn(4, 13, |at| at.col() != 6 && (at.row() < 3 || at.col() < 6)).unwrap();
    // The bounds are passed once in a thousand times, at 87 and at 143 degrees of freedom.
    for (floor, covers, bound) in
        [(Region::try_from(board(4, 9, 0, 0)).unwrap(), 88, 133.5), (two_parts, 18 * 8, 201.0)]
    {
        let draws = texts(Cover::random(&floor, 2024, &Budget::new()).unwrap().take(covers * EACH));
        let seen = draws.iter().counts();
        let chi_square: f64 =
            seen.values().map(|&times| times.abs_diff(EACH).pow(2) as f64 / EACH as f64).sum();
        assert!(seen.len() == covers && chi_square < bound, "{} covers, {chi_square}", seen.len());
    }
}

#[test]
fn a_seed_repeats_its_draws() {
    let draws =
        |seed| texts(Cover::random(&board(8, 9, 0, 0), seed, &Budget::new()).unwrap().take(20));
    assert_eq!(draws(1), draws(1));
    assert_ne!(draws(1), draws(2));
}
