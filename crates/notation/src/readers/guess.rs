//! Some lines can be read in two ways. Each function here chooses one, or refuses to choose.
//! It gets its own copy of the cursor, so it can look at the lines that follow.

use itertools::Itertools;

use super::classify::Form;
use crate::error::ErrorKind;
use crate::forms::{
    Entry, Grid, Header, Heading, LEAST_SIDE, NO_QUEEN, Setting, could_be_labelled, entries,
    has_blanks, has_empty_boxes, title_or_header,
};
use crate::shape::{Row, counts_up, fields, is_boxed, is_dashes};
use crate::text::{
    Cursor, Fault, Result, Topic, fault, has_exponent, is_digits, is_punctuation, visible, words,
};

/// The next line after any gaps, as a grid of one row, if it could be a row.
pub(super) fn next_row<'a>(mut cursor: Cursor<'a>, setting: Setting<'a>) -> Option<Grid<'a>> {
    let (Form::Cells(text, _), _) = Form::read_past_gaps(&mut cursor, setting).ok()? else {
        return None;
    };
    let numbers = entries(text).filter(|_| setting.alphabet.has_queens());
    let is_list =
        numbers.is_some_and(|numbers| looks_listed(text, &numbers, setting) == Some(true));
    (!is_list && !counts_up(text)).then(|| Grid::of_row(text, setting.alphabet))
}

/// The next line, if it is squares or numbers and no gap comes first.
pub(super) fn next_cells<'a>(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Option<&'a str> {
    match Form::read_past_asides(cursor, setting) {
        Ok(Form::Cells(text, _)) => Some(text),
        _ => None,
    }
}

/// On its own, `1 3 0 2` is a list, `0 1 0 0` is not, and `4 0 1 0 0` could be either.
pub(super) fn looks_listed(
    text: &str,
    numbers: &[Entry<'_>],
    setting: Setting<'_>,
) -> Option<bool> {
    let (alphabet, count) = (setting.alphabet, numbers.len());
    let has_a_free_row = || numbers.iter().any(|number| number.value == NO_QUEEN);
    let mut others = numbers.iter().map(|it| it.text).filter(|it| !alphabet.could_be_squares(it));
    let is_packed = |&Entry { text, .. }: &Entry<'_>| {
        text.len() > 1 && alphabet.are_squares(text) && (text.starts_with('0') || count <= 3)
    };
    match [others.next(), others.next(), others.next()] {
        _ if alphabet.topic == Topic::Puzzle && count > 3 && has_a_free_row() => Some(true),
        [first, ..] if first.is_none() || count <= 2 => Some(false),
        [first, second @ Some(_), third] if first != second || third.is_some() => Some(true),
        _ => (has_blanks(text, numbers) || numbers.iter().any(is_packed)).then_some(false),
    }
}

