use std::collections::HashSet;
use std::fs;

use crate::{Ran, TRAP, expect, run, run_in};

/// Runs `arguments` beside a file `mine` that holds `answer`.
fn handing_in(answer: &str, arguments: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine"), answer).unwrap();
    run_in(folder.path(), &format!("{arguments} --check mine"), input)
}

#[track_caller]
fn assert_says(ran: Ran, status: i32, words: &str) {
    assert!(
        ran.status == status && (ran.out.contains(words) || ran.err.contains(words)),
        "{ran:#?}"
    );
}

#[test]
fn a_right_plan_in_every_form() {
    let ours = ["--plan", "--plan --targets", "--format json"]
        .map(|flags| run(&format!("moves {flags}"), TRAP).out);
    let value: serde_json::Value = serde_json::from_str(&ours[2]).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    let typed = [
        "1. Qe7-d8 2. Qd8-d1 3. Qh7-e7",
        "\u{feff}e7d8\r\nd8d1\r\nh7e7\r\n",
        "# mine\n1) E7 -> D8, d8 to d1; qh7–e7 // done",
        "(1, 4) - (0, 3)\n0,3-7,3\n1,7-1,4",
    ];
    for plan in ours.iter().chain([&pretty]).map(String::as_str).chain(typed) {
        assert_says(handing_in(plan, "moves", TRAP), 0, "right: the plan is legal");
    }
    assert_says(handing_in("2,5-1,4 1,4-8,4 2,8-2,5", "moves --origin 1", TRAP), 0, "right");
    assert_says(handing_in("", "moves --case 2", "a1 b1 c1 d1\nb4 d3 a2 c1"), 0, "right");
}

