use queentile_board::Square;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Two given queens attack each other, so no solution exists.
    #[error("the given queens on {} and {} attack each other", pair[0].name(*side), pair[1].name(*side))]
    Attack {
        /// The first such pair in reading order.
        pair: [Square; 2],
        /// The board's side, which the squares' names depend on.
        side: u32,
    },
    /// It is proven that no solution exists.
    #[error(
        "a complete search shows that every way to place the queens leaves two attacking each other"
    )]
    NoSolution,
    /// The time limit came before a solution or a proof that there is none.
    #[error("the time limit came before a solution or a proof that there is none")]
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
    #[error("there is no shard {index} of {of}: shards count from 1")]
    Shard {
        /// The shard asked for.
        index: u64,
        /// The number of shards.
        of: u64,
    },
}
