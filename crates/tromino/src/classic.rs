//! The cover of `recursive` without a grid.
//!
//! A quadrant of side s holds (s² − 1)/3 tiles, so each call's number is known without making the
//! calls before it, and a walk down one path answers for one square. Along a row, nearly every
//! small quadrant has its hole in a corner, and is one of four patterns plus its first number.

use std::sync::LazyLock;

use queentile_board::Square;

use crate::window::Frame;
use crate::{Cell, Quadrant, Tile};

const STAMP: u32 = 32;

/// For a hole in each corner, the cells of a quadrant whose first number is 0.
static STAMPS: LazyLock<[Vec<Cell>; 4]> = LazyLock::new(|| {
    [0, 1, 2, 3].map(|corner| {
        let hole = Square::new(corner / 2 * (STAMP - 1), corner % 2 * (STAMP - 1));
        let quadrant = Quadrant { top: 0, left: 0, side: STAMP, hole, number: 0 };
        let mut cells = vec![Cell::default(); (STAMP * STAMP) as usize];
        for (number, tile) in tiles_near(quadrant, quadrant.frame()) {
            for square in tile.squares() {
                cells[(square.row() * STAMP + square.col()) as usize] = cell(number, tile);
            }
        }
        cells
    })
});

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

/// Fills `cells` from `start` along its row, all inside `quadrant`, whose hole shows `in_hole`.
pub(crate) fn read_row(quadrant: Quadrant, in_hole: Cell, start: Square, cells: &mut [Cell]) {
    let Quadrant { top, left, side, hole, number } = quadrant;
    let (down, right) = (hole.row() - top, hole.col() - left);
    if side == 1 || cells.is_empty() {
        cells.fill(in_hole);
    } else if side == STAMP && down % (STAMP - 1) == 0 && right % (STAMP - 1) == 0 {
        let stamp = &STAMPS[usize::from(quadrant.part_of(hole))];
        let pattern = &stamp[((start.row() - top) * STAMP + start.col() - left) as usize..];
        cells.iter_mut().zip(pattern).for_each(|(cell, stamp)| *cell = stamp.renumbered(number));
        if hole.row() == start.row()
            && let Some(cell) = cells.get_mut(hole.col().wrapping_sub(start.col()) as usize)
        {
            *cell = in_hole;
        }
    } else {
        let (centre, middle) = (quadrant.centre(), left + side / 2);
        let (west, east) =
            cells.split_at_mut(cells.len().min(middle.saturating_sub(start.col()) as usize));
        let first = quadrant.part_of(start) & 2;
        for (part, col, cells) in
            [(first, start.col(), west), (first + 1, start.col().max(middle), east)]
        {
            if !cells.is_empty() {
                let in_hole = if part == centre.missing { in_hole } else { cell(number, centre) };
                read_row(quadrant.part(part), in_hole, Square::new(start.row(), col), cells);
            }
        }
    }
}
