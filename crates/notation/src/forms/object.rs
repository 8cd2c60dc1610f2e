//! The figures in a tree: in lists of lists, in JSON objects and in Python's dictionaries.
//!
//! ```text
//! figures = figure | "[" figures* "]" | "{" (key ":" value)* "}"
//! ```
//!
//! In an object, `size`, `side` or `n` gives the side. A drawing is read under any key, but numbers
//! need a key that says that they are queens. Another list or object is skipped and reported.
//! Another string or number, such as a name or an id, is passed over.

use itertools::Itertools;

use super::header::{Heading, heading};
use super::nested;
use super::nested::{Naming, stands_alone};
use super::sketch::{Setting, Sketch};
use crate::error::ErrorKind;
use crate::shape::{Kind, Tree, Value};
use crate::text::{
    Alphabet, Cursor, Result, Spot, Topic, fault, is_title, names_forbidden_squares,
};
use crate::wording::quoted;

/// Adds the figures of `tree` to `found`, up to its first fault, and reports what it skips.
pub(crate) fn figures_in(
    tree: &Tree<'_>,
    cursor: &mut Cursor<'_>,
    setting: Setting<'_>,
    found: &mut Vec<Sketch>,
) -> Result<()> {
    let mut contents = Contents { figures: std::mem::take(found), skipped: Vec::new() };
    let result = contents.add(tree.top(), Naming::Bare, setting);
    contents.skipped.into_iter().for_each(|spot| cursor.skip(spot));
    *found = contents.figures;
    result.map_err(|fault| tree.located(fault))
}

#[derive(Default)]
struct Contents {
    figures: Vec<Sketch>,
    skipped: Vec<Spot>,
}

/// What a key says about its value. `None` if it is known to name something other than a board.
fn naming(key: &str) -> Option<Naming> {
    Some(match key {
        _ if key.contains(|c: char| c.is_ascii_uppercase()) => {
            return naming(&key.to_ascii_lowercase());
        }
        "plan" | "targets" | "hole" | "window" | "size" | "id" => return None,
        "columns" | "cols" | "target" => Naming::Columns,
        "board" | "boards" | "grid" | "region" | "fen" | "queens" | "solution" | "solutions"
        | "position" | "positions" | "placement" | "init" | "given" => Naming::Board,
        _ => Naming::Unknown,
    })
}

/// Whether a string that no form reads may be a board with a mistake in it. A date is too short.
fn is_nearly_a_figure(string: Value<'_>, alphabet: &Alphabet) -> bool {
    string.text().len() > 10 && stands_alone(string, alphabet) && !is_title(string.text(), alphabet)
}

impl Contents {
    fn add(&mut self, value: Value<'_>, naming: Naming, setting: Setting<'_>) -> Result<()> {
        if value.is_object() {
            return self.add_object(value, setting);
        }
        if value.first().is_some_and(|first| stands_alone(first, setting.alphabet)) {
            return value.items().try_for_each(|item| self.add(item, naming, setting));
        }
        let number = setting.number + self.figures.len() as u64;
        nested::read(value, naming, Setting { number, ..setting }, &mut self.figures)
    }

    fn add_object(&mut self, object: Value<'_>, mut setting: Setting<'_>) -> Result<()> {
        if nested::square(object).is_some() {
            let message = "this square stands outside a list of the board's queens";
            return Err(fault(object.raw(), ErrorKind::Syntax, message));
        }
        let items = object.items().filter(|item| item.kind() != Kind::Blank);
        let mut places = items.clone().zip([true, false].into_iter().cycle());
        let odd = places.find(|&(item, is_key)| is_key != (item.kind() == Kind::Key));
        let last = items.clone().last().filter(|last| last.kind() == Kind::Key);
        if let Some(item) = odd.map(|(item, _)| item).or(last) {
            return Err(fault(item.raw(), ErrorKind::Syntax, "expected a key, `:` and a value"));
        }
        let mut fields = items.clone().tuples();
        let side = fields.find(|(key, _)| heading(key.text()) == Some(Heading::Side));
        if let Some(side) = side.and_then(|(_, value)| nested::entry(value)) {
            setting.side = Some(side.value.clamp(0, u32::MAX.into()) as u32);
        }
        let before = (self.figures.len(), self.skipped.len());
        items.tuples().try_for_each(|(key, value)| self.add_field(key, value, setting))?;
        if before == (self.figures.len(), self.skipped.len()) {
            self.skipped.push(Spot::of(object.raw()));
        }
        let declared = setting.side.filter(|_| setting.is_placement && side.is_some());
        self.figures[before.0..].iter().try_for_each(|sketch| sketch.check_has_side(declared))
    }

    fn add_field(&mut self, key: Value<'_>, value: Value<'_>, setting: Setting<'_>) -> Result<()> {
        let (spot, is_empty) = (Spot::of(value.raw()), value.first().is_none());
        let holds_objects = || {
            let object = value.first().filter(|first| first.is_object()).unwrap_or(value);
            object.is_object() && nested::square(object).is_none()
        };
        match (naming(key.text()), value.kind()) {
            (None, _) | (_, Kind::Word) => {}
            (_, Kind::List) if !is_empty && names_forbidden_squares(key.text()) => {
                let message =
                    format!("forbidden squares cannot be listed under {}", quoted(key.text()));
                return Err(
                    fault(key.raw(), ErrorKind::Syntax, message).help("draw them in a grid")
                );
            }
            (Some(Naming::Unknown), _) if !holds_objects() => {
                let mut inside = Self::default();
                let is_read = inside.add(value, Naming::Unknown, setting).is_ok();
                // A drawing is sure at any size, unless it could be numbers: `[0, 1]`, `"10/01"`.
                let has_rows = value.first().is_some_and(|first| first.kind() != Kind::Word);
                let is_no_number = has_rows || value.text().contains(char::is_alphabetic);
                let is_sure = |it: &Sketch| it.is_plain_to_see() || it.is_drawn && is_no_number;
                if is_read && inside.figures.iter().all(is_sure) {
                    self.figures.append(&mut inside.figures);
                } else if !is_empty || is_nearly_a_figure(value, setting.alphabet) {
                    self.skipped.push(spot);
                }
            }
            // An empty list of queens is an empty board, if its side is known.
            (_, Kind::List) if is_empty && setting.alphabet.topic == Topic::Puzzle => {
                if let Some(side) = setting.side {
                    let side = setting.check_side(side as usize, spot)?;
                    let coordinates = setting.coordinates_of_a_grid();
                    self.figures.push(Sketch::sorted(spot, side, Vec::new(), coordinates));
                }
            }
            (Some(naming), _) => self.add(value, naming, setting)?,
        }
        Ok(())
    }
}
