//! The classic cover of a board of side 2^k, as in the textbook.
//!
//! One tile at the centre covers a square of each quadrant that lacks the hole. Every quadrant
//! then has one square to leave alone, its stand-in hole, and is covered in the same way. Tiles
//! are numbered in the order placed: the centre, then the quadrants in reading order.

use queentile_board::{Rectangle, Square};

use crate::Tile;
use crate::window::Frame;

/// One call of the recursion: a square part of the board, with one square that it leaves alone.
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

    /// The tile that this call places. The side is at least 2.
    #[inline]
    pub(crate) fn centre(self) -> Tile {
        let half = self.side / 2;
        Tile {
            top: self.top + half - 1,
            left: self.left + half - 1,
            missing: self.part_of(self.hole),
        }
    }

    /// The call for one of the four parts.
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

/// The classic numbers row by row, by the plain recursion on a grid in memory.
/// `None` unless the board is a square of side 2^k, up to 2^14, with a hole.
/// [`Cover`](crate::Cover) gives the same numbers without the grid.
pub fn classic_plain(board: Rectangle) -> Option<Vec<u64>> {
    fn cover(quadrant: Quadrant, grid: &mut [u64], side: u32, placed: &mut u64) {
        if quadrant.side > 1 {
            *placed += 1;
            for square in quadrant.centre().squares() {
                grid[(square.row() * side + square.col()) as usize] = *placed;
            }
            (0..4).for_each(|part| cover(quadrant.part(part), grid, side, placed));
        }
    }
    let whole = Quadrant::whole(board).filter(|whole| whole.side <= 1 << 14)?;
    let mut grid = vec![0; board.area() as usize];
    cover(whole, &mut grid, whole.side, &mut 0);
    Some(grid)
}
