//! Plans and covers that are handed in read as the clean file does, or are refused with the cause.

use itertools::Itertools;
use queentile_board::Board;
use queentile_board::read::{Claim, Conventions, ReadError, read_answers, read_labels, read_plan};

fn plan(text: &str) -> Result<String, ReadError> {
    let moves = read_plan(text.as_bytes(), 4, &Conventions::new())?;
    Ok(moves.iter().map(|step| step.from().name(4) + &step.to().name(4)).join(" "))
}

fn cover(text: &str) -> Result<String, ReadError> {
    Ok(read_labels(text.as_bytes())?.iter().map(|row| row.iter().join("")).join("/"))
}

#[track_caller]
fn assert_refused(text: &str, result: Result<String, ReadError>, cause: &str) {
    let is_named = result.as_ref().is_err_and(|error| error.message().contains(cause));
    assert!(is_named, "{text:?} gave {result:?}");
}

#[test]
fn plans_as_people_write_them() {
    for text in [
        "My solution\n1. a4-a2\n2. c4-c1",
        "from,to\na4,a2\nc4,c1",
        "a4-a2 (down two)\nc4-c1 # c4-c2 fails",
        "1. Qa4-a2 {nice} 2. Qc4-Qc1",
        "Move 1: a4 to a2\nMove 2: c4 => c1",
        "#1 a4-a2\n#2 c4-c1",
        "Qa4-a2# ♛c4-c1+!",
        "- a4 a2\n- qc4c1",
        "(0, 0) - (2, 0)\n0,2,3,2",
        "[[[0,0],[2,0]],[[0,2],[3,2]]]",
        "{\"plan\":\n[{\"from\":[0,0],\"to\":[2,0]},\n{\"to\":[3,2],\"from\":[0,2]}],\"n\":2}",
    ] {
        assert_eq!(plan(text).ok().as_deref(), Some("a4a2 c4c1"), "{text}");
    }
}

