//! Published counts, and every method against the plain one.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::Symmetry;
use queentile_queens::*;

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

fn solves(puzzle: &Puzzle, solution: &Solution) -> bool {
    let board = solution.to_board().unwrap();
    is_solution(solution.columns())
        && puzzle.given().queens().all(|queen| board.has_queen(queen))
        && !puzzle.forbidden().any(|square| board.has_queen(square))
}

fn confined(side: u32, is_open: impl Fn(u32, u32) -> bool) -> Puzzle {
    let barred = (0..side).cartesian_product(0..side).filter(|&(row, col)| !is_open(row, col));
    Puzzle::new(Board::empty(side).unwrap(), barred).unwrap()
}

/// Some of the queens of a solution that has no pattern.
fn kept(side: u32, free: usize, seed: u64) -> (Solution, Placement) {
    let three = [(0, side / 2 + seed as u32 % (side / 8)), (1, 9), (2, 20)];
    let planted =
        complete_placement(&Placement::new(side, three).unwrap(), &Budget::new()).unwrap();
    let mut queens = planted.queens().collect_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut queens);
    (planted, Placement::new(side, queens.split_off(free)).unwrap())
}

#[test]
fn prices_refute_bands_and_colours() {
    // Far too little work for a search.
    let budget = Budget::new().work_limit(30_000_000);
    for side in [24, 32, 47, 64] {
        let band = confined(side, |row, col| row.abs_diff(col) <= side * 7 / 16);
        let narrow = confined(side, |row, col| (row + col).abs_diff(side - 1) <= side * 2 / 5);
        for puzzle in [band, narrow, confined(side, |row, col| (row + col) % 2 == 0)] {
            assert_eq!(complete_within(&puzzle, &budget), Err(Error::NoSolution), "{puzzle}");
            assert_eq!(Counter::new().count_within(&puzzle, &budget).unwrap().exact(), Some(0));
            let mut list = Solutions::new(&puzzle).within(&budget);
            assert_eq!((list.next(), list.timed_out()), (None, false));
        }
    }
}

#[test]
fn blocks_of_given_queens_are_refuted_at_any_side() {
    let block = |side: u32, queens: u32, from: u32| {
        let moved = |at: Square| (from + at.row(), from + at.col());
        Placement::new(side, construct(queens).unwrap().queens().map(moved)).unwrap()
    };
    let budget = Budget::new().work_limit(40_000_000);
    for given in
        [block(80, 26, 0), block(100, 25, 37), block(200, 100, 0), block(1_000_000, 320_000, 0)]
    {
        assert_eq!(complete_placement(&given, &budget), Err(Error::NoSolution), "{}", given.side());
    }
    let corner = block(80, 26, 0);
    assert_eq!(Counter::new().count_placement(&corner, &budget).unwrap().exact(), Some(0));
    let mut list = Solutions::of_placement(&corner).unwrap().within(&budget);
    assert_eq!((list.next(), list.timed_out()), (None, false));

    // These leave so little room that prices get a turn before a solution is found.
    for given in [block(80, 21, 0), block(100, 20, 40)] {
        assert!(is_solution(complete_placement(&given, &Budget::new()).unwrap().columns()));
    }
}

#[test]
fn large_boards_keep_their_queens() {
    for (side, free) in [(101, 100), (101, 51), (1009, 505), (1009, 20), (20_011, 400), (70, 0)] {
        let (_, given) = kept(side, free, 1);
        let solution = complete_placement(&given, &Budget::new()).unwrap();
        assert!(is_solution(solution.columns()));
        assert!(
            given
                .queens()
                .iter()
                .all(|queen| solution.columns()[queen.row() as usize] == queen.col())
        );
    }
}

#[test]
fn a_pattern_is_continued_where_there_is_no_room_to_wander() {
    let line = (0..1009).map(|row| Square::new(row, (7 * row + 3) % 1009)).collect_vec();
    let built = construct(1010).unwrap().queens().collect_vec();
    for (queens, symmetry) in [line, built].iter().cartesian_product(Symmetry::all()) {
        let side = queens.len() as u32;
        let turned = queens.iter().map(|&queen| symmetry.apply(queen, side));
        let given = Placement::new(side, turned.clone().take(900)).unwrap();
        let solution = complete_placement(&given, &Budget::new().work_limit(1_000_000)).unwrap();
        assert!(solution.queens().eq(turned.sorted()));
    }
}

#[test]
fn large_boards_without_an_answer() {
    let budget = Budget::new();
    let attacked = Placement::new(100, [(3, 7), (50, 60), (90, 20)]).unwrap();
    let pair = [Square::new(50, 60), Square::new(90, 20)];
    assert_eq!(complete_placement(&attacked, &budget), Err(Error::Attack { pair, side: 100 }));
    let (_, roomy) = kept(100, 65, 0);
    let refusal = Some(Error::TooManyFreeRows { rows: 65 });
    assert_eq!(Counter::new().count_placement(&roomy, &budget).err(), refusal);
    assert_eq!(Solutions::of_placement(&roomy).err(), refusal);
}

