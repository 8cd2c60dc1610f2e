//! The lists of columns that a search prints as it runs. Only a reader of placements takes them:
//! they may stand among any words, and they may look like the rows of a grid.

use itertools::Itertools;

use crate::forms::{Entry, LEAST_SIDE, NO_QUEEN, Setting, entries};
use crate::shape::Line;
use crate::text::{Cursor, words};

/// The columns on the next line, and whether words keep the usual forms from reading them, as in
/// `Step 3: [0, 2, 2, 1], cost 2` and `Start: 0 0 0 0`.
fn columns<'a>(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Option<(Vec<Entry<'a>>, bool)> {
    let Line::Text(line, _) = Line::read(cursor).ok()? else { return None };
    let (list, has_words) = match line.split(['[', ']']).collect_array() {
        Some([before, list, after]) if !line.contains('{') && !list.contains(['(', ';']) => {
            (list, words(before).chain(words(after)).next().is_some())
        }
        _ => match line.split_once(':').filter(|_| !line.contains(['[', '{'])) {
            Some((_, list)) => (list, words(list).all(|word| matches!(word, "0" | "1"))),
            None => (line, false),
        },
    };
    let columns = entries(list).filter(|it| it.len() >= LEAST_SIDE)?;
    let side = setting.side.map_or(0, i64::from).max(columns.len() as i64);
    columns.iter().all(|it| (NO_QUEEN..=side).contains(&it.value)).then_some((columns, has_words))
}

/// The columns on the next line, if words stand around them and they are not a row of a grid.
/// `follows_a_list` says that the last figure was a list.
pub(super) fn among_words<'a>(
    cursor: &mut Cursor<'a>,
    follows_a_list: bool,
    setting: Setting<'_>,
) -> Option<Vec<Entry<'a>>> {
    let mut ahead = *cursor;
    let (columns, has_words) = columns(&mut ahead, setting)?;
    let is_a_row = columns.iter().all(|it| matches!(it.value, 0 | 1))
        && !is_one(&columns, ahead, follows_a_list, setting);
    (has_words && !is_a_row).then(|| {
        *cursor = ahead;
        columns
    })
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
    let next = || columns(&mut below, setting).map(|it| it.0).filter(|it| it.len() == side);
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
