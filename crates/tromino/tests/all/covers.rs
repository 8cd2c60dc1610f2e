//! Covers are valid, and every way to read one agrees.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use queentile_tromino::*;

use crate::support::{assert_valid, board, numbers, text};

/// The window's text, cells and tiles against one square at a time, and the standard formatter.
fn assert_consistent(window: Window<'_>) {
    let (cover, origin) = (window.cover(), window.origin());
    let squares = iproduct!(0..window.rows(), 0..window.cols())
        .map(|(r, c)| Square::new(origin.row() + r, origin.col() + c));
    let expected = squares.clone().map(|at| cover.cell(at).unwrap().number()).collect_vec();
    assert_eq!(numbers(window), expected);
    assert!(
        squares
            .zip(&expected)
            .all(|(at, &n)| n == 0 || cover.tile(n).unwrap().squares().contains(&at))
    );
    let rows = expected.chunks(window.cols() as usize).collect_vec();
    let width = cover.tile_count().to_string().len();
    let lines = |field: &dyn Fn(&u64) -> String, gap| {
        rows.iter().map(|row| row.iter().map(field).join(gap) + "\n").join("")
    };
    let tiles = expected.iter().filter(|&&n| n > 0).sorted().dedup();
    let tiles = tiles
        .map(|&n| format!("{n} {}\n", cover.tile(n).unwrap().squares().iter().format(" ")))
        .join("");
    for threads in [1, 3] {
        assert_eq!(text(window, Layout::Grid, threads), lines(&|n| format!("{n:width$}"), " "));
        assert_eq!(text(window, Layout::Classic, threads), lines(&|n| format!("{n:3} "), ""));
        assert_eq!(text(window, Layout::List, threads), format!("{rows:?}").replace(' ', ""));
        assert_eq!(text(window, Layout::Tiles, threads), tiles);
    }
}

proptest! {
    #![proptest_config(tests::seeded(200))]

    #[test]
    fn rectangles_are_covered(rows in 1u32..=200, cols in 1u32..=200, narrow: bool, at: [u32; 6]) {
        let board = board(if narrow { rows % 7 + 1 } else { rows }, cols, at[0], at[1]);
        if let Ok(cover) = Cover::of_rectangle(board) {
            assert_valid(&board, &cover);
            let origin = Square::new(at[2] % board.rows(), at[3] % cols);
            let (rows, cols) = (at[4] % (board.rows() - origin.row()) + 1, at[5] % (cols - origin.col()) + 1);
            assert_consistent(cover.window(origin, rows, cols).unwrap());
        } else {
            prop_assert!(board.area() % 3 == 2 || [1, 2, 3, 5].contains(&board.rows().min(cols)));
        }
    }

    #[test]
    fn classic_covers_equal_the_recursion(k in 0u32..=8, row: u32, col: u32) {
        let board = board(1 << k, 1 << k, row, col);
        let cover = Cover::of_rectangle(board).unwrap();
        prop_assert_eq!(Some(numbers(cover.whole())), classic_plain(board));
        prop_assert!(cover.whole().cells().all(|cell| cell.colour() < Some(3)));
        assert_valid(&board, &cover);
    }

    #[test]
    fn windows_of_vast_boards(k in 7u32..=31, less in 0u32..2, at: [u32; 4], near_hole: bool) {
        let side = (1 << k) - 3 * less;
        let cover = Cover::of_rectangle(board(side, side, at[0], at[1])).unwrap();
        let start = |i: usize| (at[if near_hole { i } else { i + 2 }] % side).saturating_sub(20).min(side - 50);
        assert_consistent(cover.window(Square::new(start(0), start(1)), 50, 50).unwrap());
    }

    #[test]
    fn one_changed_square_is_a_fault(side in 2u32..=20, at: [u32; 2], index: usize, number in 0u64..140) {
        let board = board(2 * side, 2 * side, at[0], at[1]);
        let mut numbers = numbers(Cover::of_rectangle(board).unwrap().whole());
        let index = index % numbers.len();
        let changed = std::mem::replace(&mut numbers[index], number) != number;
        prop_assert_eq!(check_numbers(&board, &numbers).is_err(), changed);
    }
}

#[test]
fn bands_join_up() {
    for (rows, cols) in [(512, 512), (40_000, 3), (2, 70_001), (400, 403)] {
        assert_consistent(Cover::of_rectangle(board(rows, cols, 1, 1)).unwrap().whole());
    }
}

#[test]
fn faults_name_the_tile_the_place_and_the_cause() {
    let board = Rectangle::new(2, 6).unwrap();
    for (numbers, fault) in [
        ([1, 1, 1, 3, 3, 4, 2, 2, 2, 3, 4, 4], "tile 1 at 0,0 is straight, not L-shaped"),
        ([1, 1, 2, 1, 1, 4, 1, 2, 2, 1, 4, 4], "number 1 is used at 0,0 and again at 0,3"),
        ([1, 1, 2, 3, 3, 1, 4, 2, 2, 3, 4, 4], "tile 1 is split: 0,0 and 0,5 are not joined"),
        ([1, 1, 2, 3, 3, 4, 1, 1, 2, 3, 4, 4], "tile 1 at 0,0 has an area of 4, not 3"),
        ([1, 1, 2, 3, 3, 4, 1, 2, 2, 3, 4, 0], "no tile covers 1,5"),
    ] {
        assert_eq!(check_numbers(&board, &numbers).unwrap_err().to_string(), fault);
    }
}

#[test]
fn faults_in_a_list_of_tiles() {
    let board = Rectangle::new(2, 3).unwrap();
    let tile = |row, col, missing| Tile::from_elbow(Square::new(row, col), missing).unwrap();
    let (first, at) = (tile(0, 0, 3), Square::new);
    for (tiles, fault) in [
        (vec![first, tile(0, 2, 2)], Fault::Overlap { tile: "2".into(), at: at(0, 1) }),
        (vec![first, tile(0, 2, 3)], Fault::Covered { tile: "2".into(), at: at(0, 3) }),
        (vec![first], Fault::Uncovered(at(0, 2))),
    ] {
        assert_eq!(check_tiles(&board, &tiles), Err(fault));
    }
    let vast = Rectangle::new(3000, 3000).unwrap();
    assert_eq!(check_tiles(&vast, &[first]), Err(Fault::Size { expected: 9_000_000, found: 3 }));
}