#[test]
fn no_move_is_dropped_or_made_up() {
    for (text, cause) in [
        ("1. Qa2 2. Qc1", "only one square"),
        ("Qa2 Qc1", "only one square"),
        ("a4-a3-a2 c4-c2-c1", "only one square"),
        ("to,from\na2,a4", "another order"),
        ("# col,row\n0,0-0,2", "another order"),
        ("no idea", "`no idea` is not a move"),
        (r#"{"plan":[{"from":[0,0],"to":[2,0],"n":1},{"from":[0,2],"to":[3,2]}]}"#, "nothing else"),
        (r#"{"plan":[{"piece":"Q","from":[0,0],"to":[2,0]}]}"#, "nothing else"),
        (r#"{"plan":[{"from":[0,0],"to":[2,0]},"#, "bracket is closed"),
        (r#"{"plan":null}"#, "no `plan`"),
        (r#"{"plan":[]} {"plan":[]}"#, "a second board's plan"),
        (r#"[{"plan":[]}, {"plan":[]}]"#, "is not a move"),
        ("{\"plan\":[]}\na4-a2", "a second board's plan"),
    ] {
        assert_refused(text, plan(text), cause);
    }
}

#[test]
fn the_answers_for_several_boards() {
    let boards = vec![Board::empty(4).unwrap(); 2];
    for (text, expected) in [
        ("Case 1: 3\nCase 2: 0", "3+0 0+0"),
        ("case #1 - 3 moves\nCASE 2 : 1 move: a4-a2", "3+0 1+1"),
        ("Case 1,3\nCase 2,1,a4,a2", "3+0 1+1"),
        ("**Case 1:** 3.\n\"Case 2: 1\"", "3+0 1+0"),
        ("Case 1\nFewest moves: 2\nMoves: a4-a2, c4-c1\nCase 2\n3", "2+2 3+0"),
        ("Case 1: 1. a4-a2\nCase 2: 0,0-2,0", "+1 +1"),
        ("8 queens, set B2\nCase 2: 1", "none 1+0"),
        ("{\"case\": 2, \"moves\": 3}\n{\"case\": 1, \"plan\": []}", "+0 3+0"),
        ("## Case 1\n2 steps\n- Case\u{a0}2：1 Zug", "2+0 1+0"),
        ("20231234\nCase 1: a4-a2 (1 move)\n# Case 2: 4\nCase 2: 3\n20231234", "1+1 3+0"),
        ("Case 1: 2 or more\nCase 2: 3 is too few", "error error"),
        ("Case 1: 2 or 3\nCase 2: 2..3", "error error"),
        ("Case 1: 2.5\nCase 2: three", "error error"),
        ("Case 1: 1\nCase 2: 1\nCase 1: 2", "error 1+0"),
        ("Case 1: 1\nCase 1: 2", "error none"),
    ] {
        let answers = read_answers(text.as_bytes(), &boards, None, &Conventions::new()).unwrap();
        let mut shown = answers.into_iter().map(|answer| match answer {
            None => "none".into(),
            Some(Err(_)) => "error".into(),
            Some(Ok(it)) => match it.claim() {
                Some(Claim::Moves(number)) => format!("{number}+{}", it.plan().len()),
                _ => format!("+{}", it.plan().len()),
            },
        });
        assert_eq!(shown.join(" "), expected, "{text}");
    }
}

#[test]
fn covers_as_programs_print_them() {
    for text in [
        "My cover\n0 1\n1 1",
        "Case 1\nMy cover [draft]:\n0 1\n1 1",
        "## Cover\n# 1 # the top row\n1 1 // the bottom",
        "0,1,\n1,1,\n,,\n",
        ",,\n,0,1\n,1,1",
        "0\t1\t\n1\t1\t\n",
        "int tiles[2][2] = {{0, 1},\n{1, 1}};",
        "array([[0., 1.],\n [1., 1.]], shape=(2, 2))",
        "0.000000 1.000000\n1.000000 1.000000",
        "[0, 1],\n[1, 1]",
        "[0][1]\n[1][1]",
        "[0 1; 1 1]",
        "A = [0, 1;\n 1, 1];",
        "A = [0 1\n 1 1]",
        "     [,1] [,2]\n[1,]    0    1\n[2,]    1    1",
        "   0  1\n0  0  1\n1  1  1",
        ",1,2\n1,0,1\n2,1,1",
        "2\n0 1\n1 1",
        "2 2\n0 1\n1 1",
        "2x2\n*1\n11",
        "2\n0 0\n0 1\n1 1",
        "2\n[[0, 1], [1, 1]]",
        "+---+---+\n| 0 | 1 |\n+---+---+\n| 1 | 1 |",
        "-1.000e+00 1.000e+00\n1.000e+00 1.000e+00",
        "[\n\"*1\",\n\"11\"\n]",
        "{\"hole\": [0, 0], \"grid\": [[0, 1], [1, 1]], \"size\": [2, 2]}",
    ] {
        assert_eq!(cover(text).ok().as_deref(), Some("*1/11"), "{text}");
    }
    assert_eq!(cover("My cover\naab\nabb").unwrap(), "aab/abb");
    assert_eq!(cover("Solution\naab\nabb").unwrap(), "aab/abb");
    assert_eq!(cover("XA\nAA").unwrap(), "*A/AA");
    assert_eq!(cover("X*\nXX").unwrap(), "X*/XX");
    assert_eq!(cover("aab\nab*").unwrap(), "aab/ab*");
    // The first row could be the size of the rest, but it is part of a tile.
    assert_eq!(cover("2 2\n2 1\n1 1").unwrap(), "22/21/11");
    assert_eq!(cover("02\n22\n00").unwrap(), "*2/22/**");
}

#[test]
fn no_part_of_a_cover_is_dropped() {
    for (text, cause) in [
        ("[[0,1],[1,1]]\n2 2", "outside the brackets"),
        ("[[0,1],2,[1,1]]", "outside the brackets"),
        ("[[0,1],[1,1],[2,2", "bracket is closed"),
        ("[2,2\n[0,1],[1,1]]", "outside the brackets"),
        ("0 1\n1 1\n2 2:", "`2:` is not"),
        ("A*\nBB CC:\nAA", "words stand among rows"),
        ("[[0,1],[1,1]]\n[[1,1],[1,1]]", "a second cover"),
        (r#"[{"grid":[[0,1],[1,1]]}, {"grid":[[1]]}]"#, "a second cover"),
        ("0 1 top\n1 1", "`top` is not"),
        ("5\n1 1 2 2\n1 0 0 2", "a size unlike the 2×4 cover"),
        ("1,1,2,\n1,2,2,", "could be padding"),
    ] {
        assert_refused(text, cover(text), cause);
    }
}
