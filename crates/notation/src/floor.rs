//! The reader of regions. A region has no shape that it must have, so no later check would notice
//! a lost row or a closed gap: whatever could be either is refused here.

use std::io::Read;

use itertools::Itertools;

use crate::chars::{trim, words};
use crate::classify::{Form, classify, data_of};
use crate::context::{Context, Subject};
use crate::error::Result;
use crate::forms::grid::{Grid, underline_or_row};
use crate::forms::row::{Field, Row, Token};
use crate::forms::tree::Tree;
use crate::forms::{Whole, nested, ruling};
use crate::lines::Lines;
use crate::place::Line;
use crate::size::dimensions;
use crate::title::Title;
use crate::{Conventions, ErrorKind, Figure, MAX_LINE, Place, ReadError, Role, spacing};

/// Reads one region: rows of free squares to cover and barred ones to leave, perhaps below their
/// size. It stops early once there are plainly more than `max_area` squares.
///
/// # Errors
/// If the input holds anything else.
pub fn read_floor(
    input: &mut dyn Read,
    conventions: &Conventions,
    max_area: u64,
) -> Result<Figure> {
    let mut lines = Lines::new(input, MAX_LINE);
    let mut floor = Floor::new(Context::new(Subject::Region, conventions.clone()), max_area);
    while let Some(line) = lines.next()? {
        floor.push(&line).map_err(|error| lines.buffer.explain(error))?;
    }
    floor.finish(&lines.buffer.end_place())
}

enum State {
    /// Nothing has been drawn, but perhaps for lines of bare separators.
    Above,
    /// A line of dashes, which the next shows to be a row or a ruled line.
    Dashes(Row),
    Rows,
    /// An empty line has followed the last row.
    Gap,
    Nested(Tree),
    /// The region has ended.
    Below,
}

struct Floor {
    context: Context,
    state: State,
    grid: Grid,
    area: u64,
    max_area: u64,
    size: Option<([u64; 2], Place)>,
    /// The numbers that label the columns: how many, and where.
    labels: Option<(usize, Place)>,
    /// The nearest titles above and below the rows.
    titles: [Option<Title>; 2],
    /// A line of dashes above a title.
    overline: Option<Row>,
    /// The first row that followed an empty line, and the number that did.
    spaced: Option<(Place, usize)>,
}

impl Floor {
    fn new(context: Context, max_area: u64) -> Self {
        let (grid, size, labels, titles, overline, spaced) = Default::default();
        Self {
            context,
            state: State::Above,
            grid,
            area: 0,
            max_area,
            size,
            labels,
            titles,
            overline,
            spaced,
        }
    }

    fn push(&mut self, line: &Line) -> Result<()> {
        if matches!(self.state, State::Nested(_)) {
            return self.nest(line, &line.text);
        }
        if matches!(self.state, State::Above)
            && self.size.is_none()
            && let Some(size) = self.size_in(line)
        {
            self.size = Some((size, line.start()));
            self.grid = Grid::default();
            return Ok(());
        }
        if ruling::counts_up(&line.text) {
            self.labels = Some((words(&line.text).count(), line.start()));
        }
        let form = match classify(line, &self.context)? {
            Form::Row(row) if row.is_blank() && self.grid.is_explicit() => Form::Gap,
            form => form,
        };
        match (form, &self.state) {
            (Form::Comment | Form::Border | Form::Numbers(_) | Form::Essence, _) => {}
            (Form::Title(_, error), _)
                if trim(&line.text).starts_with('#') && self.context.is_cell('#') =>
            {
                let help = "in a region `#` is a square; start a comment with `//`";
                return Err(error.with_help(help));
            }
            (Form::Title(_, error), State::Rows) => return Err(error),
            (Form::Title(title, _), State::Above | State::Dashes(_)) => {
                if let State::Dashes(row) = &self.state {
                    self.overline = Some(row.clone());
                }
                (self.titles[0], self.grid, self.state) =
                    (Some(title), Grid::default(), State::Above);
            }
            (Form::Title(title, _), _) => {
                self.titles[1].get_or_insert(title);
                self.state = State::Below;
            }
            (Form::Gap, State::Above) => self.grid = Grid::default(),
            (Form::Gap, State::Rows) => self.state = State::Gap,
            (Form::Gap, _) => {}
            (Form::Dashes(row), State::Above) => self.state = State::Dashes(row),
            (Form::Dashes(row), State::Rows | State::Gap | State::Below)
                if self.grid.is_ruled_by(&row) =>
            {
                if !self.grid.rows()[0].is_boxed() {
                    self.state = State::Below;
                }
            }
            (Form::Row(row) | Form::Dashes(row), _) => self.row(row)?,
            (Form::Whole(whole), State::Above | State::Dashes(_)) => self.whole(whole),
            (Form::Nested(text), State::Above | State::Dashes(_)) => {
                self.state = State::Nested(Tree::new());
                self.nest(line, text)?;
            }
            (Form::Whole(_) | Form::Nested(_), _) => return Err(second_region(&line.start())),
        }
        Ok(())
    }

