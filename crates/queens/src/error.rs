use queentile_board::Square;
use queentile_budget::Spent;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Two given queens attack each other, so no solution exists.
    #[error("the given queens on {} and {} attack each other", pair[0].name(*side), pair[1].name(*side))]
    Attack {
        /// Two such queens, in reading order.
        pair: [Square; 2],
        /// The board's side, which the squares' names depend on.
        side: u32,
    },
    /// It is proven that no solution exists.
    #[error("it is proven that however the queens are placed, two of them attack each other")]
    NoSolution,
    /// The time limit came before a solution or a proof that there is none.
    #[error(
        "the time limit was reached before the search found a solution or proved that there is none"
    )]
    TimeLimit,
    /// The side is zero, or too long for this job.
    #[error("a side of {side} is out of range: it must be from 1 to {limit}")]
    Side {
        /// The side asked for.
        side: u32,
        /// The longest side allowed.
        limit: u32,
    },
    /// The shard's number is not from 1 to the number of shards.
    #[error("there is no shard {index} of {of}: the shards are numbered from 1 to {of}")]
    Shard {
        /// The shard asked for.
        index: u64,
        /// The number of shards.
        of: u64,
    },
    /// Too many rows of a large board have no queen to count or list its solutions.
    #[error(
        "this board has {rows} rows without a queen, but counting and listing work only for up to 64"
    )]
    TooManyFreeRows {
        /// The rows without a queen.
        rows: u32,
    },
    /// The budget's work limit came before a solution or a proof that there is none.
    #[error(
        "the work limit was reached before the search found a solution or proved that there is none"
    )]
    WorkLimit,
    /// The budget's stop signal came before a solution or a proof that there is none.
    #[error("the search was stopped before it found a solution or proved that there is none")]
    Stopped,
}

impl From<Spent> for Error {
    fn from(spent: Spent) -> Self {
        match spent {
            Spent::TimeLimit => Self::TimeLimit,
            Spent::WorkLimit => Self::WorkLimit,
            _ => Self::Stopped,
        }
    }
}
