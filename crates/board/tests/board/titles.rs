//! A title is skipped unless it could really be data.

use queentile_board::read::{Boards, ErrorKind, read_rectangle, read_region};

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
    ] {
        let kind = read_region(text.as_bytes()).map_err(|error| error.kind());
        assert_eq!(kind, Err(ErrorKind::Ambiguous), "{text}");
    }
}

#[test]
fn above_a_size() {
    for title in ["8 queens puzzle", "8-queens", "Solution 3 of 92"] {
        for size in ["4", "2x3", "4 1 2", "4\n1 2"] {
            let titled = read_rectangle(format!("{title}\n{size}").as_bytes());
            assert_eq!(titled.ok(), Some(size.parse().unwrap()), "{title}\n{size}");
        }
    }
    assert_eq!(read_rectangle(&b"2 floors\n6x9"[..]).unwrap(), "6x9".parse().unwrap());
    for text in ["6 rows\n9\n1 2", "Hole (1,2)\n6x6", "6x9 (hole 1,2)"] {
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
        "Queen on b4\nQueen on d3\nQueen on a2\nQueen on c1\n\nq",
    ] {
        let first = Boards::new(text.as_bytes()).next().unwrap().map_err(|error| error.kind());
        assert_eq!(first, Err(ErrorKind::Ambiguous), "{text}");
    }
}
