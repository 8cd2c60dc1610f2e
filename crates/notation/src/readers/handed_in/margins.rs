//! What programs put around a cover: its size, the labels of its rows and columns, or empty cells.

use std::ops::Range;

use itertools::Itertools;

use super::Question;
use super::labels::is_bare;
use crate::error::ErrorKind;
use crate::forms::numbers;
use crate::shape::{Row, Table, count_up};
use crate::text::{Result, fault};

const ALL: usize = usize::MAX;

/// Whether each row is one word, with a character for each square.
pub(super) fn is_packed<'t, 'a: 't>(mut rows: impl Iterator<Item = Row<'t, 'a>>) -> bool {
    rows.all(|row| row.cells.len() == 1)
}

pub(super) fn remove_margins(table: &mut Table<'_>, question: Option<&Question>) -> Result<()> {
    if let Some(question) = question
        && let Some(rows) = rows_within(table, question)
        && let Some(columns) = columns_within(table, rows.clone(), question.cols)
    {
        table.crop(rows, columns);
        return check_short_row(table, question);
    }
    // With no floor that the cover fits, only the cover can show what is a margin.
    match has_labels(table) {
        true => table.crop(1..ALL, 1..ALL),
        false => table.crop(lines_of_size(table)?..ALL, 0..ALL),
    }
    question.map_or(Ok(()), |question| check_short_row(table, question))?;
    remove_padding(table)
}

/// Refuses a cover that would fit but for one short row, if that row has another reading.
fn check_short_row(table: &Table<'_>, question: &Question) -> Result<()> {
    // A tab or a comma may follow the last cell of each row.
    let length = |row: Row<'_, '_>| row.cells.strip_suffix(&[""]).unwrap_or(row.cells).len();
    let fits = |row: Row<'_, '_>| row.cells.len() == question.cols || length(row) == question.cols;
    let odd = table.rows().enumerate().filter(|&(_, row)| !fits(row));
    let Ok((index, row)) = odd.exactly_one() else { return Ok(()) };
    let holes = question.holes.iter().filter(|&&(row, _)| row == index).count();
    let (message, help) = if index == question.rows && length(row) == 1 {
        ("this could be a count or a time, or one more row", "put a label before it, or remove it")
    } else if table.height() == question.rows && length(row) + holes == question.cols {
        ("this row could be too short, or have a space on the hole", "write `0` or `*` on the hole")
    } else {
        return Ok(());
    };
    Err(fault(row.text, ErrorKind::Ambiguous, message).help(help))
}

/// Whether `cells` count up, perhaps as `0:`, `1:` and so on. A lone 1 is a counter.
fn are_labels<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    cells.clone().eq(["1"]) || count_up(cells.map(|cell| cell.trim_end_matches(':')), 2)
}

/// The rows that are left without the size above, and without rows that are empty or count up, if
/// they are as many as the floor has.
fn rows_within(table: &Table<'_>, question: &Question) -> Option<Range<usize>> {
    let [height, width] = [question.rows, question.cols].map(|it| it as u64);
    let is_its_size = |size: [u64; 2]| size == [height, width] || size == [width, height];
    let (mut rows, mut has_size) = (0..table.height(), false);
    while rows.len() > question.rows {
        let (top, bottom) = (table.row(rows.start), table.row(rows.end - 1));
        let head = |lines: usize| (rows.start..rows.start + lines).map(|row| table.row(row));
        let size = (1..=(rows.len() - question.rows).min(2))
            .rfind(|&lines| size_in(head(lines)).is_some_and(is_its_size))
            .filter(|_| !has_size && could_be_a_size(top, table, question.cols));
        // `0 1` counts up, but it is also a row of the smallest cover. So labels are tried last.
        match size {
            _ if top.is_blank() => rows.start += 1,
            _ if bottom.is_blank() => rows.end -= 1,
            Some(lines) => (rows.start, has_size) = (rows.start + lines, true),
            None if are_labels(top.filled()) => rows.start += 1,
            None if are_labels(bottom.filled()) => rows.end -= 1,
            None => return None,
        }
    }
    (rows.len() == question.rows).then_some(rows)
}

/// The same for the columns of these `rows`.
fn columns_within(table: &Table<'_>, rows: Range<usize>, width: usize) -> Option<Range<usize>> {
    let body = || rows.clone().map(|row| table.row(row));
    if is_packed(body()) || body().all(|row| row.cells.len() == width) {
        return Some(0..ALL);
    }
    let is_filled = |cell: &&str| !cell.is_empty();
    let first = body().filter_map(|row| row.cells.iter().position(is_filled)).min()?;
    let last = body().filter_map(|row| row.cells.iter().rposition(is_filled)).max()?;
    let is_margin =
        |col: usize| are_labels(body().map(move |row| *row.cells.get(col).unwrap_or(&"")));
    let mut columns = first..last + 1;
    columns.start += usize::from(columns.len() > width && is_margin(first));
    columns.end -= usize::from(columns.len() > width && is_margin(last));
    (columns.len() == width).then_some(columns)
}

