#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod cell;
mod check;
mod classic;
mod count;
mod cover;
mod effort;
mod error;
mod evidence;
mod floor;
mod frame;
mod panels;
mod reason;
mod recursive;
mod region;
mod rule;
mod run;
mod scan;
mod simplify;
mod text;
mod tile;
mod window;

pub use cell::Cell;
pub use check::{Fault, check_labels, check_letters, check_numbers, check_tiles};
pub use count::random::RandomCovers;
pub use count::{Count, count_covers, count_covers_within};
pub use cover::Cover;
pub use error::{Error, MAX_COUNT_WIDTH, NoCover};
pub use evidence::Evidence;
pub use floor::Floor;
pub use queentile_board::read::{Label, ReadError};
pub use queentile_board::{Rectangle, Region, ShapeError, Square};
pub use queentile_budget::{Budget, Progress, Stop};
pub use reason::Neck;
pub use recursive::{Quadrant, classic_plain};
pub use region::all::AllCovers;
pub use text::Layout;
pub use tile::Tile;
pub use window::Window;
