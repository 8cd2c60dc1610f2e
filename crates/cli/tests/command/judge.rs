use std::fs;

use crate::{TRAP, expect, run, run_in};

#[test]
fn solve_validate_and_gen() {
    let test = format!("1\n\n{TRAP}");
    expect("judge solve lightoj-1061", &test, 0, "Case 1: 3\n", "");
    expect("judge solve lightoj-1061 --rules jump", &test, 0, "Case 1: 2\n", "");
    expect("judge solve lightoj-1061", "q\n", 2, "", "must be 8×8");
    expect("judge solve cses-1624 --rules jump", "", 2, "", "takes no `--rules`");
    expect("judge validate lightoj-1061", &test, 0, "", "");
    expect("judge validate lightoj-1061", TRAP, 3, "", "<stdin>:1:1");
    expect("judge validate lightoj-1061 --protocol kattis", &test, 42, "", "");
    expect("judge validate lightoj-1061 --protocol kattis", TRAP, 43, "", "expected '1'");
    expect("judge gen lightoj-1061 --seed 1 --kind easy", "", 2, "", "it has uniform, crowded");
    expect("judge gen lightoj-1061 --seed 1 --cases 201", "", 2, "", "from 1 to 200");
    assert_eq!(run("judge list", "").out.lines().count(), 15 * 4);
}

#[test]
fn sizes_moves_and_test_sets() {
    expect("judge gen boj-9663 --seed 1 --size 11", "", 0, "11\n", "");
    expect("judge gen boj-9663 --seed 1 --size 15", "", 2, "", "n is from 1 to 14");
    expect("judge stress luogu-p1219 --max-size 5 -- x", "", 2, "", "n is from 6 to 13");
    let board = run("judge gen lightoj-1061 --seed 1 --moves 4 --cases 1", "").out;
    expect("moves", &board, 0, "Case 1: 4\n", "");

    let folder = tempfile::tempdir().unwrap();
    let write = || run_in(folder.path(), "judge tests leetcode-52 data", "");
    assert_eq!(write().out, "wrote 9 tests to data\n");
    assert_eq!(fs::read_to_string(folder.path().join("data/sample/1.ans")).unwrap(), "2\n");
    let again = write();
    assert!(again.status == 2 && again.err.contains("1.in is already there"), "{again:?}");
}

#[test]
fn validators_take_what_judging_systems_pass() {
    let testlib =
        "judge validate uva-11195 --testset tests --group 1 --testOverviewLogFileName stdout";
    let log = "\"n\": min-value-hit\n\"t\": min-value-hit\nconstant-bounds \"n\": 3 15\n\
               constant-bounds \"t\": 1 10\nvariable \"n\"\nvariable \"t\"\n";
    expect(testlib, "3\n...\n...\n...\n0\n", 0, log, "");
    expect(testlib, "3\n...\n...\n...\n", 3, "", "expected '0'");
    expect("judge validate boj-9663 --verbose", "8\n", 3, "", "unexpected argument");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("large"), "15\n").unwrap();
    let kattis = |more: &str| {
        run_in(folder.path(), &format!("judge validate boj-9663 --protocol kattis {more}"), "8\n")
            .status
    };
    assert_eq!(["max_n=5 strict", "--max 5", "large", "missing.in"].map(kattis), [42, 42, 43, 3]);
    assert_eq!(["--help", "--threads 0 --protocol testlib", "-- -o"].map(kattis), [42; 3]);
    expect("judge validate no-such-problem", "", 3, "", "invalid value");
    fs::write(folder.path().join("small"), "1\n").unwrap();
    assert_eq!(["small strict", "small large"].map(kattis), [42, 3]);
    let two = run_in(folder.path(), "judge validate boj-9663 small large", "");
    assert!(two.status == 3 && two.err.contains("one test at a time"), "{two:?}");
    run_in(folder.path(), "judge validate boj-9663 --testMarkupFileName markup", "8\n");
    assert_eq!(fs::read(folder.path().join("markup")).unwrap(), b"MU\xf3\x018\n");
}

/// A test of `chessboard-cover`, and outputs for it.
fn jury_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("in", "2\n0 0\n"),
        ("right", "0 7\n7 7\n"),
        ("wrong", "7 0\n7 7\n"),
        ("short", "0 7"),
        ("marked", &"<&>".repeat(11)),
        ("empty", ""),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn both_checker_protocols() {
    let folder = jury_folder();
    let folder = folder.path();
    let check = |files: &str, output: &str| {
        run_in(folder, &format!("judge check chessboard-cover {files}"), output).status
    };
    let testlib = [
        "in right",
        "in right right",
        "in wrong",
        "in short",
        "in missing",
        "in right wrong",
        "wrong right",
        "missing right",
    ];
    assert_eq!(testlib.map(|files| check(files, "")), [0, 0, 1, 2, 2, 3, 3, 3]);
    assert_eq!(
        ["0 1 1 1", "", "1 1 1 0"].map(|output| check("--protocol kattis in right .", output)),
        [42, 43, 43]
    );
    assert!(
        fs::read_to_string(folder.join("judgemessage.txt"))
            .unwrap()
            .starts_with("tile 1 covers 0,0")
    );
    assert_eq!(check("--protocol kattis in wrong .", "0 1 1 1"), 3);
    assert_eq!(check("--protocol kattis in empty .", "0 1 1 1"), 42);
    assert_eq!(check("--protocol kattis wrong empty .", "0 1 1 1"), 3);
    for more in [
        "case_sensitive space_change_sensitive",
        "float_tolerance 1e-6 --max -1 x",
        "--help",
        "--rules jump --threads 0 --protocol testlib -o",
    ] {
        let files = format!("--protocol kattis in right . {more}");
        assert_eq!(["0 1 1 1", "1 1 1 0"].map(|output| check(&files, output)), [42, 43]);
    }
}

