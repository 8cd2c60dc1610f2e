//! What the playground takes from the pages. It changes with them, and is no part of this crate's
//! interface.

use crate::Picture;
pub use crate::page::Document;

/// The JSON that the page of `picture` would hold.
pub fn data(picture: Picture<'_>) -> String {
    crate::page::data(picture)
}
