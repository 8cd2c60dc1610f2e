//! The readers: which forms an input may have, and what may stand above and between them.

mod classify;
pub(crate) mod figures;
mod guess;
pub(crate) mod handed_in;
pub(crate) mod numbers;
pub(crate) mod outline;
mod placements;
pub(crate) mod region;
mod rows;
pub(crate) mod size;
mod stacked;
mod states;
pub(crate) mod step;
mod worded;
