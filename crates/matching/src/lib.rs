#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod bipartite;
mod error;
mod lanes;
mod perfect;
mod subset;

pub use bipartite::Matching;
pub use error::Error;
pub use lanes::{Lanes, least_costs};
pub use perfect::without_perfect_matching;
pub use subset::{Assignment, Table, assign, subset_costs};
