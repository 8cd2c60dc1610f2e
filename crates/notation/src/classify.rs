//! Which form a line has. Each grammar is asked in turn, and a line that has none is a title or an
//! error.

use crate::chars::trim;
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::forms::entries::NumberLine;
use crate::forms::header::{Header, declared_side};
use crate::forms::row::Row;
use crate::forms::{Whole, essence, fen, one_line, ruling, tree};
use crate::lines::too_long;
use crate::place::Line;
use crate::remark::{has_word, is_comment, is_fence, without_remark};
use crate::title::{self, Title};
use crate::{ErrorKind, MAX_LINE, ReadError};

pub(crate) enum Form<'a> {
    /// Ends a run of rows: an empty line, a fence or the labels of columns.
    Gap,
    /// May stand among rows.
    Comment,
    /// May stand among rows.
    Border,
    /// Words, and the error to give if they stand among rows.
    Title(Title, ReadError),
    Row(Row),
    /// A row of free squares, or a ruled line.
    Dashes(Row),
    /// Only numbers: a count, a row, labels, columns or pairs.
    Numbers(NumberLine),
    Whole(Whole),
    /// The start of nested lists, from their first bracket.
    Nested(&'a str),
    /// The start of an Essence file.
    Essence,
}

/// The part of `line` that is data: without its remark, and without the code around a list.
pub(crate) fn data_of<'a>(line: &'a Line, context: &Context) -> &'a str {
    let text = without_remark(ruling::without_row_label(&line.text), context);
    tree::without_name(text, context).map_or(text, tree::without_options)
}

pub(crate) fn classify<'a>(line: &'a Line, context: &Context) -> Result<Form<'a>> {
    let trimmed = trim(&line.text);
    if is_fence(trimmed) || trimmed.is_empty() && !line.text.contains('\t') {
        return Ok(Form::Gap);
    }
    if is_comment(line, trimmed, context)? {
        return Ok(Form::Comment);
    }
    if context.after_fen && fen::is_result(trimmed) {
        return Ok(Form::Gap);
    }
    if context.after_fen && fen::is_moves(trimmed) {
        let message = "moves follow the FEN, so the board could be the one before or after them";
        return Err(line
            .error(trimmed, ErrorKind::Ambiguous, message)
            .with_help("remove the moves, or give the FEN of the position that they reach"));
    }
    // The commonest row has no character that another grammar asks for.
    if context.conventions.symbols.is_usual()
        && line.text.bytes().all(|byte| matches!(byte, b'.' | b'q' | b'Q'))
        && let Ok(row) = Row::parse(line, &line.text, context)
    {
        return Ok(Form::Row(row));
    }
    let has_queens = context.subject != Subject::Region;
    if has_queens && essence::starts(trimmed) {
        return Ok(Form::Essence);
    }
    if ruling::is_matrix_header(trimmed) {
        return Ok(Form::Gap);
    }
    if let Some(value) = tree::without_name(ruling::without_row_label(&line.text), context)
        && fen::announced(value).is_none()
        && tree::is_nested(value, context)
    {
        return Ok(Form::Nested(value));
    }
    let text = data_of(line, context);
    if ruling::is_labels(text, context) || !has_queens && ruling::counts_up(text) {
        return Ok(Form::Gap);
    }
    if has_queens && let Some(numbers) = NumberLine::parse(line, text) {
        return Ok(Form::Numbers(numbers));
    }
    if line.text.len() > MAX_LINE {
        return Err(too_long(line, MAX_LINE));
    }
    if ruling::is_border(text, context) {
        return Ok(Form::Border);
    }
    drawing(line, text, context).or_else(|error| words(line, text, error, context))
}

/// `text` as a row or a whole figure, or else the error of the form that got furthest.
fn drawing<'a>(line: &Line, text: &str, context: &Context) -> Result<Form<'a>> {
    let whole_error = match one_line::read(line, text, context) {
        Some(Ok(whole)) => return Ok(Form::Whole(whole)),
        Some(Err(error)) => Some(error),
        None => None,
    };
    match (Row::parse(line, text, context), whole_error) {
        (Ok(row), None) if row.fields.is_empty() => Ok(Form::Gap),
        (Ok(row), None) if ruling::is_dashes(text) => Ok(Form::Dashes(row)),
        (Ok(row), None) => Ok(Form::Row(row)),
        (Err(error), Some(other)) if column(&error) > column(&other) => Err(error),
        (_, Some(error)) | (Err(error), None) => Err(error),
    }
}

fn column(error: &ReadError) -> usize {
    error.place().map_or(0, |place| place.column())
}

/// A line that is not data, for the reason in `error`.
fn words<'a>(line: &Line, text: &str, error: ReadError, context: &Context) -> Result<Form<'a>> {
    if fen::is_meant(text) {
        return Err(error);
    }
    if title::holds_data(&line.text, context) {
        // A slip within data is better told by the form that it spoils.
        let is_word = |word: &str| has_word(word, context) && title::is_prose(word, context);
        let is_mixed = line.text.split_whitespace().any(is_word) && trim(text).contains(' ');
        return Err(if is_mixed { title::mixed(line, &line.text, context) } else { error });
    }
    let is_header = || Header::parse(line).is_some_and(|header| header.is_pure);
    let is_side = || context.subject != Subject::Region && declared_side(line, text).is_some();
    match title::is_prose(&line.text, context) || is_header() || is_side() {
        true => Ok(Form::Title(Title::new(line, context), error)),
        false => Err(error),
    }
}
