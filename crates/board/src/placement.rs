//! Queens as a sorted list, for a board that is too large to keep as a grid.

use itertools::Itertools;

use crate::error::{check_side, check_square};
use crate::{ShapeError, Square};

/// Queens on a square board that may be far too large to draw. It keeps a sorted list, so its
/// memory grows with the number of queens and not with the number of squares.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    side: u32,
    queens: Vec<Square>,
}

impl Placement {
    /// The longest side.
    pub const MAX_SIDE: u32 = 1_000_000;

    /// A board with a queen on each of `queens`, which may attack each other. It costs one sort.
    ///
    /// ```
    /// # use queentile_board::{Placement, Square};
    /// let placement = Placement::new(1000, [(999, 0), (2, 500)])?;
    /// assert_eq!(placement.queens(), [Square::new(2, 500), Square::new(999, 0)]);
    /// # Ok::<(), queentile_board::ShapeError>(())
    /// ```
    ///
    /// # Errors
    /// If the side is not from 1 to [`MAX_SIDE`](Self::MAX_SIDE), or a square is off the board or
    /// repeated.
    pub fn new(
        side: u32,
        queens: impl IntoIterator<Item = impl Into<Square>>,
    ) -> Result<Self, ShapeError> {
        Self::from_squares(side, queens.into_iter().map(Into::into).collect())
    }

    fn from_squares(side: u32, mut queens: Vec<Square>) -> Result<Self, ShapeError> {
        check_side(side.into(), Self::MAX_SIDE)?;
        queens.iter().try_for_each(|&queen| check_square(queen, side, side))?;
        queens.sort_unstable();
        match queens.iter().tuple_windows().find(|(first, second)| first == second) {
            Some((&repeated, _)) => Err(ShapeError::Repeated(repeated)),
            None => Ok(Self { side, queens }),
        }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u32 {
        self.side
    }

    /// The queens in reading order.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }
}
