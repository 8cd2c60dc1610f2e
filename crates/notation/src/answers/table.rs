//! The rows and cells of a cover, before it is known what each cell means.

use super::margins::remove_margins;
use super::{Piece, cut_short, list_under};
use crate::chars::{
    is_bar, is_closing, is_opening, is_punctuation, is_quote, is_separator, quoted, trim, words,
};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::forms::entries::whole;
use crate::forms::{ruling, tree};
use crate::place::Line;
use crate::size::dimensions;
use crate::{Conventions, ErrorKind, Place};

/// A line, and the cells of the row that starts on it.
pub(super) type Row<'a> = (&'a Line, Vec<&'a str>);

/// The rows, of which there is at least one. Our own JSON has them under `"grid"`.
pub(super) fn rows(lines: &[Line]) -> Result<Vec<Row<'_>>> {
    let context = Context::new(Subject::Region, Conventions::new());
    let mut rows = match list_under("\"grid\"", lines)? {
        Some(list) => listed_rows(&list)?,
        None => rows_among_words(lines, &context)?,
    };
    remove_margins(&mut rows)?;
    remove_padding(&mut rows)?;
    if rows.is_empty() {
        return Err(Place::new(1, 1, "").error(ErrorKind::Missing, "the input holds no cover"));
    }
    if is_packed(&rows) {
        rows.iter_mut().for_each(|(_, cells)| *cells = characters(cells[0]));
    }
    Ok(rows)
}

/// Whether each row is one word, with a character for each square.
pub(super) fn is_packed(rows: &[Row<'_>]) -> bool {
    rows.iter().all(|(_, cells)| cells.len() == 1)
}

/// Whether `cell` says that its square has no tile.
pub(super) fn is_bare(cell: &str) -> bool {
    matches!(cell, "" | "*" | "#" | "." | "_" | "-") || matches!(number(cell), Some(0 | -1))
}

/// The whole number in `cell`, with any number of zeros after its point.
pub(super) fn number(cell: &str) -> Option<i64> {
    whole(cell.trim_end_matches('0').strip_suffix('.').unwrap_or(cell))
}

/// The rows, without titles, remarks, borders or the code around a list.
fn rows_among_words<'a>(lines: &'a [Line], context: &Context) -> Result<Vec<Row<'a>>> {
    let mut pieces: Vec<Piece<'_>> = lines
        .iter()
        .map(|line| (line, without_remark(ruling::without_row_label(&line.text))))
        .filter(|(_, text)| !ruling::is_matrix_header(text))
        .filter(|(_, text)| !is_aside(text) && !ruling::is_border(text, context))
        .collect();
    let is_numbered = pieces.last().is_some_and(|(_, text)| {
        text.contains(|c| matches!(c, '1'..='9')) && !words(text).any(is_word)
    });
    let titles = pieces.iter().position(|(_, text)| !is_title(text, is_numbered));
    pieces.drain(..titles.unwrap_or(0));
    // A bracket around each square opens no list.
    let opens_a_list = |text: &str| text.contains(['[', '{']) && !is_boxed(text);
    let first_list = pieces.iter().position(|(_, text)| opens_a_list(text));
    // Only a size may stand between the titles and a list.
    let is_size = |&(line, text): &Piece<'_>| dimensions(line, text).is_some();
    let plain =
        first_list.map_or(pieces.len(), |first| usize::from(first > 0 && is_size(&pieces[0])));
    let mut rows: Vec<Row<'_>> =
        pieces.drain(..plain).map(|(line, text)| (line, cells(text))).collect();
    for (_, text) in &mut pieces {
        *text = tree::without_options(tree::without_name(text, context).unwrap_or(text));
    }
    rows.extend(listed_rows(&pieces)?);
    Ok(rows)
}

fn is_boxed(text: &str) -> bool {
    words(text).count() > 1
        && text.matches('[').count() == words(text).count()
        && !text.contains("[[")
        && !text.contains('=')
}

/// Whether `word` is prose, or else a packed row of letters.
fn is_word(word: &str) -> bool {
    word.chars().filter(|c| c.is_alphabetic()).count() > 2
}

/// `text` up to `//`, or up to a `#` that words follow. Without them, a `#` is a square.
fn without_remark(text: &str) -> &str {
    let text = text.split_once("//").map_or(text, |(data, _)| data);
    match text.rsplit_once("# ") {
        Some((data, remark)) if words(remark).any(is_word) => data.trim_end_matches('#'),
        _ => text,
    }
}

/// What is left of a comment, a heading that ends in a colon, or the `YES` that a judge asks for.
fn is_aside(text: &str) -> bool {
    let is_heading = trim(text).ends_with(':') && text.contains(char::is_alphabetic);
    is_heading || trim(text) == "YES" || trim(text).is_empty() && !text.contains('\t')
}

