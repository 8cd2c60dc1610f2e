//! What nested lists mean.
//!
//! ```text
//! figures = figure | "[" figures* "]" | object
//! figure  = "[" row+ "]" | "[" pair+ "]" | "[" column+ "]" | "[" name+ "]" | a quoted figure
//! row     = "[" cell+ "]" | quoted cells
//! pair    = "[" row column "]" | "{" "row": row, "col": column "}"
//! ```

use itertools::Itertools;

use super::entries::{Entry, List, blank_entry, could_be_cells};
use super::grid::Grid;
use super::row::{Field, Gap, Row, Token, is_quoted_row, spelt_cell};
use super::tree::{Kind, Tree, Value};
use super::{Whole, columns, names, object, one_line, pairs};
use crate::chars::{quoted, trim, words};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Origin};

/// What the key above a list says about the numbers in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming<'a> {
    /// There is no key.
    Bare,
    /// The key is one such as `board`, which suits every form.
    Board,
    /// The key is one such as `columns`, so even zeros and ones are not cells.
    Queens,
    /// The key may name anything, so only a drawing can be trusted.
    Unknown(&'a str),
}

/// Reads the figures of a statement that has ended.
pub(crate) fn statement(tree: &Tree, context: &Context, found: &mut Vec<Whole>) -> Result<()> {
    let root = tree.root();
    match root.items().exactly_one() {
        Ok(value) => figures(value, Naming::Bare, context, found),
        Err(_) => figures(root, Naming::Bare, context, found),
    }
}

/// Reads and forgets the figures so far of a list that is still open, so that a long list of
/// boards takes constant memory.
pub(crate) fn drain(tree: &mut Tree, context: &Context, found: &mut Vec<Whole>) -> Result<()> {
    if let Some(list) = tree.outer_list()
        && list.items().next().is_some_and(|first| stands_alone(first, context))
    {
        figures(list, Naming::Bare, context, found)?;
        tree.empty_outer_list();
    }
    Ok(())
}

pub(crate) fn figures(
    value: Value<'_>,
    naming: Naming<'_>,
    context: &Context,
    found: &mut Vec<Whole>,
) -> Result<()> {
    if value.is_object() {
        return object::figures(value, context, found);
    }
    if value.kind() != Kind::List {
        let not_a_board = || {
            let message = format!("{} is not a {}", quoted(value.text()), context.noun());
            Err(value.place().error(ErrorKind::Syntax, message))
        };
        found.push(quoted_figure(value, context).unwrap_or_else(not_a_board)?);
        return Ok(());
    }
    match value.items().next() {
        None => {}
        Some(first) if stands_alone(first, context) => {
            value.items().try_for_each(|item| figures(item, naming, context, found))?;
        }
        Some(first) if first.kind() == Kind::List => matrix(value, naming, context, found)?,
        Some(_) => found.push(flat(value, naming, context)?),
    }
    Ok(())
}

/// Whether `item` is more than a row or a pair, so that the list around it holds several figures.
fn stands_alone(item: Value<'_>, context: &Context) -> bool {
    let is_number =
        |value: Value<'_>| value.entry().is_some() && !could_be_cells(value.text(), context);
    match (item.kind(), item.items().next()) {
        (Kind::List, _) if item.is_object() => object::pair(item).is_none(),
        (Kind::List, Some(first)) if first.kind() == Kind::Quoted => {
            is_quoted_row(first.text()) && item.items().nth(1).is_some() && !is_number(first)
                || stands_alone(first, context)
        }
        (Kind::List, Some(first)) => first.kind() == Kind::List || is_name(first, context),
        (Kind::Quoted | Kind::Word, _) => {
            let text = item.text();
            text.contains('/')
                || text.contains("\\n")
                || words(text).filter_map(names::parse).count() > 1
        }
        _ => false,
    }
}

fn is_name(value: Value<'_>, context: &Context) -> bool {
    context.subject != Subject::Region
        && names::parse(value.text()).is_some()
        && !value.text().chars().all(|c| context.is_cell(c))
}

