//! Boards of side 2^k with a hole.

use std::ops::RangeInclusive;

use itertools::iproduct;
use queentile_board::read::{Numbers, ReadError};
use queentile_board::{Rectangle, Square};
use queentile_tromino::{Cover, Fault, check_numbers};

use crate::problem::Order;
use crate::tokens::Tokens;
use crate::verdict::Checked;
use crate::{Attempt, Verdict};

pub(crate) const KINDS: &[&str] = &["uniform", "corner", "edge", "centre", "smallest", "largest"];

pub(crate) const TILES_FROM_0: &str = "the tiles are numbered from 0, but they must start at 1";

/// A board of side 2^`k`, and its hole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Holed {
    pub k: u32,
    pub hole: Square,
}

impl Holed {
    pub fn side(self) -> u32 {
        1 << self.k
    }

    pub fn rectangle(self) -> Rectangle {
        Rectangle::new(self.side(), self.side())
            .and_then(|board| board.with_hole(self.hole))
            .expect("the hole is on the board")
    }

    pub fn cover(self) -> Cover {
        Cover::of_rectangle(self.rectangle()).expect("side 2^k has a cover for every hole")
    }

    /// Reads k, and then two coordinates from 1, which messages call `names`. They come back from 0.
    pub fn read_from_one(
        mut input: Numbers<impl std::io::Read>,
        most: u64,
        names: [&str; 2],
    ) -> Result<[u32; 3], ReadError> {
        let k = input.read("k", 1..=most)?;
        let (first, second) =
            (input.read(names[0], 1..=1 << k)?, input.read(names[1], 1..=1 << k)?);
        input.finish().map(|()| [k, first - 1, second - 1].map(|value| value as u32))
    }

    /// Judges a grid of numbers from 1 to `largest`, with `blank` on the hole.
    pub fn check_grid(
        self,
        output: &mut Tokens<'_>,
        blank: i128,
        largest: u64,
    ) -> Checked<Result<(), Fault>> {
        let mut numbers = Vec::new();
        for (row, col) in iproduct!(1..=self.side(), 1..=self.side()) {
            numbers.push(match output.number("a tile's number")? {
                number if number == blank => 0,
                number if (1..=largest.into()).contains(&number) => number as u64,
                number => {
                    return Err(Verdict::Wrong(format!(
                        "number {col} of line {row} of the grid is {number}, but tiles are from 1 to {largest} and the hole is {blank}"
                    )));
                }
            });
        }
        Ok(check_numbers(&self.rectangle(), &numbers))
    }

    /// The grid in a rejected output, which was to be as for [`check_grid`](Self::check_grid).
    pub fn grid_attempt(
        self,
        output: &mut Tokens<'_>,
        blank: i128,
        largest: u64,
        counts_from_one: bool,
    ) -> Option<Attempt> {
        let board = self.rectangle();
        let numbers = std::iter::from_fn(|| output.number("a number").ok());
        let numbers: Vec<i128> = numbers.take(board.area() as usize).collect();
        let squares = iproduct!(0..self.side(), 0..self.side()).map(Square::from);
        let is_stray = |number: i128| number != blank && !(1..=largest.into()).contains(&number);
        let fault = match squares.zip(&numbers).find(|&(_, &number)| is_stray(number)) {
            Some((at, number)) if at == self.hole => {
                Fault::Covered { tile: number.to_string(), at }
            }
            Some((at, _)) => Fault::Uncovered(at),
            None => {
                let tiles = numbers.iter().map(|&n| if n == blank { 0 } else { n as u64 });
                check_numbers(&board, &tiles.collect::<Vec<_>>()).err()?
            }
        };
        let label = |&number: &i128| (number != blank).then(|| number.to_string());
        let rows = numbers.chunks(self.side() as usize).map(|row| row.iter().map(label).collect());
        let attempt = Attempt { board, rows: rows.collect(), fault, counts_from_one };
        (!numbers.is_empty()).then_some(attempt)
    }

    /// The board with its hole moved, if that is still on it.
    pub fn shifted(self, down: i32, right: i32) -> Option<Self> {
        let moved = |from: u32, by| from.checked_add_signed(by).filter(|&to| to < self.side());
        let hole = Square::new(moved(self.hole.row(), down)?, moved(self.hole.col(), right)?);
        Some(Self { hole, ..self })
    }

    pub fn transposed(self) -> Self {
        Self { hole: Square::new(self.hole.col(), self.hole.row()), ..self }
    }

    /// The board with its top row at the bottom.
    pub fn flipped(self) -> Self {
        Self { hole: Square::new(self.side() - 1 - self.hole.row(), self.hole.col()), ..self }
    }

    /// Turns `written` into `blank`, if that is what a grid has on its hole.
    pub fn mend_hole(self, grid: &mut [Vec<i128>], written: i128, blank: i128) {
        let hole = self.hole.row() * self.side() + self.hole.col();
        let number = grid.iter_mut().flatten().nth(hole as usize);
        if let Some(number) = number.filter(|number| **number == written) {
            *number = blank;
        }
    }

    /// Adds 1 to each tile's number if there is a tile 0. Its hole may then be -1 or 0.
    pub fn mend_tiles_from_0(self, grid: &mut [Vec<i128>], blank: i128) {
        if grid.iter().flatten().filter(|&&number| number == 0).count() >= 3 {
            grid.iter_mut().flatten().for_each(|number| *number += 1);
            self.mend_hole(grid, 0, blank);
            self.mend_hole(grid, 1, blank);
        }
    }

    /// The order's size is k.
    pub fn generate(order: Order<'_, Self>, ks: RangeInclusive<u32>) -> Self {
        let Order { kind, size, dice, .. } = order;
        let k = size.unwrap_or_else(|| match kind {
            "smallest" => *ks.start(),
            "largest" => *ks.end(),
            _ => dice.between(2, 7),
        });
        let last = (1 << k) - 1;
        let (mut row, mut col) = (dice.between(0, last), dice.between(0, last));
        match kind {
            "corner" => (row, col) = (row % 2 * last, col % 2 * last),
            "centre" => (row, col) = (last / 2 + row % 2, last / 2 + col % 2),
            "edge" if dice.below(2) == 0 => row = row % 2 * last,
            "edge" => col = col % 2 * last,
            _ => {}
        }
        Self { k, hole: Square::new(row, col) }
    }

    /// Every board of side 2 or 4, and then smaller boards with the hole in a like place.
    pub fn simpler(self) -> Vec<Self> {
        let small = (1..=2).flat_map(|k| {
            iproduct!(0..1 << k, 0..1 << k).map(move |hole| Self { k, hole: hole.into() })
        });
        let (row, col) = (self.hole.row(), self.hole.col());
        let alike = (3..self.k).flat_map(|k| {
            let holes =
                [(row >> (self.k - k), col >> (self.k - k)), (row % (1 << k), col % (1 << k))];
            holes.map(|hole| Self { k, hole: hole.into() })
        });
        small.chain(alike).filter(|&other| other < self).collect()
    }
}

/// A checker's fault as a verdict, with its squares as `ROW,COL` counted from `first`.
pub(crate) fn wrong(fault: Fault, first: u32) -> Verdict {
    let fault = fault.map_squares(|at| {
        Square::new(at.row().saturating_add(first), at.col().saturating_add(first))
    });
    Verdict::Wrong(format!("{fault} (as row,column from {first} at the top left)"))
}
