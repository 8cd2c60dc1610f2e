//! Rows that belong together. Only the whole grid tells labels from cells, and padding from
//! a spreadsheet's empty squares.
//!
//! ```text
//! grid = (label? cell+ label?)+, where the labels count up from 0 or 1, or down to it
//! ```

use itertools::Itertools;

use super::row::{Field, Gap, Row, Token};
use crate::chars::plural;
use crate::context::Context;
use crate::error::Result;
use crate::{ErrorKind, Figure, Mark, ReadError, Role};

#[derive(Clone, Copy)]
enum Edge {
    Left,
    Right,
}

#[derive(Default)]
pub(crate) struct Grid {
    rows: Vec<Row>,
    left_labels: bool,
    right_labels: bool,
    /// Some free square is written out, so blank fields at the ends of rows are padding.
    explicit: bool,
}

impl Grid {
    pub fn from_rows(rows: impl IntoIterator<Item = Row>, context: &Context) -> Self {
        let mut grid = Self::default();
        rows.into_iter().for_each(|row| grid.push(row, context));
        grid
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn is_explicit(&self) -> bool {
        self.explicit
    }

    /// The label that one more row would have, if the rows have labels.
    pub fn next_label(&self) -> Option<usize> {
        let edge = if self.left_labels { Edge::Left } else { Edge::Right };
        let labels = self.rows.iter().filter_map(|row| label(row, edge)?.0.parse::<usize>().ok());
        labels.max().filter(|_| self.left_labels || self.right_labels)?.checked_add(1)
    }

    /// Whether some cell is written as `symbol`.
    pub fn writes(&self, symbol: char) -> bool {
        self.rows.iter().flat_map(|row| self.body(row)).any(|field| match &field.token {
            Token::Glyph(_, glyph) => *glyph == symbol,
            Token::Digits(digits) => digits.contains(symbol),
            Token::Blank => false,
        })
    }

    pub fn push(&mut self, row: Row, context: &Context) {
        // Where each cell has a box, `10` is not two of them.
        let is_label = |edge| {
            label(&row, edge).is_some_and(|(digits, _)| {
                !context.are_cells(digits) || digits.len() > 1 && row.has_empty_boxes()
            })
        };
        let labelled = (self.left_labels, self.right_labels);
        if row.fields.len() > 1 {
            // A number among blanks is the label of the edge that it is nearer to.
            let blanks = row.fields.iter().take_while(|field| field.token == Token::Blank).count();
            let (is_alone, is_late) =
                (row.filled().nth(1).is_none(), blanks * 2 >= row.fields.len());
            self.left_labels |= is_label(Edge::Left) && !(is_alone && is_late);
            self.right_labels |= is_label(Edge::Right) && (!is_alone || is_late);
        }
        self.rows.push(row);
        // A `0` that turns out to be a label was no free square.
        let relabelled = labelled != (self.left_labels, self.right_labels);
        let unseen = if relabelled { 0 } else { self.rows.len() - 1 };
        let writes_free = |field: &Field| match &field.token {
            Token::Glyph(role, _) => *role == Role::Free,
            Token::Digits(digits) => digits.contains(|c| context.role(c) == Some(Role::Free)),
            Token::Blank => false,
        };
        self.explicit = self.explicit && !relabelled
            || self.rows[unseen..].iter().any(|row| self.unlabelled(row).iter().any(writes_free));
    }

    pub fn remove_first(&mut self) -> Row {
        self.rows.remove(0)
    }

    pub fn remove_last(&mut self) {
        self.rows.pop();
    }

    pub fn into_rows(self) -> Vec<Row> {
        self.rows
    }

    /// The fields of `row` between its labels.
    pub fn unlabelled<'a>(&self, row: &'a Row) -> &'a [Field] {
        let is_filled = |field: &Field| field.token != Token::Blank;
        let mut fields = &row.fields[..];
        if self.left_labels {
            fields = &fields[fields.iter().position(is_filled).map_or(0, |label| label + 1)..];
        }
        if self.right_labels {
            fields = &fields[..fields.iter().rposition(is_filled).unwrap_or(0)];
        }
        fields
    }

    /// The fields of `row` that are cells.
    pub fn body<'a>(&self, row: &'a Row) -> &'a [Field] {
        let mut fields = self.unlabelled(row);
        // Only padding can stand beside a run of cells such as `qqqq`.
        let touch = |pair: &[Field]| {
            pair[1].gap == Gap::NONE && pair.iter().all(|f| matches!(f.token, Token::Glyph(..)))
        };
        if self.explicit || fields.windows(2).any(touch) {
            while let [Field { token: Token::Blank, .. }, rest @ ..]
            | [rest @ .., Field { token: Token::Blank, .. }] = fields
            {
                fields = rest;
            }
        }
        fields
    }

    pub fn width_of(&self, row: &Row) -> usize {
        let width = |field: &Field| match &field.token {
            Token::Digits(digits) => digits.len(),
            _ => 1,
        };
        self.body(row).iter().map(width).sum()
    }

    /// The number of cells in the first row.
    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |first| self.width_of(first))
    }

    /// Whether there are as many rows as the first has cells.
    pub fn is_square(&self) -> bool {
        !self.rows.is_empty() && self.rows.len() >= self.width()
    }

    /// The number of filled fields: the queens, in a grid whose free squares are blank.
    pub fn filled_count(&self) -> usize {
        self.rows.iter().map(|row| row.filled().count()).sum()
    }

    /// Checks the labels and widths. `name` is what messages call the grid, which has a row.
    pub fn resolve(&self, name: &dyn Fn() -> String, context: &Context) -> Result<Figure> {
        if self.left_labels {
            self.check_labels(Edge::Left, context)?;
        }
        if self.right_labels {
            self.check_labels(Edge::Right, context)?;
        }
        let mut marks = Vec::new();
        for (number, row) in (0..).zip(&self.rows) {
            let mut col = 0;
            let mut place = |role: Role| {
                marks.extend((role != Role::Free).then_some(Mark { row: number, col, role }));
                col += 1;
            };
            for field in self.body(row) {
                match &field.token {
                    Token::Glyph(role, _) => place(*role),
                    Token::Blank => place(Role::Free),
                    Token::Digits(digits) => {
                        for (index, c) in digits.char_indices() {
                            // A row that spans lines keeps only the place of its bracket.
                            let in_line = row.line.text[field.at..].starts_with(digits.as_str());
                            let at = field.at + if in_line { index } else { 0 };
                            let stray = || context.stray(c, &row.line.place_at(at));
                            place(context.role(c).ok_or_else(stray)?);
                        }
                    }
                }
            }
        }
        let cols = self.check_widths(name)? as u32;
        self.check_dashes(&self.rows[..1])?;
        Ok(Figure { place: self.rows[0].place(), rows: self.rows.len() as u32, cols, marks })
    }

    /// The common width; the first row that departs from the majority is at fault.
    fn check_widths(&self, name: &dyn Fn() -> String) -> Result<usize> {
        let widths: Vec<usize> = self.rows.iter().map(|row| self.width_of(row)).collect();
        if widths.iter().all_equal() {
            return Ok(widths[0]);
        }
        let votes = widths.iter().counts();
        let usual = widths.iter().rev().copied().max_by_key(|width| votes[width]).unwrap_or(0);
        let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let row = &self.rows[odd];
        let at =
            self.body(row).get(usual).or(row.fields.last()).map_or(row.start, |field| field.at);
        let squares = plural(widths[odd], "square");
        let message =
            format!("row {} of {} has {squares}, but other rows have {usual}", odd + 1, name());
        Err(row.line.place_at(at).error(ErrorKind::Shape, message))
    }

    /// Labels must count up from 0 or 1, or down to it, or they may be mistyped cells.
    fn check_labels(&self, edge: Edge, context: &Context) -> Result<()> {
        let values = || self.rows.iter().map(|row| label(row, edge)?.0.parse().ok());
        // A board that is cut short has the labels of a whole one.
        let count = self.rows.len();
        let heights = [count, self.width().max(count)];
        let counts_from = |first: usize| {
            values().eq((first..first + count).map(Some))
                || heights
                    .iter()
                    .any(|height| values().eq((first..first + height).rev().take(count).map(Some)))
        };
        if counts_from(0) || counts_from(1) {
            return Ok(());
        }
        let culprit = self.rows.iter().find_map(|row| {
            let (_, at) = label(row, edge).filter(|(digits, _)| !context.are_cells(digits))?;
            Some(row.line.place_at(at))
        });
        culprit.map_or(Ok(()), |place| {
            let message = "this number could be a row's label or a mistyped square";
            Err(place
                .error(ErrorKind::Ambiguous, message)
                .with_help("label every row, counting up from 0 or 1 or down to it, or label none"))
        })
    }

    /// A row of dashes beside rows that write a free square another way may be a ruled line.
    pub fn check_dashes(&self, among: &[Row]) -> Result<()> {
        match among.iter().find(|row| row.is_dashes()) {
            Some(row) if self.rows.iter().any(Row::has_other_free_squares) => {
                Err(underline_or_row(row))
            }
            _ => Ok(()),
        }
    }

    /// Whether `dashes`, a line that follows these rows, is drawn between rows or boards.
    pub fn is_ruled_by(&self, dashes: &Row) -> bool {
        let last = &self.rows[self.rows.len() - 1];
        last.is_boxed() && !dashes.is_boxed()
            || last.has_other_free_squares() && self.width_of(dashes) != self.width()
    }
}

pub(crate) fn underline_or_row(row: &Row) -> ReadError {
    let message = "this line could be an underline or a row of empty squares";
    row.place()
        .error(ErrorKind::Ambiguous, message)
        .with_help("remove it, or write it as the other rows are written")
}

/// The digits at one edge of `row`, and their byte in the line.
fn label(row: &Row, edge: Edge) -> Option<(&str, usize)> {
    let field = match edge {
        Edge::Left => row.filled().next(),
        Edge::Right => row.filled().next_back(),
    };
    match field? {
        Field { token: Token::Digits(digits), at, .. } => Some((digits, *at)),
        _ => None,
    }
}
