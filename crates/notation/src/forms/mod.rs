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
pub(crate) mod scattered;
mod sketch;
mod spacing;

pub(crate) use self::grid::{Grid, has_empty_boxes};
pub(crate) use self::header::{Header, Heading, Order, declared_side, heading, title_or_header};
pub(crate) use self::lists::{Entry, NO_QUEEN, could_be_labelled, entries, entry, has_blanks};
pub(crate) use self::nested::stands_alone;
pub(crate) use self::object::figures_in;
pub(crate) use self::powers::{Number, dimensions, numbers, power};
pub(crate) use self::sketch::{LEAST_SIDE, MAX_GRID_SIDE, Setting, Sketch};
pub(crate) use self::spacing::finish;