/// `4 0 1 0 0` is a row with a label if `3 0 0 0 1` follows, and a row with a mistake if
/// `0 0 0 0 1` does. If not, it is a list of columns.
pub(super) fn is_a_row(numbers: &[Entry<'_>], cursor: Cursor<'_>, setting: Setting<'_>) -> bool {
    let Some(grid) = next_row(cursor, setting) else { return false };
    let below = || grid.last().filled();
    let ends = [numbers.first().zip(below().next()), numbers.last().zip(below().next_back())];
    ends.iter().flatten().any(|(it, next)| it.value > 1 && next.parse() == Ok(it.value - 1))
        || below().all(|cell| setting.alphabet.are_squares(cell))
}

/// The digits, if they are all that `row` holds. Beside empty boxes they are a label.
pub(super) fn lone_number<'a>(row: Row<'_, 'a>) -> Option<&'a str> {
    row.filled().exactly_one().ok().filter(|cell| is_digits(cell) && !has_empty_boxes(row))
}

/// A lone number is a count or a side, unless it is written as the row below it is. `1000` above
/// `0100` is a row, and so is `1,,,` above `,,1,`. Above `,,q,` it is a count.
pub(super) fn is_a_count(top: Row<'_, '_>, mut cursor: Cursor<'_>, setting: Setting<'_>) -> bool {
    let (alphabet, digits) = (setting.alphabet, top.filled().next().unwrap_or_default());
    let (is_in_a_sheet, mut is_alike) = (top.cells.len() > 2, false);
    match digits {
        _ if digits == "0" || !alphabet.are_squares(digits) => return true,
        _ if digits.starts_with('0')
            || digits == "1" && is_in_a_sheet && top.cells[0].is_empty() =>
        {
            return false;
        }
        _ => {}
    }
    while let Some(text) = next_cells(&mut cursor, setting) {
        let grid = Grid::of_row(text, alphabet);
        let is_packed = |next: &str| next.len() == digits.len() && next.len() > 1;
        let is_sheet = is_in_a_sheet && grid.last().cells.len() == top.cells.len();
        is_alike = words(text).all(|word| word == "*" || alphabet.are_squares(word))
            && (is_sheet && !grid.is_explicit || lone_number(grid.last()).is_some_and(is_packed));
        if !grid.last().is_blank() || !is_alike {
            break;
        }
    }
    !is_alike
}

/// Whether a line of numbers can be one line of a list. `0100` can only be squares.
pub(super) fn may_be_listed(text: &str, numbers: &[Entry<'_>], setting: Setting<'_>) -> bool {
    let is_only_squares = |&Entry { text, value }: &Entry<'_>| {
        let is_padded = text.len() > 1 && text.starts_with('0') && !text.contains('.');
        (is_padded || value > setting.max_side.into()) && setting.alphabet.are_squares(text)
    };
    numbers.len() <= 2 && !numbers.iter().any(is_only_squares) && !has_blanks(text, numbers)
}

/// Lines that each have `width` numbers are a list of queens, unless they can be a count and rows,
/// as `2`, `10`, `01` can. `top` is the first line.
pub(super) fn is_a_list(top: &str, all: &[Entry<'_>], width: usize, setting: Setting<'_>) -> bool {
    let is_squares = |entry: &Entry<'_>| setting.alphabet.could_be_squares(entry.text);
    // One of two numbers may be a label, beside the packed squares of the other.
    let is_packed = |it: &Entry<'_>| it.text.len() > 1 && is_squares(it) && !has_exponent(it.text);
    let is_row = |line: &[Entry<'_>]| {
        line.iter().all(is_squares)
            || width == 2 && line.iter().any(is_packed) && line.iter().any(|it| is_digits(it.text))
    };
    let are_within = |least, most| all.iter().all(|entry| (least..=most).contains(&entry.value));
    match (width, setting.side) {
        _ if !all.chunks(width).skip(usize::from(width == 1)).all(is_row) => true,
        (1, side) if setting.alphabet.topic == Topic::Puzzle => {
            // `-1` and `11` are also rows of 2×2 grids.
            let has_a_free_row = side != Some(2) && all.iter().any(|it| it.value == NO_QUEEN);
            let is_partial = has_a_free_row && are_within(NO_QUEEN, all.len() as i64);
            let is_the_only_queen = setting.given_side() == Some(1) && top.trim() == "0";
            all.len() >= LEAST_SIDE && (is_partial || side == Some(all.len() as u32))
                || all.len() == 1 && is_the_only_queen
        }
        // A lone 0 is a count of no boards, unless the caller has said how columns count.
        (1, _) => all.len() == 1 && all[0].value == 0 && setting.origin.is_some(),
        // `1,1,` is a spreadsheet's row of three squares.
        (_, side) => side.is_some_and(|side| {
            side > 2 + u32::from(top.ends_with([',', ';', '\t'])) && are_within(0, side.into())
        }),
    }
}

/// A line of bare separators is a gap, or a spreadsheet's row without a queen. It is the first row
/// of `grid` if no free square is written out, and a board has all its queens by `end`.
pub(super) fn starts_with_empty_row(
    grid: &Grid<'_>,
    mut end: Cursor<'_>,
    setting: Setting<'_>,
) -> Result<bool> {
    let (topic, marks) = (setting.alphabet.topic, grid.table.rows().flat_map(Row::filled).count());
    match next_cells(&mut end, setting).filter(|text| !is_dashes(text)) {
        _ if grid.is_explicit || grid.finish(setting).is_err() => Ok(false),
        None => Ok(marks > 0 || topic == Topic::Region || topic == Topic::Puzzle && grid.width > 2),
        Some(_) if marks == 0 || topic == Topic::Board && marks < grid.height() => Ok(false),
        Some(next) if topic == Topic::Puzzle || words(next).next().is_none() => {
            let message = "this line could be a row of empty squares, or a gap above the board";
            Err(fault(grid.table.row(0).text, ErrorKind::Ambiguous, message)
                .help("write `.` in the empty squares"))
        }
        Some(_) => Ok(true),
    }
}

/// Dashes above a grid are its first row if the row below is as wide, and is as near as the rows
/// are to each other. If not, they are a rule. They are a rule above a board of dots too.
pub(super) fn is_top_row(dashes: &str, mut cursor: Cursor<'_>, setting: Setting<'_>) -> bool {
    let (below, is_region) = (next_row(cursor, setting), !setting.alphabet.has_queens());
    let [first, second] = [(); 2].map(|()| Form::read_past_gaps(&mut cursor, setting).ok());
    match (below, first, second) {
        (_, Some((Form::End, _)), _) => is_region,
        (None, ..) | (_, Some((_, true)), Some((Form::Cells(..), false))) => false,
        (Some(below), ..) => {
            below.width == visible(dashes).count()
                && !is_boxed(below.last().text)
                && (is_region || !below.avoids_dashes(below.last()))
        }
    }
}

/// Dashes below a row are a rule if that row has boxes, or has dots and is not as wide.
pub(super) fn is_a_rule(dashes: &str, above: &Grid<'_>) -> bool {
    let is_unlike = || above.avoids_dashes(above.last()) && visible(dashes).count() != above.width;
    is_dashes(dashes) && (is_boxed(above.last().text) || is_unlike())
}

/// Refuses a row of dashes that could be a rule: beside rows of dots, or as the first row of a
/// board with the same line below it.
pub(super) fn check_dashes(
    grid: &Grid<'_>,
    mut end: Cursor<'_>,
    setting: Setting<'_>,
) -> Result<()> {
    let is_board = setting.alphabet.has_queens();
    let mut rows =
        grid.table.rows().take(if is_board { 1 } else { usize::MAX }).map(|row| row.text);
    let Some(dashes) = rows.find(|text| is_dashes(text)) else { return Ok(()) };
    let is_repeated = matches!(
        Form::read_past_gaps(&mut end, setting),
        Ok((Form::Cells(text, _), _)) if text == dashes && !is_top_row(text, end, setting)
    );
    match is_repeated || grid.table.rows().any(|row| grid.avoids_dashes(row)) {
        true => Err(underline_or_row(dashes)),
        false => Ok(()),
    }
}

pub(super) fn underline_or_row(dashes: &str) -> Fault {
    fault(dashes, ErrorKind::Ambiguous, "this line could be an underline or a row of empty squares")
        .help("remove it, or write it as the other rows are written")
}

/// Refuses a lone queen just above another. They are rows whose empty squares are spaces.
pub(super) fn check_is_alone(
    queen: &str,
    mut below: Cursor<'_>,
    setting: Setting<'_>,
) -> Result<()> {
    if next_cells(&mut below, setting).is_some_and(|next| visible(next).eq(visible(queen))) {
        let message = "this could be a board of side 1, or a row with spaces for its empty squares";
        return Err(
            fault(queen, ErrorKind::Ambiguous, message).help("write `.` in the empty squares")
        );
    }
    Ok(())
}

/// Refuses a title that names each number below it. Under `id,a,b,c,d`, `file,rank` or `,0,1,2,3`,
/// numbers are not columns, nor rows and columns.
pub(super) fn check_title(text: &str, mut cursor: Cursor<'_>, setting: Setting<'_>) -> Result<()> {
    let is_labels = words(text).all(|word| word.len() == 1 || !setting.alphabet.is_word(word));
    let names = || fields(text).filter(|name| !name.is_empty());
    let has_names = || names().nth(1).is_some() && !names().any(|name| name.contains(' '));
    let next = (is_labels || has_names()).then(|| next_cells(&mut cursor, setting)).flatten();
    let Some((next, numbers)) = next.and_then(|next| Some((next, entries(next)?))) else {
        return Ok(());
    };
    let (is_list, count) = (looks_listed(next, &numbers, setting) == Some(true), numbers.len());
    let is_understood =
        || Header::parse(text).is_some_and(|it| it.puts(Heading::Row, Heading::Column));
    if is_labels && is_list && text.starts_with(is_punctuation) && count == words(text).count() + 1
    {
        Err(could_be_labelled(numbers[0].text))
    } else if !is_labels && count == names().count() && (is_list || count == 2 && !is_understood())
    {
        Err(title_or_header(text))
    } else {
        Ok(())
    }
}