/// A list of lists: rows, pairs, or a list of columns for each of several boards.
fn matrix(
    value: Value<'_>,
    naming: Naming<'_>,
    context: &Context,
    found: &mut Vec<Whole>,
) -> Result<()> {
    let is_cells = |list: Value<'_>| list.leaves().all(|leaf| could_be_cells(leaf.text(), context));
    let has_keys = value.items().any(Value::is_object);
    let are_numbers = context.subject != Subject::Region
        && (has_keys || value.leaves().all(|leaf| leaf.entry().is_some()));
    let are_pairs = has_keys || value.items().all(|item| item.items().count() == 2);
    let is_tiny_grid = || {
        !has_keys
            && is_cells(value)
            && value.items().count() == 2
            && context.side().is_none_or(|side| side == 2)
    };
    // A long list with one item of another length is pairs with a slip in it.
    let are_mostly_pairs = || {
        value.items().filter(|item| item.items().count() == 2).count() * 2 > value.items().count()
    };
    if are_numbers && (are_pairs && !is_tiny_grid() || !are_pairs && are_mostly_pairs()) {
        let entries = pair_entries(value)?;
        let list = List { lines: value.lines(), entries: &entries };
        let mut context = counting(list, naming, context)?;
        context.header.take_if(|_| has_keys);
        found.push(Whole::Listed(pairs::figure(list, &context)?));
    } else if are_numbers && !value.items().any(is_cells) {
        for item in value.items() {
            found.push(flat(item, naming, context)?);
        }
    } else {
        let rows: Vec<Row> = value.items().map(|item| row(item, context)).try_collect()?;
        found.push(Whole::Drawn(Grid::from_rows(rows, context)));
    }
    Ok(())
}

/// The row and the column of each item of `list`, in turn.
pub(crate) fn pair_entries(list: Value<'_>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for item in list.items() {
        let pair = match item.is_object() {
            true => object::pair(item).transpose()?,
            false => item.items().collect_array(),
        };
        let Some([Some(row), Some(col)]) = pair.map(|pair| pair.map(Value::entry)) else {
            let message = "expected a row and a column, such as [1, 4]";
            return Err(item.place().error(ErrorKind::Syntax, message));
        };
        entries.extend([row, col]);
    }
    Ok(entries)
}

/// A list of columns, of names, or of rows.
fn flat(value: Value<'_>, naming: Naming<'_>, context: &Context) -> Result<Whole> {
    let is_entry = |item: Value<'_>| item.entry().is_some() || item.kind() == Kind::Blank;
    // In a list too short to be columns, `-1` is a row of two squares.
    let is_long = naming != Naming::Bare || value.items().count() >= columns::FEWEST;
    let is_free_row = |item: Value<'_>| is_long && item.kind() == Kind::Word && item.text() == "-1";
    let is_cells = |item: Value<'_>| !is_free_row(item) && could_be_cells(item.text(), context);
    let is_packed = |item: Value<'_>| item.kind() == Kind::Quoted && item.text().len() > 1;
    let are_columns = context.subject != Subject::Region
        && value.items().all(is_entry)
        && value.items().next().is_some()
        && (!value.items().all(is_cells)
            || naming == Naming::Queens && !value.items().any(is_packed));
    if are_columns {
        let entry = |item: Value<'_>| item.entry().ok_or_else(|| blank_entry(&item.place()));
        let entries: Vec<Entry> = value.items().map(entry).try_collect()?;
        let list = List { lines: value.lines(), entries: &entries };
        let context = &counting(list, naming, context)?;
        let read = if naming == Naming::Bare { columns::unnamed } else { columns::figure };
        return read(list, context).map(Whole::Listed);
    }
    if value.items().any(|item| is_name(item, context)) {
        let names = value.items().map(|item| (item.line(), item.text())).collect_vec();
        return names::figure(&names, context).map(Whole::Listed);
    }
    // No board is one square wide, so a word that has a line to itself is a whole row.
    let has_a_row_a_line = context.subject != Subject::Region
        && value.items().tuple_windows().all(|(a, b)| a.line().number != b.line().number);
    let are_rows =
        has_a_row_a_line || value.items().any(is_packed) || value.items().nth(1).is_none();
    let rows: Vec<Row> = if are_rows {
        value.items().map(|item| row(item, context)).try_collect()?
    } else {
        let by_line = value.items().chunk_by(|item| item.line().number);
        by_line
            .into_iter()
            .map(|(_, cells)| row_of_cells(&cells.collect_vec(), context))
            .try_collect()?
    };
    if rows.is_empty() {
        return Err(value.place().error(ErrorKind::Missing, "this list is empty"));
    }
    Ok(Whole::Drawn(Grid::from_rows(rows, context)))
}

