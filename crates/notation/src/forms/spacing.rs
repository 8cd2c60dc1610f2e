//! What may be a mistake in a drawn region. Where spaces and empty cells are even, they only
//! separate its squares. Where they are not, they may be part of its shape, so they are an error.

use itertools::Itertools;

use super::grid::Grid;
use super::sketch::{Setting, Sketch};
use crate::error::ErrorKind;
use crate::shape::Row;
use crate::text::{Fault, Result, Spot, after, fault, is_separator};

/// As [`Grid::finish`], with the further checks that a region needs. A board has a shape that
/// shows a lost square, and a region does not.
pub(crate) fn finish(grid: &Grid<'_>, setting: Setting<'_>) -> Result<Sketch> {
    if setting.alphabet.has_queens() {
        return grid.finish(setting);
    }
    if grid.area() > 2 * setting.max_area {
        let message = format!("the region passes the limit of {} squares", setting.max_area);
        return Err(fault(grid.last().text, ErrorKind::Limit, message));
    }
    check(grid)?;
    let sketch = grid.finish(setting)?;
    check_crosses(grid, &sketch, setting).map(|()| sketch)
}

/// `X` marks a hole, but people also draw the shape itself with it.
fn check_crosses(grid: &Grid<'_>, sketch: &Sketch, setting: Setting<'_>) -> Result<()> {
    let is_cross = |c: char| matches!(c, 'x' | 'X') && !setting.alphabet.symbols.names(c);
    let cells = grid.table.rows().flat_map(Row::filled);
    let crosses = cells.flat_map(|cell| cell.matches(is_cross)).collect_vec();
    let free = (sketch.rows * sketch.cols) as usize - sketch.marks.len();
    if crosses.len() > 1 && (crosses.len() >= free || !grid.is_explicit) {
        let message = "`X` could be a square to cover or a square to leave";
        return Err(fault(crosses[0], ErrorKind::Symbol, message)
            .help("write `.` for a square to cover and `#` for one to leave"));
    }
    Ok(())
}

fn check<'a>(grid: &Grid<'a>) -> Result<()> {
    if grid.is_explicit {
        check_empty_cells(grid)?;
    }
    // A word such as `0.0` has been replaced by a digit, which is not in the row's text.
    let is_spaced = |row: &Row<'_, 'a>| {
        let (body, is_written) = (grid.body(*row), |cell: &&str| Spot::of(cell).within(row.text));
        let is_parted =
            |pair: &[&str]| gap(row.text, pair).contains(|c| is_separator(c) || c == '\t');
        body.iter().all(|cell| !cell.is_empty() && is_written(cell).is_some())
            && !body.is_empty()
            && !body.windows(2).any(is_parted)
    };
    let rows = grid.table.rows().filter(is_spaced).collect_vec();
    check_gaps(grid, &rows)?;
    check_indents(grid, &rows)
}

/// The text between a `pair` of cells.
fn gap<'a>(text: &'a str, pair: &[&str]) -> &'a str {
    let rest = after(text, pair[0]);
    &rest[..Spot::of(pair[1]).within(rest).unwrap_or(0)]
}

/// Among squares that are written out, empty cells may only pad all the rows alike.
fn check_empty_cells(grid: &Grid<'_>) -> Result<()> {
    let padding = |row| grid.unlabelled(row).iter().take_while(|cell| cell.is_empty()).count();
    for row in grid.table.rows() {
        let is_uneven = padding(row) != padding(grid.table.row(0)) || row.is_blank();
        let inside = grid.body(row).iter().copied().find(|cell| cell.is_empty());
        if let Some(at) = is_uneven.then_some(row.text).or(inside) {
            return Err(doubt(at, "an empty cell here could be a square to leave, or padding"));
        }
    }
    Ok(())
}

fn check_gaps<'a>(grid: &Grid<'a>, rows: &[Row<'_, 'a>]) -> Result<()> {
    let gaps = rows.iter().flat_map(|&row| {
        let width = move |pair: &[&str]| gap(row.text, pair).chars().count();
        let packed = grid.body(row).iter().filter(|cell| cell.chars().nth(1).is_some());
        let between = grid.body(row).windows(2).map(move |pair| (width(pair), pair[1]));
        packed.map(|&cell| (0, cell)).chain(between)
    });
    match gaps.tuple_windows().find(|(before, gap)| before.0 != gap.0) {
        Some((_, (_, cell))) => {
            Err(doubt(cell, "the spaces here are uneven, so they could be a gap in the region"))
        }
        None => Ok(()),
    }
}

/// The rows must start at one column, or equally far from their labels or brackets.
fn check_indents<'a>(grid: &Grid<'a>, rows: &[Row<'_, 'a>]) -> Result<()> {
    let start = |row: Row<'_, 'a>| {
        let before = &row.text[..Spot::of(grid.body(row)[0]).within(row.text).unwrap_or(0)];
        (before.chars().count(), before.chars().rev().take_while(|c| c.is_whitespace()).count())
    };
    let is_aligned = rows.iter().map(|&row| start(row).0).all_equal();
    match rows.iter().find(|&&row| start(row).1 != start(rows[0]).1) {
        Some(&row) if !is_aligned => Err(doubt(
            grid.body(row)[0],
            "this row is indented unlike the first, so spaces could be squares to leave",
        )),
        _ => Ok(()),
    }
}

fn doubt(at: &str, message: &str) -> Fault {
    fault(at, ErrorKind::Ambiguous, message)
        .help("write every row in the same way, with `#` for each square to leave")
}
