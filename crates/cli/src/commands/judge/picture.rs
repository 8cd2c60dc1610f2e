//! The picture in a stress test's report.

use std::ops::Range;
use std::time::Duration;

use queentile_board::{Region, Rules, Square};
use queentile_judge::{Attempt, Failure, Subject};
use queentile_rearrange::Solver;
use queentile_render::{Case, Picture, Terminal};
use queentile_tromino::{Cover, Fault};

/// The most rows and columns of a right cover that are drawn.
const COVER_SIDE: u32 = 32;
/// The same for a program's cover, which has a number on every square.
const ATTEMPT_SIDE: u32 = 16;

/// The program's own cover if it wrote one, or else the case, provided that it fits.
pub fn draw(found: &Failure, rules: Rules, screen: Terminal) -> Option<String> {
    let own = found.attempt().and_then(|attempt| draw_attempt(attempt, screen));
    own.or_else(|| draw_subject(found.subject()?, rules, screen))
}

fn text_of(picture: Picture<'_>, screen: Terminal) -> Option<String> {
    let mut text = Vec::new();
    picture.write_terminal(screen, &mut text).ok()?;
    Some(String::from_utf8_lossy(&text).trim_end().into())
}

fn draw_subject(subject: &Subject, rules: Rules, screen: Terminal) -> Option<String> {
    let cover = match subject {
        Subject::Board(board) => {
            let answer = Solver::new().rules(rules).solve(board).ok()?;
            return text_of(Picture::plans(&[Case::new(1, board, &answer)]), screen);
        }
        Subject::Puzzle(puzzle) => {
            return text_of(Picture::solution(puzzle, puzzle.given()), screen);
        }
        Subject::Rectangle(board) => Cover::of_rectangle(*board).ok()?,
        Subject::Region(floor) => Cover::of_region(floor, Duration::from_secs(1)).ok()?,
        _ => return None,
    };
    let (rows, cols) = (cover.rows().min(COVER_SIDE), cover.cols().min(COVER_SIDE));
    text_of(Picture::cover(cover.window((0, 0).into(), rows, cols).ok()?), screen)
}

/// Of a large board, only the part around the fault is drawn.
fn draw_attempt(attempt: &Attempt, screen: Terminal) -> Option<String> {
    let (board, centre) = (attempt.board(), last_square(attempt.fault()));
    let (rows, cols) = (around(centre.row(), board.rows()), around(centre.col(), board.cols()));
    let is_whole = board.rows().max(board.cols()) <= ATTEMPT_SIDE;

    let on_board = |at: Square| Square::new(at.row() + rows.start, at.col() + cols.start);
    let is_floor = |at: Square| Some(on_board(at)) != board.hole();
    let floor = Region::from_fn(rows.len() as u32, cols.len() as u32, is_floor).ok()?;
    let labels = attempt.rows().iter().skip(rows.start as usize).take(ATTEMPT_SIDE as usize);
    let labels =
        labels.map(|row| row.iter().skip(cols.start as usize).take(ATTEMPT_SIDE as usize).cloned());
    let fault = attempt.fault().clone().map_squares(|at| {
        let at = if rows.contains(&at.row()) && cols.contains(&at.col()) { at } else { centre };
        Square::new(at.row() - rows.start, at.col() - cols.start)
    });
    let drawing = queentile_render::Attempt::new(&floor, labels).fault(fault);
    let text =
        text_of(Picture::attempt(&drawing).count_from_one(attempt.counts_from_one()), screen)?;

    // The caption would repeat the reason, and in a part's own coordinates.
    let (_caption, picture) = text.split_once('\n')?;
    let (down, right) = (rows.start, cols.start);
    let heading = match (is_whole, down + right) {
        (true, _) => String::new(),
        (false, 0) => ", at the top left".into(),
        (false, _) => format!(", in part; add {down} to these rows and {right} to these columns"),
    };
    Some(format!("The program's cover{heading}:\n{picture}"))
}

/// Where the checker was when it found the fault.
fn last_square(fault: &Fault) -> Square {
    match *fault {
        Fault::Split { other: at, .. }
        | Fault::Reused { other: at, .. }
        | Fault::Uncovered(at)
        | Fault::Covered { at, .. }
        | Fault::Overlap { at, .. }
        | Fault::Straight { at, .. }
        | Fault::Area { at, .. } => at,
        _ => Square::new(0, 0),
    }
}

/// The rows or columns to draw, out of `length`, so as to show `centre`.
fn around(centre: u32, length: u32) -> Range<u32> {
    let shown = length.min(ATTEMPT_SIDE);
    let start = centre.saturating_sub(shown / 2).min(length - shown);
    start..start + shown
}
