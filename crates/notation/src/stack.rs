//! Stacks rows into square grids, so that a grid is known as soon as its last row is.

use crate::ErrorKind;
use crate::context::{MAX_GRID_SIDE, Subject};
use crate::error::Result;
use crate::findings::{Findings, too_wide};
use crate::forms::grid::Grid;
use crate::forms::row::{Row, Token};

#[derive(Default)]
pub(crate) enum Stack {
    #[default]
    Empty,
    /// Lines of bare separators: a gap, or a spreadsheet's rows without a queen.
    Margin(Vec<Row>),
    /// A line such as `1000`, which the next shows to be a number or a row.
    NumberOrRow(Row),
    Open(Open),
}

pub(crate) struct Open {
    grid: Grid,
    top: Top,
    spacing: Spacing,
}

/// What the first row of an open grid may yet turn out to be.
#[derive(Clone, Copy, PartialEq)]
enum Top {
    Row,
    CountOrRow,
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    Single,
    /// An empty line has followed every row.
    DoubleAfterGap,
    /// An empty line has followed every row but the last.
    DoubleAfterRow,
}

impl Open {
    fn new(grid: Grid, top: Top) -> Self {
        Self { grid, top, spacing: Spacing::Single }
    }

    /// Whether the grid, once square, must wait to see if one more row shows its first to be none.
    fn is_held(&self) -> bool {
        self.top == Top::CountOrRow || self.grid.rows()[0].is_blank()
    }
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// The grid that still lacks rows, if there is one.
    pub fn unfinished(&self) -> Option<&Grid> {
        match self {
            Self::Open(open) if !open.grid.is_square() => Some(&open.grid),
            _ => None,
        }
    }

    /// Takes an empty line.
    pub fn gap(&mut self, found: &mut Findings) -> Result<()> {
        match self {
            Self::Open(open)
                if !open.grid.is_square()
                    && (open.grid.rows().len() == 1 || open.spacing != Spacing::Single) =>
            {
                open.spacing = Spacing::DoubleAfterGap;
                Ok(())
            }
            _ => self.end(found),
        }
    }

    /// Settles what is here, since no row follows it.
    pub fn end(&mut self, found: &mut Findings) -> Result<()> {
        match std::mem::take(self) {
            Self::Empty => {}
            Self::NumberOrRow(row) => number(&row, found),
            Self::Open(open) => found.grid(&open.grid)?,
            Self::Margin(rows) => {
                let grid = Grid::from_rows(rows, &found.context);
                let is_puzzle = found.context.subject == Subject::Puzzle;
                if is_puzzle && grid.rows().len() > 2 && grid.is_square() {
                    found.grid(&grid)?;
                }
            }
        }
        Ok(())
    }

    pub fn push(&mut self, row: Row, found: &mut Findings) -> Result<()> {
        *self = std::mem::take(self).settled_by(&row, found)?;
        match std::mem::take(self) {
            Self::Open(open) if row.is_blank() && open.grid.is_explicit() => found.grid(&open.grid),
            Self::Open(open) => self.add(open, row, found),
            Self::Margin(margin) => self.start(margin, row, found),
            Self::Empty | Self::NumberOrRow(_) => self.start(Vec::new(), row, found),
        }
    }

    /// Decides from `next` what the lines before it were.
    fn settled_by(self, next: &Row, found: &mut Findings) -> Result<Self> {
        match self {
            Self::NumberOrRow(first) if is_written_alike(&first, next, found) => {
                let grid = Grid::from_rows([first], &found.context);
                // No file holds ten million boards without an empty line after its count.
                let top = if grid.width() < 8 { Top::CountOrRow } else { Top::Row };
                Ok(Self::Open(Open::new(grid, top)))
            }
            Self::NumberOrRow(first) => {
                number(&first, found);
                Ok(Self::Empty)
            }
            // Only a count, padded by a spreadsheet, stands above rows that are written another way.
            Self::Open(Open { mut grid, top: Top::CountOrRow, .. })
                if next.has_glyphs() && grid.rows()[1..].iter().all(Row::is_blank) =>
            {
                number(&grid.remove_first(), found);
                Ok(Self::Margin(grid.into_rows()))
            }
            Self::Open(Open { mut grid, spacing: Spacing::DoubleAfterRow, .. })
                if !grid.is_square() =>
            {
                if grid.rows().len() == 2 && grid.rows()[0].is_dashes() {
                    // The one gap stood below a ruled line.
                    grid.remove_first();
                    return Ok(Self::Open(Open::new(grid, Top::Row)));
                }
                // The gaps were no double spacing, so the grid ended at the last of them.
                grid.remove_last();
                found.grid(&grid).map(|()| Self::Empty)
            }
            Self::Open(open) if open.grid.is_square() => Self::release(open, next, found),
            unchanged => Ok(unchanged),
        }
    }

