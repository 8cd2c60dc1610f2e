//! One chessboard in a scene: its squares, queens and arrows.

use itertools::iproduct;
use queentile_board::{Board, Move, Square};

use super::shapes::{Point, Scene, Shape};
use crate::names::Names;
use crate::palette::{Colour, FAINT, INK, MARK, MOVED, PAPER, SQUARES};

/// A crown on its base, in a square of side 1 around the origin.
#[rustfmt::skip]
pub(crate) const CROWN: [Point; 15] = [
    [-0.27, 0.36], [-0.27, 0.27], [-0.22, 0.22], [-0.36, -0.18], [-0.18, 0.02], [-0.19, -0.28], [-0.06, -0.02],
    [0.0, -0.33], [0.06, -0.02], [0.19, -0.28], [0.18, 0.02], [0.36, -0.18], [0.22, 0.22], [0.27, 0.27], [0.27, 0.36],
];

/// The points of [`CROWN`] that carry a ball.
pub(crate) const CROWN_TIPS: [usize; 5] = [3, 5, 7, 9, 11];

/// Where a board lies in the scene.
#[derive(Clone, Copy)]
pub(super) struct Panel {
    origin: Point,
    side: u32,
    /// The side of one square.
    unit: f32,
}

/// The usual width of a board.
pub(super) fn extent(side: u32) -> f32 {
    (384 / side).clamp(24, 96) as f32 * side as f32
}

impl Panel {
    pub fn draw(scene: &mut Scene, origin: Point, size: f32, names: Names) -> Self {
        let side = names.side;
        let unit = size / side as f32;
        let panel = Self { origin, side, unit };
        scene.rectangle(
            [origin[0] - 1.0, origin[1] - 1.0],
            [size + 2.0; 2],
            SQUARES[0],
            Some((INK, 2.0)),
        );
        for (row, col) in iproduct!(0..side, 0..side).filter(|(row, col)| (row + col) % 2 == 1) {
            scene.rectangle(
                panel.centre(Square::new(row, col)).map(|at| at - unit / 2.0),
                [unit; 2],
                SQUARES[1],
                None,
            );
        }
        let text = if unit < 32.0 { 14.0 } else { 18.0 };
        for line in 0..side {
            let [x, y] = panel.centre(Square::new(line, line));
            scene.text([x, origin[1] + size + 14.0], text, FAINT, names.column(line));
            scene.text([origin[0] - 14.0, y], text, FAINT, names.row(line));
        }
        panel
    }

    fn centre(self, square: Square) -> Point {
        let along = |origin: f32, at: u32| origin + (at as f32 + 0.5) * self.unit;
        [along(self.origin[0], square.col()), along(self.origin[1], square.row())]
    }

