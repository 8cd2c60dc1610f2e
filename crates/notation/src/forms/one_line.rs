//! The forms that put a whole figure on one line, and the plainest of them: joined rows.
//!
//! ```text
//! joined = row ("/" row)+ | "[" row (";" row)+ "]"
//! ```

use super::grid::Grid;
use super::row::Row;
use super::{Whole, fen, names};
use crate::chars::{trim, visible, words};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::place::Line;

/// The figure, if `text` has one of these forms.
pub(crate) fn read(line: &Line, text: &str, context: &Context) -> Option<Result<Whole>> {
    let has_queens = context.subject != Subject::Region;
    if has_queens && let Some(grid) = fen::read(line, text, context) {
        return Some(grid.map(Whole::Drawn));
    }
    if let Some(joint) = joint(text) {
        let pieces = text.split(joint).filter(|piece| !trim(piece).is_empty());
        let rows: Result<Vec<Row>> = pieces.map(|piece| Row::parse(line, piece, context)).collect();
        let has_rows = !rows.as_ref().is_ok_and(Vec::is_empty);
        return has_rows.then(|| Ok(Whole::Drawn(Grid::from_rows(rows?, context))));
    }
    has_queens.then(|| names::read(line, text, context))?.map(|figure| figure.map(Whole::Listed))
}

/// What joins the rows of `text`, with the spaces that always come with it.
fn joint(text: &str) -> Option<&'static str> {
    let is_matrix = trim(text).starts_with('[')
        && text.split(';').filter(|piece| visible(piece).next().is_some()).count() > 1
        && text.split(';').next().is_some_and(|first| words(first).nth(1).is_some());
    let spellings: &[&str] = match text.contains('/') {
        true => &[" / ", "/ ", "/"],
        false if is_matrix => &["; ", ";"],
        false => return None,
    };
    let joints = text.matches(spellings[0].trim()).count();
    spellings.iter().copied().find(|spelling| text.matches(spelling).count() == joints)
}
