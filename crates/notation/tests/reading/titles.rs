//! Titles are skipped and reported, and labels are taken off.

use itertools::Itertools;
use queentile_board::read::{
    Boards, Conventions, ErrorKind, ReadError, Skipped, read_labels_with, read_plan,
    read_rectangle, read_rectangle_with, read_region, read_region_with, read_start,
};

use crate::writing::{Drip, board, outcome};

const GRID: &str = ".q..\n...q\nq...\n..q.";

/// Reads an input, and writes its result for comparing.
pub type Reader = fn(&[u8], &Conventions) -> Result<String, ReadError>;

pub const BOARDS: Reader =
    |text, it| Boards::new(text).conventions(it).process_results(|mut all| all.join("\n\n"));
pub const PUZZLE: Reader = |text, it| read_start(text, it).map(|start| format!("{start:?}"));
pub const REGION: Reader = |text, it| read_region_with(text, it).map(|it| it.to_string());
pub const SIZE: Reader = |text, it| read_rectangle_with(text, it).map(|it| format!("{it:?}"));
pub const COVER: Reader = |text, it| read_labels_with(text, it).map(|rows| format!("{rows:?}"));
pub const PLAN: Reader = |text, it| read_plan(text, 8, it).map(|moves| format!("{moves:?}"));

/// The result of `reader`, how many things it skipped, and the line of the first.
pub fn reported(reader: Reader, text: &str) -> (Result<String, String>, u64, Option<u64>) {
    let skipped = Skipped::new();
    let result = reader(text.as_bytes(), &Conventions::new().report_to(&skipped));
    let line = skipped.first().map(|place| place.line());
    (result.map_err(|error| error.to_string()), skipped.count(), line)
}

#[test]
fn every_reader_skips_and_reports_a_title() {
    let inputs = [
        (BOARDS, GRID),
        (BOARDS, "0 1\n1 3\n2 0\n3 2"),
        (PUZZLE, "4\n.q..\n....\n*...\n...."),
        (PUZZLE, "8"),
        (REGION, "..\n.#"),
        (REGION, "2 6\n000000\n000000"),
        (SIZE, "6x9\n1 2"),
        (COVER, "0 1\n1 1"),
        (PLAN, "e7-d8"),
    ];
    let titles = [
        "Homework 3, problem 2, parts 1 and 4",
        "Student ID 12345678",
        "Board 10000",
        "Exercise 3.1.4.2",
        "1000 boards",
        "8 queens puzzle",
        "1. The first one",
        "Homework: 3",
        "HW 3",
        "Waiting...",
        "**Board two**",
        "--- Board 1 ---",
        "Run of 2024-01-05 12:30",
        "Legend: q = queen, . = empty",
        "zwei vier eins drei",
        "八皇后",
    ];
    for ((reader, input), title) in inputs.into_iter().cartesian_product(titles) {
        let (clean, titled) = (reported(reader, input), format!("// silent\n{title}\n{input}"));
        assert!(matches!(clean, (Ok(_), 0, None)), "{input}: {clean:?}");
        assert_eq!(reported(reader, &titled), (clean.0, 1, Some(2)), "{titled}");
    }
}