    /// How far `point` is from the arrow of `step`.
    fn distance_to(self, step: Move, point: Point) -> f32 {
        let ([x, y], to) = (self.centre(step.from()), self.centre(step.to()));
        let [dx, dy] = [to[0] - x, to[1] - y];
        let along = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy);
        let along = along.clamp(0.0, 1.0);
        distance(point, [x + along * dx, y + along * dy])
    }

    fn holds_disc(self, [x, y]: Point, radius: f32) -> bool {
        let within = radius..=self.side as f32 * self.unit - radius;
        within.contains(&(x - self.origin[0])) && within.contains(&(y - self.origin[1]))
    }

    pub fn cross(self, scene: &mut Scene, square: Square, colour: Colour) {
        scene.cross(self.centre(square), self.unit, colour);
    }

    /// Joins two queens that attack each other. A large board is seen scaled down, so its lines are wider.
    pub fn link(self, scene: &mut Scene, pair: [Square; 2]) {
        let width = (self.side as f32 / 250.0).max(0.08) * self.unit;
        scene.line(pair.map(|queen| self.centre(queen)), MARK, width);
    }

    /// Marks a fault.
    pub fn frame(self, scene: &mut Scene, square: Square) {
        let ([x, y], reach) = (self.centre(square), 0.45 * self.unit);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]];
        let points = corners.map(|[dx, dy]| [x + dx * reach, y + dy * reach]).into();
        scene.shapes.push(Shape::Path { points, fill: None, line: Some((MARK, 0.1 * self.unit)) });
    }

    pub fn queens(self, scene: &mut Scene, board: &Board, is_marked: impl Fn(Square) -> bool) {
        for queen in board.queens() {
            let (fill, [x, y]) = (if is_marked(queen) { MOVED } else { INK }, self.centre(queen));
            let crown = CROWN.map(|[dx, dy]| [x + dx * self.unit, y + dy * self.unit]);
            scene.polygon(crown, fill, Some((fill, 0.03 * self.unit)));
            for tip in CROWN_TIPS {
                scene.shapes.push(Shape::Disc {
                    centre: crown[tip],
                    radius: 0.055 * self.unit,
                    fill,
                    line: None,
                });
            }
            let band = [-0.19, 0.19].map(|dx| [x + dx * self.unit, y + 0.23 * self.unit]);
            scene.line(band, PAPER, 0.03 * self.unit);
        }
    }

    /// One arrow a move, numbered from `first`. Each number goes where it is furthest from the
    /// other numbers, the other arrows, the heads and the queens.
    pub fn arrows(self, scene: &mut Scene, board: &Board, plan: &[Move], first: usize) {
        let unit = self.unit.clamp(36.0, 56.0);
        let mut taken: Vec<Point> = board.queens().map(|queen| self.centre(queen)).collect();
        let mut shafts = Vec::new();
        for step in plan {
            let (from, to) = (self.centre(step.from()), self.centre(step.to()));
            let length = distance(from, to);
            let [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
            let at = move |along: f32, aside: f32| {
                [from[0] + along * dx - aside * dy, from[1] + along * dy + aside * dx]
            };
            let start = if board.has_queen(step.from()) { 0.36 * self.unit } else { 0.0 };
            let neck = length - 0.28 * unit;
            let half = [(start, 0.06 * unit), (neck, 0.06 * unit), (neck, 0.18 * unit)];
            let sides =
                half.iter().map(|&(along, aside)| at(along, aside)).chain([at(length, 0.0)]);
            let sides = sides.chain(half.iter().rev().map(|&(along, aside)| at(along, -aside)));
            scene.polygon(sides, MARK, Some((PAPER, 1.0)));
            taken.push(at(length - 0.1 * unit, 0.0));
            // Where the arrow is short or crowded, its number goes beside it.
            shafts.push([0.0, 0.46 * unit, -0.46 * unit].map(|aside| {
                [0.5, 0.4, 0.6, 0.3, 0.7].map(|part| at(start + part * (neck - start), aside))
            }));
        }
        let radius = 0.25 * unit;
        for (index, places) in shafts.into_iter().enumerate() {
            let room = |&place: &Point| {
                let others = plan[..index].iter().chain(&plan[index + 1..]);
                let arrows = others.map(|&step| 0.3 * unit + self.distance_to(step, place));
                let marks = taken.iter().map(|&other| distance(place, other));
                marks.chain(arrows).fold(0.65 * unit, f32::min)
            };
            let centre = places
                .into_iter()
                .flatten()
                .filter(|&place| self.holds_disc(place, radius))
                .rev()
                .max_by(|a, b| room(a).total_cmp(&room(b)))
                .unwrap_or_default();
            badge(scene, centre, radius, MARK, first + index);
            taken.push(centre);
        }
    }
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn badge(scene: &mut Scene, centre: Point, radius: f32, colour: Colour, number: usize) {
    scene.shapes.push(Shape::Disc { centre, radius, fill: PAPER, line: Some((colour, 1.5)) });
    scene.text(centre, radius * if number < 10 { 1.4 } else { 1.2 }, INK, number);
}
