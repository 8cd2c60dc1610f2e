//! Boards of side 2^k with a hole.

use std::ops::RangeInclusive;

use itertools::iproduct;
use queentile_board::read::{Numbers, ReadError};
use queentile_board::{Rectangle, Square};
use queentile_tromino::{Cover, Fault, check_numbers};

use crate::Verdict;
use crate::problem::Order;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(crate) const KINDS: &[&str] = &["uniform", "corner", "edge", "centre", "smallest", "largest"];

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

    pub fn generate(Order { kind, dice, .. }: Order<'_, Self>, ks: RangeInclusive<u32>) -> Self {
        let k = match kind {
            "smallest" => *ks.start(),
            "largest" => *ks.end(),
            _ => dice.between(2, 7),
        };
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
