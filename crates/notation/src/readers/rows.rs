//! Gathers rows into a grid. A board is complete as soon as its last row has arrived.

use super::classify::Form;
use super::{guess, states};
use crate::error::ErrorKind;
use crate::forms::{Grid, Setting, entries};
use crate::shape::{counts_up, is_boxed, is_dashes};
use crate::text::{Cursor, DASH, DIGIT, Fault, Result, Spot, among_rows};

/// The grid whose first line is in `top`, or `None` if that line is a rule or a gap.
pub(super) fn grid<'a>(
    mut top: Grid<'a>,
    cursor: &mut Cursor<'a>,
    setting: Setting<'a>,
) -> Result<Option<Grid<'a>>> {
    let (first, is_blank, mut end) = (top.last().text, top.last().is_blank(), *cursor);
    if is_dashes(first) && !guess::is_top_row(first, end, setting) {
        return Ok(None);
    }
    if setting.is_placement {
        top.take_stars_as_free();
    }
    let grid = match gather(top, &mut end, setting) {
        Err(_) if is_blank => return Ok(None),
        grid => grid?,
    };
    if is_blank && !guess::starts_with_empty_row(&grid, end, setting)? {
        return Ok(None);
    }
    guess::check_dashes(&grid, end, setting)?;
    *cursor = end;
    Ok(Some(grid))
}

/// Adds rows until a board is square, or there are no more. An empty line may follow every row,
/// or none.
fn gather<'a>(mut grid: Grid<'a>, end: &mut Cursor<'a>, setting: Setting<'a>) -> Result<Grid<'a>> {
    let (is_square, mut ahead, mut is_spaced) = (setting.alphabet.has_queens(), *end, None);
    // Twice the limit leaves room for labels, which are not yet known as such.
    while grid.area() <= 2 * setting.max_area && (!is_square || grid.height() < grid.width) {
        match Form::read_past_gaps(&mut ahead, setting)? {
            (Form::Cells(text, DASH), _) if guess::is_a_rule(text, &grid) => {
                // In a region, a rule between rows without boxes may separate two regions.
                if !is_square && !is_boxed(grid.last().text) {
                    break;
                }
            }
            (Form::Cells(_, 0), _) if grid.is_explicit => break,
            (Form::Cells(text, classes), _) if classes & DIGIT != 0 && counts_up(text) => break,
            (Form::Cells(text, _) | Form::Name(text) | Form::Size(text, _), after_gap)
                if *is_spaced.get_or_insert(after_gap) == after_gap =>
            {
                grid.push(text);
                *end = ahead;
            }
            (Form::Words(text), false)
                if is_square || guess::next_row(ahead, setting).is_some() =>
            {
                return Err(among_rows(text));
            }
            _ => break,
        }
    }
    match is_spaced == Some(true) && !is_square && grid.height() == 2 {
        true => Err(second_region(Spot::of(grid.last().text))),
        false => Ok(grid),
    }
}

pub(super) fn second_region(spot: Spot) -> Fault {
    spot.fault(ErrorKind::Ambiguous, "this could be a second region, or more of the first")
        .help("give one region, with no empty line in it")
}

/// The width of the grid that comes next, if one does.
pub(super) fn width_below<'a>(cursor: Cursor<'a>, setting: Setting<'a>) -> Option<usize> {
    below(cursor, setting).map(|grid| grid.width)
}

/// The grid that comes next, if one does. Of one with a fault, it is only the first row.
pub(super) fn below<'a>(mut cursor: Cursor<'a>, setting: Setting<'a>) -> Option<Grid<'a>> {
    loop {
        let top = guess::next_row(cursor, setting)?;
        let text = top.last().text;
        Form::read_past_gaps(&mut cursor, setting).ok()?;
        let is_a_state = |numbers: Vec<_>| states::is_one(&numbers, cursor, true, setting);
        if setting.is_placement && entries(text).is_some_and(is_a_state) {
            return None;
        }
        match grid(top, &mut cursor, setting) {
            Ok(None) => {}
            Ok(grid) => return grid,
            Err(_) => return Some(Grid::of_row(text, setting.alphabet)),
        }
    }
}
