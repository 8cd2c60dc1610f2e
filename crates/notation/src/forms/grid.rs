//! A table as rows of squares. Only the whole grid tells labels from squares, and padding from a
//! spreadsheet's empty squares.
//!
//! ```text
//! grid   = (label? square+ label?)+, where the labels count up from 0 or 1, or down to it
//! square = symbol | an empty cell | 0.0 | 1.000e+00 | true | false
//! ```

use itertools::Itertools;

use super::sketch::{LEAST_SIDE, MAX_GRID_SIDE, Setting, Sketch};
use crate::error::ErrorKind;
use crate::figure::Mark;
use crate::shape::{Row, Table, is_boxed};
use crate::text::{
    Alphabet, Fault, Result, Role, Spot, fault, has_exponent, is_digit, is_digits, leading_digits,
    spelt_digit,
};
use crate::wording::plural;

/// The indices of [`Grid::has_labels`].
const LEFT: usize = 0;
const RIGHT: usize = 1;

pub(crate) struct Grid<'a> {
    alphabet: &'a Alphabet,
    pub table: Table<'a>,
    has_labels: [bool; 2],
    /// Some free square is written out, so empty cells at the ends of rows are padding.
    pub is_explicit: bool,
    /// The number of squares in the first row.
    pub width: usize,
}

impl<'a> Grid<'a> {
    pub fn of_row(text: &'a str, alphabet: &'a Alphabet) -> Self {
        let mut grid = Self::of_table(Table::new(), alphabet);
        grid.push(text);
        grid
    }

    pub fn of_table(table: Table<'a>, alphabet: &'a Alphabet) -> Self {
        let mut grid =
            Self { alphabet, table, has_labels: [false; 2], is_explicit: false, width: 0 };
        (0..grid.height()).for_each(|row| grid.take_in(row));
        grid
    }

    pub fn push(&mut self, text: &'a str) {
        self.table.push(text);
        self.take_in(self.height() - 1);
    }

    pub fn height(&self) -> usize {
        self.table.height()
    }

    pub fn last(&self) -> Row<'_, 'a> {
        self.table.row(self.height() - 1)
    }

    /// Takes the stars of a full first row as its free squares, so that empty cells are padding.
    pub fn take_stars_as_free(&mut self) {
        let top = self.table.row(0);
        if top.cells.contains(&"*") && top.filled().count() >= LEAST_SIDE {
            self.is_explicit = true;
            self.width = self.width_of(self.table.row(0));
        }
    }

    /// Updates what is known of the grid from row number `index`.
    fn take_in(&mut self, index: usize) {
        let (before, row) = ((self.has_labels, self.is_explicit), self.table.row(index));
        // Most rows have no label, and no square that is a word.
        let is_plain = |byte: u8| byte < b'0' || matches!(byte, b'q' | b'Q' | b'_');
        let is_usual = |cell: &&str| match *cell.as_bytes() {
            [first, .., last] => is_plain(first) && is_plain(last),
            [only] => !matches!(only, b'2'..=b'9'),
            [] => true,
        };
        if !row.cells.iter().all(is_usual) {
            if let Some(cells) = spelt_out(row).or_else(|| with_labels_apart(row)) {
                self.table.replace(index, cells);
            }
            let shows_label = |edge| self.shows_label(self.table.row(index), edge);
            self.has_labels = [LEFT, RIGHT].map(|edge| self.has_labels[edge] || shows_label(edge));
        }
        let is_free = |c: char| self.alphabet.role(c) == Some(Role::Free);
        let writes_free = |row| self.unlabelled(row).iter().any(|cell| cell.contains(is_free));
        self.is_explicit = match before.0 == self.has_labels {
            true => self.is_explicit || writes_free(self.table.row(index)),
            // A `0` that turns out to be a label was no free square.
            false => self.table.rows().take(index + 1).any(writes_free),
        };
        if index == 0 || before != (self.has_labels, self.is_explicit) {
            self.width = self.width_of(self.table.row(0));
        }
    }

