//! Rectangles whose covers are known from exhaustive search, and published counts.

use std::time::Duration;

use itertools::iproduct;
use queentile_board::{Rectangle, Region};
use queentile_tromino::{Cell, Cover, check_numbers, count_covers};

fn count(board: Rectangle) -> u128 {
    count_covers(&Region::try_from(board).unwrap(), Duration::MAX).unwrap().to_u128().unwrap()
}

#[test]
fn every_hole_of_every_small_rectangle_in_both_orientations() {
    for fields in tests::records(include_str!("../data/rectangles.txt")) {
        let [rows, cols] = [0, 1].map(|i| fields[i].parse().unwrap());
        let holes: Vec<_> = if fields[2] == "full" {
            vec![None]
        } else {
            iproduct!(0..rows, 0..cols).map(Some).collect()
        };
        for (hole, turned) in iproduct!(holes, [false, true]) {
            let exists = hole.map_or(fields.last() == Some(&"yes"), |(r, c)| {
                !fields.contains(&&*format!("{r},{c}"))
            });
            let turn = |(a, b)| if turned { (b, a) } else { (a, b) };
            let (rows, cols) = turn((rows, cols));
            let board = Rectangle::new(rows, cols).unwrap();
            let board = hole.map_or(board, |hole| board.with_hole(turn(hole)).unwrap());
            let numbers = Cover::of_rectangle(board)
                .map(|cover| cover.whole().cells().map(Cell::number).collect::<Vec<_>>());
            assert_eq!(
                numbers.ok().map(|numbers| check_numbers(&board, &numbers)),
                exists.then_some(Ok(())),
                "{board:?}"
            );
        }
    }
}

#[test]
fn long_strips_have_a_cover_exactly_when_their_count_is_not_zero() {
    for (rows, cols) in [(2, 29), (4, 25), (5, 23), (5, 26)] {
        for hole in iproduct!(0..rows, 0..cols) {
            let board = Rectangle::new(rows, cols).unwrap().with_hole(hole).unwrap();
            assert_eq!(Cover::of_rectangle(board).is_ok(), count(board) > 0, "{board:?}");
        }
    }
}

#[test]
fn known_counts() {
    for fields in tests::records(include_str!("../data/tiling-counts.txt")) {
        let hole = if fields[2] == "hole" { fields[3] } else { "" };
        let board = format!("{}x{} {hole}", fields[0], fields[1]).parse().unwrap();
        assert_eq!(count(board).to_string(), fields[fields.len() - 1], "{board:?}");
    }
}

/// OEIS A233807, which sums over the holes of a square that needs one.
#[test]
fn published_counts_of_squares() {
    let published: [u128; 16] = [
        1,
        4,
        0,
        16,
        128,
        162,
        34528,
        943096,
        1193600,
        3525377600,
        480585761344,
        2033502499954,
        46983507796973152,
        32908187880881958736,
        458324092996867592192,
        83153202122213272708832688,
    ];
    for (side, expected) in (1u32..).zip(published) {
        let board = Rectangle::new(side, side).unwrap();
        let images = |at: u32| if 2 * at + 1 == side { 1 } else { 2 };
        let holes =
            iproduct!(0..side.div_ceil(2), 0..side.div_ceil(2)).filter(|(row, col)| row <= col);
        let weighted = |(row, col)| {
            images(row)
                * images(col)
                * (1 + u128::from(row != col))
                * count(board.with_hole((row, col)).unwrap())
        };
        assert_eq!(
            if side % 3 == 0 { count(board) } else { holes.map(weighted).sum() },
            expected,
            "side {side}"
        );
    }
}
