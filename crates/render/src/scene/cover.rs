//! A whole cover, or a window of one, with one shape for each tile.

use itertools::iproduct;
use queentile_board::Square;
use queentile_tromino::{Tile, Window};

use super::lettering::Lettering;
use super::mosaic::unit;
use super::shapes::{Point, Scene};
use crate::mosaic::{label_square, place_of, window_caption};
use crate::palette::{FAINT, INK, TILES};

const MARGIN: f32 = 12.0;

/// The six corners of a tile, across and down in squares from `origin`.
fn outline(tile: Tile, origin: Square) -> [[i32; 2]; 6] {
    let (elbow, missing) = (tile.elbow(), i32::from(tile.missing()));
    // From the centre of the box, with the missing corner in the positive direction.
    let (right, down) = (missing % 2, missing / 2);
    let x = elbow.col().wrapping_sub(origin.col()) as i32 + right;
    let y = elbow.row().wrapping_sub(origin.row()) as i32 + down;
    [[0, 0], [1, 0], [1, -1], [-1, -1], [-1, 1], [0, 1]]
        .map(|[dx, dy]| [x + dx * (2 * right - 1), y + dy * (2 * down - 1)])
}

pub(crate) fn cover(window: Window<'_>, first: u32) -> Scene {
    cover_within(window, first, f32::INFINITY)
}

/// A cover whose squares have sides of at most `largest_unit`.
pub(super) fn cover_within(window: Window<'_>, first: u32, largest_unit: f32) -> Scene {
    let (cover, origin) = (window.cover(), window.origin());
    let unit = unit(window.rows().max(window.cols())).min(largest_unit);
    let (width, height) = (unit * window.cols() as f32, unit * window.rows() as f32);
    let caption = window_caption(window, first);
    let (text_width, foot) =
        caption.as_ref().map_or((0.0, 0.0), |caption| (8.5 * caption.len() as f32, 22.0));
    let left = MARGIN + (text_width - width).max(0.0) / 2.0;
    let mut scene = Scene {
        width: width + 2.0 * left,
        height: height + 2.0 * MARGIN + foot,
        ..Scene::default()
    };
    // Clamping the corners of a shape made of upright and level edges cuts it to the window.
    let place = |x: f32, y: f32| -> Point {
        [left + (x * unit).clamp(0.0, width), MARGIN + (y * unit).clamp(0.0, height)]
    };
    let centre = |[row, col]: [i32; 2]| place(col as f32 + 0.5, row as f32 + 0.5);
    let line = Some((INK, (unit / 20.0).clamp(0.5, 3.0)));
    let digits = window.tiles().last().map_or(1, |(number, _)| number.to_string().len());
    let lettering = Lettering::new(unit, digits);
    for (number, tile) in window.tiles() {
        let colour = cover.cell(tile.elbow()).and_then(|cell| cell.colour()).unwrap_or(0);
        let corners = outline(tile, origin).map(|[x, y]| place(x as f32, y as f32));
        scene.polygon(corners, TILES[usize::from(colour)], line);
        if let Some((square, lettering)) = label_square(window, tile).zip(lettering) {
            lettering.write(&mut scene, centre(place_of(square, origin)), &number.to_string());
        }
    }
    let places = iproduct!(0..window.rows() as i32, 0..window.cols() as i32);
    for (place, _) in places.zip(window.cells()).filter(|(_, cell)| cell.number() == 0) {
        scene.hole(centre(place.into()), unit, line);
    }
    if let Some(caption) = caption {
        scene.text([scene.width / 2.0, height + MARGIN + 17.0], 14.0, FAINT, caption);
    }
    scene
}
