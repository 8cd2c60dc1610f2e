//! Reads a list of moves, such as a student's answer.

use std::io::Read;

use queentile_notation::{Conventions, ReadError, read_moves};

use crate::Move;

/// Reads moves for a board of this `side`, such as `1. Qe7-d8`, `e7d8` or `1,4-0,3`. They need not
/// be legal, and there may be none.
///
/// # Errors
/// If the input holds anything else, or a square is off the board.
pub fn read_plan(
    input: impl Read,
    side: u32,
    conventions: &Conventions,
) -> Result<Vec<Move>, ReadError> {
    let moves = read_moves(input, side, conventions)?;
    Ok(moves.into_iter().map(|[from, to]| Move::new(from.into(), to.into())).collect())
}
