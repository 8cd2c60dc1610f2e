//! Answers do not depend on the way a board is turned, the method or the threads.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use proptest::prelude::*;
use queentile_board::Symmetry;
use queentile_rearrange::*;

fn board(side: u32, within: u32, seed: u64) -> Board {
    Board::new(side, tests::scatter(side, within.min(side), seed)).unwrap()
}

fn replayed(board: &Board, answer: &Answer, rules: Rules) -> u32 {
    let mut board = board.clone();
    answer.plan().for_each(|step| board.play(step, rules).unwrap());
    assert!(board.is_solved() && board.queens().map(|queen| queen.col()).eq(answer.target()));
    answer.moves()
}

proptest! {
    #![proptest_config(tests::seeded(120))]

    #[test]
    fn symmetries_change_nothing(side in 4u32..=18, within in 5u32..=24, seed: u64, jump: bool) {
        let rules = if jump { Rules::Jump } else { Rules::Chess };
        let solver = Solver::new().rules(rules).time_limit(Duration::MAX);
        let board = board(side, within, seed);
        let expected = solver.solve(&board).unwrap();
        for image in Symmetry::all().map(|symmetry| board.transformed(symmetry)) {
            let answer = solver.solve(&image).unwrap();
            prop_assert!(answer.is_proven());
            prop_assert_eq!((replayed(&image, &answer, rules), answer.jump_moves()), (expected.moves(), expected.jump_moves()));
        }
    }

    #[test]
    fn target_costs_equal_the_plain_dp_and_the_matching(side in 4u32..=8, seed: u64) {
        let (board, size) = (board(side, side, seed), side as usize);
        for target in target_costs(&board).unwrap() {
            let matrix = target.matrix(&board);
            prop_assert_eq!(queentile_matching::assign(size, &matrix).unwrap().cost(), u64::from(target.cost()));
            let matched = target.matching(&board).into_iter().enumerate().map(|(i, row)| matrix[i * size + row as usize]);
            prop_assert_eq!(matched.sum::<u32>(), target.cost());
        }
    }
}

#[test]
fn methods_and_threads_change_nothing() {
    let boards: Vec<_> = (0..1500).map(|i| board(4 + i % 8, 4 + i % 9, i.into())).collect();
    let solve = |method, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Solver::new().method(method).solve_all(&boards))
    };
    let (auto, dp) = (solve(Method::Auto, 1), solve(Method::Dp, 1));
    assert!(auto == solve(Method::Auto, 3) && dp == solve(Method::Dp, 3));
    for (board, (auto, dp)) in boards.iter().zip(auto.into_iter().zip(dp)) {
        let [auto, dp] = [auto, dp].map(|answer| replayed(board, &answer.unwrap(), Rules::Chess));
        assert_eq!(auto, dp);
    }
}

#[test]
fn counts_equal_answers_in_any_mix_of_boards() {
    let small =
        (0..3000).map(|i| board(if i < 2000 { 8 } else { 1 + i / 40 % 8 }, 2 + i % 29, i.into()));
    let small: Vec<_> = small.collect();
    let mixed: Vec<_> = (0..120).map(|i| board(2 + i % 13, 3 + i % 11, i.into())).collect();
    let numbers = |solved: Result<Answer, Error>| solved.map(|answer| MoveCount::from(&answer));
    for boards in
        [&small[..], &small[2000..], &small[2040..], &small[2120..], &small[..5], &[], &mixed]
    {
        for solver in [Rules::Chess, Rules::Jump].map(|rules| Solver::new().rules(rules)) {
            let expected: Vec<_> = solver.solve_all(boards).into_iter().map(numbers).collect();
            assert_eq!(solver.count_all(boards), expected);
            assert!(
                solver.count_in_order(boards, &Budget::new(), &|_, _| {}).flatten().eq(expected)
            );
        }
    }
    let hurried = Solver::new().time_limit(Duration::ZERO);
    let expected: Vec<_> = hurried.solve_all(&mixed).into_iter().map(numbers).collect();
    assert!(expected.iter().flatten().any(|count| !count.is_proven()));
    assert_eq!(hurried.count_all(&mixed), expected);
}