    /// The rows and columns that `line` declares, if it is a size and cannot be a row.
    fn size_in(&self, line: &Line) -> Option<[u64; 2]> {
        let text = data_of(line, &self.context);
        let has_a_number = text.contains(|c: char| c.is_ascii_digit() && !self.context.is_cell(c));
        // `2 *000` is a label and a row, though it also reads as a product.
        let is_padded = |word: &str| word.trim_start_matches(['*', 'x', 'X']).starts_with('0');
        (has_a_number && !words(text).any(is_padded)).then(|| dimensions(line, text))?
    }

    fn row(&mut self, row: Row) -> Result<()> {
        match std::mem::replace(&mut self.state, State::Rows) {
            State::Dashes(dashes) => self.settle_dashes(dashes, &row)?,
            State::Above if row.is_blank() => self.state = State::Above,
            State::Above if Grid::from_rows([row.clone()], &self.context).is_explicit() => {
                self.grid = Grid::default();
            }
            State::Gap => self.spaced.get_or_insert((row.place(), 0)).1 += 1,
            State::Below | State::Nested(_) => return Err(second_region(&row.place())),
            State::Above | State::Rows => {}
        }
        // Empty lines stand between all the rows of a double-spaced region, or between none.
        if let Some((place, count)) = &self.spaced
            && *count != self.grid.rows().len()
        {
            return Err(second_region(place));
        }
        self.area += self.grid.width_of(&row).max(1) as u64;
        // Twice the limit leaves room for labels, which are not yet known as such.
        if self.area > 2 * self.max_area {
            let message = format!("the region passes the limit of {} squares", self.max_area);
            return Err(row.place().error(ErrorKind::Limit, message));
        }
        self.grid.push(row, &self.context);
        Ok(())
    }

    /// Decides from `next` whether the line of `dashes` above it was the first row.
    fn settle_dashes(&mut self, dashes: Row, next: &Row) -> Result<()> {
        let below = Grid::from_rows([next.clone()], &self.context);
        let underlined =
            self.titles[0].as_ref().filter(|title| title.line.number + 1 == dashes.line.number);
        let length = dashes.filled().count();
        if below.is_ruled_by(&dashes) || underlined.is_some() && length != below.width() {
            return Ok(());
        }
        if underlined.is_some_and(|title| trim(&title.line.text).chars().count() == length) {
            return Err(underline_or_row(&dashes));
        }
        if next.line.number > dashes.line.number + 1 {
            self.spaced = Some((next.place(), 1));
        }
        self.grid = Grid::from_rows([dashes], &self.context);
        Ok(())
    }

    fn whole(&mut self, whole: Whole) {
        if let Whole::Drawn(grid) = whole {
            (self.grid, self.state) = (grid, State::Below);
        }
    }

    fn nest(&mut self, line: &Line, text: &str) -> Result<()> {
        let State::Nested(tree) = &mut self.state else { return Ok(()) };
        if tree.push(line, text, &self.context)? {
            let mut found = Vec::new();
            nested::statement(tree, &self.context, &mut found)?;
            if let Some(Whole::Drawn(second)) = found.get(1) {
                return Err(second_region(&second.rows()[0].place()));
            }
            self.state = State::Above;
            found.into_iter().for_each(|whole| self.whole(whole));
        }
        Ok(())
    }

