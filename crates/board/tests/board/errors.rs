//! Bad input names its place and its cause.

use std::io::{Read, repeat};

use queentile_board::read::{Boards, ReadError, read_puzzle, read_rectangle, read_region};

fn assert_error(error: Option<ReadError>, line: u64, column: usize, cause: &str) {
    let error = error.unwrap_or_else(|| panic!("accepted, but expected: {cause}"));
    let place = error.place().unwrap();
    assert!(error.message().contains(cause), "{error}");
    assert_eq!((place.line(), place.column()), (line, column), "{error}");
}

#[test]
fn boards() {
    for (text, line, column, cause) in [
        ("", 1, 1, "no boards"),
        ("0\n", 2, 1, "no boards"),
        ("1\n", 1, 1, "a count whose board is missing, or a 1×1 board"),
        ("q...\n....\nq...\nq...\n", 1, 1, "board 1 has 3 queens, but a 4×4 board needs 4"),
        ("q...\nq..\nq...\nq...\n", 2, 3, "row 2 of board 1 has 3 squares"),
        ("q..\nq...\nq...\nq...\n", 1, 3, "row 1 of board 1 has 3 squares"),
        ("q...\nq...\n", 2, 1, "board 1 ends after 2 rows"),
        ("q...\nq.x.\nq...\nq...\n", 2, 3, "`x` is not a square"),
        ("q...\nq.\x1b.\n", 2, 3, "`\\u{1b}` is not a square"),
        ("q...\nsome words\nq...\nq...\nq...\n", 2, 1, "`s` is not a square"),
        ("XOOO\nXOOO\nXOOO\nXOOO\n\nq\n", 1, 1, "`X` is not a square"),
        ("3\nq\nq\n", 1, 1, "ends after 2 boards, but this count promises 3"),
        ("99999999999999999999999\nq\n", 1, 1, "promises more"),
        ("1\nq\nq\n", 3, 1, "board 2 starts here"),
        ("1000\n0100\n0001\n1000\n0010\n", 1, 1, "number of boards, or the first row"),
        (",,,\nq,q,q,q\n,,,\n,,,\n,,,\n", 1, 1, "row of empty squares, or a gap"),
        ("#..q\n", 1, 1, "a comment, or a row"),
        ("Test\n----\nqq..\nqq..\n....\n....\n", 2, 1, "an underline or a row"),
        ("q . . .\n2 q . .\nq . . .\nq . . .\n", 2, 1, "label or a mistyped square"),
        ("1 2\n", 1, 3, "label or a mistyped square"),
        ("q...\n\nq...\nq...\nq...\nq...\n", 1, 1, "board 1 ends after 1 row"),
        ("a1 b2 c3 h8\n", 1, 10, "h8 is off it"),
        ("a1 b2 c3 b2\n", 1, 10, "named twice"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\nq\n", 1, 1, "`r` is not a square"),
        ("Q3/Q999999/Q3/Q3\n", 1, 5, "run of empty squares"),
    ] {
        assert_error(Boards::new(text.as_bytes()).find_map(Result::err), line, column, cause);
    }
}

#[test]
fn rectangles() {
    for (text, line, column, cause) in [
        ("4\n4 0", 2, 1, "counting starts at 0"),
        ("4 0 9", 1, 5, "off the 4×4 board"),
        ("4 -1 0", 1, 3, "negative"),
        ("8 3", 1, 3, "the width, or the row of a hole"),
        ("0 0 0", 1, 1, "from 1 to 2^31"),
        ("2^32 0 0", 1, 1, "from 1 to 2^31"),
        ("4x4 1", 1, 5, "no column"),
        ("4.5 1 1", 1, 2, "whole number"),
        ("size: 4\n1 1", 1, 1, "whole number"),
        ("4 4 1 1 1", 1, 9, "should end"),
    ] {
        assert_error(read_rectangle(text.as_bytes()).err(), line, column, cause);
    }
}

#[test]
fn puzzles_and_regions() {
    assert_error(read_puzzle(&b"3\n..\n.."[..]).err(), 1, 1, "this side is 3");
    assert_error(read_puzzle(&b"..\n..\n\n.\n"[..]).err(), 4, 1, "another starts here");
    assert_error(read_region(&b"# my shape\n..\n.#"[..]).err(), 1, 3, "`m` is not a square");
    assert_error(read_region(&b"..\n\n.#"[..]).err(), 3, 1, "second region");
    assert_error(read_region(&b"01\n00"[..]).err(), 1, 2, "to cover or a square to leave");
}

#[test]
fn endless_input_meets_a_limit() {
    assert_error(Boards::new(repeat(b'.')).find_map(Result::err), 1, 1, "limit of 65536 bytes");
    assert_error(
        Boards::new(repeat(b'.').take(99)).find_map(Result::err),
        1,
        1,
        "largest side is 64",
    );
    let rows = format!("{}\n", ".".repeat(1000)).repeat(2000);
    assert_error(read_region(rows.as_bytes()).err(), 525, 1, "limit of 262144 squares");
}
