//! Pictures in text. A coloured square sets both its background and its text colour, so it looks
//! the same on a light or a dark terminal.

mod mosaic;
mod queens;
mod screen;

pub(crate) use mosaic::{cover, floor};
pub(crate) use queens::{plan, solutions};
pub use screen::Terminal;
