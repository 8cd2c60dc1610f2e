//! A floor with the numbers of its rows and columns, drawn square by square.

use super::lettering::Lettering;
use super::shapes::{Point, Scene, Shape};
use crate::mosaic::{Mosaic, Place};
use crate::palette::{BARE, FAINT, GRID, INK, MARK, PAPER, QUADRANT, TILES};

const MARGIN: f32 = 12.0;
const COORDINATE: f32 = 14.0;
/// A caption is wrapped to the picture, which is therefore never narrower than this.
const NARROWEST: f32 = 300.0;

/// The side of a square, in a picture whose longer side has this many.
pub(super) fn unit(longest: u32) -> f32 {
    let least = match longest {
        ..=40 => 24,
        41..=128 => 10,
        _ => 5,
    };
    (384 / longest).clamp(least, 96) as f32
}

/// Where a floor lies in the scene.
#[derive(Clone, Copy)]
struct Frame {
    origin: Point,
    unit: f32,
}

impl Frame {
    fn corner(self, [row, col]: Place) -> Point {
        [self.origin[0] + col as f32 * self.unit, self.origin[1] + row as f32 * self.unit]
    }

    fn centre(self, place: Place) -> Point {
        self.corner(place).map(|at| at + self.unit / 2.0)
    }
}

pub(crate) fn floor(mosaic: &Mosaic) -> Scene {
    let unit = unit(mosaic.rows.max(mosaic.cols));
    let (width, height) = (unit * mosaic.cols as f32, unit * mosaic.rows as f32);
    let last = (mosaic.first[0] + mosaic.rows).max(mosaic.first[1] + mosaic.cols) - 1;
    let number_width = 0.62 * COORDINATE * last.to_string().len() as f32 + 8.0;
    let left = (MARGIN + number_width).max((NARROWEST - width) / 2.0);
    let frame = Frame { origin: [left, MARGIN + 20.0], unit };
    let mut scene = Scene { width: width + 2.0 * left, ..Scene::default() };
    coordinates(&mut scene, mosaic, frame, number_width);
    squares(&mut scene, mosaic, frame);
    outlines(&mut scene, mosaic, frame);
    marks(&mut scene, mosaic, frame);
    let (top, room) = (frame.origin[1] + height + MARGIN, scene.width - 2.0 * MARGIN);
    let caption = scene.paragraph([scene.width / 2.0, top], room, INK, &mosaic.caption);
    scene.height = (top + caption + 4.0).ceil();
    scene.width = scene.width.ceil();
    scene
}

/// Numbers as many rows and columns as there is room for.
fn coordinates(scene: &mut Scene, mosaic: &Mosaic, frame: Frame, number_width: f32) {
    let every = |room: f32| ((room / frame.unit).ceil() as usize).next_power_of_two();
    for row in (0..mosaic.rows).step_by(every(COORDINATE + 2.0)) {
        let centre = [frame.origin[0] - number_width / 2.0 - 2.0, frame.centre([row as i32, 0])[1]];
        scene.text(centre, COORDINATE, FAINT, mosaic.first[0] + row);
    }
    for col in (0..mosaic.cols).step_by(every(number_width - 4.0)) {
        let centre = [frame.centre([0, col as i32])[0], frame.origin[1] - 12.0];
        scene.text(centre, COORDINATE, FAINT, mosaic.first[1] + col);
    }
}

fn squares(scene: &mut Scene, mosaic: &Mosaic, frame: Frame) {
    let size = [frame.unit; 2];
    for place in mosaic.places() {
        scene.rectangle(frame.corner(place), size, BARE, Some((GRID, 1.0)));
    }
    borders(scene, mosaic, frame);
    for &hole in mosaic.holes.iter().filter(|&&place| mosaic.contains(place)) {
        scene.hole(frame.centre(hole), frame.unit, Some((INK, 1.0)));
    }
    for piece in &mosaic.pieces {
        let colour = TILES[usize::from(piece.colour)];
        for &place in piece.places.iter().filter(|&&place| mosaic.contains(place)) {
            scene.rectangle(frame.corner(place), size, colour, Some((colour, 1.0)));
        }
    }
}

/// A line along each edge that has different pieces, or a piece and none, on its two sides.
fn outlines(scene: &mut Scene, mosaic: &Mosaic, frame: Frame) {
    let (owners, width) = (mosaic.owners(), (frame.unit / 20.0).clamp(0.5, 3.0));
    let (rows, cols) = (mosaic.rows as i32, mosaic.cols as i32);
    for (row, col) in itertools::iproduct!(0..=rows, 0..=cols) {
        let (here, corner) = (owners.get(&[row, col]), frame.corner([row, col]));
        if col < cols && owners.get(&[row - 1, col]) != here {
            scene.line([corner, frame.corner([row, col + 1])], INK, width);
        }
        if row < rows && owners.get(&[row, col - 1]) != here {
            scene.line([corner, frame.corner([row + 1, col])], INK, width);
        }
    }
}

/// The floor's rim, and the borders of its quadrants. They go below the tiles, or they would cut
/// each one in three.
fn borders(scene: &mut Scene, mosaic: &Mosaic, frame: Frame) {
    let (rows, cols) = (mosaic.rows as i32, mosaic.cols as i32);
    let rim = [[0, 0], [0, cols], [rows, cols], [rows, 0], [0, 0]].map(|at| frame.corner(at));
    scene.shapes.push(Shape::Path { points: rim.into(), fill: None, line: Some((FAINT, 1.5)) });
    let Some(side) = mosaic.quadrant_side else { return };
    let width = (frame.unit / 8.0).min(4.0);
    let is_border = |skipped: u32, line: i32| (skipped + line as u32).is_multiple_of(side);
    for row in (1..rows).filter(|&row| is_border(mosaic.skipped[0], row)) {
        scene.line([frame.corner([row, 0]), frame.corner([row, cols])], QUADRANT, width);
    }
    for col in (1..cols).filter(|&col| is_border(mosaic.skipped[1], col)) {
        scene.line([frame.corner([0, col]), frame.corner([rows, col])], QUADRANT, width);
    }
}

/// A fault is a white square in a heavy frame, which shows on any tile and in black and white.
fn marks(scene: &mut Scene, mosaic: &Mosaic, frame: Frame) {
    let inset = 0.12 * frame.unit;
    for &fault in &mosaic.faults {
        let (corner, size) = (frame.corner(fault).map(|at| at + inset), frame.unit - 2.0 * inset);
        scene.rectangle(corner, [size; 2], PAPER, Some((MARK, inset)));
    }
    let Some(lettering) = Lettering::new(frame.unit, mosaic.label_length()) else { return };
    for piece in &mosaic.pieces {
        for &place in &piece.label_places {
            lettering.write(scene, frame.centre(place), &piece.label);
        }
    }
}