/// The context in which the numbers of `list` are read.
fn counting(list: List<'_>, naming: Naming<'_>, context: &Context) -> Result<Context> {
    let mut context = context.clone();
    match naming {
        Naming::Unknown(key) => {
            let message =
                format!("the numbers under {} could be queens, or anything else", quoted(key));
            return Err(list
                .start()
                .error(ErrorKind::Ambiguous, message)
                .with_help("name them `columns` or `queens`, or remove them"));
        }
        // JSON output counts from 0 whatever the text does, and must read back.
        Naming::Queens if list.entries.iter().any(|entry| entry.value == 0) => {
            context.conventions.origin = Some(Origin::Zero);
        }
        _ => {}
    }
    Ok(context)
}

fn row(item: Value<'_>, context: &Context) -> Result<Row> {
    let cells = item.items().collect_vec();
    if let Some(inner) = cells.iter().find(|cell| matches!(cell.kind(), Kind::List | Kind::Key)) {
        return Err(inner.place().error(ErrorKind::Syntax, "expected a square of a row here"));
    }
    let is_plain = !item.text().is_empty() && !item.text().contains('\\');
    match item.kind() {
        Kind::List if !is_plain && !cells.is_empty() => row_of_cells(&cells, context),
        _ if item.text().contains('\\') => unescaped_row(item, &unescape(item.text()), context),
        _ => Row::parse(item.line(), item.text(), context),
    }
}

/// One row from `cells`, of which there is at least one, and which may be on several lines.
fn row_of_cells(cells: &[Value<'_>], context: &Context) -> Result<Row> {
    let line = cells[0].line();
    let start = line.offset(cells[0].text());
    let mut fields = Vec::new();
    for &cell in cells {
        let at = if cell.line().number == line.number { line.offset(cell.text()) } else { start };
        let field = |token: Token| Field { token, at, gap: Gap::SEPARATOR };
        match spelt_cell(cell.text()) {
            Some(digit) => fields.push(field(Token::Digits(digit.into()))),
            None if cell.kind() == Kind::List => {
                return Err(cell.place().error(ErrorKind::Syntax, "expected a square, not a list"));
            }
            None if trim(cell.text()).is_empty() => fields.push(field(Token::Blank)),
            None => fields
                .extend(row(cell, context)?.fields.into_iter().map(|inner| field(inner.token))),
        }
    }
    Ok(Row { line: line.clone(), start, fields })
}

/// The row that `text` spells, which is part of `value` with its escapes undone.
fn unescaped_row(value: Value<'_>, text: &str, context: &Context) -> Result<Row> {
    let copy = Line { number: value.line().number, text: text.into() };
    let row =
        Row::parse(&copy, &copy.text, context).map_err(|error| error.moved_to(value.place()))?;
    let start = value.line().offset(value.text());
    let fields = row.fields.into_iter().map(|field| Field { at: start, ..field }).collect();
    Ok(Row { line: value.line().clone(), start, fields })
}

/// The figure that a string holds, if it holds one.
pub(crate) fn quoted_figure(value: Value<'_>, context: &Context) -> Option<Result<Whole>> {
    if !value.text().contains('\\') {
        return one_line::read(value.line(), value.text(), context);
    }
    let text = unescape(value.text());
    let rows = text.split(['\n', '/']).filter(|row| !trim(row).is_empty());
    if text.contains('\n') {
        let rows: Result<Vec<Row>> = rows.map(|row| unescaped_row(value, row, context)).collect();
        let has_rows = !rows.as_ref().is_ok_and(Vec::is_empty);
        return has_rows.then(|| Ok(Whole::Drawn(Grid::from_rows(rows?, context))));
    }
    let copy = Line { number: value.line().number, text: text.into() };
    let figure = one_line::read(&copy, &copy.text, context)?;
    Some(figure.map_err(|error| error.moved_to(value.place())))
}

/// `text` with the escapes of JSON undone, as in `\n`, `\/` and `\u265b`.
fn unescape(text: &str) -> String {
    let (mut result, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        result.push(match (c == '\\').then(|| chars.next()).flatten() {
            None => c,
            Some('n') => '\n',
            Some('r') => ' ',
            Some('t') => '\t',
            Some('u') => {
                let digits: String = chars.by_ref().take(4).collect();
                let code = u32::from_str_radix(&digits, 16).ok();
                code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Some(escaped) => escaped,
        });
    }
    result
}