#[test]
fn progress_names_the_right_board_in_a_group_of_mixed_sides() {
    let boards = [board(20, 20, 1), board(16, 16, 1), board(18, 18, 1)];
    let seen = Mutex::new(BTreeSet::new());
    let record = |index, so_far: &Answer| {
        seen.lock().unwrap().insert((index, so_far.target().len()));
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let groups =
        pool.install(|| Solver::new().solve_in_order(&boards, &Budget::new(), &record).count());
    assert_eq!((groups, seen.into_inner().unwrap()), (1, [(0, 20), (1, 16), (2, 18)].into()));
}

#[test]
fn a_search_cut_short_still_has_a_plan_and_true_bounds() {
    for (side, within, method) in
        [(12, 12, Method::Dp), (24, 24, Method::Auto), (25, 5, Method::Auto), (64, 8, Method::Auto)]
    {
        let board = board(side, within, 1);
        let cut = Solver::new().method(method).time_limit(Duration::ZERO).solve(&board).unwrap();
        let best = Solver::new().time_limit(Duration::MAX).solve(&board).unwrap().moves();
        assert!(!cut.is_proven() && cut.jump_moves().is_none());
        assert!((cut.lower_bound()..=replayed(&board, &cut, Rules::Chess)).contains(&best));
    }
}

#[test]
fn a_gap_is_explained_by_a_blocked_move() {
    let board: Board = "a8 e7 h7 h6 f5 c4 g3 b2".parse().unwrap();
    let why = Explanation::new(&board, &Solver::new().solve(&board).unwrap()).unwrap();
    assert_eq!(
        (why.targets().len(), why.targets()[why.best()].cost(), why.table()[255]),
        (92, 2, 2)
    );
    let blocked = why.blocked().unwrap();
    assert_eq!(
        blocked.board().check(blocked.step(), Rules::Chess),
        Err(IllegalMove::Blocked(blocked.blocker()))
    );
}

#[test]
fn an_answer_explains_only_its_own_board() {
    let answer = Solver::new().solve(&board(8, 8, 1)).unwrap();
    for other in [board(8, 8, 2), board(6, 6, 1), board(12, 12, 1)] {
        assert_eq!(Explanation::new(&other, &answer), Err(Error::OtherBoard));
    }
}

#[test]
fn a_plan_is_the_same_alone_in_a_batch_and_on_any_number_of_threads() {
    let traps = tests::records(include_str!("../../../tests/data/traps-large.txt"));
    let traps = traps.step_by(4).map(|names| names.join(" ").parse::<Board>().unwrap());
    let of_sides =
        |most: u32| (0..220).map(move |i| board(4 + i % (most - 3), 5 + i % 9, i.into()));
    let eights = (0..200).map(|seed| board(8, 5 + seed % 4, seed.into()));
    for (method, boards) in [
        (Method::Auto, of_sides(14).chain(traps).chain(eights.clone()).collect::<Vec<_>>()),
        (Method::Dp, of_sides(9).chain(eights).collect()),
    ] {
        let solver = Solver::new().method(method).time_limit(Duration::MAX);
        let alone: Vec<_> = boards.iter().map(|board| solver.solve(board)).collect();
        for threads in [1, 2, 5] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert_eq!(pool.install(|| solver.solve_all(&boards)), alone, "{threads} threads");
        }
    }
}

#[test]
fn long_searches_report_their_bounds_in_order_and_can_be_stopped() {
    let boards = [board(8, 8, 0), board(6, 6, 0), board(24, 24, 1), board(8, 8, 1)];
    let (solver, seen) = (Solver::new(), Mutex::new(Vec::new()));
    let record = |index, so_far: &Answer| {
        seen.lock().unwrap().push((index, so_far.lower_bound()..=so_far.moves()))
    };
    let groups: Vec<_> = solver.solve_in_order(&boards, &Budget::new(), &record).collect();
    assert_eq!(groups.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1, 1]);
    assert_eq!(groups.concat(), solver.solve_all(&boards));
    let (seen, best) = (seen.into_inner().unwrap(), groups[1][0].clone().unwrap().moves());
    assert!(
        !seen.is_empty()
            && seen.iter().all(|(index, bounds)| *index == 2 && bounds.contains(&best))
    );

    let mut calls = 0;
    solver.solve_with_progress(&boards[2], |_| calls += 1).unwrap();
    assert_eq!(calls, seen.len());

    let stop = Stop::new();
    let signal = stop.clone();
    let stopped = Budget::new().stop_signal(&stop).on_progress(move |_| signal.set());
    for budget in [stopped, Budget::new().work_limit(1000)] {
        let cut = solver.solve_within(&boards[2], &budget, |_| {}).unwrap();
        assert!(!cut.is_proven() && replayed(&boards[2], &cut, Rules::Chess) >= best);
    }
}

#[test]
fn a_plan_handed_in_is_judged() {
    let board: Board = "a4 b4 c1 d3".parse().unwrap();
    let answer = Solver::new().solve(&board).unwrap();
    let judge = |plan: &str| {
        let plan: Vec<_> =
            plan.split_whitespace().map(|name| Move::from_name(name, 4).unwrap()).collect();
        check_plan(&board, &plan, Rules::Chess, &answer).err().map(|fault| fault.to_string())
    };
    assert_eq!(judge("a4a2"), None);
    for (plan, fault) in [
        ("", "at the end, the queens on a4 and b4 attack each other"),
        ("a4a3 a3a2", "the plan is legal and takes 2 moves, but it can be done in 1"),
        ("a4a3 a4a2", "move 2, Qa4-a2, cannot be played: there is no queen on a4"),
        ("a4d4", "move 1, Qa4-d4, cannot be played: the queen on b4 is in the way"),
    ] {
        assert_eq!(judge(plan).as_deref(), Some(fault));
    }
    let large = self::board(24, 24, 1);
    let cut = Solver::new().time_limit(Duration::ZERO).solve(&large).unwrap();
    let fault = check_plan(&large, &cut.plan().collect::<Vec<_>>(), Rules::Chess, &cut);
    assert!(matches!(fault, Err(PlanFault::Unproven { .. })));
}

#[test]
fn boards_without_an_answer() {
    let solver = Solver::new();
    assert_eq!(solver.solve(&board(3, 3, 0)), Err(Error::NoSolution { side: 3 }));
    assert_eq!(solver.solve(&board(8, 2, 0)), Err(Error::QueenCount { side: 8, queens: 4 }));
    assert_eq!(
        solver.method(Method::Dp).solve(&board(15, 15, 0)),
        Err(Error::TooManyTargets { side: 15 })
    );
    assert_eq!(solver.solve(&board(1, 1, 0)).unwrap().moves(), 0);
}
