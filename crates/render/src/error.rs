/// Why a picture was not written. Nothing has been written unless it is [`Error::Io`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board has too many squares for this kind of picture.
    #[error("{rows}×{cols} squares is too large for {format}, which takes {limit}")]
    TooLarge {
        /// The height in squares.
        rows: u32,
        /// The width in squares.
        cols: u32,
        /// The kind of picture.
        format: &'static str,
        /// What it takes, in words.
        limit: String,
    },
    /// A sheet has no boards, or too many.
    #[error("one picture takes from 1 to {limit} boards of this size")]
    Cases {
        /// The most that it takes.
        limit: usize,
    },
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A level was asked of a cover that the classic recursion did not make.
    #[error("only a square of side 2^k with a hole is covered level by level")]
    NoLevels,
    /// A level was asked past the last.
    #[error("the recursion on this board has levels 0 to {last}, not {level}")]
    Level {
        /// The level asked for.
        level: u32,
        /// The level that completes the cover.
        last: u32,
    },
}
