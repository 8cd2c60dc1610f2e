#![doc = include_str!("../README.md")]

mod budget;
mod meter;

pub use budget::{Budget, Progress, Stop};
pub use meter::{Meter, Spent};
