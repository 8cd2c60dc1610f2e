//! The data of a floor and the pieces on it.

use queentile_tromino::{Quadrant, Window};
use serde::Serialize;

use crate::mosaic::{Mosaic, Piece, Place, level_of, place_of};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FloorData {
    caption: String,
    rows: u32,
    cols: u32,
    first: [u32; 2],
    skipped: [u32; 2],
    holes: Vec<Place>,
    pieces: Vec<Shown>,
    faults: Vec<Place>,
    quadrant_side: Option<u32>,
    /// The levels of the classic recursion; 0 for any other floor.
    levels: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown {
    label: String,
    colour: u8,
    squares: Vec<Place>,
    label_squares: Vec<Place>,
    call: Option<Call>,
}

/// The call of the recursion that places a tile.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Call {
    level: u32,
    side: u32,
    corner: Place,
    hole: Place,
    is_stand_in: bool,
}

impl FloorData {
    pub fn new(mosaic: Mosaic) -> Self {
        let holes = mosaic.holes.iter().copied().filter(|&hole| mosaic.contains(hole)).collect();
        let Mosaic { rows, cols, first, skipped, pieces, faults, quadrant_side, caption, .. } =
            mosaic;
        let shown = |Piece { label, colour, places, label_places }| {
            let piece =
                Shown { label, colour, squares: places, label_squares: label_places, call: None };
            // The others lie just outside a window.
            (!piece.label_squares.is_empty()).then_some(piece)
        };
        let pieces = pieces.into_iter().filter_map(shown).collect();
        Self {
            caption,
            rows,
            cols,
            first,
            skipped,
            holes,
            pieces,
            faults,
            quadrant_side,
            levels: 0,
        }
    }

    pub fn of_cover(window: Window<'_>, first: u32) -> Self {
        let (cover, mut floor) = (window.cover(), Self::new(Mosaic::of_cover(window, first)));
        // Both are the tiles that touch the window, in order of number.
        for (piece, (number, _)) in floor.pieces.iter_mut().zip(window.tiles()) {
            let call = |(call, level): (Quadrant, u32)| Call {
                level,
                side: call.side(),
                corner: place_of(call.origin(), window.origin()),
                hole: place_of(call.hole(), window.origin()),
                is_stand_in: cover.hole() != Some(call.hole()),
            };
            piece.call = cover.quadrant(number).zip(level_of(cover, number)).map(call);
        }
        let part = if floor.caption.is_empty() { "" } else { ", " };
        floor.caption = format!("{}×{}{part}{}", cover.rows(), cover.cols(), floor.caption);
        floor.levels = cover.quadrant(1).map_or(0, |whole| whole.side().ilog2());
        floor
    }
}
