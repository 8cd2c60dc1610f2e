//! From a line, a table or a tree to a figure. Each written form is a small grammar.

pub(crate) mod clean;
pub(crate) mod essence;
pub(crate) mod fen;
mod grid;
mod header;
pub(crate) mod lists;
pub(crate) mod names;
mod nested;
mod object;
pub(crate) mod one_line;
mod powers;
mod sketch;
mod spacing;

pub(crate) use self::lists::{Entry, NO_QUEEN, could_be_labelled, entries, entry, has_blanks};
pub(crate) use self::nested::stands_alone;
pub(crate) use self::{grid::*, header::*, object::*, powers::*, sketch::*, spacing::*};
