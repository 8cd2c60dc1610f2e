//! The picture in a stress test's report.

use std::time::Duration;

use queentile_board::Rules;
use queentile_judge::{Failure, Subject, Symptom};
use queentile_rearrange::Solver;
use queentile_render::{Attempt, Case, Picture, Terminal};
use queentile_tromino::Cover;

/// The most rows and columns of a cover that are drawn.
const SIDE: u32 = 16;

/// The program's own cover if it wrote one, or else the case. `None` if there is nothing that fits.
pub fn draw(found: &Failure, rules: Rules, screen: Terminal) -> Option<String> {
    let text = |picture: Picture<'_>| {
        let mut text = Vec::new();
        picture.cropped(SIDE).write_terminal(screen, &mut text).ok()?;
        Some(String::from_utf8_lossy(&text).trim_end().to_owned())
    };
    if let Some(own) = found.attempt() {
        let attempt =
            Attempt::on_rectangle(own.board(), own.rows().to_vec()).fault(own.fault().clone());
        let picture = text(Picture::attempt(&attempt).count_from_one(own.counts_from_one()))?;
        return Some(format!("The program's cover:\n{picture}"));
    }
    let cover = match found.subject()? {
        Subject::Board(board) => {
            let solve = |rules: Rules| Solver::new().rules(rules).solve(board).ok();
            let mut cases = vec![Case::new(found.case_count(), board, &solve(rules)?)];
            if found.symptom() == Symptom::Jumps {
                cases.insert(0, Case::jumping(found.case_count(), board, &solve(Rules::Jump)?));
            }
            return text(Picture::plans(&cases));
        }
        Subject::Puzzle(puzzle) => return text(Picture::solution(puzzle, puzzle.given())),
        Subject::Rectangle(board) => Cover::of_rectangle(*board).ok()?,
        Subject::Region(floor) => Cover::of_region(floor, Duration::from_secs(1)).ok()?,
        _ => return None,
    };
    text(Picture::cover(cover.whole()))
}
