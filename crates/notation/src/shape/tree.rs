//! The values that the parser of brackets reads, in one flat vector.

use itertools::Itertools;

use super::table::Table;
use crate::error::ErrorKind;
use crate::text::{Fault, Result, Spot, fault, is_punctuation, offset, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    List,
    Word,
    Quoted,
    Key,
    /// Nothing between two commas.
    Blank,
}

/// One value. The values inside a list follow it directly.
pub(super) struct Node<'a> {
    pub kind: Kind,
    /// Its text in the input, with its brackets but without its quotes.
    pub raw: &'a str,
    /// The number of nodes inside it.
    pub inside: u32,
    /// A line end or a semicolon stands before it.
    pub starts_row: bool,
    pub is_escaped: bool,
}

/// Values under a root, which is a list without brackets.
pub(crate) struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    /// The text of each string that has escapes, by the index of its node.
    unescaped: Vec<(usize, String)>,
}

impl<'a> Tree<'a> {
    /// The values will be slices of `input`.
    pub(super) fn new(input: &'a str) -> Self {
        let mut tree = Self { nodes: Vec::with_capacity(40), unescaped: Vec::new() };
        tree.push(Node {
            kind: Kind::List,
            raw: input,
            inside: 0,
            starts_row: false,
            is_escaped: false,
        });
        tree
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: Node<'a>) -> usize {
        if node.is_escaped {
            self.unescaped.push((self.nodes.len(), unescape(node.raw)));
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Ends the list at `index` with its closing `bracket`.
    pub(super) fn close(&mut self, index: usize, bracket: &str) {
        let (input, inside) = (self.nodes[0].raw, self.nodes.len() - index - 1);
        let list = &mut self.nodes[index];
        list.raw = &input[offset(input, list.raw)..=offset(input, bracket)];
        list.inside = inside as u32;
    }

    /// Puts all the values so far under the root.
    pub(super) fn close_root(&mut self) {
        self.nodes[0].inside = self.nodes.len() as u32 - 1;
    }

    pub(super) fn value(&self, index: usize) -> Value<'_> {
        Value { tree: self, index }
    }

    pub fn root(&self) -> Value<'_> {
        self.value(0)
    }

    /// The only value, or the root if there are several.
    pub fn top(&self) -> Value<'_> {
        self.root().items().exactly_one().unwrap_or(self.root())
    }

    /// Moves a fault in a string with escapes to where that string is in the input.
    pub fn located(&self, mut fault: Fault) -> Fault {
        let string = self.unescaped.iter().find(|(_, text)| fault.spot.within(text).is_some());
        fault.spot = string.map_or(fault.spot, |&(index, _)| Spot::of(self.nodes[index].raw));
        fault
    }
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
                let code = u32::from_str_radix(&chars.by_ref().take(4).join(""), 16).ok();
                code.and_then(char::from_u32).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Some(escaped) => escaped,
        });
    }
    result
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'t> {
    tree: &'t Tree<'t>,
    index: usize,
}

impl<'t> Value<'t> {
    fn node(self) -> &'t Node<'t> {
        &self.tree.nodes[self.index]
    }

    pub fn kind(self) -> Kind {
        self.node().kind
    }

    pub fn raw(self) -> &'t str {
        self.node().raw
    }

    /// Its text, with escapes undone.
    #[inline]
    pub fn text(self) -> &'t str {
        let strings = &self.tree.unescaped;
        match self.node().is_escaped {
            true => &strings[strings.partition_point(|&(index, _)| index < self.index)].1,
            false => self.raw(),
        }
    }

    /// The values directly inside it.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let (mut next, last) = (self.index + 1, self.index + self.node().inside as usize);
        std::iter::from_fn(move || {
            let item = (next <= last).then_some(Self { index: next, ..self })?;
            next += 1 + item.node().inside as usize;
            Some(item)
        })
    }

    pub fn first(self) -> Option<Self> {
        self.items().next()
    }

    /// The values inside it, at any depth, that are not lists.
    pub fn leaves(self) -> impl Iterator<Item = Self> + Clone {
        let inside =
            (1..=self.node().inside as usize).map(move |i| self.tree.value(self.index + i));
        inside.filter(|value| value.kind() != Kind::List)
    }

    /// Whether it is a list of keys and values.
    pub fn is_object(self) -> bool {
        self.first().is_some_and(|first| first.kind() == Kind::Key)
    }

    /// The values under `key`, at any depth.
    pub fn under(self, key: &str) -> impl Iterator<Item = Self> {
        let keys = self.leaves().filter(move |leaf| leaf.kind() == Kind::Key && leaf.text() == key);
        let values = keys.map(|key| key.index + 1).filter(move |&at| at < self.tree.nodes.len());
        values.map(move |index| self.tree.value(index))
    }

    /// The rows of this list: its lists, or its strings, or else its lines.
    pub fn table(self) -> Result<Table<'t>> {
        let mut table = Table::new();
        let is_a_row = |item: Self| match item.kind() {
            Kind::Quoted => item.text().chars().nth(1).is_some(),
            kind => kind == Kind::List,
        };
        if !self.items().any(is_a_row) {
            let items = self.items().collect_vec();
            for row in items.chunk_by(|_, next| !next.node().starts_row) {
                table.push_cells(row[0].raw(), row.iter().map(|cell| cell.text()));
            }
            return Ok(table);
        }
        for row in self.items() {
            if let Some(inner) = row.items().find(|it| matches!(it.kind(), Kind::List | Kind::Key))
            {
                return Err(fault(
                    inner.raw(),
                    ErrorKind::Syntax,
                    "expected a square of a row here",
                ));
            }
            // A string may be several cells, and `[q,,,]` ends in an empty cell.
            let is_several =
                |it: Self| it.kind() == Kind::Quoted && it.text().contains(is_punctuation);
            let cells = |it: Self| words(it.text()).pad_using(1, move |_| &it.raw()[..0]);
            match row.kind() == Kind::List && !row.raw().trim_end_matches([' ', ']']).ends_with(',')
            {
                true if row.items().any(is_several) => {
                    table.push_cells(row.raw(), row.items().flat_map(cells))
                }
                true => table.push_cells(row.raw(), row.items().map(Self::text)),
                false => table.push(row.text()),
            }
        }
        Ok(table)
    }
}
