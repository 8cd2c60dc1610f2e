use std::io::{BufRead, BufReader, Write};
use std::thread;

use queentile_board::Board;

use crate::{TRAP, command, expect, run, run_unread};

fn random(side: u32, seed: u64) -> String {
    format!("{}\n\n", Board::new(side, tests::scatter(side, side, seed)).unwrap())
}

/// Enough boards for several batches, which other threads answer.
fn many() -> String {
    (0..100).map(|seed| random(8, seed)).collect::<String>().repeat(200)
}

#[test]
fn one_note_counts_the_cases_on_which_the_rules_differ() {
    expect("moves", TRAP, 0, "Case 1: 3\n", "case 1 would take only 2 moves if queens could jump");
    let twice = format!("q\n\n{TRAP}{TRAP}");
    let note = "2 cases, of which case 2 is the first, would take fewer moves";
    expect("moves", &twice, 0, "Case 1: 0\nCase 2: 3\nCase 3: 3\n", note);
    expect("moves --rules jump -", &twice, 0, "Case 1: 0\nCase 2: 2\nCase 3: 2\n", "");
    let spread = format!("{}{TRAP}\n", many()).repeat(3);
    for flags in ["--threads 1", "--threads 3", "--threads 3 --format json"] {
        let note = run(&format!("moves {flags}"), &spread).err;
        assert!(note.starts_with("note: 3 cases, of which case 20001 is"), "{note}");
        assert_eq!(note.lines().count(), 1);
    }
}

#[test]
fn json_has_its_fixed_shape() {
    let json = r#"{"case":1,"size":8,"moves":1,"lower_bound":1,"jump_moves":1,"proven":true,"plan":[{"from":[0,1],"to":[0,0]}],"target":[0,4,7,5,2,6,1,3]}"#;
    expect("moves --format json", "b8 e7 h6 f5 c4 g3 b2 d1", 0, &format!("{json}\n"), "");
}

#[test]
fn json_lists_targets_and_has_nulls_where_there_is_no_solution() {
    let json = concat!(
        r#"{"case":1,"size":2,"moves":null,"lower_bound":null,"jump_moves":null,"proven":true,"plan":[],"target":null,"targets":[]}"#,
        "\n",
        r#"{"case":2,"size":4,"moves":0,"lower_bound":0,"jump_moves":0,"proven":true,"plan":[],"target":[1,3,0,2],"#,
        r#""targets":[{"target":[1,3,0,2],"cost":0},{"target":[2,0,3,1],"cost":4}]}"#,
        "\n",
    );
    expect("moves --format json --targets", "q./.q\nb4 d3 a2 c1\n", 1, json, "no solution");
}

#[test]
fn targets_stop_at_the_time_limit_and_later_boards_are_answered() {
    let solved = "0 2 4 7 9 11 5 10 1 6 8 3\nq\n";
    let out = "Case 1: 0\nCase 2: 0\n  target 0 costs 0\n";
    expect("moves --targets --time-limit 0", solved, 3, out, "the targets of case 1");
    let json = run("moves --targets --time-limit 0 --format json", solved).out;
    assert!(json.lines().map(|line| line.contains("targets")).eq([false, true]), "{json}");
}

#[test]
fn sides_mix_and_some_have_no_solution() {
    expect(
        "moves",
        "q\n\nq.\n.q\n\nqq../...q/..../..q.",
        1,
        "Case 1: 0\nCase 2: no solution\nCase 3: 1\n",
        "board 2 has no solution",
    );
    expect("moves --case 2", "q\nqq../...q/..../..q.\nq\n", 0, "Case 2: 1\n", "");
    expect("moves --case 3", "q\nq\n", 2, "", "the last is 2");
}

