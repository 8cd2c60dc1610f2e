//! Brackets within brackets, over one line or many: the syntax that JSON, Python, numpy, C and
//! Essence share. What the values mean is in [`nested`](super::nested).
//!
//! ```text
//! statement = (name "=")? call* value+ (name "=" word)* remark?
//! value     = opening (key? value ","?)* closing | quoted text | word
//! key       = (quoted text | word) (":" | "=")
//! call      = name "("
//! ```
//!
//! A JSON library would refuse most of these dialects, and could not name the place of a square.

use crate::chars::{
    is_closing, is_opening, is_punctuation, is_quote, is_space, trim, visible, words,
};
use crate::context::Context;
use crate::error::Result;
use crate::forms::entries::{Entry, NO_QUEEN, whole};
use crate::forms::row::{is_quoted_row, spelt_cell};
use crate::place::Line;
use crate::remark::{has_word, without_remark};
use crate::title::{holds_data, mixed};
use crate::{ErrorKind, Place, ReadError};

const MAX_DEPTH: usize = 32;
/// Room for a pair in brackets for each of a million queens.
const MAX_VALUES: usize = 1 << 22;
const MAX_BYTES: usize = 1 << 27;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    List,
    Word,
    Quoted,
    Key,
    /// Nothing between two commas.
    Blank,
}

/// A value. Those inside a list follow it directly.
#[derive(Clone, Copy)]
struct Node {
    kind: Kind,
    line: u32,
    /// Its bytes in the line, without quotes. A list that ends on another line has none.
    start: u32,
    end: u32,
    /// The index of the first node that is not inside it.
    after: u32,
}

/// The values of one statement, under a root that stands for no bracket.
pub(crate) struct Tree {
    lines: Vec<Line>,
    bytes: usize,
    nodes: Vec<Node>,
    /// The lists that are not yet closed, outermost first.
    open: Vec<usize>,
    /// Nothing has come since the last comma or opening bracket.
    expects_value: bool,
}

/// `text` from the bracket at which its value starts, past any `board =` or `np.array(`.
pub(crate) fn without_name<'a>(text: &'a str, context: &Context) -> Option<&'a str> {
    let text = text.trim_start_matches(is_space);
    let assigned = text.split_once('=').or(text.split_once(':').filter(|_| text.starts_with('"')));
    let is_name = |name: &str| {
        !name.starts_with(is_opening)
            && !name.contains('(')
            && name.contains(char::is_alphabetic)
            && !holds_data(name, context)
            && !words(name).any(super::object::names_barred_squares)
    };
    let mut value = assigned.filter(|(name, _)| is_name(name)).map_or(text, |(_, value)| value);
    value = value.trim_start_matches(is_space);
    let is_of_a_name = |c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '_');
    while value.starts_with(|c: char| c.is_ascii_alphabetic())
        && let Some(argument) = value.trim_start_matches(is_of_a_name).strip_prefix('(')
        && trim(argument).starts_with('[')
    {
        value = argument.trim_start_matches(is_space);
    }
    value.starts_with(is_opening).then_some(value)
}

/// `text` without the `, dtype=int8)` that numpy prints after a list.
pub(crate) fn without_options(text: &str) -> &str {
    match text.rsplit_once(']') {
        Some((list, rest)) if are_options(rest) && rest.contains('=') => &text[..=list.len()],
        _ => text,
    }
}

fn are_options(text: &str) -> bool {
    text.split(',').all(|part| match part.split_once('=') {
        Some((name, _)) => {
            trim(name).chars().all(|c| c.is_ascii_lowercase()) && !part.contains('/')
        }
        None => {
            visible(part).all(|c| c.is_ascii_digit()) && text.contains('=')
                || visible(part).next().is_none()
        }
    })
}

/// Whether `text`, which starts with a bracket, needs this grammar. One flat list on a line does
/// not: it is a row or a list of numbers, whose brackets are punctuation.
pub(crate) fn is_nested(text: &str, context: &Context) -> bool {
    let first = words(text).next().unwrap_or_default();
    let after_first = text.split_once(first).map_or("", |(_, after)| after);
    let is_quoted = text.trim_start_matches(|c| is_opening(c) || is_space(c)).starts_with(is_quote);
    if text.contains('{') && text.contains(':') && (is_quoted || first.contains(':')) {
        return true;
    }
    // Prose may stand in brackets too.
    let is_null = matches!(first, "null" | "None");
    if has_word(first, context)
        && spelt_cell(first).is_none()
        && !is_null
        && !is_quoted
        && !first.starts_with(['#', '/'])
        && !after_first.starts_with('=')
    {
        return false;
    }
    let data = without_remark(text, context);
    let holds_several = |piece: &&str| {
        piece.chars().filter(|&c| !is_space(c)).nth(1).is_some() && visible(piece).next().is_some()
            || piece.contains(is_quote)
    };
    data.matches(is_opening).count() > data.matches(is_closing).count()
        || data.split(|c| is_opening(c) || is_closing(c)).filter(holds_several).nth(1).is_some()
        || data.split(is_quote).skip(1).step_by(2).filter(|it| is_quoted_row(it)).nth(1).is_some()
        || words(data).any(|word| matches!(word, "null" | "None"))
        || is_quoted && data.contains('\\')
}

