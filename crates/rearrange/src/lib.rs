#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod answer;
mod batch;
pub mod classic;
mod count;
// Shared with our own crates. It is not part of the promised interface.
#[doc(hidden)]
pub mod deal;
mod dp;
mod error;
mod explain;
mod large;
// The same.
#[doc(hidden)]
pub mod lines;
mod listed;
mod middle;
mod play;
mod review;
mod search;
mod solver;
mod target;
mod verdict;
mod word;

pub use answer::Answer;
pub use count::MoveCount;
pub use error::Error;
pub use explain::{Blocked, Explanation, TargetCost, target_costs, target_costs_within};
pub use queentile_board::read::ReadError;
pub use queentile_board::{Board, IllegalMove, Move, Rules, ShapeError, Square};
pub use queentile_budget::{Budget, Progress, Spent, Stop};
pub use queentile_queens::Solution;
pub use review::{PlanFault, check_plan};
pub use solver::{Method, Solver};
pub use target::jump_cost;
pub use verdict::Verdict;
