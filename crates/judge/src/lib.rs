#![doc = include_str!("../README.md")]

mod attempt;
mod error;
mod families;
mod generator;
mod input;
mod judge;
mod kit;
mod plan;
mod problem;
mod problems;
mod protocols;
mod sizes;
mod slip;
mod stress;
mod test_file;
mod test_set;
mod tokens;
mod verdict;
mod words;

pub use attempt::Attempt;
pub use error::Error;
pub use generator::Generator;
pub use judge::Judge;
pub use problem::Subject;
pub use protocols::{Checker, Ruling, Validation};
pub use queentile_board::read::{Place, ReadError};
pub use queentile_board::{Board, Puzzle, Rectangle, Region, Rules, Square};
pub use queentile_tromino::Fault;
pub use stress::{Failure, Report, Stress, Symptom};
pub use verdict::Verdict;
