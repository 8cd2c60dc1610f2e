//! Rows that belong together. Only the whole grid tells labels from cells, and padding from
//! a spreadsheet's empty squares.

use itertools::Itertools;

use super::row::{Cell, Kind, Row, Token, is_binary};
use super::{Place, ReadError};
use crate::Square;

pub(super) struct Grid {
    kind: Kind,
    rows: Vec<Row>,
    left_labels: bool,
    right_labels: bool,
    /// Some empty square is written out, so blank fields at the ends of rows are padding.
    explicit: bool,
}

/// A checked rectangle of cells.
pub(super) struct Cells {
    pub place: Place,
    pub rows: u32,
    pub cols: u32,
    cells: Vec<Cell>,
}

impl Cells {
    pub fn at(&self, square: Square) -> Cell {
        self.cells[(square.row() * self.cols + square.col()) as usize]
    }

    pub fn squares(&self, wanted: Cell) -> impl Iterator<Item = Square> + '_ {
        let indices = self.cells.iter().positions(move |&cell| cell == wanted);
        indices.map(|i| Square::new(i as u32 / self.cols, i as u32 % self.cols))
    }
}

impl Grid {
    pub fn from_rows(rows: Vec<Row>, kind: Kind) -> Self {
        let mut grid = Self {
            kind,
            rows: Vec::new(),
            left_labels: false,
            right_labels: false,
            explicit: false,
        };
        rows.into_iter().for_each(|row| grid.push(row));
        grid
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn is_explicit(&self) -> bool {
        self.explicit
    }

    pub fn push(&mut self, row: Row) {
        let is_label = |token: Option<&Token>| {
            row.tokens.len() > 1 && matches!(token, Some(Token::Digits(d)) if !is_binary(d))
        };
        let (left, right) = (is_label(row.filled().next()), is_label(row.filled().next_back()));
        let labelled = (self.left_labels, self.right_labels);
        self.left_labels |= left;
        self.right_labels |= right && row.lone_number().is_none();
        self.rows.push(row);
        // A `0` that turns out to be a label was no empty square.
        let relabelled = labelled != (self.left_labels, self.right_labels);
        let unseen = if relabelled { 0 } else { self.rows.len() - 1 };
        let writes_empty = |(token, _): &(Token, usize)| match token {
            Token::Glyph(cell, _) => *cell == Cell::Empty,
            Token::Digits(digits) => digits.contains('0'),
            Token::Blank => false,
        };
        self.explicit = self.explicit && !relabelled
            || self.rows[unseen..].iter().any(|row| self.unlabelled(row).iter().any(writes_empty));
    }

    /// Drops all but the first `count` rows.
    pub fn keep_first(&mut self, count: usize) {
        self.rows.truncate(count);
    }

    /// Drops the first `count` rows.
    pub fn drop_first(&mut self, count: usize) {
        self.rows.drain(..count);
    }

    fn unlabelled<'a>(&self, row: &'a Row) -> &'a [(Token, usize)] {
        let is_filled = |(token, _): &(Token, usize)| *token != Token::Blank;
        let mut tokens = &row.tokens[..];
        if self.left_labels {
            tokens = &tokens[tokens.iter().position(is_filled).map_or(0, |label| label + 1)..];
        }
        if self.right_labels {
            tokens = &tokens[..tokens.iter().rposition(is_filled).unwrap_or(0)];
        }
        tokens
    }

    /// The tokens of `row` that are cells.
    fn body<'a>(&self, row: &'a Row) -> &'a [(Token, usize)] {
        let mut tokens = self.unlabelled(row);
        // Only padding can stand beside a run of cells such as `qqqq`.
        let packed = tokens.windows(2).any(|pair| match pair {
            [(Token::Glyph(..), left), (Token::Glyph(..), right)] => left + 1 == *right,
            _ => false,
        });
        if self.explicit || packed {
            while let [(Token::Blank, _), rest @ ..] | [rest @ .., (Token::Blank, _)] = tokens {
                tokens = rest;
            }
        }
        tokens
    }

    pub fn width_of(&self, row: &Row) -> usize {
        let width =
            |token: &Token| if let Token::Digits(digits) = token { digits.len() } else { 1 };
        self.body(row).iter().map(|(token, _)| width(token)).sum()
    }

    /// Whether there are as many rows as the first has cells.
    pub fn is_square(&self) -> bool {
        self.rows.first().is_some_and(|first| self.rows.len() >= self.width_of(first))
    }

    /// The number of filled fields: the queens, in a grid whose empty squares are blank.
    pub fn filled_count(&self) -> usize {
        self.rows.iter().map(|row| row.filled().count()).sum()
    }

    /// Checks the labels and widths. `name` is what messages call the grid, which has a row.
    pub fn resolve(&self, name: &str) -> Result<Cells, ReadError> {
        for (on_left, is_labelled) in [(true, self.left_labels), (false, self.right_labels)] {
            if is_labelled {
                self.check_labels(on_left)?;
            }
        }
        let mut cells = Vec::new();
        for row in &self.rows {
            for (token, column) in self.body(row) {
                match token {
                    Token::Glyph(cell, _) => cells.push(*cell),
                    Token::Blank => cells.push(Cell::Empty),
                    Token::Digits(digits) => {
                        for (c, column) in digits.chars().zip(*column..) {
                            let stray = || self.kind.stray(c, row.place.at(column));
                            cells.push(self.kind.cell(c).ok_or_else(stray)?);
                        }
                    }
                }
            }
        }
        let cols = self.check_widths(name)?;
        self.check_underline()?;
        let place = self.rows[0].place.clone();
        Ok(Cells { place, rows: self.rows.len() as u32, cols: cols as u32, cells })
    }

    /// The common width; the first row that departs from the majority is at fault.
    fn check_widths(&self, name: &str) -> Result<usize, ReadError> {
        let widths: Vec<usize> = self.rows.iter().map(|row| self.width_of(row)).collect();
        if widths.iter().all_equal() {
            return Ok(widths[0]);
        }
        let votes = widths.iter().counts();
        let usual = widths.iter().rev().copied().max_by_key(|width| votes[width]).unwrap_or(0);
        let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
        let (row, width) = (&self.rows[odd], widths[odd]);
        let column = self.body(row).get(usual).or(row.tokens.last()).map_or(1, |(_, at)| *at);
        let squares = plural(width as u64, "square");
        let message =
            format!("row {} of {name} has {squares}, but other rows have {usual}", odd + 1);
        Err(ReadError::new(row.place.at(column), message))
    }

    /// Labels must count up from 0 or 1, or down to it, or they may be mistyped cells.
    fn check_labels(&self, on_left: bool) -> Result<(), ReadError> {
        let label = |row: &Row| {
            let mut filled = row.tokens.iter().filter(|(token, _)| *token != Token::Blank);
            match if on_left { filled.next() } else { filled.next_back() } {
                Some((Token::Digits(digits), column)) => Some((digits.clone(), *column)),
                _ => None,
            }
        };
        let values = || self.rows.iter().map(|row| label(row)?.0.parse().ok());
        // A board that is cut short has the labels of a whole one.
        let (count, width) = (self.rows.len(), self.width_of(&self.rows[0]));
        let heights = [count, width.max(count)];
        let counts_from = |first: usize| {
            values().eq((first..first + count).map(Some))
                || heights
                    .iter()
                    .any(|height| values().eq((first..first + height).rev().take(count).map(Some)))
        };
        let is_no_cell = |(digits, _): &(String, usize)| !is_binary(digits);
        match self.rows.iter().find_map(|row| Some((row, label(row).filter(is_no_cell)?))) {
            Some((row, (_, column))) if !counts_from(0) && !counts_from(1) => {
                let message = "this number could be a row's label or a mistyped square";
                Err(ReadError::new(row.place.at(column), message).with_help(
                    "label every row, counting up from 0 or 1 or down to it, or label none",
                ))
            }
            _ => Ok(()),
        }
    }

    /// A first row of dashes above rows that use another empty square may underline a title.
    fn check_underline(&self) -> Result<(), ReadError> {
        let is_dash = |token: &Token| *token == Token::Glyph(Cell::Empty, '-');
        let first = &self.rows[0];
        let dashed = !first.is_blank() && first.filled().all(is_dash);
        let mut rest = self.rows[1..].iter().flat_map(Row::filled);
        if dashed && rest.any(|token| matches!(token, Token::Glyph(Cell::Empty, c) if *c != '-')) {
            let message = "this line could be an underline or a row of empty squares";
            return Err(ReadError::new(first.place.clone(), message)
                .with_help("remove it, or write it as the other rows are written"));
        }
        Ok(())
    }
}

pub(super) fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
