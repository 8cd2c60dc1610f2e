//! Reading boards, puzzles, sizes and regions as people write them.
//!
//! The `queentile-notation` crate turns text into marks on squares, and its front page lists the
//! written forms. This module turns the marks into this crate's types, and checks what each type
//! asks for, such as a queen for each row.

mod boards;
mod content;
mod cover;
mod floors;
mod placements;
mod plan;
mod puzzles;

pub use boards::Boards;
pub use content::{Content, could_be_columns, identify, other_meaning_of_star};
pub use cover::read_cover;
pub use floors::{read_rectangle, read_rectangle_with, read_region, read_region_with};
pub use placements::Placements;
pub use plan::{HandedIn, read_answers, read_plan};
pub use puzzles::{Puzzles, Start, read_puzzle, read_start, read_start_as_written};
pub use queentile_notation::{
    Claim, Conventions, Coordinates, ErrorKind, Label, MAX_LINE, MAX_LIST_LINE, Numbers, Origin,
    Place, ReadError, Skipped, Symbols, read_labels, read_labels_with, read_side,
};

fn error(place: &Place, kind: ErrorKind, message: impl std::fmt::Display) -> ReadError {
    ReadError::new(place.clone(), message).with_kind(kind)
}
