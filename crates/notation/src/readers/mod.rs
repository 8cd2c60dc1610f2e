//! The readers: which forms an input may have, and what may stand above and between them.

pub(crate) mod answer;
pub(crate) mod answers;
mod classify;
pub(crate) mod cover;
pub(crate) mod figures;
mod guess;
mod margins;
pub(crate) mod numbers;
pub(crate) mod outline;
mod parts;
mod plan;
pub(crate) mod region;
mod rows;
pub(crate) mod size;
mod stacked;
mod states;
pub(crate) mod step;
mod worded;