#[test]
fn every_search_reports_and_stops() {
    let (stop, reports) = (Stop::new(), Arc::new(Mutex::new(Vec::new())));
    let (signal, seen) = (stop.clone(), Arc::clone(&reports));
    let budget = Budget::new().stop_signal(&stop).on_progress(move |so_far| {
        seen.lock().unwrap().push(so_far);
        signal.set();
    });
    let vast = Puzzle::empty(30).unwrap();
    assert_eq!(Counter::new().count_within(&vast, &budget).unwrap().exact(), None);
    assert!(matches!(reports.lock().unwrap()[0].parts(), Some((0, 1_000_000..))));
    assert!(Solutions::new(&vast).within(&budget).next().is_none());
    let one = Placement::new(500, [(0, 0), (1, 9), (2, 20)]).unwrap();
    assert_eq!(complete_placement(&one, &budget), Err(Error::Stopped));
    assert_eq!(complete_placement(&one, &Budget::new().work_limit(9)), Err(Error::WorkLimit));
    let colour = confined(40, |row, col| (row + col) % 2 == 0);
    assert_eq!(complete_within(&colour, &budget), Err(Error::Stopped));

    let tasks = Mutex::new(Vec::new());
    let record = |done, total| tasks.lock().unwrap().push((done, total));
    Counter::new().count_with_progress(&Puzzle::empty(8).unwrap(), record).unwrap();
    let tasks = tasks.into_inner().unwrap().into_iter().sorted().collect_vec();
    let total = tasks.len() as u64;
    assert!(total > 1 && tasks.into_iter().eq((1..=total).map(|done| (done, total))));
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
        prop_assert!(all.iter().all(|solution| solves(&puzzle, solution)));
        prop_assert_eq!(&all, &list_plain(&puzzle));
        prop_assert_eq!(all.len(), Steps::new(&puzzle).filter(|&step| step == Step::Solved).count());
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
    fn a_placement_equals_its_puzzle(side in 1u32..=11, given in 0..4usize, symmetric: bool, seed: u64) {
        let mut queens = tests::scatter(side, side, seed).into_iter().take(given).collect_vec();
        if symmetric {
            queens = queens.iter().flat_map(|&(r, c)| [(r, c), (side - 1 - r, side - 1 - c)]).unique().collect();
        }
        let puzzle = Puzzle::new(Board::new(side, queens.clone()).unwrap(), [] as [Square; 0]).unwrap();
        let (given, budget) = (Placement::new(side, queens).unwrap(), Budget::new());
        if puzzle.given().attacking_pairs().next().is_some() {
            let is_attack = matches!(complete_placement(&given, &budget), Err(Error::Attack { pair: [a, b], .. }) if a.attacks(b));
            prop_assert!(is_attack);
            return Ok(());
        }
        for distinct in [false, true] {
            let all = Solutions::new(&puzzle).distinct(distinct).collect_vec();
            prop_assert_eq!(&Solutions::of_placement(&given).unwrap().distinct(distinct).collect_vec(), &all);
            let count = Counter::new().distinct(distinct).count_placement(&given, &budget).unwrap();
            prop_assert_eq!(count.exact(), Some(all.len() as u128));
            prop_assert_eq!(complete_placement(&given, &budget).is_ok_and(|s| solves(&puzzle, &s)), !all.is_empty());
        }
    }

    #[test]
    fn what_is_left_of_a_large_board_is_searched_completely(side in 65u32..400, free in 1..17usize, seed: u64) {
        let (planted, given) = kept(side, free, seed);
        let all = Solutions::of_placement(&given).unwrap().collect_vec();
        prop_assert!(all.contains(&planted) && all.is_sorted() && all.iter().all(|s| is_solution(s.columns())));
        let share = |i| Counter::new().shard(i, 2).count_placement(&given, &Budget::new()).unwrap().exact();
        prop_assert_eq!((1..=2).map(share).sum::<Option<u128>>(), Some(all.len() as u128));
    }

    #[test]
    fn part_of_a_large_solution_is_never_refuted(side in 70u32..200, is_formula: bool, seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let solution = if is_formula { construct(side).unwrap() } else { kept(side, 0, seed).0 };
        let (free, first) = (rng.u32(65..side), rng.u32(..side));
        let given = solution.queens().filter(|queen| (queen.row() + first) % side >= free);
        let found = complete_placement(&Placement::new(side, given).unwrap(), &Budget::new().work_limit(5_000_000));
        prop_assert!(matches!(found, Ok(_) | Err(Error::WorkLimit)), "{found:?}");
    }

    #[test]
    fn a_planted_solution_is_never_refuted(side in 14u32..=22, open in 5u32..25, given in 0..3usize, seed: u64) {
        let planted = complete(&confined(side, |row, col| (row * col) % 11 != seed as u32 % 10 + 1), Duration::MAX).unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        let squares = (0..side).cartesian_product(0..side);
        let barred = squares.filter(|&(row, col)| planted.columns()[row as usize] != col && rng.u32(..100) >= open);
        let puzzle = Puzzle::new(Board::new(side, planted.queens().step_by(5).take(given)).unwrap(), barred).unwrap();
        prop_assert!(solves(&puzzle, &complete(&puzzle, Duration::MAX).unwrap()));
        prop_assert_eq!(count(Counter::new(), &puzzle), count_plain(&puzzle));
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

#[test]
fn a_list_that_is_proven_empty_stays_so_however_often_it_is_asked() {
    // The first two rows have only squares that attack each other.
    let rows = [".".to_owned() + &"*".repeat(15), "*.".to_owned() + &"*".repeat(14)];
    let grid = rows.join("/") + &format!("/{}", ".".repeat(16)).repeat(14);
    let budget = Budget::new().work_limit(100_000);
    let mut solutions = Solutions::new(&grid.parse().unwrap()).within(&budget);
    assert!((0..100).all(|_| solutions.next().is_none()));
    assert!(!solutions.timed_out());
}
