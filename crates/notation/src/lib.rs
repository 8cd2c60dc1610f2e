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
// Shared with `queentile-board`, and no part of this crate's promised interface.
pub use readers::answer::Claim;
pub use readers::answers::read_moves;
pub use readers::cover::{Label, read_labels, read_labels_with};
pub use readers::figures::Figures;
pub use readers::numbers::Numbers;
pub use readers::outline::{Outline, outline};
pub use readers::region::read_floor;
pub use readers::size::{Size, read_side, read_size};
pub use readers::step::Item;
#[doc(hidden)]
pub use readers::{answer::Answer, answers::read_answers};
pub use skipped::Skipped;
pub use text::conventions::{Conventions, Origin};
pub use text::cursor::{MAX_LINE, MAX_LIST_LINE};
pub use text::symbols::{Role, Symbols};
