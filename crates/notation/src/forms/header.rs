//! A line that names the numbers below it, such as `size,col,row`.

use itertools::Itertools;

use crate::chars::{is_punctuation, is_separator, trim};
use crate::error::Result;
use crate::place::Line;
use crate::size::dimensions;
use crate::{ErrorKind, Place, ReadError};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    Some(match word.to_lowercase().trim_start_matches("hole") {
        "size" | "side" | "n" => Heading::Side,
        "k" | "exponent" | "power" => Heading::Exponent,
        "rows" | "height" | "h" => Heading::Height,
        "cols" | "columns" | "width" | "w" => Heading::Width,
        "row" | "r" | "dr" => Heading::Row,
        "col" | "column" | "c" | "dc" => Heading::Column,
        "x" | "y" => Heading::Axis,
        _ => return None,
    })
}

#[derive(Clone)]
pub(crate) struct Header {
    pub headings: Vec<Heading>,
    /// Whether the line has no other word.
    pub is_pure: bool,
    line: Line,
}

/// The side that a line such as `n = 8` declares.
pub(crate) fn declared_side(line: &Line, text: &str) -> Option<u32> {
    let (name, value) = text.split_once(['=', ':'])?;
    heading(trim(name)).filter(|&heading| heading == Heading::Side)?;
    let [rows, cols] = dimensions(line, value)?;
    (rows == cols).then(|| rows.try_into().unwrap_or(u32::MAX))
}

impl Header {
    /// As [`Self::parse`], or the one name that changes what a lone number means.
    pub fn of_a_size(line: &Line) -> Option<Self> {
        match heading(trim(&line.text)) {
            Some(only @ Heading::Exponent) => {
                Some(Self { headings: vec![only], is_pure: true, line: line.clone() })
            }
            _ => Self::parse(line),
        }
    }

    /// The header, if `line` names two numbers or more.
    pub fn parse(line: &Line) -> Option<Self> {
        let words = line.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let headings = words.clone().filter_map(heading).collect_vec();
        let is_pure = headings.len() == words.count();
        // With a slip in one name, the other still shows that the column may come first.
        let mut fields = line.text.rsplit(is_separator).map(|field| heading(trim(field)));
        if let (Some(last), Some(before)) = (fields.next(), fields.next())
            && matches!((before, last), (Some(Heading::Column), None) | (None, Some(Heading::Row)))
            && !(headings.contains(&Heading::Row) && headings.contains(&Heading::Column))
        {
            let headings = vec![Heading::Column, Heading::Row];
            return Some(Self { headings, is_pure: false, line: line.clone() });
        }
        (headings.len() > 1).then(|| Self { headings, is_pure, line: line.clone() })
    }

    /// Whether it names both `first` and `second`, in that order.
    pub fn puts(&self, first: Heading, second: Heading) -> bool {
        let position = |wanted| self.headings.iter().position(|&heading| heading == wanted);
        position(first).zip(position(second)).is_some_and(|(first, second)| first < second)
    }

    pub fn check_axes(&self) -> Result<()> {
        match self.headings.iter().filter(|&&heading| heading == Heading::Axis).count() {
            2.. => Err(axes(&self.line.start())),
            _ => Ok(()),
        }
    }

    /// Whether the pairs below it have the column first.
    pub fn puts_the_column_first(&self) -> Result<bool> {
        self.check_axes()?;
        match self.puts(Heading::Column, Heading::Row) {
            true if !self.is_pure => Err(self.doubt()),
            is_swapped => Ok(is_swapped),
        }
    }

    /// Whether it is a table's header that has other names among ours, and one of ours where the
    /// `usual` order has another, as `id,size,row,col` has.
    pub fn departs_from(&self, usual: &[Heading]) -> bool {
        let fields = fields(&self.line.text);
        // Beside `m`, `n` is only one of two sides.
        let has_two_sides = fields.iter().any(|field| field.eq_ignore_ascii_case("m"));
        let departs = |(field, usual): (&&str, &Heading)| match heading(field) {
            None | Some(Heading::Axis) => false,
            Some(Heading::Side) if has_two_sides => false,
            Some(heading) => heading != *usual,
        };
        !self.is_pure && fields.len() == usual.len() && fields.iter().zip(usual).any(departs)
    }

    /// The error for words that seem to give the numbers another order or meaning than the usual.
    pub fn doubt(&self) -> ReadError {
        doubt(&self.line)
    }
}

/// The fields of a table's line.
fn fields(text: &str) -> Vec<&str> {
    let fields = text.split(|c| is_separator(c) || c == '\t');
    fields.map(|field| field.trim_matches(is_punctuation)).filter(|it| !it.is_empty()).collect()
}

/// Checks that `title` does not name each number of the table that starts with `first`. Under
/// `id,a,b,c,d` or `file,rank` they are no list of columns, nor rows and columns.
pub(crate) fn check_names_nothing(title: &Line, first: &Line) -> Result<()> {
    let count = fields(&title.text).len();
    let names_a_pair =
        |header: Header| header.is_pure || header.puts(Heading::Row, Heading::Column);
    let is_understood = count == 2 && Header::parse(title).is_some_and(names_a_pair);
    let is_a_header = count > 1 && count == fields(&first.text).len();
    if is_a_header && !is_understood { Err(doubt(title)) } else { Ok(()) }
}

fn doubt(line: &Line) -> ReadError {
    let message = "this line could be a title, or a header that says what the numbers mean";
    line.start()
        .error(ErrorKind::Ambiguous, message)
        .with_help("give each number one name, as in `col,row`, or remove the line")
}

pub(crate) fn axes(place: &Place) -> ReadError {
    place
        .error(ErrorKind::Ambiguous, "`x` could be the row or the column")
        .with_help("name them `row` and `col`")
}