#[test]
fn a_wrong_plan_gets_its_first_fault() {
    for (plan, status, words) in [
        ("h7d7 d7d1", 1, "wrong: move 1, Qh7-d7, cannot be played: the queen on e7 is in the way"),
        ("e7d8", 1, "at the end, the queens on a8 and d8 attack each other"),
        ("e7d8 d8d2 d2d1 h7e7", 1, "takes 4 moves, but it can be done in 3"),
        ("Qd8", 2, "only one square"),
        ("e7-e9", 2, "`e9` is off the 8×8 board"),
        ("first e7d8", 2, "`first` is not a move"),
        ("Case 1: 0\nCase 2: 0", 2, "a second board's plan"),
        (r#"{"plan": ["e7d8"]}"#, 2, "has `from` and `to`"),
    ] {
        assert_says(handing_in(plan, "moves", TRAP), status, words);
    }
    assert_says(handing_in("h7d7 d7d1", "moves --rules jump", TRAP), 0, "right");
    assert_says(
        handing_in("e7d8", "moves --format json", TRAP),
        1,
        r#"{"right":false,"reason":"at"#,
    );
    assert_says(handing_in("h7d7", "moves --format svg", TRAP), 1, "Move 1 fails");
    expect("moves --check -", TRAP, 2, "", "cannot hold both");
}

#[test]
fn a_number_of_moves_alone_or_beside_the_plan() {
    for (answer, status, words) in [
        ("3", 0, "right: the board needs 3 moves"),
        ("Case 1: 3 moves", 0, "right"),
        ("Homework: 4\nFewest moves: 3\nMoves: e7-d8, d8-d1, h7-e7", 0, "right: the plan"),
        ("Ann Lee\n20231234\ne7-d8 d8-d1 h7-e7", 0, "right: the plan"),
        ("Case 1: no idea", 2, "`no idea` is not a move"),
        ("4", 1, "wrong: the board needs 3 moves, not 4"),
        ("2", 1, "2 is enough only if queens may jump"),
        ("Case 1: 2 e7d8 d8d1 h7e7", 1, "given as 2, but the plan has 3"),
        ("no solution", 1, "this board has a solution"),
        ("3\n4", 2, "a second number of moves"),
        ("3 or 4", 2, "is not a move, or a number of moves"),
    ] {
        assert_says(handing_in(answer, "moves", TRAP), status, words);
    }
    assert_says(handing_in("2", "moves --format svg", TRAP), 1, "Wrong: the board needs 3");
    assert_says(handing_in("no solution", "moves", "qq/.."), 0, "right");
    assert_says(handing_in("1", "moves", "qq/.."), 1, "no plan is right");
    let row = vec!["q".repeat(40)].into_iter().chain(vec![".".repeat(40); 39]).collect::<Vec<_>>();
    assert_says(handing_in("1", "moves --time-limit 0", &row.join("\n")), 1, "moves, not 1");
}

#[test]
fn a_right_cover_in_every_form() {
    let ours = ["grid", "classic", "letters", "json"]
        .map(|format| run(&format!("tile 4 --hole 0,1 --format {format}"), "").out);
    let typed = [
        "2,,3,3\r\n2,2,1,3\r\n4,1,1,5\r\n4,4,5,5\r\n",
        "My cover:\n2 -1 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5",
        "[[2. 0. 3. 3.]\n [2. 2. 1. 3.]\n [4. 1. 1. 5.]\n [4. 4. 5. 5.]]",
        "2X33\n2213\n4115\n4455",
        "| a | # | b | b |\n| a | a | c | b |\n| b | c | c | a |\n| b | b | a | a |",
        r#"["a.bb", "aacb", "bcca", "bbaa"]"#,
    ];
    for cover in ours.iter().map(String::as_str).chain(typed) {
        assert_says(handing_in(cover, "tile 4 --hole 0,1", ""), 0, "right: L-shaped tiles");
    }
    assert_says(handing_in("# 1\n1 1", "tile --region -", "#.\n.."), 0, "right");
}

#[test]
fn a_wrong_cover_gets_its_first_fault() {
    for (cover, status, words) in [
        ("1 1 1\n2 2 2", 1, "wrong: tile 1 at 0,0 is straight"),
        ("1 1\n1 2\n2 2", 1, "the cover has 3 rows, but the board has 2"),
        ("1 1 2\n1 2", 1, "the cover's row at 1,0 has a length of 2"),
        ("AAB\nAB*", 1, "no tile covers 1,2"),
        ("1 1 b\n1 b b", 2, "`b` is not a tile's number"),
        ("0 0 1\n0 1 -1", 2, "number the tiles from 1"),
        ("", 2, "no cover"),
    ] {
        assert_says(handing_in(cover, "tile 2x3", ""), status, words);
    }
    assert_says(handing_in("1 1 1\n2 2 2", "tile 2x3 --origin 1", ""), 1, "at 1,1 is straight");
    assert_says(handing_in("1 1 1\n2 2 2", "tile 2x3 --format picture", ""), 1, "[1] [1] [1]");
}

#[test]
fn questions_and_levels_hold_back_the_answer() {
    let question = run("moves --question", TRAP);
    assert!(
        question.out.starts_with("Case 1\n")
            && !question.out.contains("move")
            && question.err.is_empty()
    );
    let tiles = |flags: &str| run(&format!("tile 8 --hole 2,5 {flags}"), "").out;
    assert!(
        !tiles("--question").contains("21")
            && !tiles("--level 2").contains("21")
            && tiles("--level 3").contains("21")
    );
    assert_ne!(tiles("--level 1"), tiles("--level 0"));
    assert!(run("tile 2 --hole 1,1 --origin 1 --question", "").out.contains("1 │███│"));
    assert_eq!(run("tile 3x3 --question", "").status, 0);
    expect("tile 8 --hole 2,5 --level 4", "", 2, "", "levels 0 to 3");
    expect("tile 6 --level 1", "", 2, "", "side 2^k");
    expect("moves --question --format json", TRAP, 2, "", "gives a picture");
}

#[test]
fn sheets_have_every_item_or_are_refused() {
    let sheet = run("queens list 6 --format svg", "").out;
    assert_eq!(sheet.matches(">Solution ").count(), 4);
    expect("queens list 9 --format svg", "", 2, "", "--limit M");
    for (format, each) in [("svg", ">Cover "), ("html", r#""pieces":"#)] {
        let sheet = run(&format!("tile 4x9 --all --format {format}"), "").out;
        assert_eq!(sheet.matches(each).count(), 88, "{format}");
    }
    expect("tile 6x6 --all --format svg", "", 2, "", "--limit M");
}

#[test]
fn every_cover_and_random_ones() {
    let covers = |arguments: &str| -> Vec<String> {
        run(&format!("tile {arguments}"), "").out.trim_end().split("\n\n").map(Into::into).collect()
    };
    let all: HashSet<String> = covers("4x9 --all").into_iter().collect();
    assert_eq!(
        (all.len(), covers("4x9 --all").len(), covers("4x9 --all --limit 5").len()),
        (88, 88, 5)
    );
    let drawn = covers("4x9 --random --seed 1 --limit 20");
    assert!(drawn.len() == 20 && drawn.iter().all(|cover| all.contains(cover)));
    assert_eq!(covers("4x9 --random --seed 1"), drawn[..1]);
    let unseeded = run("tile 12x12 --random", "");
    let flag = unseeded.err.split('`').nth(1).unwrap();
    expect(&format!("tile 12x12 --random {flag}"), "", 0, &unseeded.out, "");
    assert_eq!(run("tile 2x6 --all --format json", "").out.lines().count(), 4);
    expect("tile 3x3 --all", "", 1, "", "no cover");
    expect("tile 21x21 --random", "", 2, "", "20");
}
