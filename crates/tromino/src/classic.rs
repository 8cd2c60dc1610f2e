//! The same cover as `recursive`, without a grid in memory.
//!
//! A quadrant of side s holds (s² − 1)/3 tiles. So we know the number of each call's tile without
//! making the calls before it. To find the tile on one square, we follow only the calls that
//! contain it.
//!
//! Nearly every small quadrant has its hole in a corner. Such a quadrant is one of four fixed
//! patterns, the *stamps*, with the quadrant's first number added to every square.

use std::ops::Range;
use std::sync::LazyLock;

use queentile_board::Square;

use crate::frame::Frame;
use crate::run::NumberRun;
use crate::{Cell, Quadrant, Tile};

const STAMP: u32 = 32;

/// For a hole in each corner in turn, the squares of a quadrant whose first number is 0.
struct Stamps {
    cells: Vec<Cell>,
    /// The numbers of the same cells.
    offsets: Vec<u32>,
}

static STAMPS: LazyLock<Stamps> = LazyLock::new(|| {
    let mut cells = vec![Cell::default(); (4 * STAMP * STAMP) as usize];
    for corner in 0..4 {
        let hole = Square::new(corner / 2 * (STAMP - 1), corner % 2 * (STAMP - 1));
        let quadrant = Quadrant { top: 0, left: 0, side: STAMP, hole, number: 0 };
        for (number, tile) in tiles_near(quadrant, quadrant.frame()) {
            for square in tile.squares() {
                cells[stamp_index(corner, square.row(), square.col())] = cell(number, tile);
            }
        }
    }
    Stamps { offsets: cells.iter().map(|cell| cell.number() as u32).collect(), cells }
});

fn stamp_index(corner: u32, row: u32, col: u32) -> usize {
    ((corner * STAMP + row) * STAMP + col) as usize
}

/// The smallest tiles sit one in each 2×2 block, and take two colours as on a chessboard. The
/// larger ones straddle four blocks, never touch each other, and take the third.
#[inline]
fn cell(number: u64, tile: Tile) -> Cell {
    Cell::new(number, if tile.top % 2 == 1 { 2 } else { (tile.top / 2 + tile.left / 2) % 2 })
}

/// The call that places tile `number`, which is in `quadrant`.
pub(crate) fn quadrant_of(mut quadrant: Quadrant, number: u64) -> Quadrant {
    while quadrant.number != number {
        quadrant =
            quadrant.part(((number - quadrant.number - 1) / (quadrant.tile_count() / 4)) as u8);
    }
    quadrant
}

/// The tiles of the quadrants that meet `frame`, in order.
pub(crate) fn tiles_near(whole: Quadrant, frame: Frame) -> impl Iterator<Item = (u64, Tile)> {
    let mut calls: Vec<Quadrant> = [whole].into_iter().filter(|whole| whole.side > 1).collect();
    std::iter::from_fn(move || {
        let quadrant = calls.pop()?;
        if quadrant.side > 2 {
            let parts = (0..4).rev().map(|part| quadrant.part(part));
            calls.extend(parts.filter(|part| part.frame().meet(frame).is_some()));
        }
        Some((quadrant.number, quadrant.centre()))
    })
}

/// Fills `cells` from `start` along its row.
pub(crate) fn read_row(whole: Quadrant, start: Square, cells: &mut [Cell]) {
    let wanted = Frame { top: start.row(), left: start.col(), rows: 1, cols: cells.len() as u32 };
    let mut done = 0;
    walk(whole, Cell::default(), wanted, &mut |stretch| match stretch {
        Stretch::Single(cell) => {
            cells[done] = cell;
            done += 1;
        }
        Stretch::Stamped { first, indices } => {
            let stamp = &STAMPS.cells[indices];
            for (cell, stamp) in cells[done..].iter_mut().zip(stamp) {
                *cell = stamp.renumbered(first);
            }
            done += stamp.len();
        }
    });
}

