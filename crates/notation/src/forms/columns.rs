//! The column of each row's queen, from the top row down.
//!
//! ```text
//! columns = (column | "-1")+, as many as the side
//! ```

use super::entries::{List, NO_QUEEN, check_side};
use crate::chars::plural;
use crate::context::Context;
use crate::error::Result;
use crate::{ErrorKind, Figure, Mark, Role};

/// Fewer numbers than this are a size and a hole, or a slip, unless a name says that they are
/// columns. No board of side 2 or 3 has a solution.
pub(crate) const FEWEST: usize = 4;

/// As [`figure`], for a list that nothing names.
pub(crate) fn unnamed(list: List<'_>, context: &Context) -> Result<Figure> {
    let count = list.entries.len();
    if count < FEWEST && context.side() != Some(count as u32) {
        let message =
            format!("a list of columns has {FEWEST} numbers or more, but this has {count}");
        return Err(list.start().error(ErrorKind::Count, message));
    }
    figure(list, context)
}

/// The board of `list`, which has an entry.
pub(crate) fn figure(list: List<'_>, context: &Context) -> Result<Figure> {
    let side = check_side(list.entries.len(), &|| list.start(), context)?;
    if let Some(declared) = context.side().filter(|&declared| declared != side) {
        let columns = plural(side as usize, "column");
        let message = format!("this list has {columns}, but the side is {declared}");
        return Err(list
            .start()
            .error(ErrorKind::Shape, message)
            .with_help("give a column for every row, with -1 for a row without a queen"));
    }
    let origin = list.origin(side, context.conventions.origin)?;
    let why = format!(" that {side} columns make");
    let mut marks = Vec::with_capacity(list.entries.len());
    for (row, entry) in (0..).zip(list.entries).filter(|(_, entry)| entry.value != NO_QUEEN) {
        marks.push(Mark { row, col: list.index(entry, side, origin, &why)?, role: Role::Queen });
    }
    Ok(Figure { place: list.start(), rows: side, cols: side, marks })
}
