//! The forms that put a whole figure on one line or in one string: FEN, names, or joined rows.
//!
//! ```text
//! joined = row (("/" | "\n") row)+
//! ```

use super::grid::Grid;
use super::sketch::{Setting, Sketch};
use super::spacing::finish;
use super::{fen, names};
use crate::shape::Table;
use crate::text::{Result, is_digit};

/// The figure, if `text` has one of these forms.
pub(crate) fn read(text: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    let has_queens = setting.alphabet.has_queens();
    if text.contains('\n') {
        return joined(text, "\n", setting);
    }
    if has_queens
        && (text.contains('/') || text.contains('%'))
        && let Some(board) = fen::read(text, setting)
    {
        return Some(board);
    }
    if text.contains('/') {
        // Spaces that come with every slash are part of the joint, and indent no row.
        let is_joint = |joint: &&str| text.matches(joint).count() == text.matches('/').count();
        return joined(text, [" / ", "/ "].into_iter().find(is_joint).unwrap_or("/"), setting);
    }
    (has_queens && text.contains(is_digit)).then(|| names::read(text, setting))?
}

fn joined(text: &str, joint: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    let mut grid = Grid::of_table(Table::new(), setting.alphabet);
    text.split(joint).filter(|row| !row.trim().is_empty()).for_each(|row| grid.push(row));
    (grid.height() > 0).then(|| finish(&grid, setting))
}
