//! Seeded 8×8 boards, for the judge's tests and the playground. A seed must give the same board in
//! every release, so the random numbers, and the order in which they are used, must not change.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use queentile_board::{Board, Rules, Symmetry};

use crate::{MoveCount, Solver, listed};

/// The most moves that any 8×8 board needs.
pub const MOST_MOVES: u32 = 8;

/// Some boards that need 8 moves. They are found among those that use only every other row and
/// column.
static HARDEST: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let lattice = iproduct!(0..4, 0..4).map(|(row, col)| 1u64 << (16 * row + 2 * col));
    let boards =
        lattice.combinations(8).map(|queens| board(queens.into_iter().sum())).collect_vec();
    let counts = counts(&boards, Rules::Jump);
    let hardest = boards.into_iter().zip(counts).filter(|(_, count)| count.moves() == MOST_MOVES);
    hardest.map(|(board, _)| board).collect()
});

/// SplitMix64. No general crate promises to keep its ranges the same from release to release.
#[derive(Clone, Debug)]
pub struct Dice(u64);

impl Dice {
    /// The same seed gives the same rolls.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number below `limit`.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(mixed ^ mixed >> 31) * u128::from(limit)) >> 64) as u32
    }

    /// A number from `least` to `most`.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize].clone()
    }
}

fn board(word: u64) -> Board {
    Board::from_word(8, word).expect("every word is an 8×8 board")
}

/// The moves that each board needs. They are 8×8 boards of eight queens.
pub fn counts(boards: &[Board], rules: Rules) -> impl Iterator<Item = MoveCount> + use<> {
    let counts = Solver::new().rules(rules).count_all(boards).into_iter();
    counts.map(|count| count.expect("an 8×8 board of eight queens has an answer"))
}

/// Adds queens in the `size`×`size` square at `top` and `left` until there are eight.
fn fill(mut word: u64, [top, left, size]: [u32; 3], dice: &mut Dice) -> Board {
    while word.count_ones() < 8 {
        let at = dice.below(size * size);
        word |= 1 << (8 * (top + at / size) + left + at % size);
    }
    board(word)
}

/// Eight queens anywhere.
pub fn uniform(dice: &mut Dice) -> Board {
    fill(0, [0, 0, 8], dice)
}

/// Eight queens in a square of side 3, 4 or 5.
pub fn crowded(dice: &mut Dice) -> Board {
    let size = dice.between(3, 5);
    fill(0, [dice.below(9 - size), dice.below(9 - size), size], dice)
}

/// Solution number `index`, in lexicographic order. After the last it starts again.
pub fn solved(index: u64) -> Board {
    let columns = &listed::columns(8).as_chunks::<8>().0;
    let columns = columns[(index % columns.len() as u64) as usize];
    board((0..).zip(columns).map(|(row, col)| 1 << (8 * row + col)).sum())
}

/// Any of the solutions.
pub fn any_solved(dice: &mut Dice) -> Board {
    solved(dice.below(listed::targets(8).len() as u32).into())
}

/// A board that needs [`MOST_MOVES`].
pub fn hardest(dice: &mut Dice) -> Board {
    turned(&dice.pick(&HARDEST), dice)
}

/// Picks up `count` queens, and puts them down anywhere.
pub fn disturb(start: &Board, count: u32, dice: &mut Dice) -> Board {
    let mut queens = start.queens().map(|queen| 1 << (8 * queen.row() + queen.col())).collect_vec();
    (0..count).for_each(|_| _ = queens.remove(dice.below(queens.len() as u32) as usize));
    fill(queens.into_iter().sum(), [0, 0, 8], dice)
}

fn turned(board: &Board, dice: &mut Dice) -> Board {
    board.transformed(dice.pick(&Symmetry::all().collect_vec()))
}

/// A board whose answer is `moves`, which must be at most [`MOST_MOVES`]. One random board in 100
/// needs 3 moves, and one in 2,000 needs 7. The rarer answers are looked for where they are common.
pub fn needing(moves: u32, dice: &mut Dice) -> Board {
    let draw = |dice: &mut Dice| match moves {
        0..=2 => disturb(&any_solved(dice), moves, dice),
        MOST_MOVES => hardest(dice),
        _ => uniform(dice),
    };
    by_trial(dice, draw, |_, count| count.moves() == moves)
}

/// A board whose jump answer is too low. One random board in 38,000 is such a trap, but they are
/// far more common `near` another.
pub fn trap(near: Option<&Board>, dice: &mut Dice) -> Board {
    let mut tries = 0;
    let draw = |dice: &mut Dice| {
        tries += 1;
        match near {
            Some(near) if tries < 2000 => disturb(near, 2, dice),
            _ => uniform(dice),
        }
    };
    let is_new_trap = |board: &Board, count: MoveCount| {
        count.jump_moves() != Some(count.moves()) && Some(board) != near
    };
    turned(&by_trial(dice, draw, is_new_trap), dice)
}

/// Draws boards until one is wanted. They are counted in growing batches, which is quicker. The
/// dice are then put back to where they were after that board.
fn by_trial(
    dice: &mut Dice,
    mut draw: impl FnMut(&mut Dice) -> Board,
    is_wanted: impl Fn(&Board, MoveCount) -> bool,
) -> Board {
    let mut size = 1;
    loop {
        let (boards, after): (Vec<_>, Vec<_>) =
            (0..size).map(|_| (draw(dice), dice.clone())).unzip();
        let mut counted = boards.iter().zip(counts(&boards, Rules::Chess));
        if let Some(found) = counted.position(|(board, count)| is_wanted(board, count)) {
            *dice = after[found].clone();
            return boards[found].clone();
        }
        size = (2 * size).min(512);
    }
}
