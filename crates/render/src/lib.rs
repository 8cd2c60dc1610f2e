#![doc = include_str!("../README.md")]

mod case;
mod error;
mod html;
mod palette;
mod picture;
#[cfg(feature = "png")]
mod raster;
mod scene;
mod svg;
mod terminal;

pub use case::Case;
pub use error::Error;
pub use picture::Picture;
pub use terminal::Terminal;
