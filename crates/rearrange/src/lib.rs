#![doc = include_str!("../README.md")]

mod answer;
mod budget;
mod dp;
mod error;
mod explain;
mod large;
mod listed;
mod play;
mod search;
mod solver;
mod target;
mod word;

pub use answer::Answer;
pub use error::Error;
pub use explain::{Blocked, Explanation, TargetCost, target_costs};
pub use queentile_board::{Board, Move, Rules, Square};
pub use solver::{Method, Solver};
pub use target::jump_cost;