#[test]
fn testlib_reports() {
    let folder = jury_folder();
    let report = |arguments: &str| {
        let ran = run_in(folder.path(), &format!("judge check chessboard-cover {arguments}"), "");
        (ran.status, fs::read_to_string(folder.path().join("report")).unwrap())
    };
    assert_eq!(report("in right right report"), (0, "the answer is right".into()));
    for (arguments, status, result) in [
        ("in right right report -appes", 0, r#""accepted">the answer is right"#),
        ("--testset t --group 1 in wrong right report -APPES", 1, r#""wrong-answer">tile 7"#),
        ("in short right report -appes --group 1", 2, r#""presentation-error">the output ends"#),
        ("in marked right report -appes", 2, "&lt;&amp;&gt;&#8230;"),
        ("in right wrong report -appes", 3, r#""fail">the jury's answer"#),
    ] {
        let (found, xml) = report(arguments);
        let header = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = ""#;
        assert!(xml.starts_with(header) && xml.ends_with("</result>\n"), "{xml}");
        assert!(found == status && xml.contains(result), "{arguments}: {found} {xml}");
    }
}

#[test]
fn bad_usage_of_a_checker_is_the_jurys_fault() {
    let folder = jury_folder();
    for arguments in [
        "judge check",
        "judge check no-such-problem in right",
        "--threads 1 judge --color never check chessboard-cover in",
        "judge check chessboard-cover in right right --testset",
        "judge check chessboard-cover in right right --verbose",
        "judge check chessboard-cover in right right report -xml",
        "judge check chessboard-cover in right right report -appes more",
        "judge check chessboard-cover in right --rules jump",
        "judge check chessboard-cover --protocol kattis in right",
    ] {
        let ran = run_in(folder.path(), arguments, "");
        assert!(ran.status == 3 && ran.err.starts_with("FAIL Program must be run"), "{ran:?}");
    }
    assert!(!folder.path().join("report").exists());
    let unwritable = "judge check chessboard-cover in right right no/report";
    assert_eq!(run_in(folder.path(), unwritable, "").status, 3);
    assert_eq!(run("judge stress -- check", "").status, 2);
}

#[test]
fn stress_prints_the_case_both_answers_a_picture_and_the_command() {
    let stress = |rules: &str| {
        let mut command = crate::command(&format!("judge stress lightoj-1061 --runs 2 {rules} --"));
        crate::feed(
            command.arg(env!("CARGO_BIN_EXE_queentile")).args(["moves", "--rules", "jump"]),
            "",
        )
    };
    let caught = stress("");
    let parts = [
        "lets queens jump",
        "jumps over the queen on",
        "Input:\n1\n",
        "A right answer:\nCase 1: ",
        "program's answer:\nCase 1: ",
        "before",
        "--seed 1 --runs 1",
    ];
    assert!(
        caught.status == 1
            && caught.out.starts_with("The program matches the well-known solution")
            && parts.iter().all(|part| caught.out.contains(part)),
        "{}",
        caught.out
    );
    assert_eq!(stress("--rules jump").out, "passed 2 of 2 tests\n");
}

#[cfg(target_os = "linux")]
#[test]
fn stress_leaves_no_process_behind() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; sleep 0.2; echo 0";
    fs::write(folder.path().join("forks.sh"), script).unwrap();
    let ran =
        run_in(folder.path(), "judge stress cses-1624 --kind walled --runs 2 -- sh forks.sh", "");
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    assert_eq!((ran.status, pids.lines().count()), (0, 4));
    assert!(pids.lines().all(|pid| !fs::exists(format!("/proc/{pid}")).unwrap()));
}

#[test]
fn stress_says_what_to_do_with_a_source_file() {
    let folder = tempfile::tempdir().unwrap();
    let python = if cfg!(windows) { "`python a.py`" } else { "`python3 a.py`" };
    for (file, help) in [("a.cpp", "compile it first"), ("a.py", python), ("mine", "`./mine`")] {
        fs::write(folder.path().join(file), "").unwrap();
        let ran = run_in(folder.path(), &format!("judge stress boj-9663 -- {file}"), "");
        assert!(ran.status == 2 && ran.err.contains(help), "{ran:?}");
    }
}

/// Stresses a shell script, in which `solve` is our own solver.
#[cfg(unix)]
fn stress_script(problem: &str, flags: &str, script: &str) -> String {
    let script = format!("solve() {{ \"$0\" judge solve {problem}; }}; {script}");
    let mut command = crate::command(&format!("judge stress {problem} {flags} -- sh -c"));
    crate::feed(command.args([&script, env!("CARGO_BIN_EXE_queentile")]), "").out
}

#[cfg(unix)]
#[test]
fn stress_draws_the_programs_own_cover() {
    let small = stress_script("cses-2423", "--runs 1", "solve | tr A-D A");
    assert!(small.contains("The program's cover:\n") && small.contains("[A]"), "{small}");

    let bare_corner = "solve | awk 'NF == 32 && NR == 32 { $32 = 0 } 1'";
    let large = stress_script("chessboard-cover", "--kind centre --max-size 32", bare_corner);
    assert!(large.contains("no tile covers 31,31"), "{large}");
    assert!(large.contains("\n31 │") && !large.contains("\n15 │"), "{large}");
    assert!(large.contains("--kind centre --max-size 32"), "{large}");
}

#[cfg(unix)]
#[test]
fn stress_says_that_the_smaller_sizes_passed_and_keeps_to_a_screen() {
    let out = stress_script("chessboard-cover", "", "solve | head -n 100");
    for part in ["with side from 1 to 64", "arrays", "`--max-size 64`", "… and 120 more lines"] {
        assert!(out.contains(part), "{part}: {out}");
    }
    assert!(!stress_script("chessboard-cover", "", "solve | head -n 1").contains("arrays"));
}

#[cfg(unix)]
#[test]
fn stress_gives_a_picture_the_number_of_its_case() {
    let out = stress_script("lightoj-1061", "--kind solved", "solve | sed '2s/0$/1/'");
    assert!(out.contains("\nCase 2: 0 moves\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn stress_names_each_problems_slips() {
    for (problem, script, cause) in [
        (
            "luogu-p1228",
            "solve | awk '{ print $1 - 1, $2 - 1, $3 }'",
            "the tiles' rows and columns count from 0",
        ),
        (
            "luogu-p1228",
            "solve | awk '{ print $2, $1, $3 }'",
            "each tile's row and column are swapped",
        ),
        (
            "boj-14601",
            "awk 'NF == 2 { print $2, $1; next } 1' | solve",
            "the hole's row and column are swapped",
        ),
        ("boj-14601", "solve | sed s/-1/0/", "the hole is written as 0"),
        ("cses-2423", "awk '{ print $2, $1 }' | solve", "n and m are swapped"),
        ("uva-750", "awk '{ print $2, $1 }' | solve", "rows and columns are swapped"),
        (
            "luogu-p1219",
            "solve | awk 'NF > 1 { for (i = 1; i <= NF; i++) $i-- } 1'",
            "the columns count from 0",
        ),
    ] {
        let out = stress_script(problem, "", script);
        assert!(
            out.contains(&format!("Likely cause: {cause}")) && !out.contains("or else"),
            "{out}"
        );
    }
}

#[cfg(unix)]
#[test]
fn stress_does_not_blame_freopen_on_a_program_that_opens_dev_stdin() {
    let script = "n=$(cat /dev/stdin); [ $n != 5 ] && echo $n | solve";
    let out = stress_script("leetcode-52", "", script);
    assert!(out.starts_with("crash: ") && !out.contains("Likely cause"), "{out}");
}

#[cfg(unix)]
#[test]
fn stress_keeps_a_note_on_spacing_apart_from_a_fault() {
    let notes = |flags: &str| {
        let mut command = crate::command(&format!("judge stress boj-9663 {flags} -- printf 1"));
        crate::feed(&mut command, "").err
    };
    assert!(notes("--max-size 1").starts_with("note: only the spacing differs"));
    assert!(notes("--max-size 2").starts_with("note: on a test that passed, only the spacing"));
}

#[cfg(unix)]
#[test]
fn a_hang_up_ends_stress_unless_it_is_ignored() {
    let stress = |mut command: std::process::Command| {
        command.args("judge stress boj-9663 --max-size 1 -- sh -c".split(' '));
        command.arg("kill -HUP $PPID; sleep 0.2; echo 1").output().unwrap().status.code()
    };
    let mut shielded = std::process::Command::new("nohup");
    shielded.arg(env!("CARGO_BIN_EXE_queentile"));
    assert_eq!(stress(shielded), Some(0));

    // These tests may themselves be run under `nohup`.
    let own = std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap();
    assert_eq!(stress(crate::command("")), Some(if own.success() { 0 } else { 130 }));
}

#[test]
fn text_can_be_asked_for_by_name() {
    for (command, input) in [("list", ""), ("solve boj-9663", "6"), ("gen boj-9663 --seed 1", "")] {
        let plain = run(&format!("judge {command}"), input).out;
        expect(&format!("judge {command} --format text"), input, 0, &plain, "");
    }
    expect("judge stress boj-9663 ./a.out", "", 2, "", "put `--` before your program");
}
