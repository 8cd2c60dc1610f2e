use queentile_board::Board;
use queentile_budget::Spent;

use crate::listed::MAX_SIDE;

/// Why a board has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board does not have as many queens as rows.
    #[error("a board of side {side} needs {side} queens, but this one has {queens}")]
    QueenCount {
        /// The board's side.
        side: u32,
        /// The queens on it.
        queens: u32,
    },
    /// The side is 2 or 3.
    #[error("{side} queens on a {side}×{side} board always attack each other")]
    NoSolution {
        /// The board's side.
        side: u32,
    },
    /// The side has too many targets to run the DP against each.
    #[error(
        "the DP takes sides up to {MAX_SIDE}, not {side}: it fills a table of 2^side entries for \
         every solution, and side 15 already has millions of solutions"
    )]
    TooManyTargets {
        /// The board's side.
        side: u32,
    },
    /// An answer was given with a board that it does not belong to.
    #[error("the answer is for another board")]
    OtherBoard,
    /// The budget ran out, and this call has no partial result to give.
    #[error(transparent)]
    Spent(#[from] Spent),
}

#[inline]
pub(crate) fn check(board: &Board) -> Result<(), Error> {
    match (board.side(), board.queen_count()) {
        (side, queens) if side != queens => Err(Error::QueenCount { side, queens }),
        (side @ (2 | 3), _) => Err(Error::NoSolution { side }),
        _ => Ok(()),
    }
}

/// As [`check`], for a method that lists every target.
pub(crate) fn check_listed(board: &Board) -> Result<(), Error> {
    check(board)?;
    if board.side() > MAX_SIDE { Err(Error::TooManyTargets { side: board.side() }) } else { Ok(()) }
}