    /// Whether `row` has a number at this `edge` that cannot be squares.
    fn shows_label(&self, row: Row<'_, 'a>, edge: usize) -> bool {
        // Where each square has a box, `10` is not two squares.
        let is_label = label(row, edge).is_some_and(|digits| {
            !self.alphabet.are_squares(digits) || digits.len() > 1 && has_empty_boxes(row)
        });
        // A number among empty cells is the label of the edge that it is nearer to.
        let is_late =
            || row.cells.iter().take_while(|it| it.is_empty()).count() * 2 >= row.cells.len();
        is_label
            && row.cells.len() > 1
            && (row.filled().nth(1).is_some() || is_late() == (edge == RIGHT))
    }

    /// The cells of `row` between its labels.
    #[inline]
    pub fn unlabelled<'t>(&self, row: Row<'t, 'a>) -> &'t [&'a str] {
        let (mut cells, is_filled) = (row.cells, |cell: &&str| !cell.is_empty());
        if self.has_labels[LEFT] {
            cells = &cells[cells.iter().position(is_filled).map_or(0, |label| label + 1)..];
        }
        if self.has_labels[RIGHT] {
            cells = &cells[..cells.iter().rposition(is_filled).unwrap_or(0)];
        }
        cells
    }

    /// The cells of `row` that are squares.
    #[inline]
    pub fn body<'t>(&self, row: Row<'t, 'a>) -> &'t [&'a str] {
        let mut cells = self.unlabelled(row);
        // Only padding can stand beside a run of squares such as `qqqq`.
        let is_run = |cell: &&str| cell.chars().nth(1).is_some() && !is_digits(cell);
        if self.is_explicit || cells.iter().any(is_run) {
            while let ["", rest @ ..] | [rest @ .., ""] = cells {
                cells = rest;
            }
        }
        cells
    }

    pub fn width_of(&self, row: Row<'_, 'a>) -> usize {
        self.body(row).iter().map(|cell| cell.chars().count().max(1)).sum()
    }

    /// Whether `row` writes a free square as something other than `-`.
    pub fn avoids_dashes(&self, row: Row<'_, 'a>) -> bool {
        let mut squares = self.body(row).iter().flat_map(|cell| cell.chars());
        squares.any(|c| c != '-' && self.alphabet.role(c) == Some(Role::Free))
    }

    pub fn area(&self) -> u64 {
        (self.height() * self.width.max(1)) as u64
    }

    /// The figure, if the labels, the symbols and the shape are right. There must be a row.
    pub fn finish(&self, setting: Setting<'_>) -> Result<Sketch> {
        for edge in [LEFT, RIGHT].into_iter().filter(|&edge| self.has_labels[edge]) {
            self.check_labels(edge)?;
        }
        let (mut marks, mut is_even) = (Vec::with_capacity(self.height()), true);
        for (row, cells) in (0..).zip(self.table.rows()) {
            let mut end = 0;
            for cell in self.body(cells) {
                let mut start = end;
                end += cell.len().max(1) as i64;
                for at in (0..cell.len()).filter(|&at| !self.alphabet.is_free(cell.as_bytes()[at]))
                {
                    // The further bytes of a character take no column.
                    let Some(c) = cell.get(at..).and_then(|rest| rest.chars().next()) else {
                        (start, end) = (start - 1, end - 1);
                        continue;
                    };
                    match self.alphabet.role(c).ok_or_else(|| self.alphabet.stray(&cell[at..]))? {
                        Role::Free => {}
                        role => marks.push(Mark { row, col: (start + at as i64) as u32, role }),
                    }
                }
            }
            is_even &= end == self.width as i64;
        }
        if !is_even {
            let widths = self.table.rows().map(|row| self.width_of(row)).collect_vec();
            return Err(uneven(&widths, |row| Spot::of(self.table.row(row).text), setting));
        }
        let sketch =
            Sketch::drawn(Spot::of(self.table.row(0).text), self.height(), self.width, marks);
        check_shape(sketch, Spot::of(self.last().text), setting)
    }

