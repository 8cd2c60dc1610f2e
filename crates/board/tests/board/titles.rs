//! A title is skipped unless it could really be data.

use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::read::{
    Boards, Conventions, ErrorKind, read_puzzle, read_rectangle, read_region, read_start,
};

use crate::writing::{Drip, board, outcome};

const GRID: &str = ".q..\n...q\nq...\n..q.";

#[test]
fn above_a_narrow_region() {
    for (title, rows) in [
        ("Waiting...", "..\n.#"),
        ("Waiting...", "000\n000"),
        ("Waiting...\n", "...\n..."),
        ("Legend: q = queen, . = empty", ". .\n. ."),
        ("Case #12:", "#"),
        ("**Board two**", "..##"),
        ("Run of 2024-01-05 12:30", "--\n-#"),
        ("Legend: q = queen, . = empty", ".\n."),
        ("Test 1.", ".\n."),
        ("Test 1.", ".......\n......."),
        ("Waiting...", ". . .\n. . #"),
        ("Waiting...", "| # |   |   |\n|   |   |   |"),
        ("Floors for n = 8...", "2 ...\n1 ..."),
        ("hall..\n", "......\n......"),
        ("hall..", ";#;;;;\n;;;;;#"),
        ("Run of 2024-01-05\n", "3 #,#\n2 -,-\n1 -,-"),
        ("Garden", "......\n......"),
        ("north,middle,south", ".,.,.\n.,.,."),
    ] {
        let titled = read_region(format!("{title}\n{rows}").as_bytes());
        assert_eq!(titled.ok(), Some(rows.parse().unwrap()), "{title}");
    }
}

#[test]
fn a_row_of_a_region_is_no_title() {
    for text in [
        "north...\n...\n...",
        "north...\n\n...\n\n...\n\n...",
        "north .. wall\n..\n..",
        "0.0 0.0 north wall\n0.0 0.0",
        "door,.,.\n.,.,.",
        "front door,.,wall\n.,.,.",
        "door . .\n. . .",
        "hall..\n......\n......",
        ".door.\n......\n......",
        "DOOR##\n......\n......",
        "my bed..\n........",
        "hall..\n\n......\n\n......\n\n......",
        "wall wall floor\n. . .",
        "north 3..\n2..\n1..",
    ] {
        let kind = read_region(text.as_bytes()).map_err(|error| error.kind());
        assert_eq!(kind, Err(ErrorKind::Ambiguous), "{text}");
    }
}

#[test]
fn above_a_size() {
    for title in
        ["8 queens puzzle", "8-queens", "Solution 3 of 92", "Board 6", "1) The hall", "Sheet A1"]
    {
        for size in ["4", "2x3", "4 1 2", "4\n1 2"] {
            let titled = read_rectangle(format!("{title}\n{size}").as_bytes());
            assert_eq!(titled.ok(), Some(size.parse().unwrap()), "{title}\n{size}");
        }
    }
    for (text, size) in [
        ("2 floors\n6x9", "6x9"),
        ("6 rows\n6", "6"),
        ("A hole in the first row\n8 0 2", "8 0 2"),
        ("exponent\n3", "8"),
        ("m,n,row,col\n6,9,1,2", "6x9 1 2"),
    ] {
        assert_eq!(read_rectangle(text.as_bytes()).ok(), Some(size.parse().unwrap()), "{text}");
    }
    for text in [
        "6 rows\n9",
        "9 wide\n6",
        "height 6\n9",
        "six rows\n9",
        "rows 6\n9 1 2",
        "Hole at e4\n8x8",
        "id,size,row,col\n9,8,1,2",
        "size,row,col,seed\n8,3,2,1",
        "id,rows,cols\n7,6,5",
        "6 rows\n9\n1 2",
        "Hole (1,2)\n6x6",
        "6x9 (hole 1,2)",
    ] {
        let kind = read_rectangle(text.as_bytes()).map_err(|error| error.kind());
        assert_eq!(kind, Err(ErrorKind::Ambiguous), "{text}");
    }
}

#[test]
fn a_label_is_no_queen_and_a_queen_is_no_title() {
    for text in [
        "1. 1 3 0 2\n2. 2 0 3 1",
        "1\t1 3 0 2\n2\t2 0 3 1",
        ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
        "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
        "id,a,b,c,d\n0,1,3,0,2",
        "file,rank\n2,4\n4,3\n1,2\n3,1",
        "Queen on b4\nQueen on d3\nQueen on a2\nQueen on c1\n\nq",
    ] {
        let first = Boards::new(text.as_bytes()).next().unwrap().map_err(|error| error.kind());
        assert_eq!(first, Err(ErrorKind::Ambiguous), "{text}");
    }
}