    fn finish(mut self, end: &Place) -> Result<Figure> {
        match self.state {
            State::Nested(ref tree) => tree.unclosed().map_or(Ok(()), Err)?,
            State::Dashes(ref row) if self.titles[0].is_some() => {
                return Err(underline_or_row(row));
            }
            State::Dashes(ref row) => self.grid = Grid::from_rows([row.clone()], &self.context),
            _ => {}
        }
        if self.grid.rows().is_empty() {
            return Err(end
                .error(ErrorKind::Missing, "the input holds no region")
                .with_help("a region is rows of `.` and `#`"));
        }
        if let Some((place, 1)) = &self.spaced {
            return Err(second_region(place));
        }
        self.check_titles()?;
        self.check_labels()?;
        spacing::check(&self.grid)?;
        let figure = self.grid.resolve(&|| "the region".into(), &self.context)?;
        self.grid.check_dashes(self.grid.rows())?;
        self.check_crosses(&figure)?;
        let drawn = [figure.rows, figure.cols].map(u64::from);
        match self.size {
            // Width by height is as common as rows by columns, and the drawing settles which.
            Some(([rows, cols], place)) if drawn != [rows, cols] && drawn != [cols, rows] => {
                let message = format!(
                    "this size is {rows}×{cols}, but the region is {}×{}",
                    drawn[0], drawn[1]
                );
                Err(place.error(ErrorKind::Shape, message))
            }
            _ => Ok(figure),
        }
    }

    /// A title beside the region may be one of its rows, with words on it.
    fn check_titles(&self) -> Result<()> {
        let width = self.grid.width();
        if let Some(dashes) = self.overline.as_ref().filter(|row| row.filled().count() == width)
            && !self.grid.rows().iter().any(Row::has_other_free_squares)
        {
            return Err(underline_or_row(dashes));
        }
        let mut titles = self.titles.iter().flatten();
        let doubtful = titles.find(|title| title.could_be_a_row_of(&self.grid, &self.context));
        doubtful.map_or(Ok(()), |title| Err(title.doubt("a row")))
    }

    /// The `0` that labels a lone row also reads as a square, and only the columns' labels show it.
    fn check_labels(&self) -> Result<()> {
        match &self.labels {
            Some((count, place))
                if self.grid.rows().len() == 1 && count + 1 == self.grid.width() =>
            {
                let message =
                    "the row has one square more than these labels, or a label of its own";
                Err(place.error(ErrorKind::Ambiguous, message).with_help("remove the labels"))
            }
            _ => Ok(()),
        }
    }

    /// `X` marks a hole, but people also draw the shape itself with it.
    fn check_crosses(&self, figure: &Figure) -> Result<()> {
        let is_cross = |field: &&Field| match field.token {
            Token::Glyph(Role::Barred, c @ ('x' | 'X')) => {
                !self.context.conventions.symbols.names(c)
            }
            _ => false,
        };
        let rows = self.grid.rows().iter();
        let crosses =
            rows.flat_map(|row| row.filled().filter(is_cross).map(move |field| (row, field.at)));
        let crosses = crosses.collect_vec();
        let free = (figure.rows * figure.cols) as usize - figure.marks.len();
        match crosses[..] {
            [(row, at), _, ..] if crosses.len() >= free || !self.grid.is_explicit() => {
                let message = "`X` could be a square to cover or a square to leave";
                Err(row
                    .line
                    .place_at(at)
                    .error(ErrorKind::Symbol, message)
                    .with_help("write `.` for a square to cover and `#` for one to leave"))
            }
            _ => Ok(()),
        }
    }
}

fn second_region(place: &Place) -> ReadError {
    place
        .error(ErrorKind::Ambiguous, "this could be a second region, or more of the first")
        .with_help("give one region, with no empty line in it")
}
