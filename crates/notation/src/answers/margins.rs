//! What programs print around a cover: its size above it, or the labels of its rows and columns.

use itertools::Itertools;

use super::table::{Row, is_packed, number};
use crate::ErrorKind;
use crate::error::Result;
use crate::numbers::scan;

/// Removes the labels or the size from `rows`, if they have either.
pub(super) fn remove_margins(rows: &mut Vec<Row<'_>>) -> Result<()> {
    if has_labels(rows) {
        rows.remove(0);
        rows.iter_mut().for_each(|(_, cells)| _ = cells.remove(0));
        return Ok(());
    }
    let Some(&first) = rows.first().and_then(|(_, cells)| cells.first()) else { return Ok(()) };
    if !first.starts_with(|c| matches!(c, '1'..='9')) {
        return Ok(());
    }
    // A size that is as long as a row is told from one by not being part of a tile.
    let uses = rows.iter().flat_map(|(_, cells)| cells).filter(|&&cell| cell == first);
    let is_a_tile = uses.count() == 3;
    // A hole may follow the size, on its line or the next.
    for lines in 1..=2 {
        let Some((head, body)) = rows.split_at_checked(lines) else { break };
        let Some((size, [height, width])) = size_in(head).zip(shape_of(body)) else { continue };
        let (line, cells) = &head[0];
        let is_short = (cells.len() as u64) < width;
        if (is_short || !is_a_tile) && (size == [height, width] || size == [width, height]) {
            rows.drain(..lines);
            break;
        }
        if lines == 1 && cells.len() <= 2 && width > 3 && !is_packed(rows) {
            let message = format!(
                "this line could be a short row, or a size unlike the {height}×{width} cover below it"
            );
            let error = line.start().error(ErrorKind::Ambiguous, message);
            return Err(error.with_help("complete it, or remove it"));
        }
    }
    Ok(())
}

/// Whether the first row and the first column count up, which they do in no cover.
fn has_labels(rows: &[Row<'_>]) -> bool {
    let [(_, top), body @ ..] = rows else { return false };
    let top = top.strip_prefix(&[""]).unwrap_or(top);
    let counts_up = |cells: &[&str]| {
        let from =
            |first| cells.iter().zip(first..).all(|(cell, label)| number(cell) == Some(label));
        cells.len() > 1 && (from(0) || from(1))
    };
    counts_up(top)
        && body.iter().all(|(_, cells)| cells.len() == top.len() + 1)
        && counts_up(&body.iter().map(|(_, cells)| cells[0]).collect_vec())
}

/// The rows and columns that `head` declares, if it is a size and perhaps a hole.
fn size_in(head: &[Row<'_>]) -> Option<[u64; 2]> {
    let mut values = Vec::new();
    for (line, _) in head {
        // Brackets hold a row.
        let numbers = scan(line, &line.text).ok().filter(|_| !line.text.contains(['[', '{']))?;
        values.extend(numbers.iter().map(|number| number.value));
    }
    match values[..] {
        [side] | [side, _, _] => Some([side; 2]),
        [rows, cols] | [rows, cols, _, _] => Some([rows, cols]),
        _ => None,
    }
}

/// The height and the width of `body`, if its rows are alike.
fn shape_of(body: &[Row<'_>]) -> Option<[u64; 2]> {
    let is_packed = is_packed(body);
    let width =
        |(_, cells): &Row<'_>| if is_packed { cells[0].chars().count() } else { cells.len() };
    let width = body.iter().map(width).all_equal_value().ok()?;
    Some([body.len() as u64, width as u64])
}
