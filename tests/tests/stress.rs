//! `stress` finds each planted fault, and cuts it down.

use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use queentile_board::Rules;
use queentile_judge::{Error, Failure, Judge, Stress, Symptom};

fn planted(fault: &str) -> Stress {
    Stress::new(env!("CARGO_BIN_EXE_planted"), [fault]).time_limit(Duration::from_secs(60))
}

fn queens(rules: Rules) -> Judge {
    Judge::named("lightoj-1061").unwrap().rules(rules)
}

fn covers() -> Judge {
    Judge::named("chessboard-cover").unwrap()
}

fn found(stress: Stress, judge: Judge, symptom: Symptom) -> Failure {
    let failure = stress.run(judge).unwrap().unwrap();
    assert_eq!(failure.symptom(), symptom, "{failure:?}");
    judge.validate(failure.input().as_bytes()).unwrap();
    failure
}

#[test]
fn right_programs_pass() {
    assert!(planted("none").runs(4).run(queens(Rules::Jump)).unwrap().is_none());
    assert!(planted("none").runs(12).max_size(Some(128)).run(covers()).unwrap().is_none());
}

#[test]
fn jumping_is_named() {
    let failure = found(planted("none"), queens(Rules::Chess), Symptom::Jumps);
    assert!(
        failure.input().starts_with("1\n")
            && failure.reason().contains("the judge may well accept it")
    );
}

#[test]
fn a_slow_program_is_told_first_that_it_jumps() {
    let stress = planted("slow-from-7-boards").runs(2).time_limit(Duration::from_secs(3));
    let report = stress.report(queens(Rules::Chess), |_, _| {}).unwrap();
    assert_eq!(report.failure().unwrap().symptom(), Symptom::Jumps);
    assert!(report.speed().unwrap().ends_with("1 test, with the number of cases = 24."));
}

#[test]
fn a_target_left_out_shrinks_to_that_target() {
    for rules in [Rules::Chess, Rules::Jump] {
        let failure = found(planted("target-left-out"), queens(rules), Symptom::WrongAnswer);
        assert_eq!(failure.expected(), "Case 1: 0\n");
    }
}

#[test]
fn a_blocked_move_priced_at_2() {
    let failure = found(planted("blocked-costs-2"), queens(Rules::Chess), Symptom::WrongAnswer);
    assert!(failure.input().starts_with("1\n") && failure.output() > failure.expected());
}

#[test]
fn a_fault_that_needs_two_cases_keeps_both() {
    let failure = found(planted("stale-state"), queens(Rules::Jump), Symptom::WrongAnswer);
    assert_eq!(failure.expected(), "Case 1: 1\nCase 2: 0\n");
}

#[test]
fn mistaken_coordinates() {
    for (fault, cause) in [
        ("swapped", "the hole's row and column are swapped; the row comes first"),
        ("from-1", "the program reads the hole as counting from 1, but the input counts from 0"),
    ] {
        let failure = found(planted(fault), covers(), Symptom::WrongAnswer);
        assert_eq!((failure.input(), failure.likely_cause()), ("2\n0 1\n", Some(cause)));
    }
}

#[test]
fn other_likely_causes() {
    for (fault, judge, symptom, cause) in [
        ("tiles-from-0", covers(), Symptom::WrongAnswer, "the tiles are numbered from 0"),
        (
            "cases-from-0",
            queens(Rules::Chess),
            Symptom::WrongAnswer,
            "the cases are numbered from 0",
        ),
        ("no-space", queens(Rules::Jump), Symptom::WrongAnswer, "only the spacing differs"),
        ("no-space", queens(Rules::Chess), Symptom::WrongAnswer, "only the spacing differs"),
        ("opens-a-file", covers(), Symptom::Crash, "read none of its standard input"),
        ("opens-a-file-and-goes-on", covers(), Symptom::WrongAnswer, "as with `freopen`"),
        ("silent", covers(), Symptom::WrongAnswer, "wrote nothing"),
    ] {
        let failure = found(planted(fault), judge, symptom);
        assert!(failure.likely_cause().is_some_and(|named| named.contains(cause)), "{failure:?}");
    }
}

#[test]
fn a_cause_that_the_right_runs_rule_out_is_not_named() {
    for fault in ["swapped-on-2", "silent-on-4"] {
        assert_eq!(found(planted(fault), covers(), Symptom::WrongAnswer).likely_cause(), None);
    }
}

