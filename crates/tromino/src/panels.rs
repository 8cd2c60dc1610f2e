//! Covers any rectangle with a few *panels*. A panel is a rectangle filled with copies of a small
//! patch.
//!
//! Two tiles make a 2×3 block. Blocks can fill a rectangle if one side is a multiple of 6 and the
//! other is at least 2. We cut such rectangles off the four sides of the board, until only a *core*
//! of at most 12×12 is left around the hole. `scan` covers the core quickly. So a cover takes the
//! same memory for a board of any size.

use itertools::{Itertools, iproduct};
use queentile_board::{Rectangle, Region, Square};
use queentile_budget::Budget;

use crate::effort::{Decision, Effort};
use crate::frame::Frame;
use crate::run::NumberRun;
use crate::{Cell, Tile, rule, scan};

/// The squares in a run: a whole number of blocks, so that each run has the offsets of the last.
const RUN: usize = 48;

/// Elbows of tiles that share an edge are at most three steps apart, and row + 3 × column takes
/// the same value modulo 8 only at squares that are at least four apart.
#[inline]
fn colour(row: u32, col: u32) -> u32 {
    (row % 8 + 3 * (col % 8)) % 8
}

#[derive(Clone, Debug)]
pub(crate) struct Panel {
    frame: Frame,
    /// The patch's height, width, cells and tiles.
    rows: u32,
    cols: u32,
    cells: Vec<Cell>,
    tiles: Vec<Tile>,
    /// For each row of the patch, its numbers along a little more than a [`RUN`]. It is empty
    /// unless the patch is repeated, as only blocks are, and they have no gaps.
    repeated: Vec<Vec<u32>>,
    /// The tiles in the panels before this one.
    before: u64,
}

impl Panel {
    /// Fills `frame` with copies of a patch of `rows`×`cols` that holds `tiles`.
    pub fn new(frame: Frame, rows: u32, cols: u32, tiles: Vec<Tile>) -> Self {
        let tiles = in_reading_order(rows, cols, tiles);
        let mut cells = vec![Cell::default(); (rows * cols) as usize];
        for (number, tile) in (1..).zip(&tiles) {
            let cell = Cell::new(number, colour(tile.elbow().row(), tile.elbow().col()));
            tile.squares()
                .iter()
                .for_each(|at| cells[(at.row() * cols + at.col()) as usize] = cell);
        }
        let repeat = |row: &[Cell]| {
            let number = |col: usize| {
                row[col % row.len()].number() as u32 + (col / row.len() * tiles.len()) as u32
            };
            (0..RUN + row.len()).map(number).collect()
        };
        let repeated = if (frame.rows, frame.cols) != (rows, cols) {
            cells.chunks(cols as usize).map(repeat).collect()
        } else {
            Vec::new()
        };
        Self { frame, rows, cols, cells, tiles, repeated, before: 0 }
    }

    /// The tiles in this panel and those before it.
    pub fn end(&self) -> u64 {
        self.first_of(self.frame.rows / self.rows, 0)
    }

    /// The tiles before the copy that is `down` patches down and `right` across.
    fn first_of(&self, down: u32, right: u32) -> u64 {
        let copies = u64::from(down) * u64::from(self.frame.cols / self.cols) + u64::from(right);
        self.before + copies * self.tiles.len() as u64
    }

    fn placed(&self, tile: Tile, down: u32, right: u32) -> Tile {
        tile.shifted(self.frame.top + down * self.rows, self.frame.left + right * self.cols)
    }

    /// Tile `number`, which is in this panel.
    pub fn tile(&self, number: u64) -> Tile {
        let (index, each) = (number - self.before - 1, self.tiles.len() as u64);
        let (copy, across) = (index / each, u64::from(self.frame.cols / self.cols));
        self.placed(
            self.tiles[(index % each) as usize],
            (copy / across) as u32,
            (copy % across) as u32,
        )
    }

    /// The tiles of the copies that meet `frame`, in order.
    pub fn tiles_near(&self, frame: Frame) -> impl Iterator<Item = (u64, Tile)> + '_ {
        let copies = self.frame.meet(frame).into_iter().flat_map(|shared| {
            let (top, left) = (shared.top - self.frame.top, shared.left - self.frame.left);
            let downs = top / self.rows..(top + shared.rows).div_ceil(self.rows);
            iproduct!(downs, left / self.cols..(left + shared.cols).div_ceil(self.cols))
        });
        copies.flat_map(move |(down, right)| {
            let tiles = self.tiles.iter().map(move |&tile| self.placed(tile, down, right));
            (self.first_of(down, right) + 1..).zip(tiles)
        })
    }

    /// Adds to `runs` the numbers of the squares of `wanted`, a part of one row, that are in this
    /// panel.
    pub fn read_runs<'a>(&'a self, wanted: Frame, runs: &mut Vec<NumberRun<'a>>) {
        let Some(shared) = self.frame.meet(wanted) else { return };
        let (row, col) = (shared.top - self.frame.top, shared.left - self.frame.left);
        let mut first = self.first_of(row / self.rows, col / self.cols);
        let (skipped, squares) = ((col % self.cols) as usize, shared.cols as usize);
        if let Some(offsets) = self.repeated.get((row % self.rows) as usize) {
            let (offsets, mut left) = (&offsets[skipped..][..RUN], squares);
            while left > RUN {
                runs.push(NumberRun { first, offsets });
                first += (RUN / self.cols as usize * self.tiles.len()) as u64;
                left -= RUN;
            }
            runs.push(NumberRun { first, offsets: &offsets[..left] });
        } else {
            let cells = &self.cells[(row % self.rows * self.cols) as usize + skipped..][..squares];
            let number = |cell: &Cell| if cell.number() == 0 { 0 } else { first + cell.number() };
            runs.extend(cells.iter().map(number).map(NumberRun::single));
        }
    }

    /// Fills those of `cells`, which run along the row from `start`, that are in this panel.
    pub fn read_row(&self, start: Square, cells: &mut [Cell]) {
        let wanted =
            Frame { top: start.row(), left: start.col(), rows: 1, cols: cells.len() as u32 };
        let Some(shared) = self.frame.meet(wanted) else { return };
        let (row, col) = (shared.top - self.frame.top, shared.left - self.frame.left);
        let pattern = &self.cells[(row % self.rows * self.cols) as usize..][..self.cols as usize];
        let mut first = self.first_of(row / self.rows, col / self.cols);
        let mut tint = colour(shared.top - row % self.rows, shared.left - col % self.cols);
        let mut at = (col % self.cols) as usize;
        for cell in &mut cells[(shared.left - start.col()) as usize..][..shared.cols as usize] {
            let shifted = |own: u8| Cell::new(first + pattern[at].number(), tint + u32::from(own));
            *cell = pattern[at].colour().map(shifted).unwrap_or_default();
            at += 1;
            if at == pattern.len() {
                (at, first, tint) =
                    (0, first + self.tiles.len() as u64, (tint + 3 * self.cols) % 8);
            }
        }
    }
}

