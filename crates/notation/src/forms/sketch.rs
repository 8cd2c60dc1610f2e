//! What a form is given, and what it gives back.

use itertools::Itertools;

use super::header::Order;
use crate::coordinates::{Coordinates, Style};
use crate::error::ErrorKind;
use crate::figure::{Figure, Mark};
use crate::text::{Alphabet, Conventions, Cursor, Origin, Result, Spot, Topic};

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
    /// It is a puzzle that is meant to be a solution, and is read even if it is far from one.
    pub is_placement: bool,
    /// The caller gave the side, so no line of the input can change it.
    pub is_side_given: bool,
}

impl<'a> Setting<'a> {
    pub fn new(alphabet: &'a Alphabet, conventions: &Conventions) -> Self {
        let (origin, side) = (conventions.origin, conventions.side);
        let (max_side, max_area) = (MAX_GRID_SIDE, u64::from(MAX_GRID_SIDE).pow(2));
        let (order, number, is_placement) = (Order::RowFirst, 1, false);
        let is_side_given = side.is_some();
        Self {
            alphabet,
            origin,
            side,
            max_side,
            max_area,
            order,
            number,
            is_placement,
            is_side_given,
        }
    }

    /// The side that the caller gave for all the placements.
    pub fn given_side(self) -> Option<usize> {
        self.side.filter(|_| self.is_placement && self.is_side_given).map(|side| side as usize)
    }

    /// Whether pairs or names tell the side, because there should be one for each row.
    pub fn counts_queens(self) -> bool {
        self.alphabet.topic == Topic::Board || self.is_placement
    }

    /// A grid names no square. A placement is most likely a program's array, so it gets numbers.
    pub fn coordinates_of_a_grid(self) -> Coordinates {
        let style = if self.is_placement { Style::Drawn } else { Style::Chess };
        Coordinates { style, origin: Some(self.origin.unwrap_or_default()) }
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
    /// `None` if it names no square, as a grid does not.
    pub coordinates: Option<Coordinates>,
    /// Words after it that were not read.
    pub unread: Option<Spot>,
}

impl Sketch {
    pub fn drawn(start: Spot, rows: usize, cols: usize, marks: Vec<Mark>) -> Self {
        let (rows, cols) = (rows as u32, cols as u32);
        Self { start, rows, cols, marks, is_drawn: true, coordinates: None, unread: None }
    }

    /// A board from a list of `marks` that is in reading order.
    pub fn sorted(start: Spot, side: u32, marks: Vec<Mark>, coordinates: Coordinates) -> Self {
        let coordinates = Some(coordinates);
        Self { start, rows: side, cols: side, marks, is_drawn: false, coordinates, unread: None }
    }

    /// A board from `marks` in any order. `spot_of` says where the mark at an index was written.
    pub fn listed(
        start: Spot,
        side: u32,
        marks: &[Mark],
        coordinates: Coordinates,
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
        Ok(Self::sorted(start, side, sorted, coordinates))
    }

    /// Whether it is too large to be words that only look like a figure, as `10/01` and `a1` do.
    pub fn is_plain_to_see(&self) -> bool {
        if self.is_drawn { self.rows * self.cols > 4 } else { self.marks.len() >= LEAST_SIDE }
    }

    /// Refuses a side other than the one that was `given`.
    pub fn check_has_side(&self, given: Option<u32>) -> Result<()> {
        given.filter(|&given| given != self.rows).map_or(Ok(()), |given| {
            let message =
                format!("this board's side is {}, but it was given as {given}", self.rows);
            Err(self.start.fault(ErrorKind::Shape, message))
        })
    }

    pub fn into_figure(self, cursor: &mut Cursor<'_>, setting: Setting<'_>) -> Figure {
        self.unread.into_iter().for_each(|spot| cursor.skip(spot));
        let Self { rows, cols, marks, .. } = self;
        let coordinates = self.coordinates.unwrap_or(setting.coordinates_of_a_grid());
        Figure { place: cursor.place(self.start), rows, cols, marks, coordinates }
    }
}
