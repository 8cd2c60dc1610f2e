/// Why a matrix cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more rows than the method takes.
    #[error("this method takes at most {limit} rows, not {size}")]
    TooLarge {
        /// The number of rows.
        size: usize,
        /// The most that the method takes.
        limit: usize,
    },
    /// The costs do not fill the matrix, or a whole number of matrices.
    #[error("{costs} costs do not fit the shape {size}×{size}")]
    Shape {
        /// The number of rows.
        size: usize,
        /// The number of costs given.
        costs: usize,
    },
}

pub(crate) fn check_size(size: usize, limit: usize) -> Result<(), Error> {
    if size > limit { Err(Error::TooLarge { size, limit }) } else { Ok(()) }
}
