//! The row and column of each queen.
//!
//! ```text
//! pairs = (row column)+, or (column row)+ under a header that says so
//! ```

use super::entries::{self, List, check_side};
use super::header::Header;
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::{ErrorKind, Figure, Mark, Origin, Role};

/// The board of `list`, whose entries are one pair or more.
pub(crate) fn figure(list: List<'_>, context: &Context) -> Result<Figure> {
    let (side, why) = match (context.side(), context.subject) {
        (Some(side), _) => (side as usize, String::new()),
        (None, Subject::Board) => {
            let side = list.entries.len() / 2;
            (side, format!(" that {side} queens need"))
        }
        (None, _) => {
            let message = "pairs do not tell the side of this board";
            return Err(list
                .start()
                .error(ErrorKind::NoSide, message)
                .with_help("put the side on a line above them"));
        }
    };
    let side = check_side(side, &|| list.start(), context)?;
    let origin = list.origin(side, context.conventions.origin)?;
    let mut marks = marks(list, Role::Queen, side, origin, &why)?;
    if context.header.as_ref().map_or(Ok(false), Header::puts_the_column_first)? {
        marks.iter_mut().for_each(|mark| std::mem::swap(&mut mark.row, &mut mark.col));
    }
    entries::figure(side, marks, list.start(), &|index| list.place(&list.entries[2 * index]))
}

/// A mark for each pair of `list`, in the order written.
pub(crate) fn marks(
    list: List<'_>,
    role: Role,
    side: u32,
    origin: Origin,
    why: &str,
) -> Result<Vec<Mark>> {
    let index = |entry| list.index(entry, side, origin, why);
    let pairs = list.entries.as_chunks().0.iter();
    pairs.map(|[row, col]| Ok(Mark { row: index(row)?, col: index(col)?, role })).collect()
}
