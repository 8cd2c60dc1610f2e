use itertools::iproduct;
use queentile_board::{Board, Move, Puzzle, Square};

use super::{Point, Scene, Shape};
use crate::Case;
use crate::palette::{Colour, FAINT, INK, MARK, MOVED, PAPER, SQUARES};

const MARGIN: f32 = 30.0;
const CAPTION: f32 = 44.0;

/// A crown on its base, in a square of side 1 around the origin.
#[rustfmt::skip]
pub(crate) const CROWN: [Point; 15] = [
    [-0.27, 0.36], [-0.27, 0.27], [-0.22, 0.22], [-0.36, -0.18], [-0.18, 0.02], [-0.19, -0.28], [-0.06, -0.02],
    [0.0, -0.33], [0.06, -0.02], [0.19, -0.28], [0.18, 0.02], [0.36, -0.18], [0.22, 0.22], [0.27, 0.27], [0.27, 0.36],
];

/// The label of a column, as in [`Square::name`].
pub(crate) fn file_label(col: u32, side: u32) -> String {
    if side <= 26 { char::from(b'a' + col as u8).to_string() } else { col.to_string() }
}

/// The label of a row, as in [`Square::name`].
pub(crate) fn rank_label(row: u32, side: u32) -> String {
    if side <= 26 { side - row } else { row }.to_string()
}

/// Where a board lies in the scene.
#[derive(Clone, Copy)]
struct Panel {
    origin: Point,
    side: u32,
    /// The side of one square.
    unit: f32,
}

fn extent(side: u32) -> f32 {
    (384 / side).clamp(24, 96) as f32 * side as f32
}

impl Panel {
    fn draw(scene: &mut Scene, origin: Point, side: u32) -> Self {
        let (size, unit) = (extent(side), extent(side) / side as f32);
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
        let text = if unit < 32.0 { 12.0 } else { 15.0 };
        for line in 0..side {
            let [x, y] = panel.centre(Square::new(line, line));
            scene.text([x, origin[1] + size + 14.0], text, FAINT, file_label(line, panel.side));
            scene.text([origin[0] - 14.0, y], text, FAINT, rank_label(line, panel.side));
        }
        panel
    }

    fn centre(self, square: Square) -> Point {
        let along = |origin: f32, at: u32| origin + (at as f32 + 0.5) * self.unit;
        [along(self.origin[0], square.col()), along(self.origin[1], square.row())]
    }

    fn queens(self, scene: &mut Scene, board: &Board, is_marked: impl Fn(Square) -> bool) {
        for queen in board.queens() {
            let (fill, [x, y]) = (if is_marked(queen) { MOVED } else { INK }, self.centre(queen));
            let crown = CROWN.map(|[dx, dy]| [x + dx * self.unit, y + dy * self.unit]);
            scene.polygon(crown, fill, Some((fill, 0.03 * self.unit)));
            for tip in [3, 5, 7, 9, 11] {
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

    /// One arrow a move. Each number goes where it is furthest from the other numbers, the heads
    /// and the queens.
    fn arrows(self, scene: &mut Scene, board: &Board, plan: &[Move]) {
        let unit = self.unit.clamp(32.0, 56.0);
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
            let half = [(start, 0.04 * unit), (neck, 0.04 * unit), (neck, 0.15 * unit)];
            let sides =
                half.iter().map(|&(along, aside)| at(along, aside)).chain([at(length, 0.0)]);
            let sides = sides.chain(half.iter().rev().map(|&(along, aside)| at(along, -aside)));
            scene.polygon(sides, MARK, Some((PAPER, 1.0)));
            taken.push(at(length - 0.1 * unit, 0.0));
            // A short arrow has no room for its number, which goes beside it.
            let aside = if neck - start < 0.65 * unit { 0.42 * unit } else { 0.0 };
            shafts.push(
                [0.5, 0.4, 0.6, 0.3, 0.7].map(|part| {
                    [aside, -aside].map(|aside| at(start + part * (neck - start), aside))
                }),
            );
        }
        for (number, places) in (1..).zip(shafts) {
            let room = |place: &Point| {
                taken.iter().map(|&other| distance(*place, other)).fold(0.7 * unit, f32::min)
            };
            let centre = places
                .into_iter()
                .flatten()
                .rev()
                .max_by(|a, b| room(a).total_cmp(&room(b)))
                .unwrap_or_default();
            badge(scene, centre, 0.22 * unit, MARK, number);
            taken.push(centre);
        }
    }
}

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn badge(scene: &mut Scene, centre: Point, radius: f32, colour: Colour, number: u32) {
    scene.shapes.push(Shape::Disc { centre, radius, fill: PAPER, line: Some((colour, 1.5)) });
    scene.text(centre, radius * if number < 10 { 1.4 } else { 1.2 }, INK, number);
}

/// For each case, the board with its arrows and the board after them.
pub(crate) fn plans(cases: &[Case]) -> Scene {
    let largest =
        extent(cases.iter().map(|case| case.before().side()).max().unwrap_or(1)).max(384.0);
    let (width, height) = (2.0 * largest + 3.5 * MARGIN, largest + CAPTION + MARGIN + 4.0);
    let across = (cases.len() / 2).isqrt().max(1);
    let mut scene = Scene {
        width: width * across as f32,
        height: height * cases.len().div_ceil(across) as f32,
        ..Scene::default()
    };
    for (index, case) in cases.iter().enumerate() {
        let (x, y) =
            (width * (index % across) as f32 + MARGIN, height * (index / across) as f32 + CAPTION);
        let (side, right) = (case.before().side(), x + largest + 1.75 * MARGIN);
        for (x, caption) in [(x, case.caption.as_str()), (right, "No two queens attack")] {
            scene.text([x + extent(side) / 2.0, y - CAPTION / 2.0], 18.0, INK, caption);
        }
        let before = Panel::draw(&mut scene, [x, y], side);
        before
            .queens(&mut scene, case.before(), |at| case.plan.iter().any(|step| step.from() == at));
        before.arrows(&mut scene, case.before(), &case.plan);
        let after = Panel::draw(&mut scene, [right, y], side);
        after.queens(&mut scene, case.after(), |at| case.plan.iter().any(|step| step.to() == at));
    }
    scene
}

pub(crate) fn solution(puzzle: &Puzzle, solved: &Board) -> Scene {
    let size = extent(solved.side()) + 2.0 * MARGIN;
    let mut scene = Scene { width: size, height: size, ..Scene::default() };
    let panel = Panel::draw(&mut scene, [MARGIN; 2], solved.side());
    puzzle.forbidden().for_each(|square| scene.cross(panel.centre(square), panel.unit, MARK));
    panel.queens(&mut scene, solved, |at| {
        puzzle.given().queen_count() > 0 && !puzzle.given().has_queen(at)
    });
    scene
}
