#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod backtrack;
mod check;
mod checklist;
mod complete;
mod construct;
mod count;
mod error;
mod given;
mod lines;
mod list;
mod open;
mod pattern;
mod refute;
mod remainder;
mod search;
mod solution;
mod steps;
mod wander;

pub use backtrack::{count_plain, list_plain};
pub use check::Check;
pub use checklist::Checklist;
pub use complete::{complete, complete_placement, complete_within};
pub use construct::{MAX_CONSTRUCTED_SIDE, construct};
pub use count::{Count, Counter};
pub use error::Error;
// Shared with the command line, and no part of this crate's promised interface.
#[doc(hidden)]
pub use given::Given;
pub use list::Solutions;
pub use queentile_board::read::{Coordinates, ReadError};
pub use queentile_board::{Board, Placement, Puzzle, ShapeError, Square};
pub use queentile_budget::{Budget, Progress, Stop};
pub use solution::Solution;
pub use steps::{Step, Steps};
