#![doc = include_str!("../README.md")]

mod answers;
mod chars;
mod classify;
mod context;
mod conventions;
mod error;
mod figure;
mod figures;
mod findings;
mod floor;
mod forms;
mod lines;
mod numbers;
mod outline;
mod place;
mod remark;
mod sequence;
mod size;
mod spacing;
mod spelling;
mod stack;
mod symbols;
mod title;

pub use answers::{Label, read_labels, read_moves};
pub use conventions::{Conventions, Origin};
pub use error::{ErrorKind, ReadError};
pub use figure::{Figure, Mark};
pub use figures::{Figures, Item};
pub use floor::read_floor;
pub use lines::{MAX_LINE, MAX_LIST_LINE};
pub use numbers::Numbers;
pub use outline::{Outline, outline};
pub use place::Place;
pub use size::{Size, read_side, read_size};
pub use symbols::{Role, Symbols};
