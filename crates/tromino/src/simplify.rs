//! The steps that need no search: lay the forced tiles, and split the rest into connected parts.

use std::collections::VecDeque;

use bitvec::vec::BitVec;
use itertools::{Itertools, iproduct};
use queentile_board::{Region, Square};

use crate::{NoCover, Tile};

/// The squares of a region that are still to cover.
pub(crate) struct Bare<'a> {
    region: &'a Region,
    covered: BitVec,
}

impl<'a> Bare<'a> {
    pub fn new(region: &'a Region) -> Self {
        Self { region, covered: BitVec::repeat(false, (region.rows() * region.cols()) as usize) }
    }

    fn index(&self, at: Square) -> usize {
        (at.row() * self.region.cols() + at.col()) as usize
    }

    pub fn has(&self, at: Square) -> bool {
        self.region.contains(at) && !self.covered[self.index(at)]
    }

    pub fn fits(&self, tile: Tile) -> bool {
        tile.squares().into_iter().all(|at| self.has(at))
    }

    pub fn set(&mut self, at: Square, covered: bool) {
        let index = self.index(at);
        self.covered.set(index, covered);
    }
}

/// A connected part, cut out and turned so that its rows are its narrower side.
pub(crate) struct Part {
    pub shape: Region,
    pub first: Square,
    origin: Square,
    turned: bool,
}

impl Part {
    /// `squares` starts with the first in reading order. `None` if there are none.
    fn new(squares: &[Square]) -> Option<Self> {
        let first = *squares.first()?;
        let (top, mut bottom, mut left, mut right) = (first.row(), 0, first.col(), 0);
        for at in squares {
            (bottom, left, right) = (bottom.max(at.row()), left.min(at.col()), right.max(at.col()));
        }
        let turned = right - left > bottom - top;
        let local = |row: u32, col: u32| {
            if turned { (col - left, row - top) } else { (row - top, col - left) }
        };
        let (last_row, last_col) = local(bottom, right);
        let index = |(row, col): (u32, u32)| (row * (last_col + 1) + col) as usize;
        let mut inside = vec![false; index((last_row, last_col)) + 1];
        for at in squares {
            inside[index(local(at.row(), at.col()))] = true;
        }
        let shape =
            Region::from_fn(last_row + 1, last_col + 1, |at| inside[index((at.row(), at.col()))])
                .ok()?;
        Some(Self { shape, first, origin: Square::new(top, left), turned })
    }

    /// Where a square of the shape lies in the region.
    pub fn restore_square(&self, at: Square) -> Square {
        let (down, right) = if self.turned { (at.col(), at.row()) } else { (at.row(), at.col()) };
        Square::new(self.origin.row() + down, self.origin.col() + right)
    }

    /// Where a tile of the shape lies in the region.
    pub fn restore(&self, tile: Tile) -> Tile {
        (if self.turned { tile.transposed() } else { tile })
            .shifted(self.origin.row(), self.origin.col())
    }
}

/// A region with the tiles that every cover has: those that are the only one to fit on a square.
pub(crate) struct Forced<'a> {
    pub tiles: Vec<Tile>,
    /// The square, if any, at which it turned out that no tile fits.
    stranded: Option<Square>,
    bare: Bare<'a>,
}

impl<'a> Forced<'a> {
    pub fn new(region: &'a Region) -> Self {
        let (mut bare, mut tiles) = (Bare::new(region), Vec::new());
        let mut waiting: VecDeque<Square> = region.squares().collect();
        while let Some(at) = waiting.pop_front() {
            if !bare.has(at) {
                continue;
            }
            let only = Tile::covering(at).filter(|&tile| bare.fits(tile)).at_most_one().ok();
            let Some(only) = only else { continue };
            let Some(tile) = only else { return Self { tiles, stranded: Some(at), bare } };
            tile.squares().into_iter().for_each(|at| bare.set(at, true));
            let around = |at: u32| at.saturating_sub(1)..=at + 2;
            waiting.extend(iproduct!(around(tile.top), around(tile.left)).map(Square::from));
            tiles.push(tile);
        }
        Self { tiles, stranded: None, bare }
    }

    /// Removes `at` from the bare squares, and says whether it was one.
    pub fn take(&mut self, at: Square) -> bool {
        self.bare.has(at).then(|| self.bare.set(at, true)).is_some()
    }

    /// Removes and returns the connected bare squares from `at`, which are none if it is covered.
    pub fn take_part(&mut self, at: Square) -> Vec<Square> {
        let mut squares = Vec::new();
        if self.take(at) {
            flood(at, &mut squares, |next| self.take(next));
        }
        squares
    }
}

/// The tiles that every cover has, and the parts that they leave.
pub(crate) fn simplify(region: &Region) -> Result<(Vec<Tile>, Vec<Part>), NoCover> {
    let mut forced = Forced::new(region);
    if let Some(at) = forced.stranded {
        return Err(NoCover::Stranded(at));
    }
    let mut parts = Vec::new();
    for at in region.squares() {
        let squares = forced.take_part(at);
        if !squares.len().is_multiple_of(3) {
            return Err(NoCover::PartArea { at, squares: squares.len() as u64 });
        }
        parts.extend(Part::new(&squares));
    }
    Ok((forced.tiles, parts))
}

/// Sets `piece` to `start` and all that joins it by edges. `take` accepts a square only once.
pub(crate) fn flood(start: Square, piece: &mut Vec<Square>, mut take: impl FnMut(Square) -> bool) {
    piece.clear();
    piece.push(start);
    let mut done = 0;
    while let Some(&at) = piece.get(done) {
        let (row, col) = (at.row(), at.col());
        let beside = [
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
            (row + 1, col),
        ];
        piece.extend(beside.into_iter().map(Square::from).filter(|&next| take(next)));
        done += 1;
    }
}
