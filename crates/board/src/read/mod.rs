//! Reading boards as people write them. The crate's front page lists the accepted forms.
//!
//! Bytes become lines (`lines`), a line is recognised (`syntax`) and split into cells (`row`),
//! rows gather into a grid (`grid`, `stream`), and a grid becomes a board, puzzle or region.

mod boards;
mod clean;
mod content;
mod error;
mod grid;
mod lines;
mod numbers;
mod one_line;
mod rectangle;
mod row;
mod shapes;
mod stream;
mod syntax;

pub use boards::Boards;
pub use content::{Content, identify};
pub use error::{Place, ReadError};
pub use numbers::Numbers;
pub use rectangle::read_rectangle;
pub use shapes::{Puzzles, read_puzzle, read_region};

/// The longest line that a reader takes, in bytes of UTF-8.
pub const MAX_LINE: usize = 1 << 16;
