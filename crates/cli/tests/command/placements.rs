use crate::{command, expect, run, run_unread};

#[test]
fn a_line_for_each_placement() {
    let verdicts = "Case 1: right\nCase 2: wrong: 28 pairs of queens attack each other\n\
        Case 3: wrong: 7 queens on a board of side 8; row 7 has none\n";
    expect("queens check", "0 4 7 5 2 6 1 3\n0 1 2 3 4 5 6 7\n0 4 7 5 2 6 1 -1", 1, verdicts, "");
    expect("queens check", "1 3 0 2\n1 3 0 4", 2, "Case 1: right\n", "both 0 and 4");
    expect("queens check", "Homework 3", 2, "", "no placement");
    for ours in ["list 8", "list 6 --origin 1", "list 5 --format json", "solve 100000"] {
        let ran = run("queens check", &run(&format!("queens {ours}"), "").out);
        assert_eq!((ran.status, &*ran.err), (0, ""), "{ours}");
    }
}

#[test]
fn pairs_are_numbered_as_the_input_was() {
    for (flags, input, pair) in [
        ("", "1 3 0 0", "2,0 and 3,0"),
        ("", "2 4 1 1", "3,1 and 4,1"),
        ("", "b4 d3 a2 a1", "a2 and a1"),
        ("", "1Q2/3Q/Q3/Q3", "a2 and a1"),
        ("", "col,row\n1,0\n3,1\n0,2\n0,3", "0,2 and 0,3"),
        ("", ".q..\n...q\nq...\nq...", "2,0 and 3,0"),
        ("--origin 1", ".q..\n...q\nq...\nq...", "3,1 and 4,1"),
    ] {
        let out = format!("Case 1: wrong: 1 pair of queens attack each other\n  {pair}\n");
        expect(&format!("queens check --pairs {flags}"), input, 1, &out, "");
    }
    let out = "Case 1: wrong: 3 pairs of queens attack each other\n  0,2 and 1,2\n";
    expect("queens check --pairs --limit 1", "2 2 3 3", 1, out, "from 0 or from 1");
    let json = r#"{"case":1,"size":4,"queens":4,"attacking_pairs":2,"right":false,"pairs":[[[0,0],[1,1]],[[2,3],[3,2]]]}"#;
    expect("queens check --pairs --format json", "1 2 4 3", 1, &format!("{json}\n"), "");
}

#[test]
fn a_picture_joins_the_pairs() {
    let picture = run("queens check --format picture", "1 4 2 1").out;
    assert!(picture.contains(" 2 ░│░   ░░░ Q\n") && picture.contains("1  2  3  4"), "{picture}");
    let shapes = |input| {
        run("queens check --format svg", input).out.matches("<poly").count()
            + run("queens check --format svg", input).out.matches("<path").count()
    };
    assert_eq!(shapes("0 1 2 3"), shapes("1 3 0 2") + 6);
    assert!(run("queens check --format html", "1 3 0 0").out.contains("[[[2,0],[3,0]]]"));
    expect("queens check --format svg", &run("queens solve 65", "").out, 2, "", "sides up to 64");
}

#[test]
fn a_closed_pipe_hides_no_wrong_placement() {
    let (right, diagonal) = ("1 3 0 2\n".repeat(9000), format!("{:?}", Vec::from_iter(0..50_000)));
    for (input, status) in [(right.clone(), 0), (right + "0 1 2 3", 1), (diagonal, 1)] {
        let ran = run_unread(&mut command("queens check --pairs"), &input);
        assert_eq!((ran.status, &*ran.err), (status, ""));
    }
}

#[test]
fn all_the_solutions() {
    let all = run("queens list 8", "").out;
    expect("queens check --all", &all, 0, "right: all 92 solutions, once each\n", "");
    let json = "{\"right\":true,\"reason\":\"all 92 solutions, once each\"}\n";
    expect("queens check --all --format json", &all, 0, json, "");
    let from_one = run("queens list 8 --origin 1 --limit 88", "").out;
    let missing = "wrong: 88 of the 92 solutions; the first that is missing is 8 2 4 1 7 5 3 6\n";
    expect("queens check --all", &from_one, 1, missing, "");
    let other = "wrong: case 93 has the side 4, not 8\n";
    expect("queens check --all", &(all + "1 3 0 2"), 1, other, "");
    expect("queens check --all", &run("queens solve 15", "").out, 2, "", "from 1 to 14");
    expect("queens check --all", "0 solutions", 2, "", "no placement");
    let ours = run("queens list 1", "").out;
    expect("queens check --all --size 1", &ours, 0, "right: the only solution, once\n", "");
}

#[test]
fn our_own_table_for_uva_750() {
    let table = run("judge solve uva-750", "2\n\n1 1\n\n2 3\n").out;
    let ran = run("queens check --size 8", &table);
    assert!(ran.status == 0 && ran.out.lines().count() == 18, "{ran:#?}");
    assert!(run("queens check", &table).err.contains("add `--size 8`"));
}

#[test]
fn the_advice_for_too_many_pictures_works() {
    let many = "1 3 0 2\n".repeat(1000);
    expect("queens check --format svg", &many, 2, "", "`--format picture`");
    assert_eq!(run("queens check --format picture", &many).status, 0);
}
