//! The readers of a file of answers. It is cut at its headings first, so that a fault in one answer
//! spoils no other.

use std::io::Read;

use super::answer::{Answer, Reader};
use super::parts::{Kind, Part, parts};
use super::plan::{check_order, has_a_square};
use crate::error::{ErrorKind, ReadError};
use crate::text::{Conventions, Cursor, Source, Spot, Topic, fault};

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
        .read_whole(|cursor| Ok(reader.read(&parts(*cursor, 1)?, cursor)?.moves))
}

/// Reads an answer for each of the boards that have these `sides`, or `only` for the one at that
/// index. It is `None` if the input has none for that board. If one board is asked for and there is
/// one answer, it is returned whatever its heading says.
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
    Source::new(input, Topic::Plan, conventions).read_whole(|cursor| {
        let parts = parts(*cursor, sides.len())?;
        let (above, sections) = sections(&parts);
        if sides.len() == 1 || only.is_some() && sections.len() <= 1 {
            // Moves above the only heading can be for no other board.
            let has_moves =
                above.iter().any(|it| it.kind != Kind::Comment && has_a_square(it.text));
            let titles = if sections.is_empty() || has_moves { &[] } else { above };
            titles.iter().try_for_each(|title| check_order(title.text))?;
            skip(titles, cursor);
            let answer = reader(only.unwrap_or(0)).read(&parts[titles.len()..], cursor)?;
            return Ok(vec![Some(Ok(answer))]);
        }
        if let Some(first) = above.iter().find(|it| sections.is_empty() && it.kind != Kind::Comment)
        {
            let message = "there are several boards, but no answer has a heading";
            return Err(fault(first.text, ErrorKind::Syntax, message)
                .help("write each answer as `Case 1: 3`, or choose a board with `--case N`"));
        }
        skip(above, cursor);
        let mut answers: Vec<Found> = sides.iter().map(|_| None).collect();
        for (case, parts) in sections {
            match case.filter(|case| (1..=sides.len()).contains(case)).map(|case| case - 1) {
                None => cursor.skip(Spot::of(parts[0].text)),
                Some(index) if only.is_some_and(|only| only != index) => {}
                Some(index) => add(&mut answers[index], reader(index), parts, cursor),
            }
        }
        Ok(only.map(|index| vec![answers.swap_remove(index)]).unwrap_or(answers))
    })
}

/// Reports the `titles` above the first heading.
fn skip(titles: &[Part<'_>], cursor: &mut Cursor<'_>) {
    for title in titles.iter().filter(|part| part.kind != Kind::Comment) {
        cursor.skip(Spot::of(title.text));
    }
}

fn add(found: &mut Found, reader: Reader, parts: &[Part<'_>], cursor: &mut Cursor<'_>) {
    let answer = match found {
        Some(_) => Err(fault(parts[0].text, ErrorKind::Extra, "this case has two answers")),
        None => reader.read(parts, cursor),
    };
    *found = Some(answer.map_err(|fault| {
        let place = cursor.place(fault.spot);
        fault.into_error(place)
    }));
}

/// The case that an answer names, and its parts.
type Section<'p, 'a> = (Option<usize>, &'p [Part<'a>]);

/// The parts above the first answer, and each answer. A JSON object needs no heading.
fn sections<'p, 'a>(parts: &'p [Part<'a>]) -> (&'p [Part<'a>], Vec<Section<'p, 'a>>) {
    let has_headings = parts.iter().any(|part| matches!(part.kind, Kind::Heading(_)));
    let start = |(at, part): (usize, &Part<'_>)| match part.kind {
        Kind::Heading(case) => Some((case, at)),
        Kind::Json(case) | Kind::Item(case) if !has_headings => Some((case, at)),
        _ => None,
    };
    let mut starts: Vec<_> = parts.iter().enumerate().filter_map(start).collect();
    starts.dedup_by_key(|&mut (case, _)| case);
    let mut ends = starts.iter().map(|&(_, at)| at).chain([parts.len()]);
    let above = &parts[..ends.next().unwrap_or(0)];
    (above, starts.iter().zip(ends).map(|(&(case, at), end)| (case, &parts[at..end])).collect())
}
