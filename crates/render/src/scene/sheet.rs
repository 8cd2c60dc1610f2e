//! Boards laid out on a sheet, with their captions.

use itertools::Itertools;
use queentile_tromino::Window;

use super::chessboard::{Panel, extent};
use super::cover::cover_within;
use super::shapes::{Point, Scene};
use crate::case::{Case, Kind};
use crate::names::Names;
use crate::palette::{INK, MARK};
use crate::placed::Placed;

const MARGIN: f32 = 30.0;
const CAPTION: f32 = 44.0;
/// The largest side of a square on a sheet of covers.
const SHEET_UNIT: f32 = 36.0;

/// Equal cells in reading order.
struct Layout {
    cell: Point,
    across: usize,
}

impl Layout {
    fn scene(&self, count: usize) -> Scene {
        let [width, height] = self.cell;
        let (across, down) = (self.across as f32, count.div_ceil(self.across) as f32);
        Scene { width: width * across, height: height * down, ..Scene::default() }
    }

    /// The top left of the first board in a cell.
    fn origin(&self, index: usize) -> Point {
        let (across, down) = ((index % self.across) as f32, (index / self.across) as f32);
        [self.cell[0] * across + MARGIN, self.cell[1] * down + CAPTION]
    }
}

fn caption(scene: &mut Scene, [x, y]: Point, size: f32, text: &str) {
    scene.text([x + size / 2.0, y - CAPTION / 2.0], 20.0, INK, text);
}

/// What is written below a case: its moves or a place for the answer, and then its note.
fn remarks(scene: &mut Scene, case: &Case, first: u32, [x, top]: Point, width: f32) -> f32 {
    let names = case.names(first);
    let steps = (1..).zip(case.plan.iter().copied().chain(case.refused()));
    let moves =
        steps.map(|(number, step)| format!("{number}.\u{a0}{}", names.step(step))).join(", ");
    let answer = if case.is_question() { "Fewest moves: ______" } else { &moves };
    let height = scene.paragraph([x, top], width, INK, answer);
    height + scene.paragraph([x, top + height], width, INK, &case.note())
}

/// For each case, the board with its arrows and, if it has a plan, the board after them.
pub(crate) fn plans(cases: &[Case], first: u32) -> Scene {
    let largest = cases.iter().map(|case| extent(case.before().side())).fold(384.0, f32::max);
    let has_pairs = cases.iter().any(|case| !case.is_alone());
    let (width, across) = match has_pairs {
        true => (2.0 * largest + 3.5 * MARGIN, (cases.len() / 2).isqrt().max(1)),
        false => (largest + 2.0 * MARGIN, cases.len().isqrt()),
    };
    let room = width - 2.0 * MARGIN;
    let note_height = |case: &Case| remarks(&mut Scene::default(), case, first, [0.0; 2], room);
    let notes = cases.iter().map(note_height).fold(0.0, f32::max);
    let layout = Layout { cell: [width, largest + CAPTION + MARGIN + 12.0 + notes], across };
    let mut scene = layout.scene(cases.len());
    for (index, case) in cases.iter().enumerate() {
        let [x, y] = layout.origin(index);
        plan(&mut scene, case, first, [[x, y], [x + largest + 1.75 * MARGIN, y]]);
        let below = y + extent(case.before().side()) + MARGIN + 4.0;
        remarks(&mut scene, case, first, [x + room / 2.0, below], room);
    }
    scene.headed(&cases.iter().find(|case| case.is_question()).map_or(String::new(), Case::task))
}

fn plan(scene: &mut Scene, case: &Case, first: u32, [left, right]: [Point; 2]) {
    let side = case.before().side();
    let ending = match case.kind {
        _ if case.is_alone() => None,
        Kind::Attempt { refused: Some(_) } => Some(format!("Move {} fails", case.plan.len() + 1)),
        _ if case.faults().is_empty() => Some("No two queens attack".into()),
        _ => Some("These two still attack".into()),
    };
    caption(scene, left, extent(side), &case.caption);
    if let Some(ending) = &ending {
        caption(scene, right, extent(side), ending);
    }
    let before = Panel::draw(scene, left, extent(side), case.names(first));
    case.attacks().for_each(|pair| before.link(scene, pair));
    before.queens(scene, case.before(), |at| case.plan.iter().any(|step| step.from() == at));
    before.arrows(scene, case.before(), &case.plan, 1);
    if ending.is_some() {
        let after = Panel::draw(scene, right, extent(side), case.names(first));
        after.queens(scene, case.after(), |at| case.plan.iter().any(|step| step.to() == at));
        case.faults().into_iter().for_each(|square| after.frame(scene, square));
        after.arrows(scene, case.after(), case.refused_arrow().as_slice(), case.plan.len() + 1);
    }
}

pub(crate) fn solutions(placed: Placed<'_>, first: u32) -> Scene {
    let (count, side) = (placed.boards.len(), placed.boards[0].side());
    let draw = |scene: &mut Scene, index: usize, origin: Point, size: f32| {
        let panel =
            Panel::draw(scene, origin, size, Names::chess(placed.boards[index].side(), first));
        placed.puzzle.forbidden().for_each(|square| panel.cross(scene, square, MARK));
        panel.queens(scene, &placed.boards[index], |at| placed.is_added(at));
    };
    if !placed.is_sheet {
        let size = extent(side) + 2.0 * MARGIN;
        let mut scene = Scene { width: size, height: size, ..Scene::default() };
        draw(&mut scene, 0, [MARGIN; 2], extent(side));
        return scene.headed(&placed.legend());
    }
    let size = 24.0 * side.max(8) as f32;
    let cell = [size + 1.5 * MARGIN, size + CAPTION + MARGIN];
    let layout = Layout { cell, across: (count - 1).isqrt() + 1 };
    let mut scene = layout.scene(count);
    for index in 0..count {
        caption(&mut scene, layout.origin(index), size, &placed.caption(index).unwrap_or_default());
        draw(&mut scene, index, layout.origin(index), size);
    }
    scene.headed(&placed.legend())
}

pub(crate) fn covers(windows: &[Window<'_>], first: u32) -> Scene {
    let parts: Vec<Scene> =
        windows.iter().map(|&window| cover_within(window, first, SHEET_UNIT)).collect();
    let largest = |size: fn(&Scene) -> f32| parts.iter().map(size).fold(0.0, f32::max);
    let [width, height] = [largest(|part| part.width), largest(|part| part.height)];
    // As near to a square sheet as the covers' shape allows.
    let across = (parts.len() as f32 * (height + CAPTION) / width).sqrt().ceil() as usize;
    let layout =
        Layout { cell: [width + MARGIN, height + CAPTION], across: across.clamp(1, parts.len()) };
    let mut scene = layout.scene(parts.len());
    scene.width += MARGIN;
    for (index, part) in parts.into_iter().enumerate() {
        caption(&mut scene, layout.origin(index), width, &format!("Cover {}", index + 1));
        scene.insert(part, layout.origin(index));
    }
    scene
}
