#![doc = include_str!("../README.md")]

mod dice;
mod error;
mod families;
mod judge;
mod kit;
mod problem;
mod problems;
mod stress;
mod tokens;
mod verdict;

pub use error::Error;
pub use judge::Judge;
pub use problem::Subject;
pub use queentile_board::Rules;
pub use stress::{Failure, Stress, Symptom};
pub use verdict::Verdict;