/// Whether the first row and the first column count up, which they do in no cover.
fn has_labels(table: &Table<'_>) -> bool {
    let (Some(top), mut body) = (table.rows().next(), table.rows().skip(1)) else { return false };
    let top = top.cells.strip_prefix(&[""]).unwrap_or(top.cells);
    count_up(top.iter().copied(), 2)
        && body.all(|row| row.cells.len() == top.len() + 1)
        && count_up(table.rows().skip(1).map(|row| row.cells[0]), 2)
}

/// How many lines at the top are the cover's size, and perhaps its hole.
fn lines_of_size(table: &Table<'_>) -> Result<usize> {
    let Some(top) = table.rows().next() else { return Ok(0) };
    if !starts_with_a_number(top) {
        return Ok(0);
    }
    for lines in 1..=2 {
        let (head, body) = (table.rows().take(lines), table.rows().skip(lines));
        let is_body_packed = is_packed(body.clone());
        let width = |row: Row<'_, '_>| {
            if is_body_packed { row.cells[0].chars().count() } else { row.cells.len() }
        };
        let (Some(size), Ok(width)) = (size_in(head), body.clone().map(width).all_equal_value())
        else {
            continue;
        };
        let shape @ [height, _] = [body.len() as u64, width as u64];
        if (size == shape || [size[1], size[0]] == shape) && could_be_a_size(top, table, width) {
            return Ok(lines);
        }
        if lines == 1 && top.cells.len() <= 2 && width > 3 && !is_packed(table.rows()) {
            let message = format!(
                "this line could be a short row, or a size unlike the {height}×{width} cover below it"
            );
            return Err(
                fault(top.text, ErrorKind::Ambiguous, message).help("complete it, or remove it")
            );
        }
    }
    Ok(0)
}

fn starts_with_a_number(row: Row<'_, '_>) -> bool {
    row.cells.first().is_some_and(|cell| cell.starts_with(|c| matches!(c, '1'..='9')))
}

/// A size that is as long as a row differs from one in that it is not part of a tile.
fn could_be_a_size(top: Row<'_, '_>, table: &Table<'_>, width: usize) -> bool {
    let copies = || table.rows().flat_map(Row::filled).filter(|&cell| cell == top.cells[0]).count();
    starts_with_a_number(top) && (top.cells.len() < width || copies() != 3)
}

/// The rows and columns that `head` gives, if it is a size and perhaps a hole.
fn size_in<'t, 'a: 't>(head: impl Iterator<Item = Row<'t, 'a>>) -> Option<[u64; 2]> {
    let mut values = Vec::new();
    for row in head {
        // Brackets hold a row, and so does a part of a line.
        let is_a_line = !row.text.contains(['[', '{'])
            && row.cells.last().is_some_and(|it| row.text.contains(it));
        values.extend(numbers(row.text).ok().filter(|_| is_a_line)?.iter().map(|it| it.value));
    }
    match values[..] {
        [side] | [side, _, _] => Some([side; 2]),
        [rows, cols] | [rows, cols, _, _] => Some([rows, cols]),
        _ => None,
    }
}

/// Removes the empty rows and columns that a spreadsheet leaves around a cover.
fn remove_padding(table: &mut Table<'_>) -> Result<()> {
    let filled = table.rows().enumerate().flat_map(|(row, Row { cells, .. })| {
        cells.iter().positions(|cell| !cell.is_empty()).map(move |col| (row, col))
    });
    let rows = filled.clone().map(|(row, _)| row).minmax().into_option();
    let columns = filled.map(|(_, col)| col).minmax().into_option();
    let Some(((top, bottom), (left, right))) = rows.zip(columns) else { return Ok(()) };
    let is_padded = |&(index, row): &(usize, Row<'_, '_>)| {
        !(top..=bottom).contains(&index) || left > 0 || row.cells.len() > right + 1
    };
    let Some((_, padded)) = table.rows().enumerate().find(is_padded) else { return Ok(()) };
    // A cover that writes out its bare squares has no other use for empty cells.
    if !table.rows().flat_map(Row::filled).any(is_bare) {
        let message = "a row or column of empty cells could be padding, or squares with no tile";
        return Err(fault(padded.text, ErrorKind::Ambiguous, message)
            .help("remove it, or write `0` where there is no tile"));
    }
    table.crop(top..bottom + 1, left..right + 1);
    Ok(())
}
