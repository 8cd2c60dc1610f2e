//! Inputs in the forms of people's files, and the flags that say how to read them.

use serde::Deserialize;

use crate::{TRAP, expect, run};

/// An input, and either its answer or the words, parted by `|`, of which a refusal has one.
#[derive(Deserialize)]
struct Case {
    name: String,
    args: Vec<String>,
    input: String,
    stdout: Option<String>,
    refusal: Option<String>,
    /// Words of which the note on an answer must have one.
    note: Option<String>,
}

#[test]
fn each_kind_of_file_is_answered_or_refused_with_its_cause() {
    let lines = include_str!("../../../../tests/data/inputs.jsonl").lines();
    for case in lines.map(|line| serde_json::from_str::<Case>(line).unwrap()) {
        let ran = run(&case.args.join(" "), &case.input);
        let names_the_cause = |causes: String| {
            causes.split('|').any(|cause| ran.err.contains(cause.trim_end_matches("\\b")))
        };
        let is_right = match ran.status {
            0 => case.stdout.as_ref() == Some(&ran.out) && case.note.is_none_or(names_the_cause),
            2 => ran.out.is_empty() && case.refusal.is_some_and(names_the_cause),
            _ => false,
        };
        assert!(is_right, "{}: {ran:#?}", case.name);
    }
}

#[test]
fn every_solution_that_we_print_reads_back() {
    let mut rng = fastrand::Rng::with_seed(1061);
    let sides = [4, 5, 11, 12, 64, 65].into_iter().chain((0..4).map(|_| rng.u32(66..5000)));
    for side in sides {
        let columns = run(&format!("queens solve {side}"), "").out;
        for flags in ["", "--origin 1", "--format json", "--origin 1 --format json"] {
            let printed = run(&format!("queens solve {side} {flags}"), "").out;
            expect("queens solve", &printed, 0, &columns, "");
            expect(&format!("queens solve {flags}"), &printed, 0, &printed, "");
            if side <= 64 {
                expect("moves", &printed, 0, "Case 1: 0\n", "");
            }
        }
    }
    for (side, flags) in [4, 6, 7, 8, 9]
        .into_iter()
        .flat_map(|side| [(side, ""), (side, "--origin 1"), (side, "--format json")])
    {
        let listed = run(&format!("queens list {side} {flags}"), "").out;
        let targets = run("moves --format json", &listed).out;
        let expected = run(&format!("queens list {side}"), "").out;
        assert_eq!(targets.lines().count(), expected.lines().count());
        for (answer, columns) in targets.lines().zip(expected.lines()) {
            let target = format!("\"plan\":[],\"target\":[{}]", columns.replace(' ', ","));
            assert!(answer.contains(&target), "{answer}");
        }
    }
    expect("moves", &run("moves --format json --targets", TRAP).out, 0, "Case 1: 0\n", "");
    expect("moves", &run("queens solve 1 --format json", "").out, 0, "Case 1: 0\n", "");
    expect("moves --origin 0", &run("queens solve 1", "").out, 0, "Case 1: 0\n", "");
}

#[test]
fn text_and_flags_count_from_the_origin() {
    expect("queens list 4 --origin 1", "", 0, "2 4 1 3\n3 1 4 2\n", "");
    expect("tile 2 --hole 1,2 --origin 1 --format tiles", "", 0, "1 1,1 2,1 2,2\n", "");
    expect("tile 2 --hole 1,2 --origin 1 --window 1,2,2,1", "", 0, "0\n1\n", "");
    let json = "{\"size\":[2,2],\"hole\":[0,1],\"grid\":[[1,0],[1,1]]}\n";
    expect("tile 2 --hole 1,2 --origin 1 --format json", "", 0, json, "");
    expect("tile 2 --hole 0,1 --origin 1", "", 2, "", "starts at 1, so the last square is 2,2");
    expect("tile --region - --origin 1", "#...\n####", 1, "", "1,2");
    expect("queens solve --size 99 --origin 1", "1 1\n2 2", 1, "", "1,1 and 2,2 attack");
    let targets = run("moves --targets --origin 1", "2 4 1 3").out;
    assert!(targets.contains("target 2 4 1 3 costs 0"), "{targets}");
}

