#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod board;
mod error;
mod moves;
mod placement;
mod puzzle;
pub mod read;
mod rectangle;
mod region;
mod square;
mod symmetry;

pub use board::Board;
pub use error::{NameError, ShapeError};
pub use moves::{IllegalMove, Move, Rules};
pub use placement::Placement;
pub use puzzle::Puzzle;
pub use rectangle::Rectangle;
pub use region::Region;
pub use square::Square;
pub use symmetry::Symmetry;
