//! Tells the states that a search prints, such as `0 0 0 0`, from the rows of a grid. Only a reader
//! of placements takes them as lists.

use itertools::Itertools;

use crate::forms::{Entry, LEAST_SIDE, NO_QUEEN, Setting, entries, scattered};
use crate::text::{Cursor, without_remark};

/// The numbers on the next line, if they could be one list of columns.
fn columns<'a>(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Option<Vec<Entry<'a>>> {
    let (line, classes) = cursor.line().ok()??;
    let among_words = scattered::read(line, classes, setting).lists.pop().map(|it| it.entries);
    let columns = among_words.or_else(|| entries(without_remark(line, setting.alphabet)))?;
    let side = setting.side.map_or(0, i64::from).max(columns.len() as i64);
    columns.iter().all(|it| (NO_QUEEN..=side).contains(&it.value)).then_some(columns)
}

/// Whether `numbers`, which could be a row of a grid, are the state of a search. They are if a line
/// of that grid would have a number above 1 that is no label. They also are if the grid would be too
/// short, and they follow a list or are the lone `0 0 0 0` with which a search starts.
pub(super) fn is_one(
    numbers: &[Entry<'_>],
    mut below: Cursor<'_>,
    follows_a_list: bool,
    setting: Setting<'_>,
) -> bool {
    let side = numbers.len();
    if !setting.is_placement || side < LEAST_SIDE {
        return false;
    }
    let has_a_column = |line: &[Entry<'_>]| {
        let is_label = |at, it: &Entry<'_>| at == 0 || at == side - 1 && it.value == line[0].value;
        let is_number = |it: &Entry<'_>| !setting.alphabet.could_be_squares(it.text);
        line.iter().enumerate().any(|(at, it)| is_number(it) && !is_label(at, it))
    };
    let next = || columns(&mut below, setting).filter(|it| it.len() == side);
    let mut height = 1;
    if has_a_column(numbers)
        || std::iter::from_fn(next)
            .take(side - 1)
            .inspect(|_| height += 1)
            .any(|it| has_a_column(&it))
    {
        return true;
    }
    // A row may have a label, and then the grid is one line shorter than the line is long.
    let is_a_start = height == 1 && numbers.iter().map(|it| it.text).all_equal();
    is_a_start || follows_a_list && height < side - 1
}
