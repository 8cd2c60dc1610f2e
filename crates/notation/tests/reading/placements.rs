//! Placements to check are read even if they are far from a solution.

use itertools::Itertools;
use queentile_board::read::{Conventions, Placements, Skipped};

/// The side of each placement and the columns of its queens, or the error. A `?` stands for each
/// line that was skipped.
fn read(text: &str) -> String {
    let skipped = Skipped::new();
    let each = Placements::new(text.as_bytes())
        .conventions(&Conventions::new().report_to(&skipped))
        .map(|read| match read {
            Ok((it, _)) => {
                format!("{}:{}", it.side(), it.queens().iter().map(|at| at.col()).join(""))
            }
            Err(error) => error.message().into(),
        });
    each.collect_vec().join(" ") + &"?".repeat(skipped.count() as usize)
}

#[test]
fn a_lone_number_is_a_side_or_a_count() {
    for (text, placements) in [
        ("(0,1) (1,3) (2,0) (3,2)", "4:1302"),
        ("1\n1 3 0 2", "4:1302"),
        ("2\n(0,1) (1,3) (2,0) (3,2)\n2 0 3 1", "4:1302 4:2031"),
        ("1 3 0 2\n2 0 3 1\n2", "4:1302 4:2031"),
        ("4\n1 3 0 2\n5\n0 2 4 1 3", "4:1302 5:02413"),
        ("8\n(0,0) (1,2)", "8:02"),
        ("8\n0 4 7 5 2 6 1", "8:0475261"),
        ("3\n1 3 0 2\n2 0 3 1", "4:1302 4:2031?"),
        ("1 3 0 2\n0\n2 0 3 1\n92", "4:1302 4:2031??"),
        ("92\n.q..\n...q\nq...\n..q.", "4:1302?"),
        // Backtracking on eight queens first gets stuck at a solution for five.
        ("n = 8\n0 2 4 1 3\n(0,0) (1,2) (2,4) (3,1) (4,3)", "8:02413 8:02413"),
        ("8\n0 2 4 1 3", "this list could have the side 5, or the 8 above it"),
        ("92\n[0, 4, 7, 5, 2, 6, 1, 3]", "this list could have the side 8, or the 92 above it"),
    ] {
        assert_eq!(read(text), placements, "{text}");
    }
}

#[test]
fn a_list_in_brackets_among_any_words() {
    for text in [
        "Run 2: stuck at [1, 3, 0, 0]",
        "Chromosome = [1, 3, 0, 0],  Fitness = 5",
        "N=4: [2 4 1 1] with cost 1",
        "1: [1, 3, 0, 0]",
        "[1, 3, 0, 0] 5",
    ] {
        assert_eq!(read(text), "4:1300", "{text}");
    }
    assert_eq!(read("Fitness was [22, 24, 26, 28]\n1 3 0 2"), "4:1302?");
}

#[test]
fn the_first_states_of_a_search() {
    for (text, placements) in [
        ("0 0 0 0", "4:0000"),
        ("[1, 1, 1, 1]", "4:1111"),
        ("Start: 0 0 0 0\nEnd: 1 3 0 2", "4:0000 4:1302"),
        ("0 1 2 3\n0 0 0 0\n1 3 0 2", "4:0123 4:0000 4:1302"),
        ("0 1 2 3\n0 0 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "4:302"),
        ("[0, 0, 0, 0]\n[0, 3, 0, 0]\n[1, 3, 0, 0]\n[1, 1, 0, 0]", "4:0000 4:0300 4:1300 4:1100"),
        (
            "Step 0: [0, 0, 0, 0]\nStep 1: [1, 0, 0, 0]\nStep 2: [1, 3, 0, 0]",
            "4:0000 4:1000 4:1300",
        ),
        ("1 1 1 1\n1 1 1 2\n1 1 1 3\n1 1 1 4", "4:1111 4:1112 4:1113 4:0003"),
        ("[1, 3, 0, 2]\n[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]", "4:1302 4:1302"),
        ("0 [0, 1, 0, 0]\n1 [0, 0, 0, 1]\n2 [1, 0, 0, 0]\n3 [0, 0, 1, 0]", "4:1302"),
        ("1 3 0 2\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0", "4:1302 4:1302"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", "grid 1 ends after 3 rows, but its rows are 4 squares wide"),
        ("* Q * *\n* * * Q\nQ * * *\n* * Q *", "4:1302"),
        (".*..\n...*\n*...\n..*.", "this grid has no queen, but its `*` could be queens"),
    ] {
        assert_eq!(read(text), placements, "{text}");
    }
}

#[test]
fn a_list_of_lists_is_read_one_at_a_time() {
    // Without an end, it can be read in no other way.
    let start = "Solutions: [".to_owned() + &"[1, 3, 0, 2], ".repeat(5000);
    for text in [&start[..], "[[1, 3, 0, 2],\n[2, 0, 3, 1],\n"] {
        let found = read(text);
        assert!(found.starts_with("4:1302 ") && found.ends_with("bracket is closed"), "{found}");
    }
}
