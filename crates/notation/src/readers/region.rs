//! The reader of regions. A region may have any shape, so no later check would notice a lost row
//! or a closed gap. Whatever could be either is refused or reported.

use std::io::Read;

use super::classify::Form;
use super::guess;
use super::rows::{self, second_region};
use crate::error::{ErrorKind, ReadError};
use crate::figure::Figure;
use crate::forms::{Grid, Setting, Sketch, dimensions, figures_in, finish};
use crate::shape::{counts_up, is_boxed, is_dashes, statement};
use crate::text::{Conventions, Cursor, Result, Source, Spot, Topic, fault, visible, words};

/// Reads one region: rows of free squares to cover and barred ones to leave, perhaps below their
/// size. It stops early once there are plainly more than `max_area` squares.
///
/// # Errors
/// If the input holds anything else.
pub fn read_floor(
    input: &mut dyn Read,
    conventions: &Conventions,
    max_area: u64,
) -> Result<Figure, ReadError> {
    Source::new(input, Topic::Region, conventions).read(|cursor| {
        let setting = Setting { max_area, ..Setting::new(cursor.alphabet(), conventions) };
        Ok(region(cursor, setting)?.into_figure(cursor, setting))
    })
}

fn region<'a>(cursor: &mut Cursor<'a>, setting: Setting<'a>) -> Result<Sketch> {
    let (mut found, mut size, mut labels) = (Vec::<Sketch>::new(), None, None);
    while found.len() < 2 {
        let (is_above, may_be_size) = (found.is_empty(), found.is_empty() && size.is_none());
        match Form::read(cursor, setting)? {
            Form::End => break,
            Form::Words(text) => title(text, cursor, setting)?,
            Form::Size(text, _) | Form::Cells(text, _) if may_be_size && is_size(text, setting) => {
                size = dimensions(text).zip(Some(text));
            }
            Form::Cells(text, _) if counts_up(text) => labels = Some(text),
            Form::Cells(text, classes) if is_above => {
                match rows::grid(Grid::of_row(text, setting.alphabet), cursor, setting)? {
                    Some(grid) => found.push(finish(&grid, setting)?),
                    None if classes == 0 => {}
                    // Above rows of dashes, a rule may be a row with a mistake in it.
                    None => match guess::next_row(*cursor, setting) {
                        Some(it) if is_boxed(it.last().text) || it.avoids_dashes(it.last()) => {}
                        _ => cursor.skip(Spot::of(text)),
                    },
                }
            }
            Form::Cells(_, 0) => {}
            Form::Cells(text, _)
                if is_dashes(text) && visible(text).count() != found[0].cols as usize => {}
            Form::Cells(text, _) | Form::Size(text, _) => {
                return Err(second_region(Spot::of(text)));
            }
            Form::Whole(_, sketch) => found.push(sketch),
            Form::Tree(list) => {
                cursor.move_to(list);
                figures_in(&statement(cursor)?, cursor, setting, &mut found)?;
            }
            _ => {}
        }
    }
    found.get(1).map_or(Ok(()), |second| Err(second_region(second.start)))?;
    let none = || fault(cursor.rest, ErrorKind::Missing, "the input holds no region");
    let sketch = found.pop().ok_or_else(|| none().help("a region is rows of `.` and `#`"))?;
    let drawn @ [height, width] = [sketch.rows, sketch.cols].map(u64::from);
    match (size, labels) {
        // Width by height is as common as rows by columns, and the drawing shows which it is.
        (Some(([rows, cols], text)), _) if drawn != [rows, cols] && drawn != [cols, rows] => {
            let message = format!("this size is {rows}×{cols}, but the region is {height}×{width}");
            Err(fault(text, ErrorKind::Shape, message))
        }
        // The `0` that labels a lone row also reads as a square.
        (_, Some(text)) if height == 1 && words(text).count() as u64 + 1 == width => {
            let message = "the row has one square more than these labels, or a label of its own";
            Err(fault(text, ErrorKind::Ambiguous, message).help("remove the labels"))
        }
        _ => Ok(sketch),
    }
}

/// Skips a title. Dashes below it that are as long could underline it, or be the first row.
fn title(text: &str, cursor: &mut Cursor<'_>, setting: Setting<'_>) -> Result<()> {
    cursor.skip(Spot::of(text));
    let (mut ahead, length) = (*cursor, text.trim().chars().count());
    match guess::next_cells(&mut ahead, setting).filter(|line| is_dashes(line)) {
        Some(line) if line.trim().len() == length && guess::is_top_row(line, ahead, setting) => {
            Err(guess::underline_or_row(line))
        }
        _ => Ok(()),
    }
}

/// Whether `text` is a size and cannot be a row. `2 *000` is a label and a row.
fn is_size(text: &str, setting: Setting<'_>) -> bool {
    let is_padded = |word: &str| word.trim_start_matches(['*', 'x', 'X']).starts_with('0');
    text.contains(|c: char| c.is_ascii_digit() && !setting.alphabet.is_square(c))
        && !words(text).any(is_padded)
        && dimensions(text).is_some()
}
