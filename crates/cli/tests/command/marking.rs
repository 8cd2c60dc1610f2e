use std::fs;

use tempfile::TempDir;

use crate::{TRAP, command, run, run_in, run_unread};

/// A folder that holds the folder `class`, with these files in it.
fn class(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join("class").join(name), bytes).unwrap();
    }
    folder
}

fn texts<const N: usize>(files: [(&str, &str); N]) -> TempDir {
    class(files.map(|(name, text)| (name.into(), text.into())))
}

#[test]
fn twenty_students_on_six_boards() {
    let boards = run("judge gen lightoj-1061 --seed 1 --cases 6 --moves 2..5", "").out;
    let [numbers, plans, json] =
        ["", "--plan", "--format json"].map(|flags| run(&format!("moves {flags}"), &boards).out);
    let first_four = &plans[..plans.find("Case 5").unwrap()];
    let kinds = [
        (numbers.clone(), 6),
        (plans.replace('\n', "\r\n"), 6),
        (json, 6),
        (first_four.into(), 4),
        (numbers.replace("Case 2: ", "Case 2: 1"), 5),
        (format!("Group B2\n{}", plans.replacen("1. Q", "1. Qz", 1)), 5),
        (String::new(), 0),
    ];
    let mut files: Vec<(Vec<u8>, u32)> =
        kinds.iter().cycle().take(19).map(|(text, score)| (text.clone().into(), *score)).collect();
    files.insert(7, (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".into(), 0));
    let name = |index: usize| format!("{index:02}.txt");
    let folder = class(files.iter().enumerate().map(|(at, (bytes, _))| (name(at), bytes.clone())));

    let ran = run_in(folder.path(), "moves --check class", &boards);
    let (marks, scores) = ran.out.split_once("\n\n").unwrap();
    let expected =
        files.iter().enumerate().map(|(at, it)| format!("{}: {} of 6 right", name(at), it.1));
    assert!(ran.status == 1 && scores.lines().eq(expected), "{ran:#?}");
    assert_eq!(marks.lines().count(), 120);
    for line in [
        "03.txt: Case 5: missing",
        "04.txt: Case 2: wrong: the board needs",
        "05.txt: Case 1: unreadable: line 3, column",
        "07.txt: Case 6: unreadable",
    ] {
        assert!(marks.contains(line), "{line}\n{marks}");
    }
    assert!(ran.err.contains("in 05.txt, skipped a title or note on line 1"), "{}", ran.err);

    let ran = run_in(folder.path(), "moves --check class --format json --case 5", &boards);
    let lines: Vec<serde_json::Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.len() == 20 && lines.iter().all(|line| line["case"] == 5));
    assert!(
        lines[3]["file"] == "03.txt" && lines[3]["right"] == false && lines[4]["right"] == true
    );
}

#[test]
fn one_file_for_several_boards() {
    let folder = texts([
        ("a", "Case 2: 3\nCase 1: 3\nCase 3: 1"),
        ("b", "Case 1: 3"),
        ("c", "3\n3"),
        ("d", "Case 1: e7d8 d8d1 h7e7"),
    ]);
    for (flags, status, out, err) in [
        ("a", 0, "class/a: 2 of 2 right", "on line 3: `Case 3: 1`"),
        ("a --case 2", 0, "right: the board needs 3 moves\n", ""),
        ("b --case 2", 1, "missing: ", ""),
        ("d --case 2", 0, "right: the plan", "names another case"),
        (" --case 2", 1, "d: Case 2: missing", ""),
        ("c", 1, "class/c: Case 1: unreadable: line 1, column 1: there are several boards", ""),
        ("c", 1, "class/c: Case 2: unreadable: see case 1\n", ""),
        ("a --case 3", 2, "", "there is no case 3"),
        ("a --format svg", 2, "", "written as text or JSON"),
    ] {
        let ran = run_in(folder.path(), &format!("moves --check class/{flags}"), &TRAP.repeat(2));
        assert!(ran.status == status && ran.out.contains(out) && ran.err.contains(err), "{ran:#?}");
    }
}

#[test]
fn a_folder_of_covers() {
    let folder =
        texts([("b", "1 1 1\n2 2 2"), ("a", "1 1 2\n1 2 2"), ("c", "1 1 ?"), (".hidden", "")]);
    let ran = run_in(folder.path(), "tile 2x3 --check class", "");
    let starts =
        ["a: Case 1: right", "b: Case 1: wrong: tile 1", "c: Case 1: unreadable", "", "a: 1 of 1"];
    assert!(ran.status == 1 && ran.out.lines().count() == 7, "{ran:#?}");
    assert!(ran.out.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{ran:#?}");
    assert!(ran.err.contains("not marked: .hidden"));
    let ran = run_in(texts([]).path(), "tile 2x3 --check class", "");
    assert!(ran.status == 2 && ran.err.contains("no file to mark"));
}

#[test]
fn a_closed_pipe_hides_no_wrong_answer() {
    let folder = texts([("a", "3"), ("b", "2"), ("c", "1 1 1\n2 2 2")]);
    for (job, status) in [
        ("moves --check class/a", 0),
        ("moves --check class/b", 1),
        ("moves --check class/b --format png", 1),
        ("moves --check class", 1),
        ("tile 2x3 --check class/c", 1),
        ("tile 2x3 --check class/c --format html", 1),
    ] {
        let ran = run_unread(command(job).current_dir(folder.path()), TRAP);
        assert_eq!((ran.status, &*ran.err), (status, ""), "{job}");
    }
}

#[test]
fn a_worksheets_answers_are_spread_over_the_range() {
    let boards = |flags: &str| run(&format!("judge gen lightoj-1061 --seed 1 {flags}"), "");
    let answers = |flags: &str| -> Vec<char> {
        run("moves", &boards(flags).out).out.lines().filter_map(|it| it.chars().last()).collect()
    };
    for (flags, sorted) in [
        ("--cases 6 --moves 2..5", "223345"),
        ("--cases 3 --moves 0..8", "048"),
        ("--cases 1 --moves 2..5", "2"),
    ] {
        let mut answers = answers(flags);
        answers.sort_unstable();
        assert_eq!(String::from_iter(answers), sorted);
    }
    // The shuffled order is part of what a seed means, so it never changes.
    assert_eq!(String::from_iter(answers("--cases 6 --moves 2..5")), "233524");
    assert_eq!(boards("--cases 5 --moves 3..3"), boards("--cases 5 --moves 3"));
    for (range, cause) in [("5..2", "is empty"), ("2..9", "the most is 8"), ("2-5", "such as 2..5")]
    {
        let ran = boards(&format!("--moves {range}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:#?}");
    }
}

#[test]
fn a_folder_as_it_arrives() {
    let right = "1 1 2\n1 2 2";
    let folder = texts([
        ("Zoe.txt", right),
        ("alice.txt", "\u{feff}\r\n"),
        ("10.txt", "{\\rtf1\\ansi 1 1 2\\\n1 2 2}"),
        ("2.txt", right),
        ("bob\u{202e}.docx", "PK\u{3}\u{4}"),
        ("desktop.ini", "[.ShellClassInfo]"),
        ("Thumbs.db", ""),
        ("marks.txt", "of last week"),
    ]);
    let ran = run_in(folder.path(), "tile 2x3 --check class --output ./class/marks.txt", "");
    assert!(ran.status == 1 && ran.err.contains("marked: desktop.ini, marks.txt, Thumbs.db"));
    let marks = fs::read_to_string(folder.path().join("class/marks.txt")).unwrap();
    let starts = [
        "2.txt: Case 1: right",
        "10.txt: Case 1: unreadable: cannot read the input: it is RTF",
        "alice.txt: Case 1: missing: the file is empty",
        "bob\\u{202e}.docx: Case 1: unreadable",
        "Zoe.txt: Case 1: right",
    ];
    assert!(marks.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{marks}");
    assert_eq!(marks.matches("save it as plain text").count(), 2);
    let ran = run_in(folder.path(), "tile 2x3 --check class/10.txt", "");
    assert!(ran.status == 2 && ran.err.contains("save it as plain text"), "{ran:#?}");
}

#[test]
fn a_folder_of_placements() {
    let folder = texts([
        ("a", "1 3 0 2\n2 0 3 1"),
        ("b", "1 3 0 2\n1 3 0 2"),
        ("c", "1 3 0 2\n1 3 0 0"),
        ("d", ""),
        ("e", "x Q x x\nx x x Q\nQ x x x\nx x Q x"),
    ]);
    let marks = |flags: &str| {
        let ran = run_in(folder.path(), &format!("queens check class {flags}"), "");
        assert_eq!(ran.status, 1, "{ran:#?}");
        ran.out.lines().take(5).map(|line| line.replace(": Case 1", "")).collect::<Vec<_>>()
    };
    let (each, all) = (marks(""), marks("--all --size 4"));
    assert_eq!(
        each[..2],
        ["a", "b"].map(|it| format!("{it}: right: all 2 placements are solutions"))
    );
    assert_eq!(
        all[..2],
        ["a: right: all 2 solutions, once each", "b: wrong: case 2 repeats case 1"]
    );
    assert_eq!(each[2..], all[2..]);
    assert_eq!(all[2], "c: wrong: case 2: 1 pair of queens attack each other");
    assert!(all[3].starts_with("d: missing") && all[4].contains("'free=x'"), "{all:?}");
    assert_eq!(marks("--all --size 3")[3], "d: right: side 3 has no solution");
    let json = r#"{"file":"b","case":1,"right":false,"reason":"case 2 repeats case 1"}"#;
    assert_eq!(marks("--all --format json")[1], json);
    for flags in ["--pairs", "--format svg", "--all --size 15"] {
        let ran = run_in(folder.path(), &format!("queens check class {flags}"), "");
        assert_eq!((ran.status, &*ran.out), (2, ""), "{flags}");
    }
}

/// The manual's loops, on a right program, a wrong one, one that fails and one that never ends.
#[test]
#[cfg(target_os = "linux")]
fn the_manuals_programming_assignments() {
    use std::os::unix::fs::PermissionsExt;

    let blocks = include_str!("../../README.md").split("```sh\n");
    let scripts =
        blocks.filter_map(|it| it.split("```").next().filter(|it| it.contains("timeout 5")));
    let jobs = [("tile", "tile 8 --hole 0,0"), ("queens list", "queens list 8 --distinct")];
    assert_eq!(scripts.clone().count(), jobs.len());
    for (script, (right, wrong)) in scripts.zip(jobs) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("programs")).unwrap();
        for (name, body) in [
            ("a b", format!("printf 'Enter the size: '; queentile {right}")),
            ("b", format!("queentile {wrong}")),
            ("c", "exit 1".into()),
            ("d", "while :; do echo 0 4 7 5 2 6 1 3; done".into()),
        ] {
            let path = folder.path().join("programs").join(name);
            fs::write(&path, format!("#!/bin/sh\n{body}")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let bin = std::path::Path::new(env!("CARGO_BIN_EXE_queentile")).parent().unwrap();
        let mut shell = std::process::Command::new("sh");
        // The loop is as the manual has it, but it must not make a test depend on the clock.
        let script = script.replace("timeout 5", "timeout 600").replace("10000000", "10000");
        shell.args(["-c", &format!("PATH=$0:$PATH; {script}")]).arg(bin).current_dir(&folder);
        let out = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        let scores =
            "a b.txt: 1 of 1 right\nb.txt: 0 of 1 right\nc.txt: 0 of 1 right\nd.txt: 0 of 1";
        assert!(out.contains(scores) && out.contains("c.txt: Case 1: missing"), "{out}");
    }
}

#[test]
#[cfg(unix)]
fn stress_points_to_the_checker_if_only_the_form_is_wrong() {
    let stress = |script: &str| {
        let mut command = command("judge stress chessboard-cover --runs 3 -- sh -c");
        crate::feed(command.args([script, env!("CARGO_BIN_EXE_queentile")]), "")
    };
    let prompted = stress(r#"printf 'Enter the size: '; "$0" tile"#);
    assert!(prompted.status == 1 && prompted.out.contains("--check FILE"), "{prompted:#?}");
    let wrong = stress(r#""$0" tile | sed 1d"#);
    assert!(wrong.status == 1 && !wrong.out.contains("--check"), "{wrong:#?}");
}