impl Tree {
    pub fn new() -> Self {
        let root = Node { kind: Kind::List, line: 0, start: 0, end: 0, after: 1 };
        Self {
            lines: Vec::new(),
            bytes: 0,
            nodes: vec![root],
            open: Vec::new(),
            expects_value: false,
        }
    }

    /// Reads `text`, a slice of `line`, and says whether the statement has ended.
    pub fn push(&mut self, line: &Line, text: &str, context: &Context) -> Result<bool> {
        let values = self.nodes.len();
        self.lines.push(line.clone());
        let mut rest = text.trim_start_matches(is_space);
        let is_hash_comment = |rest: &str| rest.starts_with('#') && !context.is_cell('#');
        while !rest.is_empty()
            && !is_hash_comment(rest)
            && !rest.starts_with("//")
            && !rest.starts_with('$')
        {
            rest = self.token(line, rest)?.trim_start_matches(is_space);
            if self.open.is_empty() {
                rest = rest
                    .trim_start_matches(|c| is_space(c) || is_closing(c) || matches!(c, ',' | ';'));
                if self.ends_before(line, text, rest, context)? {
                    break;
                }
            }
        }
        if self.nodes.len() == values {
            self.lines.pop();
        } else {
            self.bytes += line.text.len();
        }
        self.nodes[0].after = self.nodes.len() as u32;
        if self.bytes > MAX_BYTES {
            return Err(too_large(line, text));
        }
        Ok(self.open.is_empty() && self.nodes.len() > 1)
    }

    /// Whether `rest`, which follows a whole value in `text`, holds no further one.
    fn ends_before(&self, line: &Line, text: &str, rest: &str, context: &Context) -> Result<bool> {
        // Asking at every bracket would take quadratic time on a long line of pairs.
        let is_last_group = || !rest.trim_start_matches(|c| !is_closing(c)).contains(is_opening);
        if rest.starts_with(is_opening) && !is_last_group() {
            return Ok(false);
        }
        let is_comment = rest.starts_with(['#', '$']) || rest.starts_with("//");
        let data_ends = line.offset(text) + without_remark(text, context).len();
        let is_remark = line.offset(rest) >= data_ends && rest.starts_with(is_opening);
        if is_comment || is_remark || !rest.starts_with(is_opening) && are_options(rest) {
            Ok(true)
        } else if rest.starts_with(is_opening) {
            Ok(false)
        } else {
            Err(mixed(line, rest, context))
        }
    }

