//! Chessboards in text.

use std::collections::HashMap;

use itertools::Itertools;
use queentile_board::{Board, Square};

use super::screen::{Terminal, text};
use crate::case::{Case, Kind};
use crate::names::Names;
use crate::palette::{INK, MARK, MOVED, PAPER, SQUARES};
use crate::placed::Placed;

const MARGIN: usize = 3;

/// How a square stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Plain,
    /// Its queen moves, or is added.
    Changed,
    Forbidden,
    Fault,
    /// A line between two queens goes through it.
    Line(char),
}

/// Marks the queens that attack each other, and the squares between them.
fn attacks(case: &Case) -> HashMap<Square, Mark> {
    let mut marks = HashMap::new();
    for [from, to] in case.attacks() {
        let (down, across) = (to.row() - from.row(), to.col() as i32 - from.col() as i32);
        let line = Mark::Line(match (down, across) {
            (0, _) => '─',
            (_, 0) => '│',
            (_, 1..) => '╲',
            _ => '╱',
        });
        for step in 1..down.max(across.unsigned_abs()) {
            let col = from.col().wrapping_add_signed(step as i32 * across.signum());
            let mark =
                marks.entry(Square::new(from.row() + step * down.min(1), col)).or_insert(line);
            if *mark != line && *mark != Mark::Fault {
                *mark = Mark::Line('╳');
            }
        }
        marks.extend([(from, Mark::Fault), (to, Mark::Fault)]);
    }
    marks
}

/// The board before and after, side by side where they fit, and then the moves.
pub(crate) fn plan(case: &Case, first: u32, screen: Terminal) -> String {
    let (side, names) = (case.before().side(), case.names(first));
    let headed = |heading: &str, shown: &Board, other: &Board, faults: &[Square]| {
        let mark = |at: Square| match other.has_queen(at) {
            _ if faults.contains(&at) => Mark::Fault,
            true => Mark::Plain,
            false => Mark::Changed,
        };
        panel(Some(heading), shown, &mark, names, screen)
    };
    let mut lines = vec![case.caption.clone()];
    if case.is_alone() {
        let marks = attacks(case);
        let mark = |at: Square| marks.get(&at).copied().unwrap_or(Mark::Plain);
        lines.extend(panel(None, case.before(), &mark, names, screen));
    } else {
        let before = headed("before", case.before(), case.after(), &[]);
        let after = headed("after", case.after(), case.before(), &case.faults());
        lines.extend(side_by_side(&[before, after], side, screen.width));
    }
    let refused =
        case.refused().map(|step| format!("{}. [{}]", case.plan.len() + 1, names.step(step)));
    let moves = (1..)
        .zip(&case.plan)
        .map(|(number, &step)| format!("{number}. {}", names.step(step)))
        .chain(refused)
        .collect_vec();
    let column = moves.iter().map(String::len).max().unwrap_or(0) + 2;
    let per_line = (screen.width.min(80).saturating_sub(MARGIN) / column).max(1);
    let line = |moves: &[String]| {
        format!("{:MARGIN$}{}", "", moves.iter().map(|m| format!("{m:column$}")).join(""))
    };
    lines.extend(moves.chunks(per_line).map(line));
    // Whoever reads an answer in a terminal has just chosen its rules.
    lines.extend(Some(case.note()).filter(|note| case.kind != Kind::Answer && !note.is_empty()));
    text(lines) + "\n"
}

pub(crate) fn solutions(placed: Placed<'_>, first: u32, screen: Terminal) -> String {
    /// A sheet that goes to a file or a printer should still be rows of a readable length.
    const WIDEST: usize = 120;
    let mark = |at: Square| match placed.puzzle.is_forbidden(at) {
        true => Mark::Forbidden,
        false if placed.is_added(at) => Mark::Changed,
        false => Mark::Plain,
    };
    let one = |(index, board): (usize, &Board)| {
        let names = Names::chess(board.side(), first);
        panel(placed.caption(index).as_deref(), board, &mark, names, screen)
    };
    let mut panels = placed.boards.iter().enumerate().map(one).collect_vec();
    if placed.is_sheet {
        panels.iter_mut().for_each(|panel| panel.push(String::new()));
    }
    text(side_by_side(&panels, placed.boards[0].side(), screen.width.min(WIDEST)))
}

/// As many panels to a row as fit in `width`.
fn side_by_side(panels: &[Vec<String>], side: u32, width: usize) -> Vec<String> {
    let each = 2 * MARGIN + square_width(side, Terminal::new().width(width)) * side as usize;
    let rows = panels.chunks((width.saturating_add(MARGIN) / each).max(1));
    let joined = |row: &[Vec<String>]| {
        let line =
            |index| row.iter().filter_map(|panel| panel.get(index)).join(&" ".repeat(MARGIN));
        (0..row[0].len()).map(line).collect_vec()
    };
    rows.flat_map(joined).collect()
}

fn square_width(side: u32, screen: Terminal) -> usize {
    (screen.width.saturating_sub(MARGIN) / side as usize).clamp(1, if side <= 16 { 3 } else { 2 })
}

/// Lines of equal width: any heading, the rows with their labels, and the labels of the columns.
fn panel(
    heading: Option<&str>,
    board: &Board,
    mark: &dyn Fn(Square) -> Mark,
    names: Names,
    screen: Terminal,
) -> Vec<String> {
    let (side, width) = (board.side(), square_width(board.side(), screen));
    let square = |at: Square| {
        let shade = ((at.row() + at.col()) % 2) as usize;
        let queen = if screen.colour { '♛' } else { 'Q' };
        let (glyph, ink) = match (board.has_queen(at), mark(at)) {
            (has_queen, Mark::Fault) => {
                let inside = if has_queen { queen } else { ' ' };
                let text =
                    if width == 3 { format!("[{inside}]") } else { format!("{:width$}", '!') };
                return screen.paint(&text, PAPER, MARK);
            }
            (true, Mark::Changed) => (queen, MOVED),
            (true, _) => (queen, INK),
            (false, Mark::Line('─')) => {
                return screen.paint(&"─".repeat(width), MARK, SQUARES[shade]);
            }
            (false, Mark::Line(line)) => (line, MARK),
            (false, Mark::Forbidden) => ('×', MARK),
            (false, _) => (if shade == 1 && !screen.colour { '░' } else { ' ' }, INK),
        };
        let text = if shade == 1 && !screen.colour {
            format!("{glyph:░^width$}")
        } else {
            format!("{glyph:^width$}")
        };
        screen.paint(&text, ink, SQUARES[shade])
    };
    let row = |row: u32| {
        format!(
            "{:>2} {}",
            names.row(row),
            (0..side).map(|col| square(Square::new(row, col))).join("")
        )
    };
    // Numbers are written downwards, a digit to a line.
    let height = names.column(side - 1).len();
    let digits = |line: usize| {
        let digit =
            |col| format!("{:^width$}", &format!("{:>height$}", names.column(col))[line..=line]);
        format!("{:MARGIN$}{}", "", (0..side).map(digit).join(""))
    };
    let heading = heading.map(|text| format!("{:MARGIN$}{text:1$}", "", width * side as usize));
    heading.into_iter().chain((0..side).map(row)).chain((0..height).map(digits)).collect()
}
