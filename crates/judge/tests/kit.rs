//! The jobs agree with each other, and the checker rejects what it should.

use std::io::repeat;

use itertools::Itertools;
use proptest::prelude::*;
use queentile_board::Rules;
use queentile_judge::{Judge, Verdict};

fn judge(name: &str) -> Judge {
    Judge::named(name).unwrap()
}

fn solve(judge: Judge, input: &str) -> String {
    let mut out = Vec::new();
    judge.solve(input.as_bytes(), &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn check(name: &str, input: &str, output: &str) -> Verdict {
    judge(name).check(input.as_bytes(), output.as_bytes()).unwrap()
}

#[test]
fn every_kind_is_valid_solved_and_accepted() {
    for judge in Judge::all() {
        for (seed, kind) in (0..).zip(judge.kinds().iter().copied().map(Some).chain([None])) {
            let test = judge.generate(seed, kind, None).unwrap();
            judge.validate(test.as_bytes()).unwrap();
            let answer = solve(judge, &test);
            assert_eq!(
                check(judge.name(), &test, &answer),
                Verdict::Accepted,
                "{judge:?} {kind:?}"
            );
            assert!(matches!(
                check(judge.name(), &test, &format!("{answer} 1")),
                Verdict::Malformed(_)
            ));
            let (short, _) = answer.trim_end().rsplit_once([' ', '\n']).unwrap_or_default();
            assert!(matches!(check(judge.name(), &test, short), Verdict::Malformed(_)));
        }
    }
}

#[test]
fn solve_takes_what_validate_refuses() {
    for judge in Judge::all() {
        let test = judge.generate(1, None, Some(1)).unwrap();
        let untidy = [
            test.replace('\n', "\r\n"),
            test.replace('\n', " \n"),
            test.trim_end().into(),
            format!("\u{feff}{test}"),
            format!("{test}\n"),
        ];
        for untidy in untidy {
            assert!(judge.validate(untidy.as_bytes()).is_err(), "{judge:?} {untidy:?}");
            assert_eq!(solve(judge, &untidy), solve(judge, &test));
        }
    }
    let error = judge("cses-2423").validate(&b"1\n4  6\n"[..]).unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 3: expected '6', but found ' '"));
    assert!(
        judge("cses-2423")
            .validate(&b"1\n101 6\n"[..])
            .unwrap_err()
            .message()
            .contains("from 1 to 100")
    );
    assert!(judge("uva-11085").validate("1 1 1 1 1 1 1 1\n".repeat(1000).as_bytes()).is_err());
    assert!(judge("uva-11085").validate(repeat(b'\n')).is_err());
}

/// A change here changes users' test files.
#[test]
fn seeds_keep_their_meaning() {
    let digest = |judge: Judge| {
        let text = (0..12).map(|seed| judge.generate(seed, None, None).unwrap()).join("");
        text.bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    assert_eq!(
        Judge::all().map(digest).collect_vec(),
        [
            36872975, 1061085057, 3318144805, 1208855102, 58547381, 2417581733, 3473625202,
            2932501231
        ]
    );
}

#[test]
fn the_queen_families_are_what_they_say() {
    let queens = judge("lightoj-1061");
    let answers = |kind, rules| {
        let answer = solve(queens.rules(rules), &queens.generate(3, Some(kind), None).unwrap());
        answer
            .lines()
            .map(|line| line.split(' ').next_back().unwrap().parse::<u32>().unwrap())
            .collect_vec()
    };
    assert_eq!(
        (answers("hardest", Rules::Chess), answers("solved", Rules::Chess)),
        (vec![8; 200], vec![0; 200])
    );
    assert!(
        answers("traps", Rules::Chess)
            .into_iter()
            .zip(answers("traps", Rules::Jump))
            .all(|(chess, jump)| chess > jump)
    );
    let distinct = |kind| {
        queens
            .generate(3, Some(kind), None)
            .unwrap()
            .split("\n\n")
            .skip(1)
            .map(str::trim)
            .unique()
            .count()
    };
    assert!(distinct("solved") == 92 && distinct("traps") > 150 && distinct("hardest") >= 8);
}

#[test]
fn each_judge_has_its_own_coordinates() {
    assert_eq!(solve(judge("chessboard-cover"), "2\n0 1\n"), "1 0\n1 1\n");
    assert_eq!(solve(judge("luogu-p1228"), "1\n1 2\n"), "2 1 2\n");
    assert_eq!(solve(judge("boj-14601"), "1\n1 2\n"), "-1 1\n1 1\n");
    assert_eq!(solve(judge("uva-11085"), "1 5 8 6 3 7 2 5\n"), "Case 1: 1\n");
    assert_eq!(
        solve(judge("uva-11195"), &format!("10\n{}0\n", "..........\n".repeat(10))),
        "Case 1: 724\n"
    );
}

#[test]
fn faults_are_named() {
    let trap = "a8 e7 h7 h6 f5 c4 g3 b2";
    for (name, input, output, fault) in [
        ("cses-2423", "1\n2 3\n", "NO", "case 1: found NO, but the 2×3 board has a cover"),
        ("cses-2423", "1\n3 3\n", "YES", "3 by an odd number"),
        ("cses-2423", "1\n2 3\n", "YES AAA BBB", "tile A at 1,1 is straight"),
        ("luogu-p1228", "1\n1 1\n", "1 1 4", "tile 1 covers 1,1, which must stay uncovered"),
        ("luogu-p1228", "1\n1 1\n", "1 1 1", "`1 1 1`, is not a tile on the board"),
        ("boj-14601", "1\n1 2\n", "-1 19001 19001 19001", "from 1 to 19000"),
        (
            "chessboard-cover",
            "4\n0 0\n",
            "0 2 3 3 2 2 1 3 4 1 1 2 4 4 2 2",
            "number 2 is used at 0,1 and again at 2,3",
        ),
        (
            "lightoj-1061",
            trap,
            "Case 1: 2",
            "expected 3, but found 2. The only fault is that the program lets queens jump",
        ),
    ] {
        let verdict = check(name, input, output);
        assert!(
            matches!(&verdict, Verdict::Wrong(reason) if reason.contains(fault)),
            "{verdict:?}"
        );
    }
    assert_eq!(
        check("lightoj-1061", trap, "Case 1: 4"),
        Verdict::Wrong("case 1: expected 3, but found 4".into())
    );
}

#[test]
fn endless_output_is_cut_off() {
    for byte in *b" 9" {
        let verdict = judge("chessboard-cover").check(&b"2\n0 0\n"[..], repeat(byte)).unwrap();
        assert!(matches!(verdict, Verdict::Malformed(reason) if reason.contains("far more")));
    }
}

proptest! {
    #![proptest_config(tests::seeded(400))]

    #[test]
    fn one_changed_square_is_rejected(seed: u64, boj: bool, index: usize, other: usize) {
        let judge = judge(if boj { "boj-14601" } else { "chessboard-cover" });
        let test = judge.generate(seed, Some("uniform"), None).unwrap();
        let answer = solve(judge, &test);
        let mut words = answer.split_whitespace().collect_vec();
        let index = index % words.len();
        let near = words[(index + other % 8) % words.len()];
        words[index] = if near == words[index] { "18000" } else { near };
        prop_assert!(matches!(check(judge.name(), &test, &words.join(" ")), Verdict::Wrong(_)));
    }

    #[test]
    fn one_changed_letter_is_rejected(rows in 2u32..20, sixes in 1u32..4, index: usize, shift in 1u8..26) {
        let test = format!("1\n{rows} {}\n", 6 * sixes);
        let mut answer = solve(judge("cses-2423"), &test).into_bytes();
        let letters = answer.iter().positions(u8::is_ascii_uppercase).skip(3).collect_vec();
        let letter = &mut answer[letters[index % letters.len()]];
        *letter = b'A' + (*letter - b'A' + shift) % 26;
        prop_assert!(matches!(judge("cses-2423").check(test.as_bytes(), &answer[..]).unwrap(), Verdict::Wrong(_)));
    }

    #[test]
    fn noise_is_rejected(output in "[-0-9 \nYESNOCase:\u{1b}é]{0,40}", seed in 0u64..4) {
        for judge in Judge::all().filter(|judge| !["lightoj-1061", "cses-1624"].contains(&judge.name())) {
            let test = judge.generate(seed, Some(judge.kinds()[1]), Some(1)).unwrap();
            let verdict = check(judge.name(), &test, &output);
            prop_assert!(verdict.reason().is_some_and(|reason| !reason.contains(char::is_control)));
        }
    }
}
