use queentile_board::Square;
use queentile_tromino::{Tile, Window};

use super::{Point, Scene};
use crate::palette::{FAINT, INK, PAPER, TILES};

const MARGIN: f32 = 12.0;

/// Which part of the board this is, unless it is all of it.
pub(crate) fn window_caption(window: Window<'_>) -> Option<String> {
    let (top, left) = (window.origin().row(), window.origin().col());
    let (bottom, right) = (top + window.rows() - 1, left + window.cols() - 1);
    (window.area() < window.cover().whole().area())
        .then(|| format!("rows {top} to {bottom}, columns {left} to {right}"))
}

/// The six corners of a tile, across and down in squares from `origin`.
pub(crate) fn outline(tile: Tile, origin: Square) -> [[i32; 2]; 6] {
    let (elbow, missing) = (tile.elbow(), i32::from(tile.missing()));
    // From the centre of the box, with the missing corner in the positive direction.
    let (right, down) = (missing % 2, missing / 2);
    let x = elbow.col().wrapping_sub(origin.col()) as i32 + right;
    let y = elbow.row().wrapping_sub(origin.row()) as i32 + down;
    [[0, 0], [1, 0], [1, -1], [-1, -1], [-1, 1], [0, 1]]
        .map(|[dx, dy]| [x + dx * (2 * right - 1), y + dy * (2 * down - 1)])
}

pub(crate) fn cover(window: Window<'_>) -> Scene {
    let (cover, origin, longest) =
        (window.cover(), window.origin(), window.rows().max(window.cols()));
    let unit = (384 / longest).clamp(
        if longest <= 40 {
            24
        } else if longest <= 128 {
            10
        } else {
            5
        },
        96,
    ) as f32;
    let (width, height) = (unit * window.cols() as f32, unit * window.rows() as f32);
    let caption = window_caption(window);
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
    let centre = |at: Square| {
        let (row, col) = (at.row().checked_sub(origin.row())?, at.col().checked_sub(origin.col())?);
        (row < window.rows() && col < window.cols())
            .then(|| place(col as f32 + 0.5, row as f32 + 0.5))
    };
    let line = Some((INK, (unit / 20.0).clamp(0.5, 3.0)));
    let digits = window.tiles().last().map_or(1, |(number, _)| number.to_string().len());
    let text = (0.42 * unit).min(22.0).min(1.35 * unit / digits as f32);
    for (number, tile) in window.tiles() {
        let colour = cover.cell(tile.elbow()).and_then(|cell| cell.colour()).unwrap_or(0);
        let corners = outline(tile, origin).map(|[x, y]| place(x as f32, y as f32));
        scene.polygon(corners, TILES[usize::from(colour)], line);
        if let Some(centre) = centre(tile.elbow()).filter(|_| text >= 8.0) {
            scene.text(centre, text, INK, number);
        }
    }
    if let Some(hole) = cover.hole().and_then(centre) {
        scene.rectangle(hole.map(|at| at - unit / 2.0), [unit; 2], INK, line);
        scene.cross(hole, unit, PAPER);
    }
    if let Some(caption) = caption {
        scene.text([scene.width / 2.0, height + MARGIN + 17.0], 14.0, FAINT, caption);
    }
    scene
}
