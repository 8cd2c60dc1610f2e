//! Bad input names its place and its cause.

use std::io::{self, Read, repeat};

use queentile_board::read::{
    Boards, Conventions, ErrorKind, ReadError, read_puzzle, read_rectangle, read_region, read_start,
};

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
        ("q...\nq..\nq...\nq...\n", 2, 1, "row 2 of board 1 has 3 squares"),
        ("q..\nq...\nq...\nq...\n", 1, 1, "row 1 of board 1 has 3 squares"),
        ("q...\nq...\n", 2, 1, "board 1 ends after 2 rows"),
        ("q...\nq.x.\nq...\nq...\n", 2, 3, "`x` is not a square"),
        ("q...\nq.\x1b.\n", 2, 3, "`\\u{1b}` is not a square"),
        ("q...\nsome words\nq...\nq...\nq...\n", 2, 1, "words stand among rows"),
        ("XOOO\nXOOO\nXOOO\nXOOO\n\nq\n", 1, 1, "`X` is not a square"),
        ("3\nq\nq\n", 1, 1, "ends after 2 boards, but this count promises 3"),
        ("99999999999999999999999\nq\n", 1, 1, "promises more"),
        ("1\nq\nq\n", 3, 1, "board 2 starts here"),
        ("1000\n0100\n0001\n1000\n0010\n", 1, 1, "number of boards, or the first row"),
        (",,,\nq,q,q,q\n,,,\n,,,\n,,,\n", 1, 1, "row of empty squares, or a gap"),
        ("#..q\n", 1, 1, "a comment, or a row"),
        ("Test\n----\nqqqq\n....\n....\n", 2, 1, "an underline or a row"),
        ("q . . .\n2 q . .\nq . . .\nq . . .\n", 2, 1, "label or a mistyped square"),
        ("1 2\n", 1, 3, "off the 1×1 board"),
        ("q...\n\nq...\nq...\nq...\nq...\n", 3, 1, "board 1 ends after 2 rows"),
        ("a1 b2 c3 h8\n", 1, 10, "h8 is off it"),
        ("a1 b2 c3 b2\n", 1, 10, "given twice"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\nq\n", 1, 1, "`r` is not a square"),
        ("Q3/Q999999/Q3/Q3\n", 1, 6, "run of empty squares"),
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
    assert_error(Boards::new(repeat(0)).find_map(Result::err), 1, 1, "limit of 65536 bytes");
    assert_error(read_start(repeat(0), &Conventions::new()).err(), 1, 1, "limit of 33554432 bytes");
    assert_error(
        Boards::new("[\n".repeat(99).as_bytes()).find_map(Result::err),
        35,
        1,
        "32 levels",
    );
    let rows = format!("{}\n", ".".repeat(1000)).repeat(2000);
    assert_error(read_region(rows.as_bytes()).err(), 525, 1, "limit of 262144 squares");
}

