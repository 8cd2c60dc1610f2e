//! What programs put around a cover: its size, the labels of its rows and columns, or empty cells.

use itertools::Itertools;

use crate::error::ErrorKind;
use crate::forms::numbers;
use crate::shape::{Row, Table, count_up};
use crate::text::{Result, fault, whole_float};

const ALL: usize = usize::MAX;

/// Whether `cell` says that its square has no tile.
pub(super) fn is_bare(cell: &str) -> bool {
    matches!(cell, "" | "*" | "#" | "." | "_" | "-") || matches!(whole_float(cell), Some(0 | -1))
}

/// Whether each row is one word, with a character for each square.
pub(super) fn is_packed<'t, 'a: 't>(mut rows: impl Iterator<Item = Row<'t, 'a>>) -> bool {
    rows.all(|row| row.cells.len() == 1)
}

pub(super) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

pub(super) fn remove_margins(table: &mut Table<'_>) -> Result<()> {
    match has_labels(table) {
        true => table.crop(1..ALL, 1..ALL),
        false => table.crop(lines_of_size(table)?..ALL, 0..ALL),
    }
    remove_padding(table)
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
    let Some(&first) = top.cells.first().filter(|it| it.starts_with(|c| matches!(c, '1'..='9')))
    else {
        return Ok(0);
    };
    // A size that is as long as a row differs from one in that it is not part of a tile.
    let is_a_tile = table.rows().flat_map(Row::filled).filter(|&cell| cell == first).count() == 3;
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
        if (top.cells.len() < width || !is_a_tile) && (size == shape || [size[1], size[0]] == shape)
        {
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
