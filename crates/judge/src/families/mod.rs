//! Code that similar problems share: how to generate a case, and how to make one simpler.
//!
//! Generated tests must never change. So a generator may use the value of an answer, but not a plan
//! or the numbers of tiles, which may change between releases.

pub(crate) mod covers;
pub(crate) mod moves;
pub(crate) mod puzzles;
pub(crate) mod regions;
pub(crate) mod sides;