    /// Labels must count up from 0 or 1, or down to it. If not, they may be mistyped squares.
    fn check_labels(&self, edge: usize) -> Result<()> {
        let labels = || self.table.rows().map(|row| label(row, edge));
        let values = || labels().map(|digits| digits?.parse().ok());
        // A board that is cut short has the labels of a whole one.
        let (count, side) = (self.height(), self.height().max(self.width));
        let count_from = |first: usize| {
            let down_from = |height: usize| (first..first + height).rev().take(count).map(Some);
            values().eq((first..first + count).map(Some))
                || values().eq(down_from(count))
                || values().eq(down_from(side))
        };
        match labels().flatten().find(|digits| !self.alphabet.are_squares(digits)) {
            Some(digits) if !count_from(0) && !count_from(1) => {
                let message = "this number could be a row's label or a mistyped square";
                Err(fault(digits, ErrorKind::Ambiguous, message)
                    .help("label every row, counting up from 0 or 1 or down to it, or label none"))
            }
            _ => Ok(()),
        }
    }
}

/// The digits of a row that has a word for each square. Alone, `1.` is a queen and a free square.
fn spelt_out<'a>(row: Row<'_, 'a>) -> Option<Vec<&'a str>> {
    let mut words = row.filled().filter(|cell| !is_digits(cell));
    let first = words.next().filter(|word| spelt_digit(word).is_some())?;
    let is_sure = words.clone().next().is_some() || has_exponent(first) || row.text.ends_with(']');
    (is_sure && words.all(|word| spelt_digit(word).is_some()))
        .then(|| row.cells.iter().map(|cell| spelt_digit(cell).unwrap_or(cell)).collect())
}

/// The cells of a row such as `8.q..`, with the digits at each end as a cell of their own.
fn with_labels_apart<'a>(row: Row<'_, 'a>) -> Option<Vec<&'a str>> {
    let is_mixed = |cell: &&str| cell.len() > 1 && cell.contains(is_digit) && !is_digits(cell);
    row.cells.iter().any(is_mixed).then(|| {
        let parts = row.cells.iter().flat_map(|cell| {
            let (start, rest) = leading_digits(cell);
            let (middle, end) = rest.split_at(rest.trim_end_matches(is_digit).len());
            let parts = [start, middle, end].into_iter().filter(|part| !part.is_empty());
            parts.chain(cell.is_empty().then_some(*cell))
        });
        parts.collect()
    })
}

fn label<'a>(row: Row<'_, 'a>, edge: usize) -> Option<&'a str> {
    let cell = if edge == LEFT { row.filled().next() } else { row.filled().next_back() };
    cell.filter(|cell| is_digits(cell))
}

/// Whether `row` is from a diagram in which a free square is a box of spaces.
pub(crate) fn has_empty_boxes(row: Row<'_, '_>) -> bool {
    row.cells.contains(&"") && is_boxed(row.text) && row.text.contains("  ")
}

fn name(setting: Setting<'_>) -> String {
    match setting.alphabet.has_queens() {
        true => format!("{} {}", setting.alphabet.noun(), setting.number),
        false => "the region".into(),
    }
}

/// The fault of the first row that does not have the most common of these `widths`.
pub(super) fn uneven(
    widths: &[usize],
    spot: impl Fn(usize) -> Spot,
    setting: Setting<'_>,
) -> Fault {
    let votes = widths.iter().counts();
    let usual = widths.iter().rev().copied().max_by_key(|width| votes[width]).unwrap_or(0);
    let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
    let (row, name, squares) = (odd + 1, name(setting), plural(widths[odd], "square"));
    let message = format!("row {row} of {name} has {squares}, but other rows have {usual}");
    spot(odd).fault(ErrorKind::Shape, message)
}

/// Checks that a drawing of queens is square, and not too large.
pub(super) fn check_shape(sketch: Sketch, last_row: Spot, setting: Setting<'_>) -> Result<Sketch> {
    let Sketch { rows, cols, .. } = sketch;
    if setting.alphabet.has_queens() && cols > MAX_GRID_SIDE {
        let message =
            format!("this row has {cols} squares, but the largest side is {MAX_GRID_SIDE}");
        return Err(sketch.start.fault(ErrorKind::Limit, message));
    }
    if setting.alphabet.has_queens() && rows != cols {
        let verb = if rows < cols { "ends after" } else { "has" };
        let (name, rows) = (name(setting), plural(rows as usize, "row"));
        let message = format!("{name} {verb} {rows}, but its rows are {cols} squares wide");
        return Err(last_row
            .fault(ErrorKind::Shape, message)
            .help("a board has as many rows as columns, with no empty line among them"));
    }
    Ok(sketch)
}
