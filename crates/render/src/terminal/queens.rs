use itertools::Itertools;
use queentile_board::{Board, Puzzle, Square};

use super::{Terminal, text};
use crate::Case;
use crate::palette::{INK, MARK, MOVED, SQUARES};
use crate::scene::{file_label, rank_label};

const MARGIN: usize = 3;

/// The board before and after, side by side where they fit, and then the moves.
pub(crate) fn plan(case: &Case, screen: Terminal) -> String {
    let side = case.before().side();
    let width = MARGIN + square_width(side, screen) * side as usize;
    let panel = |heading: &str, shown: &Board, other: &Board| {
        let heading = format!("{:width$}", format!("{:MARGIN$}{heading}", ""));
        [heading]
            .into_iter()
            .chain(board(shown, |at| !other.has_queen(at), |_| false, screen))
            .collect_vec()
    };
    let (before, after) =
        (panel("before", case.before(), case.after()), panel("after", case.after(), case.before()));
    let mut lines = vec![case.caption.clone()];
    if 2 * width + MARGIN <= screen.width {
        lines.extend(
            before
                .iter()
                .zip(after)
                .map(|(before, after)| format!("{before}{:MARGIN$}{after}", "")),
        );
    } else {
        lines.extend(before.into_iter().chain(after));
    }
    let moves = (1..)
        .zip(&case.plan)
        .map(|(number, step)| format!("{number}. {}", step.name(side)))
        .collect_vec();
    let column = moves.iter().map(String::len).max().unwrap_or(0) + 2;
    let per_line = (screen.width.min(80).saturating_sub(MARGIN) / column).max(1);
    let line = |moves: &[String]| {
        format!("{:MARGIN$}{}", "", moves.iter().map(|m| format!("{m:column$}")).join(""))
    };
    lines.extend(moves.chunks(per_line).map(line));
    text(lines) + "\n"
}

pub(crate) fn solution(puzzle: &Puzzle, solved: &Board, screen: Terminal) -> String {
    let is_new = |at| puzzle.given().queen_count() > 0 && !puzzle.given().has_queen(at);
    text(board(solved, is_new, |at| puzzle.is_forbidden(at), screen))
}

fn square_width(side: u32, screen: Terminal) -> usize {
    (screen.width.saturating_sub(MARGIN) / side as usize).clamp(1, if side <= 16 { 3 } else { 2 })
}

/// Lines of equal width: the rows with their labels, and then the labels of the columns.
fn board(
    board: &Board,
    is_marked: impl Fn(Square) -> bool,
    is_forbidden: impl Fn(Square) -> bool,
    screen: Terminal,
) -> Vec<String> {
    let (side, width) = (board.side(), square_width(board.side(), screen));
    let square = |at: Square| {
        let shade = ((at.row() + at.col()) % 2) as usize;
        let (glyph, ink) = match board.has_queen(at) {
            true => {
                (if screen.colour { '♛' } else { 'Q' }, if is_marked(at) { MOVED } else { INK })
            }
            false if is_forbidden(at) => ('×', MARK),
            false => (if shade == 1 && !screen.colour { '░' } else { ' ' }, INK),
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
            rank_label(row, side),
            (0..side).map(|col| square(Square::new(row, col))).join("")
        )
    };
    // Numbers are written downwards, a digit to a line.
    let height = file_label(side - 1, side).len();
    let labels = |line: usize| {
        let digit = |col| {
            format!("{:^width$}", &format!("{:>height$}", file_label(col, side))[line..=line])
        };
        format!("{:MARGIN$}{}", "", (0..side).map(digit).join(""))
    };
    (0..side).map(row).chain((0..height).map(labels)).collect()
}