#[test]
fn what_is_understood_is_not_reported() {
    for text in [
        "Solution: 1 3 0 2",
        "Case 7: best individual: [1, 3, 0, 2]",
        "Board 2 = b4 d3 a2 c1",
        "n = 4\n# a comment\n```\n1 3 0 2 (a remark)\n```\n=====",
        "col,row\n1,0\n3,1\n0,2\n2,3",
        "id,colour,col,row\n7,white,1,0\n8,off white,3,1\n9,black,0,2\n10,black,2,3",
        "row,col,note\n0,1,a\n// more\n1,3,\"b, by hand\"\n2,0,c\n3,2,d",
        "| name | row | col |\n|---|---|---|\n| A | 0 | 1 |\n| B | 1 | 3 |\n| C | 2 | 0 |\n| D | 3 | 2 |",
        "V1\n2\n4\n1\n3",
        "b4\nd3\na2\nc1",
        "[Date \"2026.10.01\"]\n[FEN \"1Q2/3Q/Q3/2Q1 w - - 0 1\"]\n[SetUp \"1\"]\n\n*",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",0,0,0,1\n\"3\",1,0,0,0\n\"4\",0,0,1,0",
        r#"{"id": "a1-b2-c3-d4-e5f6", "day": "10/01", "fen": "1Q2\/3Q\/Q3\/2Q1"}"#,
        r#"[".\u265b..", "...\u265b", "\u265b...", "..\u265b."]"#,
        " --- ---\n| .q.. |\n --- ---\n| ...q |\n| q... |\n| ..q. |\n --- ---",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
    ] {
        assert_eq!(reported(BOARDS, text), (Ok(GRID.into()), 0, None), "{text}");
    }
    for text in ["id,size,row,col\n9,8,1,2", "size,row,col,seed\n8,1,2,1", "exponent,r,c\n3,1,2"] {
        assert_eq!(reported(SIZE, text).0, reported(SIZE, "8 1 2").0, "{text}");
    }
}

#[test]
fn what_could_be_a_board_is_reported() {
    for (text, line) in [
        ("Hint: a1\n1 3 0 2", 1),
        ("Board,,,\n1,3,0,2", 1),
        ("Columns: 0 1 2 3\n.q..\n...q\nq...\n..q.", 1),
        ("Solution: 1 3 0 2\n\n.q..\n...q\nq...\n..q.", 1),
        (r#"{"first": "1Q2/3Q/Q3/2Q1", "second": "Q3/Q3/Q3/Q2"}"#, 1),
        ("0,1\n#N/A,2\n1,3\n2,0\n3,2", 2),
        ("1 3 0 2\n{\"scores\": [2, 0, 3, 1]}", 2),
        ("1 3 0 2\n{\"solution\": 2413}", 2),
        ("1 3 0 2\n{0: 1, 1: 3, 2: 0, 3: 2}", 2),
        ("{\"columns\": [1, 3, 0, 2],\n\"other\": [\"q...\", \"q.x.\"]}", 2),
        ("1Q2/3Q/Q3/2Q1 w - - 0 1 a4c2", 1),
    ] {
        assert_eq!(reported(BOARDS, text), (Ok(GRID.into()), 1, Some(line)), "{text}");
    }
}

#[test]
fn a_number_that_may_be_a_label_is_no_queen() {
    for text in [
        "1. 1 3 0 2\n2. 2 0 3 1",
        "1\t1 3 0 2\n2\t2 0 3 1",
        ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
        "   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,3,0,2",
        "id,a,b,c,d\n0,1,3,0,2",
        "file,rank\n2,4\n4,3\n1,2\n3,1",
        "board,row,col\n1,0,1\n1,1,3\n1,2,0\n1,3,2\n2,0,2\n2,1,0\n2,2,3\n2,3,1",
    ] {
        let first = Boards::new(text.as_bytes()).next().unwrap().map_err(|error| error.kind());
        assert_eq!(first, Err(ErrorKind::Ambiguous), "{text}");
    }
}

#[test]
fn data_with_words_on_its_line_is_no_title() {
    for text in ["... door\n...\n...", "...\ndoor\n...", "...\n...\n...door"] {
        assert!(read_region(text.as_bytes()).is_err(), "{text}");
    }
    for text in ["8\nhole 1 2", "hole: 1 2\n8", "8 (hole 1,2)\n"] {
        assert!(read_rectangle(text.as_bytes()).is_err(), "{text}");
    }
}

#[test]
fn a_numbered_file_has_no_last_number() {
    let board = board(8, 1);
    let text: String = (9900..10200).map(|number| format!("Board {number}\n{board}\n\n")).collect();
    assert_eq!(outcome(text.as_bytes()), vec![Ok(board); 300]);
    assert_eq!(outcome(Drip(text.as_bytes())), outcome(text.as_bytes()));
    assert_eq!(reported(BOARDS, &text).1, 300);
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
