//! Lists of columns and of pairs, for boards of every size.

use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::read::{Boards, Conventions, ErrorKind, Origin, Start, read_start};
use queentile_board::{Board, Placement, Puzzle};

use crate::writing::{Drip, LISTS, columns, encode, outcome, write_list};

proptest! {
    #![proptest_config(tests::seeded(1500))]

    #[test]
    fn every_list_reads_back(
        shapes in prop::collection::vec((4u32..=20, any::<u64>()), 1..4),
        (layout, origin, encoding) in (0..LISTS, 0..2u32, 0..8usize),
    ) {
        let lists = shapes.iter().map(|&(side, seed)| columns(side, seed)).collect_vec();
        let text = lists.iter().map(|list| write_list(list, layout, origin)).join("\n\n");
        let board = |list: &Vec<u32>| Ok(Board::new(list.len() as u32, (0..).zip(list.clone())).unwrap());
        let (expected, bytes) = (lists.iter().map(board).collect_vec(), encode(&text, encoding));
        prop_assert_eq!(&outcome(&bytes[..]), &expected, "\n{}", text);
        prop_assert_eq!(&outcome(Drip(&bytes)), &expected, "\n{}", text);
    }
}

#[test]
fn a_list_of_any_side_starts_a_search() {
    for (side, layout) in [64, 65, 20_000].into_iter().cartesian_product(0..LISTS) {
        let list = columns(side, 1);
        let queens = (0..).zip(list.iter().copied());
        let expected = match Board::new(side, queens.clone()) {
            Ok(board) => Start::Puzzle(Puzzle::new(board, [(0, 0); 0]).unwrap()),
            Err(_) => Start::Placement(Placement::new(side, queens).unwrap()),
        };
        let text = write_list(&list, layout, 1);
        let read = read_start(text.as_bytes(), &Conventions::new().side(side));
        assert!(read.unwrap() == expected, "side {side}, layout {layout}");
    }
}

#[test]
fn a_partial_list_leaves_rows_free() {
    let expected = Start::Puzzle("...../q..../...../....q/.....".parse().unwrap());
    for text in [
        "-1 0 -1 4 -1",
        "-1\n1\n-1\n5\n-1",
        "[null, 0, null, 4, null]",
        "5\n1 0\n3 4",
        "5\n\na4 e2",
        "5\na4\ne2",
        "n=5\n1 0\n3 4",
        "Size: 5\n\n(1,0) (3,4)",
        "{\"queens\": [[2, 1], [4, 5]], \"size\": 5}",
        "language ESSENCE' 1.0\n$ two queens\nletting init be [[1, 0],\n[3, 4],\n]\nletting n be 5",
    ] {
        let read = read_start(text.as_bytes(), &Conventions::new());
        assert_eq!(read.map_err(|error| error.to_string()), Ok(expected.clone()), "{text}");
    }
    let blocks = "letting n = 65\nletting blocks = [[1, 1]]";
    let refusal = read_start(blocks.as_bytes(), &Conventions::new()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
}

#[test]
fn an_origin_settles_what_the_numbers_cannot() {
    for (origin, expected) in
        [(Origin::Zero, "..q./..q./...q/...q"), (Origin::One, ".q../.q../..q./..q.")]
    {
        let mut boards =
            Boards::new(&b"2 2 3 3"[..]).conventions(&Conventions::new().origin(origin));
        assert_eq!(boards.next().unwrap().unwrap(), expected.parse().unwrap());
    }
}

#[test]
fn numbers_that_count_up_are_labels_only_beside_a_grid() {
    let (grid, diagonal) = (".q..\n...q\nq...\n..q.", "q.../.q../..q./...q");
    let boards = |texts: &[&str]| texts.iter().map(|text| Ok(text.parse().unwrap())).collect_vec();
    assert_eq!(outcome(&b"0 1 2 3\n1 2 3 4"[..]), boards(&[diagonal, diagonal]));
    assert_eq!(outcome(format!("0 1 2 3\n{grid}\n0 1 2 3").as_bytes()), boards(&[grid]));
    assert_eq!(outcome(&b"0 1 2 3\nq\n"[..]), boards(&[diagonal, "q"]));
}

#[test]
fn a1_on_each_line_is_a_board_on_each_line() {
    assert_eq!(outcome(&b"a1\na1"[..]), vec![Ok("q".parse().unwrap()); 2]);
}

#[test]
fn digits_that_count_up_can_be_a_column() {
    let read = read_start((0..124_000).join("\n").as_bytes(), &Conventions::new()).unwrap();
    assert!(read == Start::Placement(Placement::new(124_000, (0..124_000).zip(0..)).unwrap()));
}

#[test]
fn a_side_of_zero_is_an_error() {
    let conventions = Conventions::new().origin(Origin::Zero).side(0);
    let error = Boards::new(&b"0\n"[..]).conventions(&conventions).find_map(Result::err);
    assert_eq!(error.unwrap().kind(), ErrorKind::Shape);
}

#[test]
fn a_list_of_boards_may_fill_one_long_line() {
    let boards = (0..2000).map(|seed| crate::writing::board(8, seed)).collect_vec();
    let rows = |board: &Board| format!("{:?}", board.to_string().lines().collect_vec());
    let text = format!("[{}]", boards.iter().map(rows).join(", "));
    assert!(text.len() > 2 * queentile_board::read::MAX_LINE);
    assert_eq!(outcome(text.as_bytes()), boards.into_iter().map(Ok).collect_vec());
}
