//! Reads a cover that someone hands in for a known floor.

use std::io::Read;

use itertools::iproduct;
use queentile_notation::Question;

use super::{Conventions, Label, ReadError};
use crate::{Region, Square};

/// As [`read_labels_with`](super::read_labels_with), for a cover of `floor`. Use this to check what
/// a program printed. The floor shows which rows and columns are margins, and whether the first row
/// stands behind a prompt. Whatever stands on the hole marks a square with no tile.
///
/// ```
/// # use queentile_board::{Region, read::{Conventions, Label, read_cover}};
/// let floor: Region = "#.\n..".parse()?;
/// let rows = read_cover("Enter the size: -1 0\n0 0".as_bytes(), &floor, &Conventions::new())?;
/// assert_eq!(rows, [[Label::Bare, Label::Number(0)], [Label::Number(0); 2]]);
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
///
/// # Errors
/// If there is no row, or a square holds something that is not a label.
pub fn read_cover(
    mut input: impl Read,
    floor: &Region,
    conventions: &Conventions,
) -> Result<Vec<Vec<Label>>, ReadError> {
    let holes = iproduct!(0..floor.rows(), 0..floor.cols())
        .filter(|&(row, col)| !floor.contains(Square::new(row, col)))
        .map(|(row, col)| (row as usize, col as usize))
        .collect();
    let question = Question { rows: floor.rows() as usize, cols: floor.cols() as usize, holes };
    queentile_notation::read_cover(&mut input, &question, conventions)
}
