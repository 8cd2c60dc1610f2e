//! Lines to square grids and the lone numbers between them, one line at a time, so that a
//! grid is known as soon as its last row is.

use std::collections::VecDeque;
use std::io::Read;

use super::grid::{Cells, Grid, plural};
use super::lines::Lines;
use super::row::{Kind, Row, Token, is_binary};
use super::syntax::{Line, recognise};
use super::{Place, ReadError};
use crate::Board;

pub(super) enum Item {
    /// A count or a side, saturated.
    Number(u64, Place),
    Grid(Cells),
    End,
}

pub(super) struct Stream<R> {
    pub lines: Lines<R>,
    /// Grids finished so far.
    pub grids: u64,
    kind: Kind,
    open: Grid,
    /// A line such as `1000`, which the next line shows to be a number or a row.
    undecided: Option<Row>,
    /// The open grid began with such a line.
    doubtful: bool,
    seen_number: bool,
    /// The rows of the open grid that an empty line has followed: none, or all if it is double-spaced.
    spaced: usize,
    ready: VecDeque<Result<Item, ReadError>>,
}

impl<R: Read> Stream<R> {
    pub fn new(input: R, kind: Kind) -> Self {
        Self {
            lines: Lines::new(input),
            grids: 0,
            kind,
            open: Grid::from_rows(Vec::new(), kind),
            undecided: None,
            doubtful: false,
            seen_number: false,
            spaced: 0,
            ready: VecDeque::new(),
        }
    }

