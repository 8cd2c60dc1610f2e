//! Checks chess answers above side 8 against a search that shares no code with the solver. It has
//! its own solutions and moves, and uses no matchings, jump costs or prices.

use std::time::Duration;

use itertools::{Itertools, iproduct};
use queentile_board::Board;
use queentile_rearrange::{MoveCount, Solver};

type Square = (i32, i32);

fn solutions(side: i32) -> Vec<Vec<Square>> {
    let mut partial = vec![Vec::new()];
    for row in 0..side {
        let is_safe = |above: &[Square], col: i32| {
            above.iter().all(|&(r, c)| c != col && (c - col).abs() != row - r)
        };
        let extended = iproduct!(&partial, 0..side).filter(|(above, col)| is_safe(above, *col));
        partial = extended.map(|(above, col)| [&above[..], &[(row, col)]].concat()).collect();
    }
    partial
}

/// Tries every legal move. Each queen that is off the target needs one at least.
fn reaches(queens: &mut [Square], target: &[Square], moves: usize) -> bool {
    let off = queens.iter().filter(|queen| target[queen.0 as usize] != **queen).count();
    if off == 0 || off > moves {
        return off == 0;
    }
    let on_board = 0..queens.len() as i32;
    for (queen, down, right) in iproduct!(0..queens.len(), -1..=1, -1..=1) {
        let from = queens[queen];
        loop {
            let next = (queens[queen].0 + down, queens[queen].1 + right);
            if !on_board.contains(&next.0) || !on_board.contains(&next.1) || queens.contains(&next)
            {
                break;
            }
            queens[queen] = next;
            if reaches(queens, target, moves - 1) {
                queens[queen] = from;
                return true;
            }
        }
        queens[queen] = from;
    }
    false
}

#[test]
fn traps_and_their_neighbours() {
    let traps = tests::records(include_str!("../data/traps-large.txt"));
    let traps = traps.map(|names| names.join(" ").parse::<Board>().unwrap()).collect_vec();
    let mut rng = fastrand::Rng::with_seed(1);
    for traps in traps.chunk_by(|a, b| a.side() == b.side()) {
        let side = traps[0].side();
        let targets = solutions(side as i32);
        for (trap, is_changed) in iproduct!(traps, [false, true]) {
            let mut squares = trap.queens().map(|queen| (queen.row(), queen.col())).collect_vec();
            let elsewhere = (rng.u32(..side), rng.u32(..side));
            if is_changed && !squares.contains(&elsewhere) {
                squares[rng.usize(..side as usize)] = elsewhere;
            }
            let mut queens =
                squares.iter().map(|&(row, col)| (row as i32, col as i32)).collect_vec();
            let fewest =
                (0..).find(|&moves| targets.iter().any(|t| reaches(&mut queens, t, moves)));
            let board = Board::new(side, squares).unwrap();
            let answer = Solver::new().time_limit(Duration::MAX).solve(&board).unwrap();
            assert_eq!(
                (Some(answer.moves() as usize), answer.is_proven()),
                (fewest, true),
                "{board:?}"
            );
            let count = Solver::new().count_all(std::slice::from_ref(&board))[0];
            assert_eq!(count, Ok(MoveCount::from(&answer)), "{board:?}");
            assert!(
                is_changed || answer.jump_moves() < Some(answer.moves()),
                "{board:?} is no trap"
            );
        }
    }
}
