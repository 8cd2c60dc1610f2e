//! Published counts, and every method against the plain one.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::{Board, Puzzle, Square, Symmetry};
use queentile_queens::{Counter, Error, Solutions, complete, construct, count_plain};

/// OEIS A000170 and A002562, from side 1.
const ALL: [u128; 14] = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596];
const DISTINCT: [u128; 14] = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752];

fn count(counter: Counter, puzzle: &Puzzle) -> u128 {
    counter.count(puzzle).unwrap().exact().unwrap()
}

fn is_solution(columns: &[u32]) -> bool {
    let lines =
        |slope: i64| columns.iter().zip(0..).map(move |(&col, row)| i64::from(col) + slope * row);
    columns.iter().all(|&col| (col as usize) < columns.len())
        && (-1..=1).all(|slope| lines(slope).all_unique())
}

#[test]
fn published_counts() {
    for (side, (all, distinct)) in (1..).zip(ALL.into_iter().zip(DISTINCT)) {
        let puzzle = Puzzle::empty(side).unwrap();
        for (is_distinct, expected) in [(false, all), (true, distinct)] {
            let counter = Counter::new().distinct(is_distinct);
            assert_eq!(count(counter, &puzzle), expected, "side {side}");
            assert_eq!(
                (1..=7).map(|i| count(counter.shard(i, 7), &puzzle)).sum::<u128>(),
                expected
            );
            if side <= 11 {
                assert_eq!(Solutions::new(&puzzle).distinct(is_distinct).count() as u128, expected);
            }
        }
    }
}

#[test]
fn constructions_are_solutions() {
    for side in (1..400).filter(|side| !(2..=3).contains(side)) {
        let solution = construct(side).unwrap();
        assert!(
            solution.columns().len() == side as usize && is_solution(solution.columns()),
            "{side}"
        );
    }
    assert_eq!(construct(3), Err(Error::NoSolution));
    assert!(matches!(construct(0), Err(Error::Side { .. })));
}

#[test]
fn a_long_list_starts_with_the_first_solution() {
    let first = Solutions::new(&Puzzle::empty(20).unwrap()).next().unwrap();
    assert_eq!(first.to_string(), "0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10");
}

#[test]
fn attacks_and_pigeonholes_are_proofs() {
    let attacked = complete(&"q..q/..../..../....".parse().unwrap(), Duration::MAX).unwrap_err();
    assert_eq!(attacked.to_string(), "the given queens on a4 and d4 attack each other");
    let squeezed = (0..30).cartesian_product(29..64);
    let puzzle = Puzzle::new(Board::new::<Square>(64, []).unwrap(), squeezed).unwrap();
    assert_eq!(complete(&puzzle, Duration::MAX), Err(Error::NoSolution));
    assert_eq!((count(Counter::new(), &puzzle), Solutions::new(&puzzle).count()), (0, 0));
}

#[test]
fn a_time_limit_gives_a_bound_and_no_answer() {
    let puzzle = Puzzle::empty(24).unwrap();
    let cut = Counter::new().time_limit(Duration::ZERO).count(&puzzle).unwrap();
    assert_eq!((cut.exact(), cut.lower_bound()), (None, 0));
    let mut list = Solutions::new(&puzzle).time_limit(Duration::ZERO);
    assert_eq!((list.next(), list.timed_out()), (None, true));
    assert_eq!(Counter::new().shard(0, 4).count(&puzzle), Err(Error::Shard { index: 0, of: 4 }));
}

proptest! {
    #![proptest_config(tests::seeded(150))]

    #[test]
    fn small_puzzles_agree(side in 1u32..=10, given in 0..3usize, mirrored: bool, seed: u64) {
        let squares = tests::scatter(side, side, seed);
        let (given, barred) = squares.split_at(if mirrored { 0 } else { given.min(squares.len()) });
        let images = barred.iter().filter(|_| mirrored).map(|&(row, col)| (side - 1 - row, side - 1 - col));
        let barred = barred.iter().copied().chain(images).unique();
        let puzzle = Puzzle::new(Board::new(side, given.to_vec()).unwrap(), barred).unwrap();
        let all = Solutions::new(&puzzle).collect_vec();
        prop_assert!(all.is_sorted() && all.iter().all(|s| is_solution(s.columns())));
        prop_assert_eq!(all.len() as u128, count_plain(&puzzle));
        prop_assert_eq!(all.len() as u128, count(Counter::new(), &puzzle));
        prop_assert_eq!(complete(&puzzle, Duration::MAX).is_ok_and(|s| all.contains(&s)), !all.is_empty());

        let image = |squares: Vec<Square>, by: Symmetry| squares.into_iter().map(|s| by.apply(s, side)).sorted().collect_vec();
        let keeps = |by: &Symmetry| [puzzle.forbidden().collect_vec(), puzzle.given().queens().collect()]
            .into_iter().all(|squares| image(squares.clone(), *by) == squares);
        let class = |s: &queentile_queens::Solution| Symmetry::all().filter(keeps).map(|by| image(s.queens().collect(), by)).min();
        let classes: HashSet<_> = all.iter().map(class).collect();
        prop_assert_eq!(classes.len() as u128, count(Counter::new().distinct(true), &puzzle));
        prop_assert_eq!(classes.len(), Solutions::new(&puzzle).distinct(true).count());
    }

    #[test]
    fn large_puzzles_agree(side in 20u32..=64, seed: u64) {
        let planted = complete(&Puzzle::empty(side).unwrap(), Duration::MAX).unwrap();
        prop_assert!(is_solution(planted.columns()));
        let mut queens = planted.queens().collect_vec();
        fastrand::Rng::with_seed(seed).shuffle(&mut queens);
        let puzzle = Puzzle::new(Board::new(side, queens.split_off(13)).unwrap(), [] as [Square; 0]).unwrap();
        let all = Solutions::new(&puzzle).collect_vec();
        prop_assert!(all.contains(&planted));
        prop_assert_eq!(all.len() as u128, count_plain(&puzzle));
        prop_assert_eq!(all.len() as u128, (1..=2).map(|i| count(Counter::new().shard(i, 2), &puzzle)).sum::<u128>());
    }
}
