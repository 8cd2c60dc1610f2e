//! A cover, and the calls that make one and read its tiles.

use itertools::Either;
use queentile_board::{Rectangle, Square};

use crate::floor::Outline;
use crate::frame::Frame;
use crate::panels::{self, Panel};
use crate::run::NumberRun;
use crate::{Cell, NoCover, Quadrant, Tile, classic, rule};

/// A cover by L-shaped tiles, numbered from 1. A rectangle's cover is a formula, not a grid: it
/// takes the same small memory for any size. It prints as a grid of numbers, with 0 on each square
/// that is left uncovered.
#[derive(Clone, Debug)]
pub struct Cover {
    pub(crate) frame: Frame,
    hole: Option<Square>,
    kind: Kind,
}

#[derive(Clone, Debug)]
enum Kind {
    Classic(Quadrant),
    Panels(Vec<Panel>),
}

impl Cover {
    /// Covers a rectangle. A square of side 2^k with a hole gets the classic numbers; the tiles
    /// and numbers of any other may change between releases. Time and memory are constant.
    ///
    /// ```
    /// use queentile_tromino::{Cover, Rectangle};
    ///
    /// let cover = Cover::of_rectangle(Rectangle::new(2, 2)?.with_hole((0, 1))?)?;
    /// assert_eq!(cover.to_string(), "1 0\n1 1\n");
    /// assert!(Cover::of_rectangle(Rectangle::new(3, 5)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The reason that there is no cover.
    pub fn of_rectangle(board: Rectangle) -> Result<Self, NoCover> {
        rule::check(board)?;
        let kind = Quadrant::whole(board)
            .map_or_else(|| Kind::Panels(panels::of_rectangle(board)), Kind::Classic);
        let frame = Frame { top: 0, left: 0, rows: board.rows(), cols: board.cols() };
        Ok(Self { frame, hole: board.hole(), kind })
    }

    /// The tiles, numbered in the reading order of their first squares.
    pub(crate) fn of_tiles(Outline { rows, cols, hole }: Outline, tiles: Vec<Tile>) -> Self {
        let frame = Frame { top: 0, left: 0, rows, cols };
        Self { frame, hole, kind: Kind::Panels(vec![Panel::new(frame, rows, cols, tiles)]) }
    }

    /// The board's height.
    pub fn rows(&self) -> u32 {
        self.frame.rows
    }

    /// The board's width.
    pub fn cols(&self) -> u32 {
        self.frame.cols
    }

    /// The hole, if this covers a rectangle that has one.
    pub fn hole(&self) -> Option<Square> {
        self.hole
    }

    /// The number of tiles, which is also the largest number.
    pub fn tile_count(&self) -> u64 {
        match &self.kind {
            Kind::Classic(whole) => whole.tile_count(),
            Kind::Panels(panels) => panels.last().map_or(0, Panel::end),
        }
    }

    /// What is on `square`; `None` off the board. O(k) for side 2^k, else O(1).
    pub fn cell(&self, square: Square) -> Option<Cell> {
        (square.row() < self.rows() && square.col() < self.cols()).then(|| {
            let mut cell = [Cell::default()];
            self.read_row(square, &mut cell);
            cell[0]
        })
    }

    /// Where tile `number` is, if there is one. O(k) for side 2^k, else O(1).
    pub fn tile(&self, number: u64) -> Option<Tile> {
        match &self.kind {
            Kind::Classic(_) => self.quadrant(number).map(Quadrant::centre),
            Kind::Panels(_) if number == 0 => None,
            Kind::Panels(panels) => {
                panels.iter().find(|p| number <= p.end()).map(|p| p.tile(number))
            }
        }
    }

    /// Every tile with its number, in order of number, at O(1) each.
    ///
    /// ```
    /// use queentile_tromino::{Cover, Rectangle, Square};
    ///
    /// let cover = Cover::of_rectangle(Rectangle::new(4, 4)?.with_hole((0, 0))?)?;
    /// let (number, centre) = cover.tiles().next().unwrap();
    /// assert_eq!((number, centre.elbow()), (1, Square::new(2, 2)));
    /// assert_eq!(cover.tiles().count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiles(&self) -> impl Iterator<Item = (u64, Tile)> + '_ {
        self.tiles_near(self.frame)
    }

    /// For a classic cover, the call of the recursion that places tile `number`.
    pub fn quadrant(&self, number: u64) -> Option<Quadrant> {
        match self.kind {
            Kind::Classic(whole) if (1..=whole.tile_count()).contains(&number) => {
                Some(classic::quadrant_of(whole, number))
            }
            _ => None,
        }
    }

    /// Fills `cells` from `start` along its row. They are all on the board.
    pub(crate) fn read_row(&self, start: Square, cells: &mut [Cell]) {
        match &self.kind {
            Kind::Classic(whole) => classic::read_row(*whole, start, cells),
            Kind::Panels(panels) => panels.iter().for_each(|panel| panel.read_row(start, cells)),
        }
    }

    /// Adds to `runs` the numbers of `squares` squares from `start` along its row, from left to
    /// right. They are all on the board.
    pub(crate) fn read_runs<'a>(
        &'a self,
        start: Square,
        squares: u32,
        runs: &mut Vec<NumberRun<'a>>,
    ) {
        let wanted = Frame { top: start.row(), left: start.col(), rows: 1, cols: squares };
        match &self.kind {
            Kind::Classic(whole) => classic::read_runs(*whole, wanted, runs),
            // The panels that meet one row come in its order.
            Kind::Panels(panels) => panels.iter().for_each(|panel| panel.read_runs(wanted, runs)),
        }
    }

    /// In order, every tile that touches `frame`, and a few around it.
    pub(crate) fn tiles_near(&self, frame: Frame) -> impl Iterator<Item = (u64, Tile)> + '_ {
        match &self.kind {
            Kind::Classic(whole) => Either::Left(classic::tiles_near(*whole, frame)),
            Kind::Panels(panels) => {
                Either::Right(panels.iter().flat_map(move |p| p.tiles_near(frame)))
            }
        }
    }
}
