//! A size and a hole.

use std::io::Read;
use std::str::FromStr;

use super::numbers::Number;
use super::{Numbers, ReadError};
use crate::error::check_side;
use crate::{Rectangle, Square};

/// Reads a size (`8`, `2^20` or `6x9`) and then, if there is one, the hole's row and column from 0.
///
/// # Errors
/// If the input holds anything else, a side is out of range, or the hole is off the board.
pub fn read_rectangle(input: impl Read) -> Result<Rectangle, ReadError> {
    const FORM: &str = "write the side or ROWSxCOLS, then the hole's row and column";
    let mut input = Numbers::new(input);
    let mut numbers = Vec::new();
    while numbers.len() < 5
        && let Some(number) = input.next_number()?
    {
        numbers.push(number);
    }
    let fail =
        |at: &Number, message: &str| ReadError::new(at.place.clone(), message).with_help(FORM);
    if let Some(number) = numbers.iter().skip(2).find(|number| number.after_times) {
        return Err(fail(number, "only the size may have an `x`, and only one"));
    }
    let (rows, cols, hole) = match &numbers[..] {
        [] => {
            return Err(
                ReadError::new(input.end_place(), "the input holds no size").with_help(FORM)
            );
        }
        [side] => (side, side, None),
        [rows, cols] if cols.after_times => (rows, cols, None),
        [_, second] => {
            return Err(fail(
                second,
                "this could be the width, or the row of a hole without its column",
            ));
        }
        [_, cols, row] if cols.after_times => {
            return Err(fail(row, "the hole has a row but no column"));
        }
        [side, row, col] => (side, side, Some((row, col))),
        [rows, cols, row, col] => (rows, cols, Some((row, col))),
        [.., extra] => return Err(fail(extra, "the input should end before this")),
    };
    let side = |number: &Number| {
        check_side(number.value, Rectangle::MAX_SIDE).map_err(|_| {
            ReadError::new(number.place.clone(), "a side must be from 1 to 2^31 (2147483648)")
        })
    };
    let rectangle = Rectangle::new(side(rows)?, side(cols)?)
        .map_err(|error| ReadError::new(rows.place.clone(), error))?;
    let Some((row, col)) = hole else { return Ok(rectangle) };
    let culprit = if row.value >= rectangle.rows().into() { row } else { col };
    let off = |message: String| ReadError::new(culprit.place.clone(), message);
    match (u32::try_from(row.value), u32::try_from(col.value)) {
        (Ok(row), Ok(col)) => {
            rectangle.with_hole(Square::new(row, col)).map_err(|e| off(format!("the hole's {e}")))
        }
        _ => Err(off(format!("the hole is off the {rectangle} board"))),
    }
}

impl FromStr for Rectangle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_rectangle(text.as_bytes())
    }
}
