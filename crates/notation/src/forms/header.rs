//! A line that names the numbers below it, such as `size,col,row`.

use itertools::Itertools;

use crate::chars::{is_separator, trim};
use crate::error::Result;
use crate::place::Line;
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
    pub place: Place,
    pub headings: Vec<Heading>,
    /// Whether the line has no other word.
    pub is_pure: bool,
}

impl Header {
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
            return Some(Self { place: line.start(), headings, is_pure: false });
        }
        (headings.len() > 1).then(|| Self { place: line.start(), headings, is_pure })
    }

    /// Whether it names both `first` and `second`, in that order.
    pub fn puts(&self, first: Heading, second: Heading) -> bool {
        let position = |wanted| self.headings.iter().position(|&heading| heading == wanted);
        position(first).zip(position(second)).is_some_and(|(first, second)| first < second)
    }

    pub fn check_axes(&self) -> Result<()> {
        match self.headings.iter().filter(|&&heading| heading == Heading::Axis).count() {
            2.. => Err(axes(&self.place)),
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

    /// The error for words that seem to give the numbers another order or meaning than the usual.
    pub fn doubt(&self) -> ReadError {
        let message = "this line could be a title, or a header that says what the numbers mean";
        self.place
            .error(ErrorKind::Ambiguous, message)
            .with_help("give each number one name, as in `col,row`, or remove the line")
    }
}

pub(crate) fn axes(place: &Place) -> ReadError {
    place
        .error(ErrorKind::Ambiguous, "`x` could be the row or the column")
        .with_help("name them `row` and `col`")
}