#[test]
fn accepted_spacing_is_remarked_on() {
    let spacing = |fault| {
        let report = planted(fault)
            .runs(1)
            .kind(Some("solved"))
            .report(queens(Rules::Jump), |_, _| {})
            .unwrap();
        assert!(report.failure().is_none());
        report.spacing().map(String::from)
    };
    assert!(
        spacing("two-spaces")
            .unwrap()
            .ends_with(r#"line 1 should be "Case 1: 0\n", but is "Case 1:  0\n""#)
    );
    assert_eq!(spacing("none"), None);
}

#[test]
fn a_fault_at_one_size_is_found_drawn_and_repeated() {
    for side in [1, 2, 32, 256] {
        let fault = format!("only-{side}");
        let failure = found(planted(&fault), covers(), Symptom::WrongAnswer);
        assert!(
            failure.input().starts_with(&format!("{side}\n")) && failure.likely_cause().is_none()
        );
        let attempt = failure.attempt().unwrap();
        assert_eq!(attempt.rows()[0][0].as_deref(), Some("1073741824"));
        assert!(failure.reason().starts_with(&attempt.fault().to_string()));

        let again =
            found(planted(&fault).seed(failure.seed()).runs(1), covers(), Symptom::WrongAnswer);
        assert_eq!(again.input(), failure.input());
    }
    assert!(planted("only-32").max_size(Some(31)).run(covers()).unwrap().is_none());
}

#[test]
fn after_a_time_out_smaller_sizes_go_on() {
    let report = |fault, seed, runs| {
        let stress = planted(fault).seed(seed).runs(runs).time_limit(Duration::from_secs(2));
        stress.report(covers(), |_, _| {}).unwrap()
    };
    let slow = report("slow-from-16", 1, 30);
    assert_eq!((slow.passed(), slow.failure().unwrap().symptom()), (29, Symptom::TimeLimit));
    assert!(
        slow.speed()
            .unwrap()
            .ends_with("with side from 1 to 8.\nToo slow on 1 test, with side = 16.")
    );

    // Seed 5 is a board of side 16, so the wrong answer comes after the time-out.
    let wrong_too = report("slow-and-wrong", 5, 1);
    assert_eq!(wrong_too.failure().unwrap().symptom(), Symptom::WrongAnswer);
    assert!(wrong_too.speed().is_some());
}

#[test]
fn a_hang_a_crash_and_a_flood_are_told_apart() {
    found(planted("hang").time_limit(Duration::from_millis(300)), covers(), Symptom::TimeLimit);
    found(planted("flood"), covers(), Symptom::OutputLimit);
    let crash = found(planted("crash"), queens(Rules::Jump), Symptom::Crash);
    assert!(crash.input().starts_with("1\n") && crash.errors().contains("two queens touch"));
    assert_eq!(crash.likely_cause(), None);
}

#[cfg(windows)]
#[test]
fn a_crash_on_windows_is_named_by_its_cause() {
    for (code, reason) in [
        (0xc000_00fd_u32, "exit code: 0xc00000fd (stack overflow)"),
        (0xc000_0005, "exit code: 0xc0000005 (bad memory access)"),
        (5, "exit code: 5"),
    ] {
        let exits = Stress::new("cmd", ["/c", "exit", &code.cast_signed().to_string()]).runs(1);
        assert_eq!(found(exits, covers(), Symptom::Crash).reason(), reason);
    }
}

#[test]
fn a_missing_program_is_an_error_and_not_a_crash() {
    assert!(matches!(
        Stress::new("no such program", [""; 0]).run(covers()),
        Err(Error::Start { .. })
    ));
}

#[test]
fn progress_counts_the_tests_passed() {
    let mut calls = Vec::new();
    let record = |passed, total| calls.push((passed, total));
    assert!(planted("none").runs(3).run_with_progress(covers(), record).unwrap().is_none());
    calls.dedup();
    assert_eq!(calls, [(0, 3), (1, 3), (2, 3)]);
}

#[test]
fn the_stop_flag_ends_a_run() {
    let stopped = planted("hang").stop_flag(Arc::new(true.into())).run(covers());
    assert!(matches!(stopped, Err(Error::Stopped)));
}

#[test]
fn the_callers_other_children_are_left_alone() {
    let mut bystander = None;
    let start = |_, _| {
        let mut waits_for_input = Command::new(env!("CARGO_BIN_EXE_planted"));
        bystander.get_or_insert_with(|| waits_for_input.stdin(Stdio::piped()).spawn().unwrap());
    };
    planted("none").runs(3).run_with_progress(covers(), start).unwrap();
    let mut bystander = bystander.unwrap();
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}
