#![doc = include_str!("../README.md")]

mod cell;
mod check;
mod classic;
mod count;
mod cover;
mod error;
mod floor;
mod panels;
mod reason;
mod recursive;
mod region;
mod rule;
mod run;
mod text;
mod tile;
mod window;

pub use cell::Cell;
pub use check::{Fault, check_labels, check_letters, check_numbers, check_tiles};
pub use count::{Count, MAX_COUNT_WIDTH, RandomCovers, count_covers, count_covers_within};
pub use cover::Cover;
pub use error::{Error, NoCover};
pub use floor::Floor;
pub use queentile_board::read::{Label, ReadError};
pub use queentile_board::{Rectangle, Region, ShapeError, Square};
pub use queentile_budget::{Budget, Progress, Stop};
pub use reason::{Evidence, Neck};
pub use recursive::{Quadrant, classic_plain};
pub use region::AllCovers;
pub use text::Layout;
pub use tile::Tile;
pub use window::Window;