/// Whether `text`, above the rows, is words with at most one number. Above letters, one word could
/// be a row.
fn is_title(text: &str, is_numbered: bool) -> bool {
    !text.contains(['[', '{', '"'])
        && words(text).any(is_word)
        && words(text).filter_map(whole).count() <= 1
        && words(text).filter(|word| word.chars().count() == 1).count() <= 1
        && (is_numbered || words(text).count() > 1)
}

/// Removes the empty rows and columns that a spreadsheet leaves around a cover.
fn remove_padding(rows: &mut Vec<Row<'_>>) -> Result<()> {
    let is_filled = |cell: &&str| !cell.is_empty();
    let has_a_cell = |row: &Row<'_>| row.1.iter().any(is_filled);
    let (Some(top), Some(bottom)) =
        (rows.iter().position(has_a_cell), rows.iter().rposition(has_a_cell))
    else {
        return Ok(());
    };
    let cells = || rows.iter().map(|(_, cells)| cells);
    let left = cells().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let right = cells().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let is_padded = |(index, (_, cells)): &(usize, &Row<'_>)| {
        !(top..=bottom).contains(index) || left > 0 || cells.len() > right + 1
    };
    let Some((_, (line, _))) = rows.iter().enumerate().find(is_padded) else { return Ok(()) };
    // A cover that writes out its bare squares has no other use for empty cells.
    if !cells().flatten().any(|cell| !cell.is_empty() && is_bare(cell)) {
        let message = "a row or column of empty cells could be padding, or squares with no tile";
        return Err(line
            .start()
            .error(ErrorKind::Ambiguous, message)
            .with_help("remove it, or write `0` where there is no tile"));
    }
    rows.truncate(bottom + 1);
    rows.drain(..top);
    for (_, cells) in rows {
        cells.truncate(right + 1);
        cells.drain(..left.min(cells.len()));
    }
    Ok(())
}

/// A row's cells: between separators if it has any, so that one may be empty, or else between spaces.
fn cells(text: &str) -> Vec<&str> {
    if text.contains(is_separator) {
        let inside = trim(text).trim_matches(is_bar);
        inside.split(is_separator).map(|cell| cell.trim_matches(is_punctuation)).collect()
    } else if text.contains('\t') && !trim(text).contains(' ') {
        text.split('\t').map(trim).collect()
    } else {
        words(text).collect()
    }
}

fn characters(word: &str) -> Vec<&str> {
    word.char_indices().map(|(at, c)| &word[at..at + c.len_utf8()]).collect()
}

/// The innermost lists. Nothing may stand outside them.
fn listed_rows<'a>(pieces: &[Piece<'a>]) -> Result<Vec<Row<'a>>> {
    let (mut rows, mut open, mut depth) = (Vec::new(), None::<Row<'_>>, 0usize);
    let outside = |line: &Line, word: &str| {
        let message = format!("{} stands outside the brackets of a row", quoted(word));
        Err(line.error(word, ErrorKind::Syntax, message))
    };
    for &(line, text) in pieces {
        for part in text.split_inclusive(|c| is_opening(c) || is_closing(c)) {
            match (&mut open, words(part).next()) {
                (Some((_, cells)), _) if !part.ends_with(is_opening) => cells.extend(words(part)),
                (_, Some(word)) => return outside(line, word),
                (_, None) => {}
            }
            if part.ends_with(is_opening) {
                if let Some((start, cells)) = open.replace((line, Vec::new()))
                    && !cells.is_empty()
                {
                    let message = "the row that starts on this line has no closing bracket";
                    return Err(start.start().error(ErrorKind::Syntax, message));
                }
                depth += 1;
            } else if part.ends_with(is_closing) {
                rows.extend(open.take());
                depth = depth.saturating_sub(1);
            }
        }
    }
    if let Some((last, _)) = pieces.last().filter(|_| depth > 0) {
        return Err(cut_short(last));
    }
    let brackets = pieces.iter().flat_map(|(_, text)| text.matches(is_opening)).count();
    Ok(match &rows[..] {
        // A list of strings has one for each row.
        [(line, strings)] if pieces.iter().any(|(_, text)| text.contains(is_quote)) => {
            strings.iter().map(|row| (*line, vec![*row])).collect()
        }
        // As in MATLAB, a semicolon or the end of a line ends a row of a flat list.
        [_] if brackets == 1 => pieces
            .iter()
            .flat_map(|&(line, text)| text.split(';').map(move |row| (line, words(row).collect())))
            .filter(|(_, cells): &Row<'_>| !cells.is_empty())
            .collect(),
        _ => rows,
    })
}
