//! The parameter files of Essence, in which CSPLib publishes n-queens puzzles.
//!
//! ```text
//! file    = ("language" …)? letting+
//! letting = "letting" name ("=" | "be") value
//! ```
//!
//! `n` is the side, `init` lists the queens as pairs from 0, and `blocks` lists the forbidden
//! squares as pairs from 1. A `$` starts a comment.

use super::lists;
use super::lists::{Entry, entry};
use super::nested::pair_entries;
use super::sketch::{Setting, Sketch};
use crate::coordinates::Coordinates;
use crate::error::ErrorKind;
use crate::shape::{Kind, Line, Tree, item};
use crate::text::{Cursor, Origin, Result, Role, Spot, Topic, fault, words};
use crate::wording::quoted;

/// Whether `text` is a line that only such a file has.
pub(crate) fn starts(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('l') && (letting(text).is_some() || is_language(text))
}

fn is_language(text: &str) -> bool {
    let is_essence = |name: &str| name.eq_ignore_ascii_case("essence");
    text.strip_prefix("language ").is_some_and(|rest| words(rest).next().is_some_and(is_essence))
}

/// The name and the value of a `letting`.
fn letting(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("letting")?.strip_prefix(char::is_whitespace)?.trim_start();
    let (name, rest) = rest.split_at(rest.find(|c: char| c.is_whitespace() || c == '=')?);
    let rest = rest.trim_start();
    Some((name, rest.strip_prefix('=').or(rest.strip_prefix("be"))?.trim_start()))
}

/// Reads the rest of the input as one puzzle.
pub(crate) fn read(cursor: &mut Cursor<'_>, setting: Setting<'_>) -> Result<Sketch> {
    let start = Spot::of(cursor.rest);
    let (mut side, mut trees) = (None, Vec::<(Role, Tree<'_>)>::new());
    loop {
        let text = match Line::read(cursor)? {
            Line::End => break,
            Line::Text(text, _) => text.split('$').next().unwrap_or(text).trim(),
            _ => continue,
        };
        if text.is_empty() || is_language(text) {
            continue;
        }
        let fail = |at: &str, message: &str| Err(fault(at, ErrorKind::Syntax, message));
        let Some((name, value)) = letting(text) else {
            return fail(text, "expected `letting`, a name, `=` and a value");
        };
        let has = |role| trees.iter().any(|&(given, _)| given == role);
        let role = match name {
            "n" if side.is_none() && entry(value).is_some() => {
                side = entry(value).map(|side| (side.value, Spot::of(value)));
                continue;
            }
            "n" if side.is_none() => return fail(value, "the side must be a whole number"),
            "init" if !has(Role::Queen) => Role::Queen,
            "blocks" if setting.alphabet.topic == Topic::Board => {
                return fail(name, "only a puzzle has forbidden squares");
            }
            "blocks" if !has(Role::Barred) => Role::Barred,
            "n" | "init" | "blocks" => return fail(name, &format!("`{name}` is given twice")),
            _ => {
                return fail(
                    name,
                    &format!("expected `n`, `init` or `blocks`, but found {}", quoted(name)),
                );
            }
        };
        cursor.move_to(value);
        let tree = item(cursor)?;
        if tree.root().first().is_none_or(|list| list.kind() != Kind::List) {
            return fail(name, "a list of pairs, such as [[1, 4]], must follow this name");
        }
        trees.push((role, tree));
    }
    let Some((side, spot)) = side.or(setting.side.map(|side| (side.into(), start))) else {
        let message = "this file does not tell the side of its board";
        return Err(start.fault(ErrorKind::NoSide, message).help("add `letting n = 8`"));
    };
    let side = setting.check_side(side.try_into().unwrap_or(0), spot)?;
    let (mut marks, mut entries) = (Vec::new(), Vec::<Entry<'_>>::new());
    for (role, tree) in &trees {
        let pairs = pair_entries(tree.top())?;
        let origin = if *role == Role::Barred { Origin::One } else { Origin::Zero };
        // The format fixes the origin, so no other origin is a remedy.
        let listed = lists::marks(&pairs, *role, side, origin);
        marks.extend(listed.map_err(|fault| fault.with_kind(ErrorKind::Range))?);
        entries.extend(pairs);
    }
    let coordinates = Coordinates::numbers(Some(Origin::Zero));
    Sketch::listed(start, side, &marks, coordinates, |index| Spot::of(entries[2 * index].text))
}
