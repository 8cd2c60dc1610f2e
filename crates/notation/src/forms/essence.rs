//! The parameter files of Essence, in which CSPLib publishes n-queens puzzles.
//!
//! ```text
//! file    = ("language" …)? letting+
//! letting = "letting" name ("=" | "be") value
//! ```
//!
//! `n` is the side, `init` lists the queens as pairs from 0, and `blocks` lists the forbidden
//! squares as pairs from 1. A `$` starts a comment.

use super::entries::{self, Entry, List, check_side, whole};
use super::tree::{Kind, Tree};
use super::{nested, pairs};
use crate::chars::{is_opening, is_space, quoted, trim, words};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::place::Line;
use crate::remark::is_fence;
use crate::{ErrorKind, Figure, Origin, Place, Role};

/// Whether `text` is a line that only such a file has.
pub(crate) fn starts(text: &str) -> bool {
    letting(text).is_some() || is_language(text)
}

fn is_language(text: &str) -> bool {
    let is_essence = |name: &str| name.eq_ignore_ascii_case("essence");
    text.strip_prefix("language ").is_some_and(|rest| words(rest).next().is_some_and(is_essence))
}

/// The name and the value of a `letting`.
fn letting(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("letting")?.strip_prefix(is_space)?.trim_start_matches(is_space);
    let (name, rest) = rest.split_at(rest.find(|c| is_space(c) || c == '=')?);
    let rest = rest.trim_start_matches(is_space);
    Some((name, trim(rest.strip_prefix('=').or(rest.strip_prefix("be"))?)))
}

/// A list of squares that has been named.
struct Squares {
    role: Role,
    name: Place,
    tree: Tree,
}

pub(crate) struct Essence {
    start: Place,
    side: Option<(i64, Place)>,
    lists: Vec<Squares>,
    /// The list whose brackets are not yet closed.
    open: Option<Squares>,
}

impl Essence {
    pub fn new(start: Place) -> Self {
        Self { start, side: None, lists: Vec::new(), open: None }
    }

    pub fn push(&mut self, line: &Line, context: &Context) -> Result<()> {
        let text = trim(line.text.split('$').next().unwrap_or(&line.text));
        if let Some(list) = self.open.take() {
            return self.extend(list, line, text, context);
        }
        let is_comment = text.starts_with('#') || text.starts_with("//");
        if text.is_empty() || is_comment || is_language(text) || is_fence(text) {
            return Ok(());
        }
        let fail = |part: &str, message: String| Err(line.error(part, ErrorKind::Syntax, message));
        let Some((name, value)) = letting(text) else {
            return fail(text, "expected `letting`, a name, `=` and a value".into());
        };
        let has = |role| self.lists.iter().any(|list| list.role == role);
        let role = match name {
            "n" if self.side.is_none() => {
                let Some(side) = whole(value) else {
                    return fail(value, "the side must be a whole number".into());
                };
                self.side = Some((side, line.place(value)));
                return Ok(());
            }
            "init" if !has(Role::Queen) => Role::Queen,
            "blocks" if context.subject == Subject::Board => {
                return fail(name, "only a puzzle has forbidden squares".into());
            }
            "blocks" if !has(Role::Barred) => Role::Barred,
            "n" | "init" | "blocks" => return fail(name, format!("`{name}` is given twice")),
            _ => {
                return fail(
                    name,
                    format!("expected `n`, `init` or `blocks`, but found {}", quoted(name)),
                );
            }
        };
        self.extend(
            Squares { role, name: line.place(name), tree: Tree::new() },
            line,
            value,
            context,
        )
    }

    fn extend(
        &mut self,
        mut list: Squares,
        line: &Line,
        text: &str,
        context: &Context,
    ) -> Result<()> {
        let is_unstarted = list.tree.root().items().next().is_none();
        if is_unstarted && !text.is_empty() && !text.starts_with(is_opening) {
            return Err(line.error(
                text,
                ErrorKind::Syntax,
                "expected a list of pairs, such as [[1, 4]]",
            ));
        }
        match list.tree.push(line, text, context)? {
            true => self.lists.push(list),
            false => self.open = Some(list),
        }
        Ok(())
    }

    /// The puzzle, once the input has ended.
    pub fn finish(self, context: &Context) -> Result<Figure> {
        if let Some(Squares { name, tree, .. }) = &self.open {
            let no_list = || name.error(ErrorKind::Missing, "no list follows this name");
            return Err(tree.unclosed().unwrap_or_else(no_list));
        }
        let given = context.side().map(|side| (side.into(), self.start.clone()));
        let Some((side, place)) = self.side.or(given) else {
            let message = "this file does not tell the side of its board";
            return Err(self
                .start
                .error(ErrorKind::NoSide, message)
                .with_help("add `letting n = 8`"));
        };
        let side = check_side(side.try_into().unwrap_or(0), &|| place.clone(), context)?;
        let (mut marks, mut sources) = (Vec::new(), Vec::new());
        for Squares { role, tree, .. } in &self.lists {
            let entries = pair_entries(tree)?;
            let lines = tree.root().lines();
            let origin = if *role == Role::Barred { Origin::One } else { Origin::Zero };
            let listed = pairs::marks(List { lines, entries: &entries }, *role, side, origin, "");
            // The format fixes the origin, so no other is a remedy.
            marks.extend(listed.map_err(|error| error.with_kind(ErrorKind::Range))?);
            sources.push((lines, entries));
        }
        let place_of = |index: usize| {
            let firsts = sources.iter().flat_map(|(lines, entries)| {
                entries.iter().step_by(2).map(|entry| (List { lines, entries }, entry))
            });
            firsts.into_iter().nth(index).map_or(place.clone(), |(list, entry)| list.place(entry))
        };
        entries::figure(side, marks, self.start, &place_of)
    }
}

fn pair_entries(tree: &Tree) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for list in tree.root().items().filter(|list| list.kind() == Kind::List) {
        entries.extend(nested::pair_entries(list)?);
    }
    Ok(entries)
}
