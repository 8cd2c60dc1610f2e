//! Work as real programs print it. Each line of the table is an example of a kind.

use std::fs;

use serde::Deserialize;

use crate::run_in;

/// `BOARDS` in `args` is a file that holds `boards`. `stderr` is a part of standard error.
#[derive(Deserialize)]
struct Case {
    name: String,
    args: String,
    input: String,
    #[serde(default)]
    boards: String,
    status: i32,
    stdout: String,
    stderr: String,
}

#[test]
fn each_kind_of_output_gets_its_mark() {
    let folder = tempfile::tempdir().unwrap();
    for line in include_str!("../../../../tests/data/verdicts.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        fs::write(folder.path().join("BOARDS"), &case.boards).unwrap();
        let ran = run_in(folder.path(), &case.args, &case.input);
        assert!(
            (ran.status, &ran.out) == (case.status, &case.stdout)
                && ran.err.contains(&case.stderr)
                && ran.err.is_empty() == case.stderr.is_empty(),
            "{}: {ran:#?}",
            case.name
        );
    }
}

#[test]
fn every_list_of_a_very_long_line_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let line = "Solution: [(0, 1), (1, 3), (2, 0), (3, 2)] ".repeat(3000);
    let ran = run_in(folder.path(), "queens check", &line);
    assert_eq!((ran.status, ran.out.lines().count()), (0, 3000));
}
