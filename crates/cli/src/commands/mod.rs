//! One module for each command: it reads its arguments, calls a library and writes the result.

pub mod bare;
pub mod judge;
pub mod manual;
pub mod moves;
pub mod queens;
pub mod tile;
