//! What the problems of one family share: their generators, and how their cases get simpler.
//! A generator may use an answer's value, which is promised, but never a plan or a numbering.

pub(crate) mod covers;
pub(crate) mod moves;
pub(crate) mod puzzles;
pub(crate) mod regions;
pub(crate) mod sides;
