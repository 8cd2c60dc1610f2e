//! Lines that have words and data: a label with its board, and the text of a game in PGN.

use super::classify::Form;
use super::{guess, rows};
use crate::error::ErrorKind;
use crate::forms::{LEAST_SIDE, Setting, Sketch, entries, fen, figures_in, lists};
use crate::shape::{Line, statement};
use crate::text::{Cursor, Result, Spot, name, split_label, words};

/// The boards in `Solution: 1 3 0 2`. Only a whole board of side 4 or more can follow a label, so
/// that `Homework: 3` and `Hint: a1` stay titles.
pub(super) fn labelled<'a>(
    line: &'a str,
    cursor: &mut Cursor<'a>,
    setting: Setting<'a>,
) -> Result<Option<Vec<Sketch>>> {
    let Some((_, text)) = split_label(line, setting.alphabet).filter(|it| !it.1.is_empty()) else {
        return Ok(None);
    };
    // Above a grid, it is a title. It may list the same queens, or label the columns.
    if rows::width_below(*cursor, setting).is_some_and(|width| width >= LEAST_SIDE) {
        return Ok(None);
    }
    let (mut ahead, mut found) = (*cursor, Vec::new());
    let result = match Form::of(text, setting.alphabet.first_line(text).1, setting) {
        Ok(Form::Whole(_, sketch)) => {
            found.push(sketch);
            Ok(())
        }
        Ok(Form::Tree(list)) => {
            ahead.move_to(list);
            statement(&mut ahead)
                .and_then(|tree| figures_in(&tree, &mut ahead, setting, &mut found))
        }
        Ok(Form::Cells(text, _))
            if let Some(numbers) = entries(text).filter(|it| it.len() >= LEAST_SIDE)
                && guess::looks_listed(text, &numbers, setting) != Some(false) =>
        {
            lists::line(text, &numbers, setting).map(|sketch| found.push(sketch))
        }
        Err(fault) if setting.is_placement && has_one_name_off(text, setting) => return Err(fault),
        _ => Ok(()),
    };
    // A list of columns is whole even if some rows have no queen.
    let is_whole = |it: &Sketch| {
        it.rows as usize >= LEAST_SIDE && (it.is_plain_to_see() || text.contains("-1"))
    };
    match result {
        Ok(()) if !found.is_empty() && found.iter().all(is_whole) => {
            *cursor = ahead;
            Ok(Some(found))
        }
        // The numbers are a board from either origin, so the user must choose one.
        Err(fault) if fault.kind() == ErrorKind::Origin => Err(fault),
        // A checker must not pass over a drawing that is cut short, or a list that is too long.
        Err(fault)
            if setting.is_placement
                && matches!(fault.kind(), ErrorKind::Shape | ErrorKind::Limit) =>
        {
            Err(fault)
        }
        _ => Ok(None),
    }
}

/// Whether `text` names four squares or more, and just one of them is off the board.
fn has_one_name_off(text: &str, setting: Setting<'_>) -> bool {
    let names = || words(text).filter_map(name);
    let side = setting.side.unwrap_or(names().count() as u32);
    names().count() >= LEAST_SIDE
        && names().filter(|it| it.col >= side || it.rank > side).count() == 1
}

/// Passes the tags and comments that follow a FEN tag, up to the game's result. Moves are an error.
pub(super) fn rest_of_game(cursor: &mut Cursor<'_>) -> Result<()> {
    let mut ahead = *cursor;
    loop {
        let line = match Line::read(&mut ahead) {
            Ok(Line::Text(line, _)) if fen::is_tag(line) && fen::announced(line).is_none() => {
                continue;
            }
            Ok(Line::Text(line, _)) if fen::announced(line).is_none() => line,
            Ok(Line::Gap | Line::Aside(_)) => continue,
            _ => return Ok(()),
        };
        fen::check_has_no_moves(line)?;
        if cursor.alphabet().has_word(line) {
            ahead.skip(Spot::of(line));
        } else if words(line).count() > 1 || !fen::ends_a_game(line) {
            return Ok(());
        }
        if fen::ends_a_game(line) {
            *cursor = ahead;
            return Ok(());
        }
    }
}
