//! From tokens to shapes: a table of rows and cells, or a tree of brackets.

mod brackets;
mod line;
mod ruling;
mod table;
mod tree;

pub(crate) use self::{brackets::*, line::*, ruling::*, table::*, tree::*};
