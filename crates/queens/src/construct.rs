//! One solution for any side, without search.
//!
//! Going down the rows, put queens in columns 1, 3, 5, … and then in columns 0, 2, 4, …. This is a
//! solution unless the side modulo 6 is 2 or 3. In those two cases, moving a few queens repairs it.

use crate::{Error, Solution};

/// The longest side that [`construct`] takes.
pub const MAX_CONSTRUCTED_SIDE: u32 = 10_000_000;

/// A solution of the empty board, in time linear in the side.
///
/// ```
/// assert_eq!(queentile_queens::construct(6)?.columns(), [1, 3, 5, 0, 2, 4]);
/// # Ok::<(), queentile_queens::Error>(())
/// ```
///
/// # Errors
/// [`Error::NoSolution`] for sides 2 and 3; [`Error::Side`] for 0 or over [`MAX_CONSTRUCTED_SIDE`].
pub fn construct(side: u32) -> Result<Solution, Error> {
    match side {
        2 | 3 => return Err(Error::NoSolution),
        1..=MAX_CONSTRUCTED_SIDE => {}
        _ => return Err(Error::Side { side, limit: MAX_CONSTRUCTED_SIDE }),
    }
    let mut columns: Vec<u32> = (1..side).step_by(2).chain((0..side).step_by(2)).collect();
    let (odd, even) = columns.split_at_mut(side as usize / 2);
    match side % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Ok(Solution(columns))
}
