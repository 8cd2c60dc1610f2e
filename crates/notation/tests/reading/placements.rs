//! Placements to check are read even if they are far from a solution.

use itertools::Itertools;
use queentile_board::read::Placements;

/// The side of each placement and the columns of its queens, or the error.
fn read(text: &str) -> String {
    let each = Placements::new(text.as_bytes()).map(|read| match read {
        Ok((it, _)) => format!("{}:{}", it.side(), it.queens().iter().map(|at| at.col()).join("")),
        Err(error) => error.message().into(),
    });
    each.collect_vec().join(" ")
}

#[test]
fn a_lone_number_is_a_side_or_a_count() {
    for (text, placements) in [
        ("(0,1) (1,3) (2,0) (3,2)", "4:1302"),
        ("1\n1 3 0 2", "4:1302"),
        ("2\n(0,1) (1,3) (2,0) (3,2)\n2 0 3 1", "4:1302 4:2031"),
        ("1 3 0 2\n2 0 3 1\n2", "4:1302 4:2031"),
        ("4\n1 3 0 2\n5\n0 2 4 1 3", "4:1302 5:02413"),
        // Backtracking on eight queens first gets stuck at a solution for five.
        ("8\n0 2 4 1 3", "8:02413"),
        ("8\n(0,0) (1,2) (2,4) (3,1) (4,3)", "8:02413"),
        ("n = 8\n0 4 7 5 2 6 1", "8:0475261"),
    ] {
        assert_eq!(read(text), placements, "{text}");
    }
    for text in ["3\n1 3 0 2\n2 0 3 1", "8\n.q..\n...q\nq...\n..q.", "1\n1 3 0 2\n2\n2 0 3 1\n1"] {
        assert!(read(text).contains("neither the side"), "{text}: {}", read(text));
    }
}

#[test]
fn the_first_states_of_a_search() {
    for (text, placements) in [
        ("0 0 0 0", "4:0000"),
        ("[1, 1, 1, 1]", "4:1111"),
        ("0 1 2 3\n0 0 0 0\n1 3 0 2", "4:0123 4:0000 4:1302"),
        ("0 1 2 3\n0 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "4:302"),
        ("* Q * *\n* * * Q\nQ * * *\n* * Q *", "4:1302"),
        (".*..\n...*\n*...\n..*.", "this grid has no queen, but its `*` could be queens"),
    ] {
        assert_eq!(read(text), placements, "{text}");
    }
}
