#![doc = include_str!("../README.md")]

mod attempt;
mod case;
mod content;
mod error;
#[doc(hidden)]
pub mod front_end;
mod mosaic;
mod names;
mod page;
mod palette;
mod picture;
mod placed;
#[cfg(feature = "png")]
mod raster;
mod scene;
mod svg;
mod terminal;

pub use attempt::Attempt;
pub use case::Case;
pub use error::Error;
pub use picture::Picture;
pub use queentile_board::read::ReadError;
pub use queentile_board::{Board, Move, Puzzle, Rectangle, Region, Rules, ShapeError, Square};
pub use queentile_rearrange::{Answer, Explanation};
pub use queentile_tromino::{Cover, Fault, Window};
pub use terminal::Terminal;
