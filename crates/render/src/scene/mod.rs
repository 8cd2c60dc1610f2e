//! A *scene* is a picture as a list of simple shapes. `svg` and `raster` both draw scenes.

mod chessboard;
mod cover;
mod lettering;
mod mosaic;
mod shapes;
mod sheet;

pub(crate) use chessboard::{CROWN, CROWN_TIPS};
pub(crate) use cover::cover;
pub(crate) use mosaic::floor;
#[cfg(feature = "png")]
pub(crate) use shapes::Point;
pub(crate) use shapes::{Scene, Shape};
pub(crate) use sheet::{covers, plans, solutions};
