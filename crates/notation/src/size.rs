//! Sizes, wherever they are written: in a flag, above a region, or with a hole.
//!
//! ```text
//! input = header? size (row column)?
//! size  = side | rows "x" columns | rows columns, but only before a hole or below a header
//! ```

use std::io::Read;

use itertools::Itertools;

use crate::error::Result;
use crate::forms::header::{Header, Heading};
use crate::numbers::{Number, scan};
use crate::place::Line;
use crate::{Conventions, ErrorKind, Numbers, Origin, Place, ReadError};

const FORM: &str = "write the side or ROWSxCOLS, then the hole's row and column";
const MAX_SIDE: u64 = 1 << 31;

/// A rectangle with sides from 1 to 2^31, and perhaps a hole inside it.
#[derive(Clone, Debug)]
pub struct Size {
    place: Place,
    rows: u32,
    cols: u32,
    hole: Option<(u32, u32)>,
}

impl Size {
    /// Where it starts in the input.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The hole's row and column, from 0.
    pub fn hole(&self) -> Option<(u32, u32)> {
        self.hole
    }
}

/// Reads a size (`8`, `2^20` or `6x9`) and then, if there is one, the hole's row and column. A
/// header such as `size,col,row` or `k row col` gives the numbers another order or meaning.
///
/// # Errors
/// If the input holds anything else, a side is out of range, or the hole is off the board.
pub fn read_size(input: &mut dyn Read, conventions: &Conventions) -> Result<Size> {
    let mut input = Numbers::new(input);
    let numbers: Vec<Number> =
        std::iter::from_fn(|| input.next_number().transpose()).take(5).try_collect()?;
    let preamble = input.preamble();
    if let Some((title, measures)) = &preamble.numbered_title
        && could_complete(measures, &numbers)
    {
        return Err(title.doubt("a size"));
    }
    if numbers.is_empty() {
        return Err(input
            .end_place()
            .error(ErrorKind::Missing, "the input holds no size")
            .with_help(FORM));
    }
    let named = preamble.header.as_ref().map(|header| named(header, &numbers)).transpose()?;
    let parts = named.flatten().map_or_else(|| in_usual_order(&numbers), Ok)?;
    parts.checked(conventions.origin.unwrap_or_default())
}

/// Whether the `measures` in a title could make another size, or a hole, with the `numbers` below.
fn could_complete(measures: &[i64], numbers: &[Number]) -> bool {
    let ([above, ..], [first, rest @ ..]) = (measures, numbers) else {
        return numbers.is_empty();
    };
    // After `6x9`, nothing but a whole hole can be missing.
    let has_both_sides = rest.first().is_some_and(|second| second.after_times);
    let totals = if has_both_sides { 4..=4 } else { 2..=4 };
    totals.contains(&(measures.len() + numbers.len())) && first.value != *above as u64
}

/// Reads the side of a square board: `8`, `2^3` or `8x8`.
///
/// # Errors
/// If `text` is anything else, or the side is not from 1 to 2^31.
pub fn read_side(text: &str) -> Result<u32> {
    match read_size(&mut text.as_bytes(), &Conventions::new())? {
        Size { rows, cols, hole: None, .. } if rows == cols => Ok(rows),
        Size { place, .. } => {
            Err(place
                .error(ErrorKind::Shape, "expected the side of a square board, such as 8 or 2^3"))
        }
    }
}

/// The rows and columns in `text`, if it is `7`, `4 7` or `4x7`.
pub(crate) fn dimensions(line: &Line, text: &str) -> Option<[u64; 2]> {
    match &scan(line, text).ok()?[..] {
        [side] => Some([side.value; 2]),
        [rows, cols] => Some([rows.value, cols.value]),
        _ => None,
    }
}

/// Which number is which.
struct Parts<'a> {
    rows: &'a Number,
    cols: &'a Number,
    /// Whether the side is 2 to the power of the number.
    is_exponent: bool,
    hole: Option<[&'a Number; 2]>,
}

