//! The crate's tests, as one binary so that they link once.

mod answers;
mod errors;
mod forms;
mod lists;
mod placements;
mod titles;
mod words;
mod writing;
