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
    assert_eq!(run("judge list", "").out.lines().count(), 8 * 4);
}

#[test]
fn both_checker_protocols() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, text) in
        [("in", "2\n0 0\n"), ("right", "0 7\n7 7\n"), ("wrong", "7 0\n7 7\n"), ("short", "0 7")]
    {
        fs::write(folder.join(name), text).unwrap();
    }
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
        "Input:\n1\n",
        "A right answer:\nCase 1: ",
        "program's answer:\nCase 1: ",
        "before",
        "--seed 1 --runs 1",
    ];
    assert!(
        caught.status == 1 && parts.iter().all(|part| caught.out.contains(part)),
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
        "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; sleep 0.2; echo 92";
    fs::write(folder.path().join("forks.sh"), script).unwrap();
    let ran =
        run_in(folder.path(), "judge stress cses-1624 --kind open --runs 2 -- sh forks.sh", "");
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap();
    assert_eq!((ran.status, pids.lines().count()), (0, 4));
    assert!(pids.lines().all(|pid| !fs::exists(format!("/proc/{pid}")).unwrap()));
}