/// Adds to `runs` the numbers of `wanted`, a part of one row, from left to right.
pub(crate) fn read_runs(whole: Quadrant, wanted: Frame, runs: &mut Vec<NumberRun<'_>>) {
    let offsets = &STAMPS.offsets[..];
    walk(whole, Cell::default(), wanted, &mut |stretch| match stretch {
        Stretch::Single(cell) => runs.push(NumberRun::single(cell.number())),
        Stretch::Stamped { first, indices } => {
            runs.push(NumberRun { first, offsets: &offsets[indices] })
        }
    });
}

/// Some neighbouring squares of a row.
enum Stretch {
    Single(Cell),
    /// Squares of [`STAMPS`], with `first` added to their numbers.
    Stamped {
        first: u64,
        indices: Range<usize>,
    },
}

/// Visits, from left to right, the squares of `quadrant` that are in `wanted`, which is a part of
/// one row and meets it. The quadrant's hole shows `in_hole`.
fn walk(quadrant: Quadrant, in_hole: Cell, wanted: Frame, visit: &mut impl FnMut(Stretch)) {
    let Quadrant { top, left, side, hole, number } = quadrant;
    if side == 1 {
        return visit(Stretch::Single(in_hole));
    }
    let is_at_an_end = |offset: u32| offset == 0 || offset == side - 1;
    let is_cornered = is_at_an_end(hole.row() - top) && is_at_an_end(hole.col() - left);
    let (row, columns) = (wanted.top - top, wanted.col_range());
    let is_whole = columns.start <= left && left + side <= columns.end;
    if is_cornered && is_whole && side > STAMP && (1..STAMP - 1).contains(&(row % STAMP)) {
        return walk_stamps(number, quadrant.part_of(hole).into(), side, row, visit);
    }
    if is_cornered && side == STAMP {
        let corner = quadrant.part_of(hole).into();
        let (from, to) = (columns.start.max(left), columns.end.min(left + side));
        let stamped = |from: u32, to: u32| Stretch::Stamped {
            first: number,
            indices: stamp_index(corner, row, from - left)..stamp_index(corner, row, to - left),
        };
        if hole.row() != wanted.top || !(from..to).contains(&hole.col()) {
            visit(stamped(from, to));
        } else {
            visit(stamped(from, hole.col()));
            visit(Stretch::Single(in_hole));
            visit(stamped(hole.col() + 1, to));
        }
        return;
    }
    let (centre, middle) = (quadrant.centre(), left + side / 2);
    let west = if row < side / 2 { 0 } else { 2 };
    for (part, is_wanted) in [(west, columns.start < middle), (west + 1, columns.end > middle)] {
        if is_wanted {
            let in_hole = if part == centre.missing { in_hole } else { cell(number, centre) };
            walk(quadrant.part(part), in_hole, wanted, visit);
        }
    }
}

/// As [`walk`], for nearly all of a large board: a whole row, of a quadrant whose hole is in
/// `corner`, that is neither the first nor the last of its stamps. Such a row meets no hole, so
/// all that matters about a part is its first number, and its corner: the quadrant's own, if the
/// part has the hole, and otherwise the one that faces the centre.
fn walk_stamps(first: u64, corner: u32, side: u32, row: u32, visit: &mut impl FnMut(Stretch)) {
    let half = side / 2;
    let (west, tiles) = (if row & half == 0 { 0 } else { 2 }, u64::from(half).pow(2) / 3);
    for part in west..west + 2 {
        let first = first + 1 + u64::from(part) * tiles;
        let corner = if part == corner { corner } else { 3 - part };
        if half == STAMP {
            let start = stamp_index(corner, row % STAMP, 0);
            visit(Stretch::Stamped { first, indices: start..start + STAMP as usize });
        } else {
            walk_stamps(first, corner, half, row, visit);
        }
    }
}
