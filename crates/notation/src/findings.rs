//! The figures and numbers that are complete, and the checks that need a whole figure.

use std::collections::VecDeque;

use crate::chars::{plural, trim, words};
use crate::context::{Context, MAX_GRID_SIDE, Subject};
use crate::error::Result;
use crate::forms::entries::NumberLine;
use crate::forms::grid::{Grid, underline_or_row};
use crate::forms::row::Row;
use crate::forms::{Whole, columns, names};
use crate::title::{LEAST_SIDE, Title};
use crate::{ErrorKind, Figure, Item, Mark, Place, ReadError};

/// A line above a grid, whose meaning depends on the grid's size.
pub(crate) enum Above {
    /// `0 1 2 3`: the labels of its columns, or a board of its own.
    Labels(NumberLine),
    /// Its rows and columns.
    Size([i64; 2], Place),
}

/// The last figure, if it was a grid.
struct LastGrid {
    cols: usize,
    marks: Vec<Mark>,
    /// Its first row, if that could have been a ruled line.
    dashes: Option<Row>,
}

pub(crate) struct Findings {
    pub context: Context,
    pub ready: VecDeque<Item>,
    /// The figures so far.
    pub figures: u64,
    pub above: Option<Above>,
    /// The title directly above what is being read.
    pub title: Option<Title>,
    seen_number: bool,
    last_grid: Option<LastGrid>,
}

impl Findings {
    pub fn new(context: Context) -> Self {
        let (ready, above, title, last_grid) = (VecDeque::new(), None, None, None);
        Self { context, ready, figures: 0, above, title, seen_number: false, last_grid }
    }

    /// Whether a lone number may stand here: a count before all boards, or a side before a puzzle.
    pub fn expects_number(&self) -> bool {
        self.context.subject == Subject::Puzzle || self.figures == 0 && !self.seen_number
    }

    pub fn number(&mut self, value: u64, place: Place) {
        self.seen_number = true;
        self.title = None;
        if self.context.subject == Subject::Puzzle {
            self.context.declared_side = Some(value.try_into().unwrap_or(u32::MAX));
        }
        self.ready.push_back(Item::Number(value, place));
    }

    /// Whether a line of `count` labels would belong to the grid above it.
    pub fn follows_a_grid_for(&self, count: usize) -> bool {
        self.last_grid.as_ref().is_some_and(|grid| labels_fit(count, grid.cols))
    }

    /// Checks that `rule` is not the last row of a grid that took a ruled line for its first.
    pub fn check_rule(&self, rule: &Row) -> Result<()> {
        match &self.last_grid {
            Some(LastGrid { dashes: Some(first), .. })
                if self.title.is_none() && trim(&first.line.text) == trim(&rule.line.text) =>
            {
                Err(underline_or_row(first))
            }
            _ => Ok(()),
        }
    }

    /// Whether nothing that has been read bears on an 8×8 grid that comes next.
    pub fn is_settled(&self) -> bool {
        self.ready.is_empty()
            && self.above.is_none()
            && self.title.as_ref().is_none_or(|title| title.cells != 8)
    }

    /// Takes note of 8×8 grids that the fast path has read.
    pub fn count_clean(&mut self, count: usize) {
        self.figures += count as u64;
        self.last_grid = Some(LastGrid { cols: 8, marks: Vec::new(), dashes: None });
        self.forget_what_stood_above();
    }

    pub fn whole(&mut self, whole: Whole) -> Result<()> {
        let figure = match whole {
            Whole::Drawn(grid) => self.square(&grid)?,
            Whole::Listed(figure) => {
                self.check_list_is_whole()?;
                figure
            }
        };
        self.figure(figure)
    }

    /// A puzzle has any number of queens, so nothing else would show that its list had lost one.
    fn check_list_is_whole(&self) -> Result<()> {
        let has_a_name =
            |title: &&Title| words(&title.line.text).any(|it| names::parse(it).is_some());
        match self.title.as_ref().filter(has_a_name) {
            Some(title) if self.context.subject == Subject::Puzzle => {
                Err(title.doubt("a queen's square"))
            }
            _ => Ok(()),
        }
    }

