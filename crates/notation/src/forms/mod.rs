//! The written forms, each a small grammar.

pub(crate) mod clean;
pub(crate) mod columns;
pub(crate) mod entries;
pub(crate) mod essence;
pub(crate) mod fen;
pub(crate) mod grid;
pub(crate) mod header;
pub(crate) mod names;
pub(crate) mod nested;
pub(crate) mod object;
pub(crate) mod one_line;
pub(crate) mod pairs;
pub(crate) mod row;
pub(crate) mod ruling;
pub(crate) mod run;
pub(crate) mod tree;

use crate::Figure;

/// A figure that has been read to its end.
pub(crate) enum Whole {
    /// Rows, whose labels and widths are still to be checked.
    Drawn(grid::Grid),
    /// A list of squares.
    Listed(Figure),
}