#[test]
fn a_list_that_may_have_lost_a_queen_is_refused() {
    let read = read_start(&b"queen a1\nb3"[..], &Conventions::new().side(8));
    assert_eq!(read.map_err(|error| error.kind()), Err(ErrorKind::Ambiguous));
}

/// The board with these `columns`, from 1, in a spelling that no form reads.
fn misspelt(columns: &[usize], spelling: usize, joint: &str) -> String {
    const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
    let file = |col: usize| char::from(b'a' + col as u8 - 1);
    let each = |write: &dyn Fn(usize, usize) -> String, joint: &str| {
        (1..).zip(columns).map(|(row, &col)| write(row, col)).join(joint)
    };
    let row = |col: usize, queen: &str, free: &str, joint: &str| {
        (1..=columns.len()).map(|at| if at == col { queen } else { free }).join(joint)
    };
    match spelling {
        0 => format!("Solution {}", columns.iter().join("")),
        1 => format!("columns={}!", columns.iter().join(joint)),
        2 => each(&|_, col| NUMBERS[col - 1].into(), joint),
        3 => format!("Solution: {}", each(&|_, col| file(col).into(), " ")),
        4 => each(&|row, col| format!("Row {row}: column {col}"), "\n"),
        5 => each(&|row, col| format!("queen{row}={col}"), joint),
        6 => each(&|row, col| format!("A queen is on {}{row}.", file(col)), "\n"),
        7 => each(&|_, col| format!("The next queen is in column {col}"), "\n"),
        8 => each(&|_, col| row(col, "Dame", "leer", joint), "\n"),
        _ => format!("The board is {}", each(&|_, col| row(col, "X", "O", ""), joint)),
    }
}

proptest! {
    #![proptest_config(tests::seeded(1000))]

    #[test]
    fn a_board_in_another_spelling_is_no_title(
        columns in (4..=8usize).prop_flat_map(|side| Just((1..=side).collect_vec()).prop_shuffle()),
        spelling in 0..10usize,
        joint in prop::sample::select(vec![" ", ",", ", ", "-", "->", "."]),
    ) {
        // Letters in the alphabet's order are the labels of columns.
        prop_assume!(!columns.is_sorted());
        let text = misspelt(&columns, spelling, joint);
        for input in [format!("{text}\n{GRID}"), format!("{GRID}\n\n{text}")] {
            prop_assert!(outcome(input.as_bytes()).iter().any(Result::is_err), "{}", input);
            prop_assert!(read_puzzle(input.as_bytes()).is_err(), "{}", input);
        }
    }
}

#[test]
fn numbers_in_a_title_are_seldom_a_board() {
    for title in [
        "Exam 2023, 3000 ms",
        "Solution 7 of 1320",
        "Saved 2013-01-02 03:04",
        "Exercise 3.2.1, part 1",
        "IEEE contest",
        "Test 1 of 3\nRound 2 of 4",
        "Sheet one, part two: 4 queens in 3 moves",
        "Size: 16",
        "Columns a b c d",
        "1. Read it\n2. Think\n3. Move\n4. Check",
        "Find one of the two ways to do it in four moves, and be sure to move one queen at a time",
        "[Date \"2024.01.02\"]\n[Round \"2\"]\n[Result \"1/2-1/2\"]\n[SetUp \"1\"]",
    ] {
        let read = outcome(format!("{title}\n{GRID}").as_bytes());
        assert_eq!(read, [Ok(GRID.parse().unwrap())], "{title}");
    }
}

#[test]
fn the_next_number_of_a_series_is_no_board() {
    let board = board(8, 1);
    let text: String = (1000..1500).map(|number| format!("Board {number}\n{board}\n\n")).collect();
    assert_eq!(outcome(text.as_bytes()), vec![Ok(board); 500]);
    assert_eq!(outcome(Drip(text.as_bytes())), outcome(text.as_bytes()));
}

#[test]
fn dashes_below_a_title_are_a_row_if_the_board_needs_them() {
    let expected = [Ok("..../qq../..q./...q".parse().unwrap())];
    for text in [
        "Test\n----\n\nqq--\n\n--q-\n\n---q",
        "Test\n----\n\n----\nqq--\n--q-\n---q",
        "Test\n----\nqq--\n--q-\n---q",
    ] {
        assert_eq!(outcome(text.as_bytes()), expected, "{text}");
    }
    let either_end = Boards::new(&b"Test\n----\nqq--\n--q-\n---q\n----"[..]).find_map(Result::err);
    assert_eq!(either_end.map(|error| error.kind()), Some(ErrorKind::Ambiguous));
}
