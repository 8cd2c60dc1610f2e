//! What a form is given, and what it gives back.

use itertools::Itertools;

use super::header::Order;
use crate::error::ErrorKind;
use crate::figure::{Figure, Mark};
use crate::text::{Alphabet, Conventions, Cursor, Origin, Result, Spot};

/// The longest side of a board that is drawn square by square.
pub(crate) const MAX_GRID_SIDE: u32 = 64;

/// The least side that has a solution, apart from 1. Words could pass for a smaller board.
pub(crate) const LEAST_SIDE: usize = 4;

/// What is known about the next figure before it is read.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub alphabet: &'a Alphabet,
    pub origin: Option<Origin>,
    /// Its side, if a flag or a line above it has given one.
    pub side: Option<u32>,
    /// The longest side of a board that is given as a list.
    pub max_side: u32,
    /// The most squares that a drawing may have.
    pub max_area: u64,
    pub order: Order,
    /// Its number in the input, from 1.
    pub number: u64,
}

impl<'a> Setting<'a> {
    pub fn new(alphabet: &'a Alphabet, conventions: &Conventions) -> Self {
        let (origin, side) = (conventions.origin, conventions.side);
        let (max_side, max_area) = (MAX_GRID_SIDE, u64::from(MAX_GRID_SIDE).pow(2));
        Self { alphabet, origin, side, max_side, max_area, order: Order::RowFirst, number: 1 }
    }

    pub fn check_side(self, side: usize, spot: Spot) -> Result<u32> {
        let limit = self.max_side;
        u32::try_from(side).ok().filter(|side| (1..=limit).contains(side)).ok_or_else(|| {
            let message = format!("this board's side is {side}, but it must be from 1 to {limit}");
            spot.fault(ErrorKind::Limit, message)
        })
    }
}

/// A [`Figure`] whose place is still to be counted.
pub(crate) struct Sketch {
    pub start: Spot,
    pub rows: u32,
    pub cols: u32,
    pub marks: Vec<Mark>,
    /// Whether it was drawn square by square, and not given as a list of queens.
    pub is_drawn: bool,
    /// Words after it that were not read.
    pub unread: Option<Spot>,
}

impl Sketch {
    pub fn drawn(start: Spot, rows: usize, cols: usize, marks: Vec<Mark>) -> Self {
        Self { start, rows: rows as u32, cols: cols as u32, marks, is_drawn: true, unread: None }
    }

    /// A board from `marks` in any order. `spot_of` says where the mark at an index was written.
    pub fn listed(
        start: Spot,
        side: u32,
        marks: &[Mark],
        spot_of: impl Fn(usize) -> Spot,
    ) -> Result<Self> {
        let mut sorted = marks.to_vec();
        sorted.sort_unstable_by_key(|mark| u64::from(mark.row) << 32 | u64::from(mark.col));
        if let Some([a, b]) = sorted.array_windows().find(|[a, b]| a.square() == b.square()) {
            let second = marks.iter().positions(|mark| mark.square() == a.square()).nth(1);
            let message = match a.role == b.role {
                true => "this square is given twice",
                false => "this square has a queen, but it is also forbidden",
            };
            return Err(second.map_or(start, spot_of).fault(ErrorKind::Range, message));
        }
        Ok(Self { start, rows: side, cols: side, marks: sorted, is_drawn: false, unread: None })
    }

    /// Whether it is too large to be words that only look like a figure, as `10/01` and `a1` do.
    pub fn is_plain_to_see(&self) -> bool {
        if self.is_drawn { self.rows * self.cols > 4 } else { self.marks.len() >= LEAST_SIDE }
    }

    pub fn into_figure(self, cursor: &mut Cursor<'_>) -> Figure {
        self.unread.into_iter().for_each(|spot| cursor.skip(spot));
        let Self { rows, cols, marks, .. } = self;
        Figure { place: cursor.place(self.start), rows, cols, marks }
    }
}
