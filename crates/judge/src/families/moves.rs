//! 8×8 boards of eight queens.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use queentile_board::{Board, Puzzle, Rules};
use queentile_queens::{Solution, Solutions};
use queentile_rearrange::{MoveCount, deal};

use crate::problem::Order;

pub(crate) const KINDS: &[&str] =
    &["uniform", "crowded", "nearly-solved", "solved", "hardest", "traps"];

/// The 92 solutions in lexicographic order.
pub(crate) static SOLUTIONS: LazyLock<Vec<Solution>> =
    LazyLock::new(|| Puzzle::empty(8).iter().flat_map(Solutions::new).collect());

/// The fewest moves for each board.
pub(crate) fn fewest(boards: &[Board], rules: Rules) -> Vec<u32> {
    deal::counts(boards, rules).map(MoveCount::moves).collect()
}

pub(crate) fn generate(order: Order<'_, Board>) -> Board {
    let Order { kind, moves, turn, earlier, previous, dice, .. } = order;
    if let Some(moves) = moves {
        return fresh(earlier, || deal::needing(moves, dice));
    }
    match kind {
        "crowded" => deal::crowded(dice),
        "nearly-solved" => deal::disturb(&deal::any_solved(dice), dice.between(1, 3), dice),
        "solved" => deal::solved(turn),
        "hardest" => deal::hardest(dice),
        "traps" => deal::trap(previous.filter(|_| turn % 16 != 0), dice),
        _ => deal::uniform(dice),
    }
}

/// Draws until the board is not among the `earlier` ones. It gives up after a while, because a file
/// can hold more boards than there are of 0 or 8 moves.
fn fresh(earlier: &[Board], mut draw: impl FnMut() -> Board) -> Board {
    (0..64).map(|_| draw()).find(|board| !earlier.contains(board)).unwrap_or_else(draw)
}

/// The boards that have one queen in another place and a lower answer, the lowest first.
pub(crate) fn simpler(start: &Board, rules: Rules) -> Vec<Board> {
    let (word, moves) = (start.word().unwrap_or(0), fewest(std::slice::from_ref(start), rules)[0]);
    let shifts =
        iproduct!(0..64, 0..64).filter(|(from, to)| word >> from & 1 == 1 && word >> to & 1 == 0);
    let boards = shifts
        .filter_map(|(from, to)| Board::from_word(8, word ^ 1 << from ^ 1 << to))
        .collect_vec();
    let scored = fewest(&boards, rules).into_iter().zip(boards).filter(|(fewer, _)| *fewer < moves);
    scored.sorted_by_key(|(fewer, _)| *fewer).map(|(_, board)| board).collect()
}
