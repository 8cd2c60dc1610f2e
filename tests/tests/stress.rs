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
    assert!(planted("none").runs(12).run(covers()).unwrap().is_none());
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
    for fault in ["swapped", "from-1"] {
        assert_eq!(found(planted(fault), covers(), Symptom::WrongAnswer).input(), "2\n0 1\n");
    }
}

#[test]
fn a_hang_a_crash_and_a_flood_are_told_apart() {
    found(planted("hang").time_limit(Duration::from_millis(300)), covers(), Symptom::TimeLimit);
    found(planted("flood"), covers(), Symptom::OutputLimit);
    let crash = found(planted("crash"), queens(Rules::Jump), Symptom::Crash);
    assert!(crash.input().starts_with("1\n") && crash.errors().contains("two queens touch"));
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
