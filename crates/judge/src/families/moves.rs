//! 8×8 boards of eight queens, as words.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use queentile_board::{Board, Puzzle, Rules, Symmetry};
use queentile_queens::{Solution, Solutions};
use queentile_rearrange::{Answer, Solver};

use crate::dice::Dice;
use crate::problem::Order;

pub(crate) const KINDS: &[&str] =
    &["uniform", "crowded", "nearly-solved", "solved", "hardest", "traps"];

/// The most moves that any board needs.
pub(crate) const MOST_MOVES: u32 = 8;

/// The 92 solutions in lexicographic order.
pub(crate) static SOLUTIONS: LazyLock<Vec<Solution>> =
    LazyLock::new(|| Puzzle::empty(8).iter().flat_map(Solutions::new).collect());

/// Boards that need 8 moves, the most that any does, are found among those that use only
/// every other row and column.
static HARDEST: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let lattice = iproduct!(0..4, 0..4).map(|(row, col)| 1u64 << (16 * row + 2 * col));
    let boards = lattice.combinations(8).map(|queens| board(queens.into_iter().sum()));
    boards.max_set_by_key(|board| solve(board, Rules::Jump).moves())
});

fn board(word: u64) -> Board {
    Board::from_word(8, word).expect("every word is an 8×8 board")
}

pub(crate) fn solve(board: &Board, rules: Rules) -> Answer {
    Solver::new().rules(rules).solve(board).expect("an 8×8 board of eight queens has an answer")
}

/// Adds queens in the `size`×`size` square at `top` and `left` until there are eight.
fn fill(mut word: u64, [top, left, size]: [u32; 3], dice: &mut Dice) -> u64 {
    while word.count_ones() < 8 {
        let at = dice.below(size * size);
        word |= 1 << (8 * (top + at / size) + left + at % size);
    }
    word
}

/// Picks up `count` queens, and puts them down anywhere.
fn disturb(start: &Board, count: u32, dice: &mut Dice) -> Board {
    let mut queens: Vec<_> = start.queens().collect();
    (0..count).for_each(|_| _ = queens.remove(dice.below(queens.len() as u32) as usize));
    board(fill(
        queens.iter().map(|queen| 1 << (8 * queen.row() + queen.col())).sum(),
        [0, 0, 8],
        dice,
    ))
}

fn turned(board: &Board, dice: &mut Dice) -> Board {
    board.transformed(dice.pick(&Symmetry::all().collect_vec()))
}

fn solved(solution: &Solution) -> Board {
    board(solution.queens().map(|queen| 1 << (8 * queen.row() + queen.col())).sum())
}

pub(crate) fn generate(order: Order<'_, Board>) -> Board {
    let Order { kind, moves, turn, earlier, previous, dice, .. } = order;
    if let Some(moves) = moves {
        return fresh(earlier, || needing(moves, dice));
    }
    match kind {
        "crowded" => {
            let size = dice.between(3, 5);
            board(fill(0, [dice.below(9 - size), dice.below(9 - size), size], dice))
        }
        "nearly-solved" => disturb(&solved(&dice.pick(&SOLUTIONS)), dice.between(1, 3), dice),
        "solved" => solved(&SOLUTIONS[(turn % SOLUTIONS.len() as u64) as usize]),
        "hardest" => turned(&dice.pick(&HARDEST), dice),
        "traps" => trap(previous.filter(|_| turn % 16 != 0), dice),
        _ => board(fill(0, [0, 0, 8], dice)),
    }
}

/// Draws until the board is not among the `earlier` ones. It gives up after a while, because a file
/// can hold more boards than there are of 0 or 8 moves.
fn fresh(earlier: &[Board], mut draw: impl FnMut() -> Board) -> Board {
    (0..64).map(|_| draw()).find(|board| !earlier.contains(board)).unwrap_or_else(draw)
}

/// A board whose answer is `moves`. One random board in a hundred needs 3 moves, and one in 2,000
/// needs 7; the answers beyond those are looked for where they are commoner.
fn needing(moves: u32, dice: &mut Dice) -> Board {
    loop {
        let candidate = match moves {
            0..=2 => disturb(&solved(&dice.pick(&SOLUTIONS)), moves, dice),
            MOST_MOVES => turned(&dice.pick(&HARDEST), dice),
            _ => board(fill(0, [0, 0, 8], dice)),
        };
        if solve(&candidate, Rules::Chess).moves() == moves {
            return candidate;
        }
    }
}

/// A board on which the rules differ. They are one in 38,000, but far commoner near another.
fn trap(near: Option<&Board>, dice: &mut Dice) -> Board {
    let mut tries = 0;
    loop {
        tries += 1;
        let candidate = match near {
            Some(near) if tries < 2000 => disturb(near, 2, dice),
            _ => board(fill(0, [0, 0, 8], dice)),
        };
        let answer = solve(&candidate, Rules::Chess);
        if answer.jump_moves() != Some(answer.moves()) && Some(&candidate) != near {
            return turned(&candidate, dice);
        }
    }
}

/// The boards with one queen put elsewhere that have a lower answer.
pub(crate) fn simpler(start: &Board, rules: Rules) -> Vec<Board> {
    let (word, moves) = (start.word().unwrap_or(0), solve(start, rules).moves());
    let shifts =
        iproduct!(0..64, 0..64).filter(|(from, to)| word >> from & 1 == 1 && word >> to & 1 == 0);
    let boards = shifts.map(|(from, to)| board(word ^ 1 << from ^ 1 << to));
    let scored = boards
        .map(|board| (solve(&board, rules).moves(), board))
        .filter(|(fewer, _)| *fewer < moves);
    scored.sorted_by_key(|(fewer, _)| *fewer).map(|(_, board)| board).collect()
}
