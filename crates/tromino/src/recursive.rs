//! The classic cover of a board of side 2^k with one hole, by divide and conquer. Read this file
//! first.
//!
//! Cut the board into four quarters, the *quadrants*. The hole is in one of them. Put one tile at
//! the centre of the board, so that it covers one square of each of the other three. Now each
//! quadrant has exactly one square that needs no tile. That is the same problem at half the side,
//! so we solve it by recursion.
//!
//! ```text
//! . 0 . .      . 0 . .      2 0 3 3
//! . . . .      . . 1 .      2 2 1 3
//! . . . .      . 1 1 .      4 1 1 5
//! . . . .      . . . .      4 4 5 5
//! ```
//!
//! Tiles are numbered in the order in which they are placed: first the centre tile, and then the
//! upper left, upper right, lower left and lower right quadrants.

use queentile_board::{Rectangle, Square};

use crate::Tile;
use crate::frame::Frame;

/// The classic cover as the number of the tile on each square, row by row, with 0 in the hole.
/// `None` unless the board is a square of side 2^k, up to 2^14, with a hole.
/// [`Cover`](crate::Cover) gives the same numbers without keeping a grid in memory.
pub fn classic_plain(board: Rectangle) -> Option<Vec<u64>> {
    let whole = Quadrant::whole(board).filter(|whole| whole.side <= 1 << 14)?;
    let mut grid = vec![0; board.area() as usize];
    cover(whole, &mut grid, whole.side, &mut 0);
    Some(grid)
}

/// Covers every square of `quadrant` except its hole. `placed` counts the tiles so far.
fn cover(quadrant: Quadrant, grid: &mut [u64], board_side: u32, placed: &mut u64) {
    if quadrant.side == 1 {
        // The only square is the hole.
        return;
    }
    *placed += 1;
    for square in quadrant.centre().squares() {
        grid[(square.row() * board_side + square.col()) as usize] = *placed;
    }
    for part in 0..4 {
        cover(quadrant.part(part), grid, board_side, placed);
    }
}

/// One call of the recursion: a square part of the board, with one square that needs no tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quadrant {
    pub(crate) top: u32,
    pub(crate) left: u32,
    pub(crate) side: u32,
    pub(crate) hole: Square,
    pub(crate) number: u64,
}

impl Quadrant {
    /// The first call, if `board` is a square of side 2^k with a hole.
    pub(crate) fn whole(board: Rectangle) -> Option<Self> {
        let is_classic = board.rows() == board.cols() && board.rows().is_power_of_two();
        let hole = board.hole().filter(|_| is_classic)?;
        Some(Self { top: 0, left: 0, side: board.rows(), hole, number: 1 })
    }

    /// The top left square.
    pub fn origin(self) -> Square {
        Square::new(self.top, self.left)
    }

    /// The side.
    pub fn side(self) -> u32 {
        self.side
    }

    /// The board's hole, or the square that an earlier tile covers.
    pub fn hole(self) -> Square {
        self.hole
    }

    pub(crate) fn frame(self) -> Frame {
        Frame { top: self.top, left: self.left, rows: self.side, cols: self.side }
    }

    #[inline]
    pub(crate) fn tile_count(self) -> u64 {
        u64::from(self.side).pow(2) / 3
    }

    /// Which of the four parts holds `square`.
    #[inline]
    pub(crate) fn part_of(self, square: Square) -> u8 {
        let half = self.side / 2;
        2 * u8::from(square.row() >= self.top + half) + u8::from(square.col() >= self.left + half)
    }

    /// The tile that this call places: its missing corner is in the part that has the hole. The
    /// side is at least 2.
    #[inline]
    pub(crate) fn centre(self) -> Tile {
        let half = self.side / 2;
        Tile {
            top: self.top + half - 1,
            left: self.left + half - 1,
            missing: self.part_of(self.hole),
        }
    }

    /// The call for one of the four parts. If the hole is in another part, this part's hole is its
    /// square under the centre tile.
    #[inline]
    pub(crate) fn part(self, part: u8) -> Self {
        let (half, centre) = (self.side / 2, self.centre());
        let (down, right) = (u32::from(part / 2), u32::from(part % 2));
        let stand_in = Square::new(centre.top + down, centre.left + right);
        Self {
            top: self.top + down * half,
            left: self.left + right * half,
            side: half,
            hole: if part == centre.missing { self.hole } else { stand_in },
            number: self.number + 1 + u64::from(part) * (self.tile_count() / 4),
        }
    }
}