/// The tiles of a patch, by their first squares. They do not overlap, so each has a place of its
/// own.
fn in_reading_order(rows: u32, cols: u32, mut tiles: Vec<Tile>) -> Vec<Tile> {
    let mut starting = vec![None; (rows * cols) as usize];
    while let Some(tile) = tiles.pop() {
        let first = tile.squares()[0];
        starting[(first.row() * cols + first.col()) as usize] = Some(tile);
    }
    for &tile in starting.iter().flatten() {
        tiles.push(tile);
    }
    tiles
}

/// The panels of a rectangle that [`rule::check`] accepts, in the order of their numbers.
pub(crate) fn of_rectangle(board: Rectangle) -> Vec<Panel> {
    let (frame, core) = find_core(board).expect("some core of a coverable rectangle is coverable");
    let core = Region::try_from(core).expect("a core is small");
    let Ok(Decision::Found(tiles)) =
        scan::cover(&core, u64::MAX, &Effort::new(Budget::new().start()))
    else {
        unreachable!("the rule accepts only rectangles that have a cover");
    };
    let (bottom, right) = (frame.row_range().end, frame.col_range().end);
    let mut panels = margin(Frame { top: 0, left: 0, rows: frame.top, cols: board.cols() });
    panels.extend(margin(Frame { left: 0, cols: frame.left, ..frame }));
    panels.push(Panel::new(frame, frame.rows, frame.cols, tiles));
    panels.extend(margin(Frame { left: right, cols: board.cols() - right, ..frame }));
    panels.extend(margin(Frame {
        top: bottom,
        left: 0,
        rows: board.rows() - bottom,
        cols: board.cols(),
    }));
    for index in 1..panels.len() {
        panels[index].before = panels[index - 1].end();
    }
    panels
}

/// A core is at least 7 long where the board is, so along each side a hole that is bad for one
/// core, but not for the board, also lies in the next core, at a place that is good.
fn find_core(board: Rectangle) -> Option<(Frame, Rectangle)> {
    let hole = board.hole().unwrap_or(Square::new(0, 0));
    let spans = move |side: u32, at: u32| {
        let length = if side <= 12 { side } else { 7 + (side - 7) % 6 };
        let starts =
            (at.saturating_sub(length - 1)..=at.min(side - length)).filter(|start| start % 6 == 0);
        starts.map(move |start| (start, length))
    };
    let cores = spans(board.rows(), hole.row()).cartesian_product(spans(board.cols(), hole.col()));
    cores.into_iter().find_map(|((top, rows), (left, cols))| {
        let mut core = Rectangle::new(rows, cols).ok()?;
        if board.hole().is_some() {
            core = core.with_hole((hole.row() - top, hole.col() - left)).ok()?;
        }
        rule::check(core).is_ok().then_some((Frame { top, left, rows, cols }, core))
    })
}

/// Blocks for a frame with one side a multiple of 6. If the other is odd, its first three lines
/// take blocks that lie the other way.
fn margin(frame: Frame) -> Vec<Panel> {
    let Frame { top, left, rows, cols } = frame;
    let (flat, upright) = if rows % 6 == 0 {
        let odd = cols % 2 * 3;
        (
            Frame { cols: odd, ..frame },
            Frame { left: left + odd, cols: cols.saturating_sub(odd), ..frame },
        )
    } else {
        let odd = rows % 2 * 3;
        (
            Frame { top: top + odd, rows: rows.saturating_sub(odd), ..frame },
            Frame { rows: odd, ..frame },
        )
    };
    let block = [Tile { top: 0, left: 0, missing: 3 }, Tile { top: 0, left: 1, missing: 0 }];
    let panels = [
        Panel::new(flat, 2, 3, block.into()),
        Panel::new(upright, 3, 2, block.map(Tile::transposed).into()),
    ];
    panels.into_iter().filter(|panel| panel.frame.rows > 0 && panel.frame.cols > 0).collect()
}