    /// Whether every line read so far has been accounted for.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.ready.is_empty() && self.open.rows().is_empty() && self.undecided.is_none()
    }

    /// Whether [`Self::step`] can answer without waiting for the input.
    pub fn is_ready(&mut self) -> bool {
        !self.ready.is_empty() || self.lines.is_ready()
    }

    /// Reads at most one line, and returns an item if one is complete.
    pub fn step(&mut self) -> Result<Option<Item>, ReadError> {
        if self.ready.is_empty()
            && let Err(error) = self.read_line()
        {
            self.ready.push_back(Err(error));
        }
        self.ready.pop_front().transpose()
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let Some((place, text)) = self.lines.next()? else {
            self.end_run()?;
            self.ready.push_back(Ok(Item::End));
            return Ok(());
        };
        match recognise(place, &text, self.kind)? {
            Line::Aside => Ok(()),
            Line::Title(error) if !self.open.is_square() && !self.is_unstarted() => Err(error),
            Line::Break
                if self.open.rows().len() <= self.spaced + 1
                    && !self.is_unstarted()
                    && !self.open.is_square() =>
            {
                self.spaced = self.open.rows().len();
                Ok(())
            }
            Line::Row(_) if (1..self.open.rows().len()).contains(&self.spaced) => {
                self.open.keep_first(self.spaced);
                self.close()
            }
            Line::Break | Line::Title(_) => self.end_run(),
            Line::Row(row) => self.take_row(row),
            Line::Whole(grid) => {
                self.end_run()?;
                self.open = grid;
                self.close()
            }
        }
    }

    fn is_unstarted(&self) -> bool {
        self.open.rows().iter().all(Row::is_blank)
    }

    fn take_row(&mut self, row: Row) -> Result<(), ReadError> {
        self.settle_undecided(&row);
        if self.open.is_square() && !self.is_unstarted() {
            self.settle_held(&row)?;
        }
        if row.is_blank() && self.open.is_explicit() {
            return self.end_run();
        }
        if self.is_unstarted() {
            self.drop_gaps_above(&row);
            match row.lone_number().filter(|_| self.may_be_number(&row)) {
                Some(digits) if !is_binary(digits) || digits == "0" => {
                    self.open.keep_first(0);
                    self.number(row);
                    return Ok(());
                }
                Some(digits) if digits.starts_with('1') && self.open.rows().is_empty() => {
                    self.undecided = Some(row);
                    return Ok(());
                }
                _ => {}
            }
        }
        self.add(row)
    }

    /// Whether a count or side may stand here. A `1` after a spreadsheet's empty cell is a queen.
    fn may_be_number(&self, row: &Row) -> bool {
        let is_cell = row.lone_number() == Some("1")
            && matches!(row.tokens[..], [(Token::Blank, _), _, _, ..]);
        !is_cell && (self.kind == Kind::Puzzle || self.grids == 0 && !self.seen_number)
    }

    /// Lines of bare separators are rows only above a row that is like them.
    fn drop_gaps_above(&mut self, row: &Row) {
        let alone = Grid::from_rows(vec![row.clone()], self.kind);
        let width = alone.width_of(row);
        let alike = |blank: &&Row| !alone.is_explicit() && blank.tokens.len() == width;
        let kept = self.open.rows().iter().rev().take_while(alike).take(width.max(1) - 1).count();
        self.open.drop_first(self.open.rows().len() - kept);
    }

    /// Decides from `next` whether an earlier line was a number or a row.
    fn settle_undecided(&mut self, next: &Row) {
        if let Some(first) = self.undecided.take() {
            let width = |row: &Row| row.lone_number().filter(|d| is_binary(d)).map(str::len);
            if width(&first) == width(next) && width(next) != Some(1)
                || self.is_same_width_with_digits(&first, next)
            {
                // No file holds ten million boards without an empty line after its count.
                self.doubtful = self.open.width_of(&first) < 8;
                self.open.push(first);
            } else {
                self.number(first);
            }
        } else if self.doubtful
            && next.has_glyphs()
            && self.open.rows()[1..].iter().all(Row::is_blank)
        {
            // Only a count, padded by a spreadsheet, stands above rows that are written another way.
            self.number(self.open.rows()[0].clone());
            self.open.drop_first(1);
            self.doubtful = false;
        }
    }

    /// Adds a row to the open grid, and closes the grid if that is safe.
    fn add(&mut self, row: Row) -> Result<(), ReadError> {
        self.open.push(row);
        let first = &self.open.rows()[0];
        let width = self.open.width_of(first);
        // Row labels may widen a row by four digits before they are known as labels.
        if width > Board::MAX_SIDE as usize + 4 && !first.is_blank() {
            return Err(too_wide(first.place.clone(), width));
        }
        if self.is_unstarted() && self.open.rows().len() > Board::MAX_SIDE as usize {
            self.open.drop_first(1);
        }
        let held = self.doubtful || self.open.rows()[0].is_blank();
        if self.open.is_square() && !held { self.close() } else { Ok(()) }
    }

    /// `1,,,` above `,,1,` is a row; above `,,q,` it is a count.
    fn is_same_width_with_digits(&self, first: &Row, next: &Row) -> bool {
        let packed = Grid::from_rows(vec![next.clone()], self.kind).is_explicit();
        first.tokens.len() > 2
            && first.tokens.len() == next.tokens.len()
            && !next.has_glyphs()
            && !packed
    }

    /// A square grid was held back to see whether `next`, another row, would follow it.
    fn settle_held(&mut self, next: &Row) -> Result<(), ReadError> {
        let first = self.open.rows()[0].place.clone();
        if self.doubtful {
            let message = "this line could be the number of boards, or the first row of a board";
            return Err(ReadError::new(first, message)
                .with_help("put an empty line after the count, and between boards"));
        }
        if self.kind == Kind::Board && self.open.filled_count() < self.open.rows().len() {
            self.open.drop_first(1);
            Ok(())
        } else if next.is_blank() || self.kind == Kind::Puzzle {
            let message = "this line could be a row of empty squares, or a gap above the board";
            Err(ReadError::new(first, message).with_help("write `.` in the empty squares"))
        } else {
            self.close()
        }
    }

    fn number(&mut self, row: Row) {
        let value = row.lone_number().and_then(|digits| digits.parse().ok()).unwrap_or(u64::MAX);
        self.seen_number = true;
        self.ready.push_back(Ok(Item::Number(value, row.place)));
    }

    fn end_run(&mut self) -> Result<(), ReadError> {
        if let Some(row) = self.undecided.take() {
            self.number(row);
        }
        let empty_puzzle = self.kind == Kind::Puzzle && self.open.rows().len() > 2;
        if self.is_unstarted() && !(empty_puzzle && self.open.is_square()) {
            self.open.keep_first(0);
            return Ok(());
        }
        self.close()
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let grid = std::mem::replace(&mut self.open, Grid::from_rows(Vec::new(), self.kind));
        let Some(last) = grid.rows().last() else { return Ok(()) };
        (self.doubtful, self.spaced) = (false, 0);
        self.grids += 1;
        let name = format!("{} {}", self.kind.noun(), self.grids);
        let cells = grid.resolve(&name)?;
        if cells.cols > Board::MAX_SIDE {
            return Err(too_wide(cells.place, cells.cols as usize));
        }
        if cells.rows != cells.cols {
            let verb = if cells.rows < cells.cols { "ends after" } else { "has" };
            let (rows, cols) = (plural(cells.rows.into(), "row"), cells.cols);
            let message = format!("{name} {verb} {rows}, but its rows are {cols} squares wide");
            return Err(ReadError::new(last.place.clone(), message)
                .with_help("a board has as many rows as columns, with no empty line among them"));
        }
        self.ready.push_back(Ok(Item::Grid(cells)));
        Ok(())
    }
}

fn too_wide(place: Place, width: usize) -> ReadError {
    let message =
        format!("this row has {width} squares, but the largest side is {}", Board::MAX_SIDE);
    ReadError::new(place, message)
}
