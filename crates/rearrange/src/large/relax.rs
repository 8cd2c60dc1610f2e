//! Chooses a target and a matching together, as a problem for `prices`.
//!
//! A queen never costs more than 2 moves. So we count how many of those 2 each square saves:
//!
//! ```text
//! its own queen stays                   saves 2, and uses up that queen
//! a named queen comes along a line      saves 1, and uses up that queen
//! any other queen comes, in two moves   saves 0
//! ```
//!
//! From `a4 b4 c1 d3`, the target `b4 d3 a2 c1` keeps three queens and brings a4 down to a2. That
//! saves 2 + 2 + 2 + 1 of 8 moves, so it costs 1.
//!
//! We make one choice in each row, and use no line or queen twice. The jump answer is twice the side,
//! minus the largest total saving. Prices prove a limit on that saving, which gives a lower bound on
//! the moves.

use itertools::iproduct;
use queentile_board::{Board, Square};
use queentile_budget::Meter;

use super::prices::{Choice, Relaxation};

/// What a square saves if its queen stays, and if one comes in a single move.
pub(super) const STAYS: u8 = 2;
const COMES: u8 = 1;

/// Every choice for every square. A queen's token is its number in reading order.
pub(super) fn of(board: &Board) -> Relaxation {
    let side = board.side() as u8;
    let queens: Vec<Square> = board.queens().collect();
    let mut choices = Vec::new();
    for (row, col) in iproduct!(0..side, 0..side) {
        let square = Square::new(row.into(), col.into());
        let choice = |queen: Option<u8>, saves: u8| Choice::new(side, row, col, queen, saves);
        if let Ok(own) = queens.binary_search(&square) {
            // Moving this queen away to make room for another never saves a move.
            choices.push(choice(Some(own as u8), STAYS));
        } else {
            choices.push(choice(None, 0));
            let comers = (0..).zip(&queens).filter(|(_, queen)| queen.attacks(square));
            choices.extend(comers.map(|(queen, _)| choice(Some(queen), COMES)));
        }
    }
    Relaxation::new(side.into(), choices)
}

/// What a target that costs `moves` saves.
pub(super) fn saving(side: usize, moves: u32) -> i64 {
    2 * side as i64 - i64::from(moves)
}

/// A lower bound on the jump answer. A spent budget only makes it weaker.
pub(super) fn lower_bound(root: &mut Relaxation, meter: &mut Meter) -> u32 {
    let most = saving(root.side(), 0);
    (most - root.most_gained(meter).clamp(0, most)) as u32
}
