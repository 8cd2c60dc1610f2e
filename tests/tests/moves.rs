//! Boards with known answers, with the plans replayed by an independent chess library.

use std::collections::HashSet;
use std::time::Duration;

use cozy_chess::{BitBoard, Square, get_bishop_moves, get_rook_moves};
use itertools::{Itertools, iproduct, izip};
use queentile_board::{Board, Rules};
use queentile_judge::Judge;
use queentile_rearrange::deal::{self, Dice};
use queentile_rearrange::{Answer, Method, MoveCount, Solver};

fn replay(board: &Board, answer: &Answer, rules: Rules) {
    let square = |at: queentile_board::Square| at.name(8).parse::<Square>().unwrap();
    let reach = |from, blockers| get_rook_moves(from, blockers) | get_bishop_moves(from, blockers);
    let mut queens: BitBoard =
        board.queens().map(square).fold(BitBoard::EMPTY, |all, queen| all | queen.bitboard());
    for (from, to) in answer.plan().map(|step| (square(step.from()), square(step.to()))) {
        let blockers = if rules == Rules::Jump { BitBoard::EMPTY } else { queens };
        assert!(
            queens.has(from) && (reach(from, blockers) - queens).has(to),
            "{board:?}: {from}-{to}"
        );
        queens ^= from.bitboard() | to.bitboard();
    }
    assert!(
        queens.len() == 8 && queens.iter().all(|queen| reach(queen, queens).is_disjoint(queens))
    );
}

#[test]
fn side_8_under_both_rules_and_methods() {
    let known = tests::records(include_str!("../data/moves-8x8.txt")).collect_vec();
    let boards: Vec<Board> = known.iter().map(|fields| fields[0].parse().unwrap()).collect();
    for ((rules, column), method) in
        iproduct!([(Rules::Jump, 1), (Rules::Chess, 2)], [Method::Auto, Method::Dp])
    {
        let solver = Solver::new().rules(rules).method(method);
        let (answers, counts) = (solver.solve_all(&boards), solver.count_all(&boards));
        for (board, fields, in_batch, count) in izip!(&boards, &known, answers, counts) {
            for answer in [in_batch.unwrap(), solver.solve(board).unwrap()] {
                assert_eq!(count, Ok(MoveCount::from(&answer)));
                assert_eq!(
                    (answer.moves(), answer.jump_moves()),
                    (fields[column].parse().unwrap(), fields[1].parse().ok())
                );
                assert!(answer.is_proven());
                replay(board, &answer, rules);
            }
        }
    }
}

#[test]
fn larger_sides_under_both_rules() {
    for (fields, rules) in iproduct!(
        tests::records(include_str!("../data/moves-large.txt")).collect_vec(),
        [Rules::Jump, Rules::Chess]
    ) {
        let mut board: Board = fields[0].parse().unwrap();
        let answer = Solver::new().rules(rules).time_limit(Duration::MAX).solve(&board).unwrap();
        assert_eq!((answer.is_proven(), answer.jump_moves()), (true, fields[1].parse().ok()));
        answer.plan().for_each(|step| board.play(step, rules).unwrap());
        assert!(board.is_solved());
    }
}

#[test]
fn the_rules_can_differ_by_two() {
    let known = tests::records(include_str!("../data/wide-traps.txt")).collect_vec();
    assert_eq!(known.len(), 2);
    for (fields, (rules, moves)) in iproduct!(known, [(Rules::Jump, 4), (Rules::Chess, 6)]) {
        let mut board: Board = fields[0].parse().unwrap();
        let solver = Solver::new().rules(rules).time_limit(Duration::MAX);
        let answer = solver.solve(&board).unwrap();
        assert!(answer.is_proven());
        assert_eq!((answer.moves(), answer.jump_moves()), (moves, Some(4)));
        assert_eq!(solver.count_all(&[board.clone()]), [Ok(MoveCount::from(&answer))]);
        answer.plan().for_each(|step| board.play(step, rules).unwrap());
        assert!(board.is_solved());
    }
}

/// The census finds 132 boards that need 8 moves, so these are all of them.
#[test]
fn the_hardest_boards_need_eight_moves_and_48_of_them_are_dealt() {
    let known = tests::records(include_str!("../data/hardest-8x8.txt"));
    let hardest: HashSet<Board> = known.map(|fields| fields[0].parse().unwrap()).collect();
    assert_eq!(hardest.len(), 132);
    for (board, rules) in iproduct!(&hardest, [Rules::Jump, Rules::Chess]) {
        let answer = Solver::new().rules(rules).solve(board).unwrap();
        assert_eq!((answer.moves(), answer.is_proven()), (8, true), "{board:?}");
        replay(board, &answer, rules);
    }
    let dice = &mut Dice::new(1);
    let dealt: HashSet<Board> = (0..3000).map(|_| deal::needing(8, dice)).collect();
    assert!(dealt.len() == 48 && dealt.is_subset(&hardest), "{}", dealt.len());
}

/// The playground deals its 8×8 boards like this.
#[test]
fn a_dealt_board_is_the_one_that_the_judge_generates() {
    for seed in 0..18 {
        let generator = Judge::named("lightoj-1061").unwrap().generator(seed).cases(Some(1));
        let (dice, moves) = (&mut Dice::new(seed), seed as u32 % 9);
        let (dealt, generator) = match seed {
            ..16 => (deal::needing(moves, dice), generator.moves(Some(moves))),
            _ => (deal::trap(None, dice), generator.kind(Some("traps"))),
        };
        assert_eq!(generator.generate().unwrap().parse::<Board>().unwrap(), dealt);
    }
}
