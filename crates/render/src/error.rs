/// Why a picture was not written. Nothing has been written unless it is [`Error::Io`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board has too many squares for this kind of picture.
    #[error("a {rows}×{cols} board is too large for {format}, which can show {limit}")]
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
    #[error("one picture can show from 1 to {limit} boards of this size")]
    Cases {
        /// The most that it takes.
        limit: usize,
    },
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The cover has no levels, because the classic recursion did not make it.
    #[error(
        "this board has no levels: only a square of side 2^k with a hole is covered by recursion"
    )]
    NoLevels,
    /// The level is higher than the last one.
    #[error("the recursion on this board has levels 0 to {last}, not {level}")]
    Level {
        /// The level asked for.
        level: u32,
        /// The level that completes the cover.
        last: u32,
    },
}