#[test]
fn each_cause_has_its_kind() {
    use ErrorKind::{
        Ambiguous, Count, Extra, Missing, NoSide, Origin, Range, Shape, Symbol, Syntax,
    };
    type Reader = fn(&str) -> Option<ReadError>;
    let boards: Reader = |text| Boards::new(text.as_bytes()).find_map(Result::err);
    let puzzle: Reader = |text| read_puzzle(text.as_bytes()).err();
    let region: Reader = |text| read_region(text.as_bytes()).err();
    let size: Reader = |text| read_rectangle(text.as_bytes()).err();
    for (reader, text, kind, line, column, cause) in [
        (boards, "a4 b4 c4 d4 on the top row\nq", Syntax, 1, 13, "mixes words with data"),
        (boards, "0100 first\n0001\n1000\n0010", Syntax, 1, 6, "mixes words with data"),
        (boards, "0 2\nnext one\n1 3\n2 0", Syntax, 2, 1, "words stand among rows"),
        (boards, "2 2 3 3", Origin, 1, 1, "from 0 or from 1"),
        (boards, "0 4 2 3", Range, 1, 3, "both 0 and 4"),
        (boards, "0 9 2 3", Range, 1, 3, "off the 4×4 board"),
        (boards, "3,,0,2,1", Syntax, 1, 2, "empty entry"),
        (boards, "8 1 2", Count, 1, 1, "4 numbers or more"),
        (boards, "4\n1\n3\n0\n2", Ambiguous, 1, 1, "the side, or the first row's column"),
        (boards, "0 2 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", Symbol, 1, 3, "`2` is not a square"),
        (boards, "(0,1) (1,3) (0,1) (3,2)", Range, 1, 14, "given twice"),
        (boards, "x,y\n0,1\n1,3\n2,0\n3,2", Ambiguous, 2, 1, "the row or the column"),
        (boards, "row,col\n0\n1\n1\n3", Ambiguous, 2, 1, "half of the pair"),
        (boards, "a1-a2 b1-b2", Ambiguous, 1, 1, "a move, or two queens"),
        (boards, "[[0, 1],\n [1, 3]", Missing, 1, 1, "before this bracket is closed"),
        (boards, "{\"size\": 5, \"columns\": [1, 3, 0, 2]}", Shape, 1, 25, "the side is 5"),
        (boards, "# Q # #\n", Symbol, 1, 1, "a comment, or a row"),
        (boards, "[FEN \"1Q2/3Q/Q3/2Q1\"]\n\n1. Qb3 *", Ambiguous, 3, 4, "moves follow the FEN"),
        (boards, "[FEN \"1Q2/3Q/Q3/2Q1\"]\n{Best:\nthis} 1.Qb3", Ambiguous, 3, 9, "moves follow"),
        (boards, "position fen QQ2/4/Q3/3Q w - - 0 1 moves a4c2", Ambiguous, 1, 36, "moves follow"),
        (boards, "[\"1Q2/3Q/Q3/2Q1\",\n", Missing, 1, 1, "before this bracket is closed"),
        (boards, "[\".q\", \"\\u265c.\"]", Symbol, 1, 9, "`♜` is not a square"),
        (puzzle, "n = 8\n1 3 0 2", Shape, 2, 1, "the side is 8"),
        (puzzle, "2 4\n3 7", NoSide, 1, 1, "do not tell the side"),
        (puzzle, "3 3\n..\n..", Shape, 1, 1, "this size is 3×3"),
        (puzzle, "letting n = 4\nletting blocks = [[0,1]]", Range, 2, 20, "are 1 to 4"),
        (puzzle, "letting n = 4\nletting diags = [[0,1]]", Syntax, 2, 9, "found `diags`"),
        (puzzle, "..\n..\n\n.", Extra, 4, 1, "another starts here"),
        (region, "XX.\n.XX", Symbol, 1, 1, "to cover or a square to leave"),
        (region, ". .   .\n. . .", Ambiguous, 1, 7, "spaces here are uneven"),
        (region, "  ..\n..", Ambiguous, 2, 1, "indented unlike the first"),
        (region, ".,,.\n.,.,.", Ambiguous, 1, 3, "an empty cell"),
        (region, ",0,1,2\n0,0,*,0", Ambiguous, 1, 1, "a label of its own"),
        (region, "....\n---\n....", Ambiguous, 3, 1, "second region"),
        (size, "id,col,row\n8,7,0", Ambiguous, 1, 1, "a title, or a header"),
        (size, "1,000,000", Syntax, 1, 3, "group of thousands"),
        (size, "8 8 8", Origin, 1, 3, "counting starts at 0"),
    ] {
        let error = reader(text);
        assert_eq!(error.as_ref().map(ReadError::kind), Some(kind), "{text}: {error:?}");
        assert_error(error, line, column, cause);
    }
}

#[test]
fn a_failed_read_keeps_its_error() {
    struct Denied;
    impl Read for Denied {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::PermissionDenied.into())
        }
    }
    let error = read_puzzle(Denied).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Io, None));
    assert_eq!(error.io_error().unwrap().kind(), io::ErrorKind::PermissionDenied);
    assert!(std::error::Error::source(&error).unwrap().is::<io::Error>());
}