#[test]
fn an_error_teaches_and_earlier_answers_stay() {
    let error = "error: `\\u{1b}` is not a square of a board\n --> <stdin>:4:3\n  |\n4 | q\\t\\u{1b}.\n  |    ^\n";
    expect("moves", "q\n\nq..\nq\t\x1b.\n", 2, "Case 1: 0\n", error);
    expect("moves", &format!("{}x", ". ".repeat(60)), 2, "", "<stdin>:1:121");
    expect("moves", "", 2, "", "no boards");
    expect("moves no-such-file", "", 2, "", "cannot open no-such-file");
    expect("moves --method dp", &random(20, 0), 2, "", "the DP takes sides up to 14, not 20");
}

#[test]
fn an_unproven_answer_is_a_range() {
    let text = run("moves --time-limit 0", &random(40, 0));
    assert!(
        text.status == 3 && text.out.starts_with("Case 1: ") && text.out.contains(".."),
        "{text:?}"
    );
    assert!(
        run("moves --time-limit 0 --format json", &random(40, 0))
            .out
            .contains(r#""jump_moves":null,"proven":false"#)
    );
}

#[test]
fn threads_change_nothing_and_cases_keep_their_numbers() {
    let input: String = (0..9000)
        .map(|seed| random(if seed % 500 == 0 { 14 } else { 8 - seed as u32 % 7 / 6 }, seed))
        .collect();
    for flags in ["--plan", "--method dp --format json --rules jump --case 8999", "--format json"] {
        assert_eq!(
            run(&format!("moves {flags} --threads 1"), &input),
            run(&format!("moves {flags} --threads 5"), &input)
        );
    }
    let (text, json) = (run("moves", &input).out, run("moves --format json", &input).out);
    let line = |json: &str| {
        serde_json::from_str(json)
            .map(|v: serde_json::Value| format!("Case {}: {}", v["case"], v["moves"]))
            .unwrap()
    };
    assert!(text.lines().count() == 9000 && text.lines().eq(json.lines().map(line)));
}

#[test]
fn a_board_gets_the_same_plan_alone_and_in_a_batch_even_with_no_time() {
    for side in 9..=13 {
        let (board, flags) = (random(side, 1), "moves --plan --time-limit 0");
        let alone = run(flags, &board);
        assert_eq!(alone.status, 0, "{alone:?}");
        let copies = (1..=40).map(|case| alone.out.replace("Case 1", &format!("Case {case}")));
        let expected: String = copies.collect();
        for threads in [1, 3] {
            expect(&format!("{flags} --threads {threads}"), &board.repeat(40), 0, &expected, "");
        }
    }
}

#[test]
fn a_failure_among_many_boards_follows_the_answers_before_it() {
    let (before, refused) = (many(), random(20, 0));
    for (flags, fault, error) in
        [("--plan", "q..\nq!.\n", "is not a square"), ("--method dp", &refused, "board 20001: ")]
    {
        let answers = run(&format!("moves {flags} --threads 1"), &before).out;
        let input = format!("{before}{fault}{before}");
        expect(&format!("moves {flags} --threads 3"), &input, 2, &answers, error);
    }
    let unread = run_unread(&mut command("moves --threads 3"), &before);
    assert_eq!((unread.status, &*unread.err), (0, ""));
}

#[test]
fn many_boards_are_answered_before_the_input_ends() {
    // No thread can have a stack of the last size.
    for (threads, stack) in [(1, 1 << 21), (3, 1 << 21), (3, usize::MAX / 4)] {
        let mut command = command(&format!("moves --threads {threads}"));
        let mut child = command.env("RUST_MIN_STACK", stack.to_string()).spawn().unwrap();
        let mut typed = child.stdin.take().unwrap();
        let writer = thread::spawn(move || typed.write_all(many().as_bytes()).map(|()| typed));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(answers.nth(19_999).unwrap().unwrap().starts_with("Case 20000: "));
        drop(writer.join().unwrap().unwrap());
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_board_is_answered_before_the_input_ends() {
    let mut child = command("moves").spawn().unwrap();
    let (mut typed, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for case in 1..=2 {
        typed.write_all(TRAP.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("Case {case}: 3"));
    }
    drop(typed);
    assert!(child.wait().unwrap().success());
}
