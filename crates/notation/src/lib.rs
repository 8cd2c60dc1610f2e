#![doc = include_str!("../README.md")]
// The unit tests need the `tests` crate, so a published package has none. See the top Cargo.toml.
#![cfg_attr(test, cfg(feature = "_unit-tests"))]

mod coordinates;
mod error;
mod figure;
mod forms;
mod place;
mod readers;
mod shape;
mod skipped;
mod text;
mod wording;

pub use coordinates::Coordinates;
pub use error::{ErrorKind, ReadError};
pub use figure::{Figure, Mark};
pub use place::Place;
pub use readers::figures::Figures;
// Shared with `queentile-board`, and no part of this crate's promised interface.
#[doc(hidden)]
pub use readers::handed_in::{Answer, Question, read_answers, read_cover};
pub use readers::handed_in::{Claim, Label, read_labels, read_labels_with, read_moves};
pub use readers::numbers::Numbers;
pub use readers::outline::{Outline, outline};
pub use readers::region::read_floor;
pub use readers::size::{Size, read_side, read_size};
pub use readers::step::Item;
pub use skipped::Skipped;
pub use text::conventions::{Conventions, Origin};
pub use text::cursor::{MAX_LINE, MAX_LIST_LINE};
pub use text::symbols::{Role, Symbols};
