//! Lines that each hold one number, or each two.
//!
//! ```text
//! run = (column "\n")+ | (row column "\n")+
//! ```
//!
//! The same lines may start a file of grids: `2`, `10`, `01` is a count and a 2×2 board. So a run
//! is gathered to its end before it is judged.

use super::entries::{Entry, List, NO_QUEEN, NumberLine, could_be_cells, has_exponent};
use super::{columns, pairs};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::place::Line;
use crate::{ErrorKind, Figure, ReadError};

pub(crate) struct Run {
    pub lines: Vec<Line>,
    entries: Vec<Entry>,
    /// The numbers in each line: 1 or 2.
    pub width: usize,
    /// Whether every line so far could be a count or a row.
    could_be_rows: bool,
}

impl Run {
    /// Whether `numbers` can be a line of a run. `0100` can only be cells.
    pub fn admits(numbers: &NumberLine, context: &Context) -> bool {
        let is_only_cells = |(word, entry): (&str, &Entry)| {
            let is_padded = word.len() > 1 && word.starts_with('0') && !word.contains('.');
            context.are_cells(word) && (is_padded || entry.value > context.max_side.into())
        };
        numbers.entries.len() <= 2
            && !numbers.words().zip(&numbers.entries).any(is_only_cells)
            && !numbers.has_blank_fields()
    }

    pub fn new(first: NumberLine, context: &Context) -> Self {
        let width = first.entries.len();
        let mut run = Self { lines: Vec::new(), entries: Vec::new(), width, could_be_rows: true };
        run.push(first, context);
        run
    }

    /// Whether `numbers` would be the run's next line.
    pub fn continues_with(&self, numbers: &NumberLine, context: &Context) -> bool {
        numbers.entries.len() == self.width && Self::admits(numbers, context)
    }

    pub fn push(&mut self, numbers: NumberLine, context: &Context) {
        if self.could_be_rows {
            let is_cells = |word: &str| could_be_cells(word, context);
            let is_count = self.width == 1 && self.lines.is_empty();
            // One of two words may be a label, beside the packed cells of the other.
            let is_packed = |word: &str| word.len() > 1 && is_cells(word) && !has_exponent(word);
            let is_label = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
            let is_labelled =
                self.width == 2 && numbers.words().any(is_packed) && numbers.words().any(is_label);
            self.could_be_rows = is_count || is_labelled || numbers.words().all(is_cells);
        }
        let line = self.lines.len() as u32;
        self.entries.extend(numbers.entries.iter().map(|entry| Entry { line, ..*entry }));
        self.lines.push(numbers.line);
    }

    /// Whether the run is longer than any list, with a line for its side.
    pub fn is_overlong(&self, context: &Context) -> bool {
        self.lines.len() > context.max_side as usize + 1
    }

    /// Whether the lines are a list of queens, and not a count and rows.
    pub fn is_list(&self, context: &Context) -> bool {
        let has_a_free_row = self.entries.iter().any(|entry| entry.value == NO_QUEEN);
        let are_within = |least: i64, most: i64| {
            self.entries.iter().all(|entry| (least..=most).contains(&entry.value))
        };
        match (self.width, context.side()) {
            _ if !self.could_be_rows => true,
            (1, side) if context.subject == Subject::Puzzle => {
                let fills_the_side = side == Some(self.lines.len() as u32);
                // `-1` and `11` are also rows of 2×2 grids.
                let is_partial = has_a_free_row
                    && side != Some(2)
                    && are_within(NO_QUEEN, self.lines.len() as i64);
                self.lines.len() >= columns::FEWEST && (is_partial || fills_the_side)
            }
            // A lone 0 is a count of no boards, unless the caller has said how columns count.
            (1, _) => {
                matches!(self.entries[..], [Entry { value: 0, .. }])
                    && context.conventions.origin.is_some()
            }
            (_, Some(side)) => {
                // `1,1,` is a spreadsheet's row of three squares.
                let ends_in_a_blank = self.lines[0].text.ends_with([',', ';', '\t']);
                // Packed cells beside a label make a number that is off the board.
                side > 2 + u32::from(ends_in_a_blank) && are_within(0, side.into())
            }
            (_, None) => false,
        }
    }

    /// The numbers of a run that is one pair, which above a grid are its size.
    pub fn lone_pair(&self) -> Option<[i64; 2]> {
        match self.entries[..] {
            [first, second] if self.width == 2 && !self.could_be_rows => {
                Some([first.value, second.value])
            }
            _ => None,
        }
    }

    pub fn figure(&self, context: &Context) -> Result<Figure> {
        let list = List { lines: &self.lines, entries: &self.entries };
        let (first, rest) = self.entries.split_at(self.width);
        let others = rest.len() as i64 / self.width as i64;
        let (ambiguity, remedy) = match (first, context.side()) {
            ([side], Some(known))
                if side.value == others && others == known.into() && known > 0 =>
            {
                return columns::figure(List { entries: rest, ..list }, context);
            }
            ([side], None)
                if side.value == others
                    && others >= columns::FEWEST as i64
                    && rest.iter().all(|entry| entry.value <= others) =>
            {
                ("the side, or the first row's column", "write the columns on one line")
            }
            ([side, count], Some(known)) if side.value == known.into() && count.value == others => {
                ("the side and the number of queens, or a queen", "remove it, or move it down")
            }
            ([Entry { value: 0, .. }], _) if rest.is_empty() => {
                return columns::figure(list, context);
            }
            ([_], _) if context.header.as_ref().is_some_and(|header| header.is_pure) => (
                "a column, or half of the pair that the header names",
                "complete the pairs, or remove the header",
            ),
            ([_], _) => return columns::unnamed(list, context).map_err(perhaps_cut_short),
            _ => return pairs::figure(list, context).map_err(perhaps_cut_short),
        };
        let message = format!("this line could be {ambiguity}");
        Err(list.start().error(ErrorKind::Ambiguous, message).with_help(remedy))
    }
}

/// `error`, with advice if the list may be the first part of a longer one.
fn perhaps_cut_short(error: ReadError) -> ReadError {
    match error.kind() {
        ErrorKind::Range | ErrorKind::Count if error.help().is_none() => {
            error.with_help("a list ends at an empty line, or at a line of another length")
        }
        _ => error,
    }
}