fn in_usual_order(numbers: &[Number]) -> Result<Parts<'_>> {
    let fail =
        |at: &Number, kind, message: &str| Err(at.place.error(kind, message).with_help(FORM));
    if let Some(number) = numbers.iter().skip(2).find(|number| number.after_times) {
        return fail(number, ErrorKind::Syntax, "only the size may have an `x`, and only one");
    }
    let (rows, cols, hole) = match numbers {
        [side] => (side, side, None),
        [rows, cols] if cols.after_times => (rows, cols, None),
        [_, second] => {
            let message = "this could be the width, or the row of a hole without its column";
            return fail(second, ErrorKind::Ambiguous, message);
        }
        [_, cols, row] if cols.after_times => {
            return fail(row, ErrorKind::Missing, "the hole has a row but no column");
        }
        [side, row, col] => (side, side, Some([row, col])),
        [rows, cols, row, col] => (rows, cols, Some([row, col])),
        _ => {
            return fail(
                &numbers[numbers.len() - 1],
                ErrorKind::Extra,
                "the input should end before this",
            );
        }
    };
    Ok(Parts { rows, cols, is_exponent: false, hole })
}

/// The parts as `header` names them, or `None` if it is only a title.
fn named<'a>(header: &Header, numbers: &'a [Number]) -> Result<Option<Parts<'a>>> {
    use Heading::{Column, Exponent, Height, Row, Side, Width};
    let by_heading =
        header.headings.iter().copied().zip(numbers).sorted_by_key(|(heading, _)| *heading);
    let (headings, parts): (Vec<Heading>, Vec<&Number>) = by_heading.unzip();
    let (size, hole) = match headings[..] {
        [.., Row, Column] => (&headings[..headings.len() - 2], parts.last_chunk().copied()),
        _ => (&headings[..], None),
    };
    let sides = match size {
        _ if header.headings.len() != numbers.len() => None,
        [Side | Exponent] => Some((parts[0], parts[0])),
        [Height, Width] => Some((parts[0], parts[1])),
        _ => None,
    };
    let is_unusual = header.puts(Column, Row) && numbers.len() > 2
        || header.puts(Width, Height)
        || header.puts(Row, Side)
        || header.headings.contains(&Exponent)
        || header.departs_from(match numbers.len() {
            3 => &[Side, Row, Column],
            4 => &[Height, Width, Row, Column],
            _ => &[],
        });
    match sides {
        Some((rows, cols)) => Ok(Some(Parts { rows, cols, is_exponent: size == [Exponent], hole })),
        None if is_unusual => Err(header.doubt()),
        None if numbers.len() > 2 => header.check_axes().map(|()| None),
        None => Ok(None),
    }
}

impl Parts<'_> {
    fn checked(self, origin: Origin) -> Result<Size> {
        let side = |number: &Number| {
            let side = if self.is_exponent {
                2u64.saturating_pow(number.value.min(64) as u32)
            } else {
                number.value
            };
            match side {
                1..=MAX_SIDE => Ok(side as u32),
                _ => Err(number
                    .place
                    .error(ErrorKind::Range, "a side must be from 1 to 2^31 (2147483648)")),
            }
        };
        let (rows, cols) = (side(self.rows)?, side(self.cols)?);
        let index = |number: &Number, length: u32| {
            let index = number.value.checked_sub(origin.first().into());
            index.filter(|&index| index < length.into()).map(|index| index as u32)
        };
        let hole = self.hole.map(|[row, col]| match (index(row, rows), index(col, cols)) {
            (Some(row), Some(col)) => Ok((row, col)),
            (None, _) => Err(off_board(&row.place, [row.value, col.value], [rows, cols], origin)),
            (_, None) => Err(off_board(&col.place, [row.value, col.value], [rows, cols], origin)),
        });
        Ok(Size { place: self.rows.place.clone(), rows, cols, hole: hole.transpose()? })
    }
}

fn off_board(
    place: &Place,
    [row, col]: [u64; 2],
    [rows, cols]: [u32; 2],
    origin: Origin,
) -> ReadError {
    let message = format!("the hole's square {row},{col} is off the {rows}×{cols} board");
    if row > rows.into() || col > cols.into() {
        return place.error(ErrorKind::Range, message).with_help(FORM);
    }
    let first = origin.first();
    let (last_row, last_col) = (rows - 1 + first, cols - 1 + first);
    let message = format!(
        "{message}: counting starts at {first}, so the last square is {last_row},{last_col}"
    );
    place.error(ErrorKind::Origin, message)
}
