//! From tokens to shapes: a table of rows and cells, or a tree of brackets.

mod brackets;
mod line;
mod ruling;
mod table;
mod tree;

pub(crate) use self::brackets::{
    is_quoted_row, item, starts_a_tree, statement, unclosed, without_code,
};
pub(crate) use self::line::Line;
pub(crate) use self::ruling::{
    count_up, counts_up, is_boxed, is_dashes, is_header_of_r, is_labels, without_label_of_r,
};
pub(crate) use self::table::{Row, Table, fields};
pub(crate) use self::tree::{Kind, Tree, Value};
