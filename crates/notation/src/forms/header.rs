//! A line that names the numbers below it, such as `size,col,row`, or gives a side, as `n = 8` does.

use itertools::Itertools;

use super::powers::dimensions;
use crate::error::ErrorKind;
use crate::shape::fields;
use crate::text::{Fault, fault};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    Side,
    /// The k of a side 2^k.
    Exponent,
    Height,
    Width,
    Row,
    Column,
    /// `x` is the row in some contests, and the column in graphics.
    Axis,
}

pub(crate) fn heading(word: &str) -> Option<Heading> {
    let mut buffer = [0; 16];
    let lower = buffer.get_mut(..word.len())?;
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    Some(match lower.strip_prefix(b"hole").unwrap_or(lower) {
        b"size" | b"side" | b"n" => Heading::Side,
        b"k" | b"exponent" | b"power" => Heading::Exponent,
        b"rows" | b"height" | b"h" => Heading::Height,
        b"cols" | b"columns" | b"width" | b"w" => Heading::Width,
        b"row" | b"r" | b"dr" => Heading::Row,
        b"col" | b"column" | b"c" | b"dc" => Heading::Column,
        b"x" | b"y" => Heading::Axis,
        _ => return None,
    })
}

/// The order of the two numbers of a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    RowFirst,
    ColumnFirst,
    Unclear,
}

pub(crate) struct Header<'a> {
    pub text: &'a str,
    pub headings: Vec<Heading>,
    /// Whether the line has no other word.
    pub is_pure: bool,
}

impl<'a> Header<'a> {
    /// The header, if `text` names two numbers or more, or only an exponent.
    pub fn parse(text: &'a str) -> Option<Self> {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let headings = words.clone().filter_map(heading).collect_vec();
        let is_pure = !headings.is_empty() && headings.len() == words.count();
        let is_header = headings.len() > 1 || is_pure && headings == [Heading::Exponent];
        is_header.then_some(Self { text, headings, is_pure })
    }

    /// Whether it names both `first` and `second`, in that order.
    pub fn puts(&self, first: Heading, second: Heading) -> bool {
        let position = |wanted| self.headings.iter().position(|&heading| heading == wanted);
        position(first).zip(position(second)).is_some_and(|(first, second)| first < second)
    }

    pub fn order(&self) -> Order {
        let axes = self.headings.iter().filter(|&&heading| heading == Heading::Axis).count();
        match self.puts(Heading::Column, Heading::Row) {
            _ if axes > 1 => Order::Unclear,
            true if self.is_pure => Order::ColumnFirst,
            true => Order::Unclear,
            false => Order::RowFirst,
        }
    }

    /// The fields of `line` that stand under a heading, in the order of [`Heading`]. `None` unless
    /// the two are lines of one spreadsheet that has other columns too.
    pub fn pick<'l>(&self, line: &'l str) -> Option<Vec<(Heading, &'l str)>> {
        let (names, values) = (fields(self.text).collect_vec(), fields(line).collect_vec());
        let named =
            names.iter().zip(&values).filter_map(|(it, &value)| Some((heading(it)?, value)));
        let named = named.sorted_by_key(|&(heading, _)| heading).collect_vec();
        let has_others = names.len() > named.len() && named.len() == self.headings.len();
        (names.len() == values.len() && has_others).then_some(named)
    }
}

/// The side that a line such as `n = 8` gives.
pub(crate) fn declared_side(text: &str) -> Option<u32> {
    let (name, value) = text.split_once(['=', ':'])?;
    heading(name.trim()).filter(|&heading| heading == Heading::Side)?;
    let [rows, cols] = dimensions(value)?;
    (rows == cols).then(|| rows.try_into().unwrap_or(u32::MAX))
}

/// The fault of numbers under a header such as `x,y`.
pub(crate) fn unclear(at: &str) -> Fault {
    let message = "the names of these numbers do not say if the row or the column comes first";
    fault(at, ErrorKind::Ambiguous, message).help("name them only `row` and `col`")
}

/// The fault of words that may give the numbers below them another meaning.
pub(crate) fn title_or_header(line: &str) -> Fault {
    let message = "this line could be a title, or a header that says what the numbers mean";
    fault(line, ErrorKind::Ambiguous, message)
        .help("give each number one name, as in `col,row`, or remove the line")
}
