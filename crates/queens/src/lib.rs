#![doc = include_str!("../README.md")]

mod backtrack;
mod complete;
mod construct;
mod count;
mod deadline;
mod error;
mod list;
mod open;
mod search;
mod solution;

pub use backtrack::count_plain;
pub use complete::complete;
pub use construct::{MAX_CONSTRUCTED_SIDE, construct};
pub use count::{Count, Counter};
pub use error::Error;
pub use list::Solutions;
pub use queentile_board::{Board, Puzzle, Square};
pub use solution::Solution;
