//! JSON objects, and Python's dictionaries.
//!
//! ```text
//! object = "{" (key ":" value)* "}"
//! ```
//!
//! `size`, `side` or `n` gives the side. Every value that draws a figure is read, under any key.
//! A list of numbers needs a key that says that they are queens. Names and notes are passed over.

use itertools::Itertools;

use super::entries::{check_side, whole};
use super::header::{Heading, axes, heading};
use super::nested::{self, Naming};
use super::row::spelt_cell;
use super::tree::{Kind, Value};
use super::{Whole, columns, names};
use crate::chars::{quoted, visible};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::spelling::is_packed_list;
use crate::title::holds_data;
use crate::{ErrorKind, Figure};

pub(crate) fn names_barred_squares(key: &str) -> bool {
    ["blocks", "blocked", "barred", "forbidden"].contains(&key.to_lowercase().as_str())
}

/// What a key says about its value; `None` for the parts of an answer that are not its board.
fn naming(key: &str) -> Option<Naming<'_>> {
    Some(match key.to_lowercase().as_str() {
        "plan" | "targets" | "hole" | "window" => return None,
        "columns" | "cols" | "target" => Naming::Queens,
        "board" | "boards" | "grid" | "region" | "fen" | "queens" | "solution" | "solutions"
        | "position" | "positions" | "placement" | "init" | "given" => Naming::Board,
        _ => Naming::Unknown(key),
    })
}

fn fields<'a>(object: Value<'a>) -> Result<Vec<(Value<'a>, Value<'a>)>> {
    let mut items = object.items().filter(|item| item.kind() != Kind::Blank);
    let mut fields = Vec::new();
    while let Some(key) = items.next() {
        match items.next() {
            Some(value) if key.kind() == Kind::Key && value.kind() != Kind::Key => {
                fields.push((key, value))
            }
            _ => {
                return Err(key
                    .place()
                    .error(ErrorKind::Syntax, "expected a key, `:` and a value"));
            }
        }
    }
    Ok(fields)
}

/// The row and the column, if `object` is one square, as `{"row": 1, "col": 4}` is.
pub(crate) fn pair(object: Value<'_>) -> Option<Result<[Value<'_>; 2]>> {
    let [first_key, first, second_key, second] = object.items().collect_array()?;
    match (heading(first_key.text())?, heading(second_key.text())?) {
        (Heading::Row, Heading::Column) => Some(Ok([first, second])),
        (Heading::Column, Heading::Row) => Some(Ok([second, first])),
        (Heading::Axis, Heading::Axis) => Some(Err(axes(&first_key.place()))),
        _ => None,
    }
}

pub(crate) fn figures(object: Value<'_>, context: &Context, found: &mut Vec<Whole>) -> Result<()> {
    if pair(object).is_some() {
        let message = "this square stands outside a list of the board's queens";
        return Err(object.place().error(ErrorKind::Syntax, message));
    }
    let fields = fields(object)?;
    let is_square = |(key, value): &&(Value<'_>, Value<'_>)| {
        whole(key.text()).is_some() && value.entry().is_some()
    };
    if fields.iter().filter(is_square).count() >= columns::FEWEST {
        let message = "these keys could be the rows of queens, or their columns";
        return Err(object
            .place()
            .error(ErrorKind::Ambiguous, message)
            .with_help("list the column of each row's queen"));
    }
    let mut context = context.clone();
    let side = fields.iter().find(|(key, _)| heading(key.text()) == Some(Heading::Side));
    if let Some(side) = side.and_then(|(_, value)| value.entry()) {
        context.declared_side = Some(side.value.clamp(0, u32::MAX.into()) as u32);
    }
    for (key, value) in fields {
        let is_empty = value.kind() == Kind::List && value.items().next().is_none();
        match naming(key.text()) {
            _ if names_barred_squares(key.text()) && value.kind() == Kind::List && !is_empty => {
                let message =
                    format!("forbidden squares cannot be listed under {}", quoted(key.text()));
                return Err(key
                    .place()
                    .error(ErrorKind::Syntax, message)
                    .with_help("draw them in a grid"));
            }
            None => {}
            Some(Naming::Unknown(_)) if value.kind() == Kind::Word => {}
            Some(_) if value.kind() == Kind::Word && !is_packed_list(value.text()) => {}
            Some(Naming::Unknown(_)) if !holds_a_figure(value, &context) => {}
            Some(Naming::Board | Naming::Queens)
                if is_empty && context.subject == Subject::Puzzle =>
            {
                found.extend(empty_board(value, &context)?);
            }
            Some(naming) => nested::figures(value, naming, &context, found)?,
        }
    }
    Ok(())
}

/// The board that an empty list of queens stands for, if its side is known.
fn empty_board(list: Value<'_>, context: &Context) -> Result<Option<Whole>> {
    let Some(side) = context.side() else { return Ok(None) };
    let side = check_side(side as usize, &|| list.place(), context)?;
    let figure = Figure { place: list.place(), rows: side, cols: side, marks: Vec::new() };
    Ok(Some(Whole::Listed(figure)))
}

/// Whether a value under a key that means nothing to us is more than a note, tags or a few numbers.
fn holds_a_figure(value: Value<'_>, context: &Context) -> bool {
    if value.kind() == Kind::Quoted {
        return holds_data(value.text(), context);
    }
    let is_datum = |leaf: &Value<'_>| {
        let text = leaf.text();
        leaf.entry().is_some()
            || names::parse(text).is_some()
            || spelt_cell(text).is_some()
            || visible(text).all(|c| context.is_cell(c))
    };
    let is_drawing = |leaf: Value<'_>| holds_data(leaf.text(), context);
    value.leaves().any(|leaf| leaf.kind() == Kind::Key || is_drawing(leaf))
        || value.leaves().filter(is_datum).count() >= columns::FEWEST
}