    /// Reads the token that starts `text`, and returns what follows it.
    fn token<'a>(&mut self, line: &Line, text: &'a str) -> Result<&'a str> {
        let first = text.chars().next().unwrap_or_default();
        let (mark, rest) = text.split_at(first.len_utf8());
        if self.nodes.len() > MAX_VALUES || self.open.len() > MAX_DEPTH {
            return Err(too_large(line, text));
        }
        if is_opening(first) {
            self.open.push(self.nodes.len());
            self.add(Kind::List, line, &mark[..0]);
            self.expects_value = true;
        } else if is_closing(first) {
            self.close(line, mark)?;
        } else if is_quote(first) {
            let (string, rest) = quoted_text(rest, first)
                .ok_or_else(|| line.error(text, ErrorKind::Syntax, "this quote is never closed"))?;
            return Ok(self.scalar(Kind::Quoted, line, string, rest));
        } else if is_punctuation(first) {
            if self.expects_value && first == ',' {
                self.add(Kind::Blank, line, &mark[..0]);
            }
            self.expects_value = true;
        } else {
            let length = rest.find(|c| is_punctuation(c) || matches!(c, ':' | '='));
            let (word, rest) = text.split_at(mark.len() + length.unwrap_or(rest.len()));
            return Ok(self.scalar(Kind::Word, line, word, rest));
        }
        Ok(rest)
    }

    /// Adds `value`, as a key if `rest` shows that it is one.
    fn scalar<'a>(&mut self, kind: Kind, line: &Line, value: &str, rest: &'a str) -> &'a str {
        let after_key = rest.trim_start_matches(is_space).strip_prefix([':', '=']);
        self.add(if after_key.is_some() { Kind::Key } else { kind }, line, value);
        after_key.unwrap_or(rest)
    }

    fn add(&mut self, kind: Kind, line: &Line, text: &str) {
        let (start, after) = (line.offset(text) as u32, self.nodes.len() as u32 + 1);
        let line = self.lines.len() as u32 - 1;
        self.nodes.push(Node { kind, line, start, end: start + text.len() as u32, after });
        self.expects_value = false;
    }

    fn close(&mut self, line: &Line, bracket: &str) -> Result<()> {
        let Some(index) = self.open.pop() else {
            return Err(line.error(bracket, ErrorKind::Syntax, "no bracket is open here"));
        };
        let after = self.nodes.len() as u32;
        let list = &mut self.nodes[index];
        list.after = after;
        if self.lines[list.line as usize].number == line.number {
            list.end = (line.offset(bracket) + bracket.len()) as u32;
        }
        self.expects_value = false;
        Ok(())
    }

    /// The error for an input that ends inside the statement.
    pub fn unclosed(&self) -> Option<ReadError> {
        let place = Value { tree: self, index: *self.open.last()? }.place();
        Some(place.error(ErrorKind::Missing, "the input ends before this bracket is closed"))
    }

    /// The list of the statement's values.
    pub fn root(&self) -> Value<'_> {
        Value { tree: self, index: 0 }
    }

    /// The one list that is open, if it is the first value and all within it is whole.
    pub fn outer_list(&mut self) -> Option<Value<'_>> {
        (self.open == [1]).then(|| {
            self.nodes[1].after = self.nodes.len() as u32;
            Value { tree: self, index: 1 }
        })
    }

    /// Forgets what is inside [`Self::outer_list`].
    pub fn empty_outer_list(&mut self) {
        self.nodes.truncate(2);
        self.lines.truncate(1);
        self.bytes = 0;
    }
}

fn too_large(line: &Line, text: &str) -> ReadError {
    let message = format!(
        "this list passes the limit of {MAX_VALUES} values, {MAX_BYTES} bytes or {MAX_DEPTH} levels"
    );
    line.error(text, ErrorKind::Limit, message)
}

/// Splits `text` around the quote that answers `opening`.
fn quoted_text(text: &str, opening: char) -> Option<(&str, &str)> {
    let is_double = |c: char| matches!(c, '"' | '“' | '”');
    let mut escaped = false;
    let (end, closing) = text.char_indices().find(|&(_, c)| {
        let closes = !escaped
            && is_quote(c)
            && is_double(c) == is_double(opening)
            && (c == opening || !opening.is_ascii());
        escaped = !escaped && c == '\\';
        closes
    })?;
    Some((&text[..end], &text[end + closing.len_utf8()..]))
}

/// A value of a [`Tree`].
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Value<'a> {
    fn node(self) -> Node {
        self.tree.nodes[self.index]
    }

    pub fn kind(self) -> Kind {
        self.node().kind
    }

    pub fn line(self) -> &'a Line {
        &self.tree.lines[self.node().line as usize]
    }

    /// Its text, which is empty for a list that spans lines.
    pub fn text(self) -> &'a str {
        &self.line().text[self.node().start as usize..self.node().end as usize]
    }

    pub fn place(self) -> Place {
        self.line().place(self.text())
    }

    /// The lines that the entries of [`Self::entry`] refer to.
    pub fn lines(self) -> &'a [Line] {
        &self.tree.lines
    }

    /// Its number, if it is one. A null is a row without a queen.
    pub fn entry(self) -> Option<Entry> {
        let value = match (self.kind(), self.text()) {
            (Kind::Word, "null" | "None") => NO_QUEEN,
            (Kind::Word | Kind::Quoted, text) => whole(text)?,
            _ => return None,
        };
        Some(Entry { value, line: self.node().line, at: self.node().start })
    }

    /// The values directly inside it.
    pub fn items(self) -> impl Iterator<Item = Value<'a>> + Clone {
        let inside = move |index: usize| {
            (index < self.node().after as usize).then_some(Self { index, ..self })
        };
        std::iter::successors(inside(self.index + 1), move |item| {
            inside(item.node().after as usize)
        })
    }

    /// The values inside it, at any depth, that are not lists.
    pub fn leaves(self) -> impl Iterator<Item = Value<'a>> + Clone {
        let inside =
            (self.index + 1..self.node().after as usize).map(move |index| Self { index, ..self });
        inside.filter(|value| value.kind() != Kind::List)
    }

    /// Whether it is a list of keys and values.
    pub fn is_object(self) -> bool {
        self.items().next().is_some_and(|first| first.kind() == Kind::Key)
    }
}
