#![doc = include_str!("../README.md")]

mod dice;
mod error;
mod families;
mod judge;
mod kit;
mod problem;
mod problems;
mod protocols;
mod stress;
mod tokens;
mod verdict;

pub use error::Error;
pub use judge::Judge;
pub use problem::Subject;
pub use protocols::{Checker, Ruling};
pub use queentile_board::read::{Place, ReadError};
pub use queentile_board::{Board, Puzzle, Rectangle, Rules, Square};
pub use stress::{Failure, Stress, Symptom};
pub use verdict::Verdict;
