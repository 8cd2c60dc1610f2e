//! Reads the squares to cover with tiles: a size and a hole, or a region.

use std::io::Read;
use std::str::FromStr;

use queentile_notation::{Role, read_floor, read_size};

use super::{Conventions, ErrorKind, ReadError, error};
use crate::{Rectangle, Region, Square};

/// Reads a size (`8`, `2^20` or `6x9`) and then, if there is one, the hole's row and column from 0.
///
/// ```
/// # use queentile_board::{Square, read::read_rectangle};
/// let board = read_rectangle("size,col,row\n2^3,7,0".as_bytes())?;
/// assert_eq!((board.rows(), board.hole()), (8, Some(Square::new(0, 7))));
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
///
/// # Errors
/// If the input holds anything else, a side is out of range, or the hole is off the board.
pub fn read_rectangle(input: impl Read) -> Result<Rectangle, ReadError> {
    read_rectangle_with(input, &Conventions::new())
}

/// As [`read_rectangle`], with the hole counted from the origin of `conventions`.
///
/// # Errors
/// As [`read_rectangle`].
pub fn read_rectangle_with(
    mut input: impl Read,
    conventions: &Conventions,
) -> Result<Rectangle, ReadError> {
    let size = read_size(&mut input, conventions)?;
    Rectangle::new(size.rows(), size.cols())
        .and_then(|whole| size.hole().map_or(Ok(whole), |hole| whole.with_hole(hole)))
        .map_err(|shape| error(size.place(), ErrorKind::Range, shape))
}

/// Reads one region: rows of `.` to cover and `#` to leave. A line of `#` and words is a title.
/// It takes time and memory linear in the number of squares.
///
/// ```
/// # use queentile_board::read::read_region;
/// let region = read_region("2 4\nX _ _ _\n_ _ _ _ // the south wall".as_bytes())?;
/// assert_eq!(region.to_string(), "#...\n....");
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
///
/// # Errors
/// If the input holds anything else, or more than [`Region::MAX_AREA`] squares.
pub fn read_region(input: impl Read) -> Result<Region, ReadError> {
    read_region_with(input, &Conventions::new())
}

/// As [`read_region`], with the symbols of `conventions`.
///
/// # Errors
/// As [`read_region`].
pub fn read_region_with(
    mut input: impl Read,
    conventions: &Conventions,
) -> Result<Region, ReadError> {
    let figure = read_floor(&mut input, conventions, Region::MAX_AREA)?;
    // The forbidden squares are in reading order, and `from_fn` asks in the same order.
    let mut barred = figure.squares(Role::Barred).map(Square::from).peekable();
    Region::from_fn(figure.rows(), figure.cols(), |square| barred.next_if_eq(&square).is_none())
        .map_err(|shape| error(figure.place(), ErrorKind::Limit, shape))
}

impl FromStr for Rectangle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_rectangle(text.as_bytes())
    }
}

impl FromStr for Region {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_region(text.as_bytes())
    }
}