    /// A square grid was held back, and `next`, another row, has followed it.
    fn release(mut open: Open, next: &Row, found: &mut Findings) -> Result<Self> {
        let (first, subject) = (open.grid.rows()[0].place(), found.context.subject);
        if open.top == Top::CountOrRow {
            let message = "this line could be the number of boards, or the first row of a board";
            Err(first
                .error(ErrorKind::Ambiguous, message)
                .with_help("put an empty line after the count, and between boards"))
        } else if subject == Subject::Board && open.grid.filled_count() < open.grid.rows().len() {
            open.grid.remove_first();
            Ok(Self::Open(open))
        } else if next.is_blank() || subject == Subject::Puzzle {
            let message = "this line could be a row of empty squares, or a gap above the board";
            Err(first
                .error(ErrorKind::Ambiguous, message)
                .with_help("write `.` in the empty squares"))
        } else {
            found.grid(&open.grid).map(|()| Self::Empty)
        }
    }

    /// Takes the first line after `margin`, which is rows only above a row that is like it.
    fn start(&mut self, mut margin: Vec<Row>, row: Row, found: &mut Findings) -> Result<()> {
        if !margin.is_empty() {
            let alone = Grid::from_rows([row.clone()], &found.context);
            let width = alone.width();
            let is_alike = |blank: &&Row| !alone.is_explicit() && blank.fields.len() == width;
            let most = width.clamp(1, MAX_GRID_SIDE as usize) - 1;
            let kept = margin.iter().rev().take_while(is_alike).take(most).count();
            margin.drain(..margin.len() - kept);
        }
        // A `1` after a spreadsheet's empty cell is a queen.
        let is_cell = |digits: &&str| {
            *digits == "1" && row.fields.len() > 2 && row.fields[0].token == Token::Blank
        };
        match row.lone_number().filter(|digits| found.expects_number() && !is_cell(digits)) {
            Some(digits) if digits == "0" || !found.context.are_cells(digits) => {
                number(&row, found)
            }
            Some(digits) if !digits.starts_with('0') && margin.is_empty() => {
                *self = Self::NumberOrRow(row);
            }
            None if row.is_blank() => {
                margin.push(row);
                *self = Self::Margin(margin);
            }
            _ => {
                return self.add(
                    Open::new(Grid::from_rows(margin, &found.context), Top::Row),
                    row,
                    found,
                );
            }
        }
        Ok(())
    }

    /// Adds a row, and gives up the grid if it is surely whole.
    fn add(&mut self, mut open: Open, row: Row, found: &mut Findings) -> Result<()> {
        open.grid.push(row, &found.context);
        if open.spacing == Spacing::DoubleAfterGap {
            open.spacing = Spacing::DoubleAfterRow;
        }
        // Labels may widen a row by four digits before they are known as labels.
        let width = open.grid.width();
        if width > MAX_GRID_SIDE as usize + 4 {
            return Err(too_wide(&open.grid.rows()[0].place(), width));
        }
        if open.grid.is_square() && !open.is_held() {
            return found.grid(&open.grid);
        }
        *self = Self::Open(open);
        Ok(())
    }
}

/// Whether `first`, a lone number, is written as the row `next` is. `1000` above `0100` is, and so
/// is `1,,,` above `,,1,`; above `,,q,` it is a count.
fn is_written_alike(first: &Row, next: &Row, found: &Findings) -> bool {
    let packed_width = |row: &Row| {
        row.lone_number().filter(|digits| found.context.are_cells(digits)).map(str::len)
    };
    let are_packed_alike =
        packed_width(first) == packed_width(next) && packed_width(next) != Some(1);
    are_packed_alike
        || first.fields.len() > 2
            && first.fields.len() == next.fields.len()
            && !next.has_glyphs()
            && !Grid::from_rows([next.clone()], &found.context).is_explicit()
}

fn number(row: &Row, found: &mut Findings) {
    let value = row.lone_number().and_then(|digits| digits.parse().ok());
    found.number(value.unwrap_or(u64::MAX), row.place());
}