    /// Takes FEN that a line announces. A chess engine prints it below its diagram of the same
    /// position, and the two are one board.
    pub fn announced_fen(&mut self, whole: Whole) -> Result<()> {
        if let (Whole::Drawn(grid), Some(last)) = (&whole, self.last_grid.take()) {
            let figure = self.square(grid)?;
            if figure.marks == last.marks && !last.marks.is_empty() {
                return Ok(());
            }
        }
        self.whole(whole)?;
        self.context.after_fen = true;
        Ok(())
    }

    /// Takes a grid that was gathered a line at a time.
    pub fn grid(&mut self, grid: &Grid) -> Result<()> {
        let (height, width) = (grid.rows().len(), grid.width());
        if let Some(title) = self.title.take().filter(|title| title.cells == width)
            && (height + 1 == width
                || width >= LEAST_SIDE && title.starts_with_a_cell(&self.context))
        {
            return Err(title.doubt("a row"));
        }
        match self.above.take() {
            Some(Above::Labels(labels)) if !labels_fit(labels.entries.len(), width) => {
                self.figure(columns::unnamed(labels.list(), &self.context)?)?;
            }
            Some(Above::Size([rows, cols], place)) if [rows, cols] != [width as i64; 2] => {
                let message = format!("this size is {rows}×{cols}, but the grid's side is {width}");
                return Err(place.error(ErrorKind::Shape, message));
            }
            _ => {}
        }
        let figure = self.square(grid)?;
        let is_diagram = grid.rows()[0].is_boxed();
        let marks = if is_diagram { figure.marks.clone() } else { Vec::new() };
        self.figure(figure)?;
        let dashes = grid.rows().first().filter(|row| row.is_dashes()).cloned();
        self.last_grid = Some(LastGrid { cols: width, marks, dashes });
        Ok(())
    }

    pub fn figure(&mut self, figure: Figure) -> Result<()> {
        if let Some(side) = self.context.conventions.side.filter(|&side| side != figure.rows) {
            let message =
                format!("this board's side is {}, but it was given as {side}", figure.rows);
            return Err(figure.place.error(ErrorKind::Shape, message));
        }
        self.figures += 1;
        self.last_grid = None;
        self.forget_what_stood_above();
        self.ready.push_back(Item::Figure(figure));
        Ok(())
    }

    fn forget_what_stood_above(&mut self) {
        self.title = None;
        self.context.declared_side = None;
        self.context.after_fen = false;
        self.context.header.take_if(|header| !header.is_pure);
    }

    fn square(&self, grid: &Grid) -> Result<Figure> {
        let name = || format!("{} {}", self.context.noun(), self.figures + 1);
        let figure = grid.resolve(&name, &self.context)?;
        let (rows, cols) = (figure.rows, figure.cols);
        if cols > MAX_GRID_SIDE {
            return Err(too_wide(&figure.place, cols as usize));
        }
        if rows == cols {
            return Ok(figure);
        }
        let verb = if rows < cols { "ends after" } else { "has" };
        let message = format!(
            "{} {verb} {}, but its rows are {cols} squares wide",
            name(),
            plural(rows as usize, "row")
        );
        Err(grid.rows()[rows as usize - 1]
            .place()
            .error(ErrorKind::Shape, message)
            .with_help("a board has as many rows as columns, with no empty line among them"))
    }
}

/// The corner above the rows' labels may have a label too.
fn labels_fit(count: usize, cols: usize) -> bool {
    (cols..=cols + 1).contains(&count)
}

pub(crate) fn too_wide(place: &Place, width: usize) -> ReadError {
    let message = format!("this row has {width} squares, but the largest side is {MAX_GRID_SIDE}");
    place.error(ErrorKind::Limit, message)
}
