//! The readers of a file of answers. It is cut at its headings first, so that a fault in one answer
//! spoils no other.

use std::io::Read;

use super::answer::{Answer, Claim, Reader, heading, is_json};
use crate::error::{ErrorKind, ReadError};
use crate::shape::{Line, statement};
use crate::text::{Conventions, Cursor, Result, Source, Spot, Topic, fault};

type Found = Option<Result<Answer, ReadError>>;

/// Reads moves for one board of this `side`, each as the square left and the square reached.
/// They need not be legal, and there may be none.
///
/// ```
/// use queentile_notation::{Conventions, read_moves};
///
/// let moves = read_moves("1. Qe7-d8 2. d8d1".as_bytes(), 8, &Conventions::new())?;
/// assert_eq!(moves, [[(1, 4), (0, 3)], [(0, 3), (7, 3)]]);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
///
/// # Errors
/// If a line has both a square and words that are not a remark, or a square is off the board.
pub fn read_moves(
    mut input: impl Read,
    side: u32,
    conventions: &Conventions,
) -> Result<Vec<[(u32, u32); 2]>, ReadError> {
    let first = conventions.origin.unwrap_or_default().first();
    let reader = Reader { side, first, takes_numbers: false };
    Source::new(&mut input as &mut dyn Read, Topic::Plan, conventions)
        .read(|cursor| Ok(only_answer(cursor, reader)?.moves))
}

/// Reads an answer for each of the boards that have these `sides`, or `only` for the one at that
/// index. It is `None` if the input has answers only for other boards.
///
/// # Errors
/// If the input cannot be cut into answers, or holds just one answer and that cannot be read.
///
/// # Panics
/// If `only` is no index of `sides`.
pub fn read_answers(
    input: &mut dyn Read,
    sides: &[u32],
    only: Option<usize>,
    conventions: &Conventions,
) -> Result<Vec<Found>, ReadError> {
    let first = conventions.origin.unwrap_or_default().first();
    let reader = |index: usize| Reader { side: sides[index], first, takes_numbers: true };
    Source::new(input, Topic::Plan, conventions).read(|cursor| {
        let (above, sections) = sections(*cursor)?;
        let answer = match (only, &sections[..]) {
            _ if sides.len() == 1 => Some(only_answer(cursor, reader(0))?),
            // A plan that was made from one board alone has the heading `Case 1`.
            (Some(index), [section]) if section.case.is_some_and(|case| case != index + 1) => {
                cursor.skip(Spot::of(section.text));
                let is_plan =
                    |it: &Answer| !it.moves.is_empty() || it.claim == Some(Claim::Moves(0));
                Some(only_answer(cursor, reader(index))?).filter(is_plan)
            }
            (Some(index), [] | [_]) => Some(only_answer(cursor, reader(index))?),
            (None, []) if !above.is_empty() => {
                let message = "there are several boards, but no answer has a heading";
                return Err(fault(above[0], ErrorKind::Syntax, message)
                    .help("put `Case N:` before each answer, or choose a board with `--case N`"));
            }
            _ => {
                above.into_iter().for_each(|line| cursor.skip(Spot::of(line)));
                let mut answers = each_answer(cursor, &sections, sides.len(), only, &reader);
                return Ok(only.map(|index| vec![answers.swap_remove(index)]).unwrap_or(answers));
            }
        };
        Ok(vec![answer.map(Ok)])
    })
}

fn only_answer(cursor: &mut Cursor<'_>, reader: Reader) -> Result<Answer> {
    let start = *cursor;
    match reader.read(cursor, 0)? {
        // Words alone, such as `no idea`, are not a plan of no moves.
        (_, Some(words)) if sections(start)?.1.is_empty() => Err(words),
        (answer, _) => Ok(answer),
    }
}

/// The start of one answer.
struct Section<'a> {
    /// The number in its heading, from 1.
    case: Option<usize>,
    /// The input from the heading on.
    text: &'a str,
}

/// The lines above the first answer, and where each answer starts. A JSON object needs no heading.
fn sections(mut cursor: Cursor<'_>) -> Result<(Vec<&str>, Vec<Section<'_>>)> {
    let (mut above, mut sections, mut has_headings) =
        (Vec::new(), Vec::<Section<'_>>::new(), false);
    loop {
        let text = cursor.rest;
        let line = match Line::read(&mut cursor)? {
            Line::End => return Ok((above, sections)),
            Line::Text(line, _) => line.trim(),
            _ => continue,
        };
        if let Some((case, _)) = heading(line) {
            has_headings = true;
            if sections.last().is_none_or(|last| last.case != case) {
                sections.push(Section { case, text });
            }
        } else if is_json(line) && !has_headings {
            cursor.move_to(line);
            let tree = statement(&mut cursor)?;
            let case = tree.root().under("case").next().and_then(|case| case.raw().parse().ok());
            sections.push(Section { case, text });
        } else if sections.is_empty() {
            above.push(line);
        }
    }
}

/// The answer for each of `count` boards.
fn each_answer(
    cursor: &mut Cursor<'_>,
    sections: &[Section<'_>],
    count: usize,
    only: Option<usize>,
    reader: &dyn Fn(usize) -> Reader,
) -> Vec<Found> {
    let mut answers: Vec<Found> = (0..count).map(|_| None).collect();
    let ends = sections.iter().skip(1).map(|next| next.text.len()).chain([0]);
    for (&Section { case, text }, end) in sections.iter().zip(ends) {
        let Some(index) = case.filter(|case| (1..=count).contains(case)).map(|case| case - 1)
        else {
            cursor.skip(Spot::of(text));
            continue;
        };
        let answer = if only.is_some_and(|only| only != index) {
            continue;
        } else if answers[index].is_some() {
            Err(fault(text, ErrorKind::Extra, "this case has two answers"))
        } else {
            cursor.move_to(text);
            let read = reader(index).read(cursor, end);
            read.and_then(|(answer, words)| words.map_or(Ok(answer), Err))
        };
        answers[index] = Some(answer.map_err(|fault| {
            let place = cursor.place(fault.spot);
            fault.into_error(place)
        }));
    }
    answers
}
