//! The spaces and empty cells in a drawn region. Where they are even, they only part its squares.
//! Where they are not, they may be part of its shape, and closing them up would draw another.

use itertools::Itertools;

use crate::error::Result;
use crate::forms::grid::Grid;
use crate::forms::row::{Field, Row, Token};
use crate::{ErrorKind, ReadError};

pub(crate) fn check(grid: &Grid) -> Result<()> {
    if grid.is_explicit() {
        check_empty_cells(grid)?;
    }
    let is_spaced = |row: &&Row| match grid.body(row) {
        [] | [Field { token: Token::Blank, .. }] => false,
        [_, rest @ ..] => !rest.iter().any(|field| field.gap.has_separator),
    };
    let rows = grid.rows().iter().filter(is_spaced).collect_vec();
    check_gaps(grid, &rows)?;
    check_indents(grid, &rows)
}

/// Among squares that are written out, empty cells may only pad all the rows alike.
fn check_empty_cells(grid: &Grid) -> Result<()> {
    let is_blank = |field: &&Field| field.token == Token::Blank;
    let padding = |row: &Row| grid.unlabelled(row).iter().take_while(is_blank).count();
    let usual = padding(&grid.rows()[0]);
    for row in grid.rows() {
        let uneven = (padding(row) != usual || row.is_blank()).then_some(row.start);
        if let Some(at) = uneven.or(grid.body(row).iter().find(is_blank).map(|field| field.at)) {
            return Err(doubt(
                row,
                at,
                "an empty cell here could be a square to leave, or padding",
            ));
        }
    }
    Ok(())
}

fn check_gaps(grid: &Grid, rows: &[&Row]) -> Result<()> {
    let mut usual = None;
    for row in rows {
        for (index, field) in grid.body(row).iter().enumerate() {
            let is_packed = matches!(&field.token, Token::Digits(digits) if digits.len() > 1);
            let gaps = [(index > 0).then_some(field.gap.width), is_packed.then_some(0)];
            if gaps.into_iter().flatten().any(|gap| gap != *usual.get_or_insert(gap)) {
                let message = "the spaces here are uneven, so they could be a gap in the region";
                return Err(doubt(row, field.at, message));
            }
        }
    }
    Ok(())
}

/// The rows must start at one column, or as far from their labels or brackets.
fn check_indents(grid: &Grid, rows: &[&Row]) -> Result<()> {
    let first = |row: &Row| grid.body(row)[0].clone();
    let is_aligned =
        || rows.iter().map(|row| row.line.place_at(first(row).at).column()).all_equal();
    match rows.iter().find(|row| first(row).gap.width != first(rows[0]).gap.width) {
        Some(row) if !is_aligned() => {
            let message =
                "this row is indented unlike the first, so spaces could be squares to leave";
            Err(doubt(row, first(row).at, message))
        }
        _ => Ok(()),
    }
}

fn doubt(row: &Row, at: usize, message: &str) -> ReadError {
    row.line
        .place_at(at)
        .error(ErrorKind::Ambiguous, message)
        .with_help("write every row in the same way, with `#` for each square to leave")
}
