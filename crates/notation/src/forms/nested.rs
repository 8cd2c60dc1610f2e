//! What nested lists mean.
//!
//! ```text
//! figure = "[" row+ "]" | "[" pair+ "]" | "[" column+ "]" | "[" name+ "]" | a quoted figure
//! row    = "[" square+ "]" | quoted squares
//! pair   = "[" row column "]" | "{" "row": row, "col": column "}"
//! ```

use itertools::Itertools;

use super::grid::Grid;
use super::header::{Heading, Order, heading, unclear};
use super::lists::{Entry, USUAL_LENGTH, blank_entry};
use super::sketch::{LEAST_SIDE, Setting, Sketch};
use super::spacing::finish;
use super::{lists, names, one_line};
use crate::error::ErrorKind;
use crate::shape::{Kind, Value, is_quoted_row};
use crate::text::{Alphabet, Origin, Result, Spot, fault, name, words};
use crate::wording::quoted;

/// What the key above a list says about the numbers in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    /// There is no key.
    Bare,
    /// A key such as `board`, which suits every form.
    Board,
    /// A key such as `columns`, so even zeros and ones are not squares.
    Columns,
    /// The key could name anything, so numbers under it are not queens.
    Unknown,
}

/// The number that `value` is. A null is a row without a queen.
pub(super) fn entry(value: Value<'_>) -> Option<Entry<'_>> {
    match value.kind() {
        Kind::Word => lists::entry_or_null(value.raw()),
        Kind::Quoted => lists::entry(value.raw()),
        _ => None,
    }
}

/// Whether `item` is more than a row or a pair, so that the list around it holds several figures.
pub(crate) fn stands_alone(item: Value<'_>, alphabet: &Alphabet) -> bool {
    let is_number = |it: Value<'_>| entry(it).is_some() && !alphabet.could_be_squares(it.text());
    let is_name = |it: Value<'_>| alphabet.has_queens() && names::is_name(it.text(), alphabet);
    // The labels of a row are equal, so two different numbers are columns. One look at the digits
    // rules out a row of zeros and ones.
    let is_columns = || {
        let mut numbers = item.items().filter(|&it| is_number(it)).map(Value::text).dedup();
        alphabet.has_queens()
            && item.raw().bytes().any(|byte| matches!(byte, b'2'..=b'9'))
            && item.items().count() >= LEAST_SIDE
            && numbers.nth(1).is_some()
    };
    match (item.kind(), item.first()) {
        (Kind::List, _) if item.is_object() => square(item).is_none(),
        (Kind::List, Some(first)) if first.kind() == Kind::Quoted && !is_name(first) => {
            is_quoted_row(first.text()) && item.items().nth(1).is_some() && !is_number(first)
                || stands_alone(first, alphabet)
        }
        (Kind::List, Some(first)) => first.kind() == Kind::List || is_name(first) || is_columns(),
        (Kind::Quoted | Kind::Word, _) => {
            item.text().contains(['/', '\n']) || words(item.text()).filter_map(name).count() > 1
        }
        _ => false,
    }
}

/// Adds the figures of `value` to `found`. It is neither an object nor a list of whole figures.
pub(super) fn read(
    value: Value<'_>,
    naming: Naming,
    setting: Setting<'_>,
    found: &mut Vec<Sketch>,
) -> Result<()> {
    match value.first() {
        None if value.kind() == Kind::List => {}
        None => {
            let Some(sketch) = one_line::read(value.text(), setting) else {
                let message =
                    format!("{} is not a {}", quoted(value.text()), setting.alphabet.noun());
                return Err(fault(value.raw(), ErrorKind::Syntax, message));
            };
            found.push(Sketch { start: Spot::of(value.raw()), ..sketch? });
        }
        Some(first) if first.kind() == Kind::List => matrix(value, naming, setting, found)?,
        Some(_) => found.push(flat(value, naming, setting)?),
    }
    Ok(())
}

/// A list of lists: rows, pairs, or a list of columns for each of several boards.
fn matrix(
    value: Value<'_>,
    naming: Naming,
    setting: Setting<'_>,
    found: &mut Vec<Sketch>,
) -> Result<()> {
    let is_squares =
        |list: Value<'_>| list.leaves().all(|leaf| setting.alphabet.could_be_squares(leaf.text()));
    let has_keys = value.items().any(Value::is_object);
    let are_numbers = || value.leaves().all(|leaf| entry(leaf).is_some());
    // One item of another length among pairs is a mistake in a pair.
    let (count, pairs) = (value.items().count(), value.items().filter(|&it| has_two(it)).count());
    let is_tiny_grid = || count == 2 && is_squares(value) && setting.side.is_none_or(|it| it == 2);
    if !setting.alphabet.has_queens() {
        found.push(grid(value, setting)?);
    } else if has_keys || pairs * 2 > count && are_numbers() && !is_tiny_grid() {
        let entries = pair_entries(value)?;
        let order = if has_keys { Order::RowFirst } else { setting.order };
        found.push(lists::pairs(
            &entries,
            Setting { order, ..counting(&entries, naming, setting)? },
        )?);
    } else if !value.items().any(is_squares) && are_numbers() {
        value.items().try_for_each(|item| flat(item, naming, setting).map(|it| found.push(it)))?;
    } else {
        found.push(grid(value, setting)?);
    }
    Ok(())
}

fn has_two(list: Value<'_>) -> bool {
    list.items().take(3).count() == 2
}

/// The row and the column, if `object` is one square, as `{"row": 1, "col": 4}` is.
pub(super) fn square(object: Value<'_>) -> Option<Result<[Value<'_>; 2]>> {
    let [first_key, first, second_key, second] = object.items().collect_array()?;
    match (heading(first_key.text())?, heading(second_key.text())?) {
        (Heading::Row, Heading::Column) => Some(Ok([first, second])),
        (Heading::Column, Heading::Row) => Some(Ok([second, first])),
        (Heading::Axis, Heading::Axis) => Some(Err(unclear(first_key.raw()))),
        _ => None,
    }
}

/// The row and the column of each item of `list`, in turn.
pub(super) fn pair_entries(list: Value<'_>) -> Result<Vec<Entry<'_>>> {
    let mut entries = Vec::with_capacity(USUAL_LENGTH);
    for item in list.items() {
        let pair = match item.is_object() {
            true => square(item).transpose()?,
            false => item.items().collect_array(),
        };
        let Some([Some(row), Some(col)]) = pair.map(|pair| pair.map(entry)) else {
            let message = "expected a row and a column, such as [1, 4]";
            return Err(fault(item.raw(), ErrorKind::Syntax, message));
        };
        entries.extend([row, col]);
    }
    Ok(entries)
}

/// A list of columns, of names, or of rows.
fn flat(value: Value<'_>, naming: Naming, setting: Setting<'_>) -> Result<Sketch> {
    let (alphabet, items) = (setting.alphabet, value.items());
    let is_entry = |item: Value<'_>| entry(item).is_some() || item.kind() == Kind::Blank;
    // In a list too short to be columns, `-1` is a row of two squares.
    let is_long = || naming != Naming::Bare || items.clone().count() >= LEAST_SIDE;
    let is_squares = |item: Value<'_>| {
        alphabet.could_be_squares(item.text())
            && !(item.kind() == Kind::Word && item.text() == "-1" && is_long())
    };
    let is_packed = |item: Value<'_>| item.kind() == Kind::Quoted && item.text().len() > 1;
    let are_columns = alphabet.has_queens()
        && value.first().is_some()
        && items.clone().all(is_entry)
        && (!items.clone().all(is_squares)
            || naming == Naming::Columns && !items.clone().any(is_packed));
    if are_columns {
        let entry = |item| entry(item).ok_or_else(|| blank_entry(item.raw()));
        let entries: Vec<Entry<'_>> = items.map(entry).try_collect()?;
        let read = if naming == Naming::Bare { lists::unnamed_columns } else { lists::columns };
        read(&entries, counting(&entries, naming, setting)?)
    } else if alphabet.has_queens()
        && items.clone().take(2).any(|it| names::is_name(it.text(), alphabet))
    {
        names::figure(&items.map(Value::text).collect_vec(), setting)
    } else {
        grid(value, setting)
    }
}

fn grid(list: Value<'_>, setting: Setting<'_>) -> Result<Sketch> {
    let grid = Grid::of_table(list.table()?, setting.alphabet);
    match grid.height() {
        0 => Err(fault(list.raw(), ErrorKind::Missing, "this list is empty")),
        _ => Ok(Sketch { start: Spot::of(list.raw()), ..finish(&grid, setting)? }),
    }
}

/// The setting in which `entries` are read.
fn counting<'a>(
    entries: &[Entry<'_>],
    naming: Naming,
    setting: Setting<'a>,
) -> Result<Setting<'a>> {
    match naming {
        Naming::Unknown => {
            Err(fault(entries[0].text, ErrorKind::Ambiguous, "these numbers could be anything"))
        }
        // Our JSON counts from 0 whatever the text does, and must read back.
        Naming::Columns if entries.iter().any(|entry| entry.value == 0) => {
            Ok(Setting { origin: Some(Origin::Zero), ..setting })
        }
        _ => Ok(setting),
    }
}