#[test]
fn another_convention_gets_its_remedy() {
    expect("queens count", ".*..\n...*\n*...\n..*.", 0, "1\n", "--symbols 'queen=*'");
    expect("queens count", "****\n*.**\n****\n****", 0, "0\n", "--symbols 'free=*,forbidden=.'");
    expect("tile", "3 1 1", 1, "", "write `2^3`");
    expect("", "2 2 3 3", 2, "", "moves --origin 0");
    expect("tile", "2 2 3 3", 2, "", "then the hole's row and column");
    expect("tile", "8 8 8", 2, "", "--origin");
    expect("tile --region -", "110\n111", 2, "", "--symbols");
    expect("queens count", "2 4\n3 7", 2, "", "--size");
    expect("queens count", "2\n..\n..\n2\n..\n..\n0", 2, "", "judge solve uva-11195");
    expect("moves --symbols king=K", "", 2, "", "expected queen=, free= or forbidden=");
    expect("queens count 8 --size 9", "", 2, "", "given both");
    expect("queens count 8x9", "", 2, "", "a square board");
}

#[test]
fn a_large_board_comes_from_a_list() {
    let solved = run("queens solve 100", "").out;
    let (_, rest) = solved.split_once(' ').unwrap();
    let one_missing = format!("-1 {rest}");
    expect("queens count --origin 0", &one_missing, 0, "1\n", "");
    expect("queens list --origin 0", &one_missing, 0, &solved, "");
    expect("queens count --size 100", "0 0\n1 1", 0, "0\n", "attack each other");
    expect("queens solve --size 100 --format svg", "0 0", 2, "", "sides up to 64");
}

#[test]
fn one_note_at_the_end_says_what_was_skipped() {
    let ran = run("moves", "Homework 3\n1 3 0 2\n// silent\nzwei vier eins drei\n");
    let note = "note: skipped 2 titles or notes; the first is on line 1: `Homework 3`\n";
    assert_eq!((ran.status, &ran.out[..], &ran.err[..]), (0, "Case 1: 0\n", note));
    for (arguments, input, out) in [
        ("", "2 0 3 1", "Case 1: 0\n"),
        ("", "1\nb4 d3 a2 c1", "Case 1: 0\n"),
        ("", "2\n0 0", "0 1\n1 1\n"),
        ("tile", "2 0 0", "0 1\n1 1\n"),
        ("tile --region - --count", "...\n...", "2\n"),
        (
            "tile 2 --hole 0,0 --check -",
            "0 1\n1 1",
            "right: L-shaped tiles cover every square, once\n",
        ),
        ("queens count", "6", "4\n"),
        ("judge solve boj-9663", "6", "4\n"),
    ] {
        expect(arguments, input, 0, out, "");
        for title in ["Homework 3, parts 1 and 4", "Student ID 12345678", "Board 10000"] {
            expect(arguments, &format!("{title}\n{input}"), 0, out, &format!("line 1: `{title}`"));
        }
    }
    expect("moves", "zwei vier eins drei", 2, "", "skipped a title or note on line 1");
}

#[test]
fn a_lone_side_is_read_as_the_argument_is() {
    for (command, side) in [("count", "8"), ("count", "2^3"), ("list", "6x6"), ("solve", "100")] {
        let out = run(&format!("queens {command} {side}"), "").out;
        expect(&format!("queens {command}"), &format!("{side}\n"), 0, &out, "");
    }
    expect("queens count", "33", 2, "", "from 1 to 32");
    expect("queens count --size 9", "8", 2, "", "given both");
    expect("queens count", "8\nQueens: a1 b3", 2, "", "no grid follows the side");
}

#[test]
fn a_size_in_an_argument_gets_no_note() {
    assert!(!run("tile boards.txt", "").err.contains("skipped"));
}
