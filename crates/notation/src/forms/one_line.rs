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
use crate::text::Result;

/// The figure, if `text` has one of these forms.
pub(crate) fn read(text: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    let has_queens = setting.alphabet.has_queens();
    if memchr::memchr3(b'\n', b'/', b'%', text.as_bytes()).is_none() {
        return has_queens.then(|| names::read(text, setting))?;
    } else if text.contains('\n') {
        return joined(text, "\n", setting);
    } else if has_queens && let Some(board) = fen::read(text, setting) {
        return Some(board);
    }
    // Spaces that come with every slash are part of the joint, and indent no row.
    let slashes = Some(text.matches('/').count()).filter(|&count| count > 0)?;
    let joint = [" / ", "/ "].into_iter().find(|joint| text.matches(joint).count() == slashes);
    joined(text, joint.unwrap_or("/"), setting)
}

fn joined(text: &str, joint: &str, setting: Setting<'_>) -> Option<Result<Sketch>> {
    let mut grid = Grid::of_table(Table::new(), setting.alphabet);
    text.split(joint).filter(|row| !row.trim().is_empty()).for_each(|row| grid.push(row));
    (grid.height() > 0).then(|| finish(&grid, setting))
}
