//! The parts of the pages that the playground uses too. They may change in any release, so other
//! crates must not use them.

pub use crate::page::Document;
use crate::picture::Picture;

/// The JSON that the page of `picture` would hold.
pub fn data(picture: Picture<'_>) -> String {
    crate::page::data(picture.content, picture.first)
}
