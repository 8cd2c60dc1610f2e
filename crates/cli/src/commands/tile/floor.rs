//! The board or region that `tile` is asked about.

use std::path::Path;

use queentile_board::read::{Conventions, Skipped, read_rectangle_with, read_region_with};
use queentile_board::{Rectangle, Region, Square};

use super::Args;
use crate::failure::Failure;
use crate::input::Input;
use crate::reading::{Numbering, Wanted};

/// A floor that the command owns. The library's own type for one only borrows it.
pub enum Surface {
    Rectangle(Rectangle),
    Region(Region),
}

impl Surface {
    /// The floor square by square, which a rectangle may be too large for.
    pub fn region(&self) -> Result<Region, Failure> {
        match self {
            Self::Rectangle(board) => Region::try_from(*board).map_err(Failure::bad),
            Self::Region(region) => Ok(region.clone()),
        }
    }

    /// The simplest reason for a region to have no cover. A rectangle's own reason starts with it.
    pub fn wrong_area(&self) -> Option<String> {
        let Self::Region(region) = self else { return None };
        let area = region.squares().count();
        (area % 3 != 0)
            .then(|| format!("the region has no cover: its area, {area}, is not a multiple of 3"))
    }

    pub fn size(&self) -> [u32; 2] {
        match self {
            Self::Rectangle(board) => [board.rows(), board.cols()],
            Self::Region(region) => [region.rows(), region.cols()],
        }
    }
}

impl<'a> From<&'a Surface> for queentile_tromino::Floor<'a> {
    fn from(floor: &'a Surface) -> Self {
        match floor {
            Surface::Rectangle(board) => board.into(),
            Surface::Region(region) => region.into(),
        }
    }
}

impl Args {
    /// `input` holds the region or the size, unless the size is an argument.
    pub(super) fn floor(&self, input: Option<Input>) -> Result<Surface, Failure> {
        let conventions = &self.reading.conventions();
        let board = match input {
            Some(input) if self.region.is_some() => {
                let read = |bytes| read_region_with(bytes, conventions);
                return input.parse_as(Wanted::Region, read).map(Surface::Region);
            }
            Some(input) => {
                input.parse_as(Wanted::Size, |bytes| read_rectangle_with(bytes, conventions))?
            }
            None => parse_size(self.size.as_deref().unwrap_or_default(), conventions)?,
        };
        match (self.hole, board.hole()) {
            (None, _) => Ok(Surface::Rectangle(board)),
            (Some(hole), None) => {
                with_hole(board, hole, self.reading.numbering()).map(Surface::Rectangle)
            }
            (Some(_), Some(_)) => {
                Err(Failure::bad("the hole is given both after the size and by `--hole`"))
            }
        }
    }
}

fn with_hole(board: Rectangle, hole: Square, numbering: Numbering) -> Result<Rectangle, Failure> {
    numbering.meant(hole).and_then(|hole| board.with_hole(hole).ok()).ok_or_else(|| {
        let off_board = format!("--hole: square {hole} is off the {board} board");
        if hole.row() > board.rows() || hole.col() > board.cols() {
            return Failure::bad(off_board);
        }
        let last = numbering.shown(Square::new(board.rows() - 1, board.cols() - 1));
        let first = numbering.first;
        Failure::bad(format!(
            "{off_board}: counting starts at {first}, so the last square is {last}"
        ))
        .help("`--origin` says where counting starts")
    })
}

fn parse_size(size: &str, conventions: &Conventions) -> Result<Rectangle, Failure> {
    // An argument has no lines for the note about titles to name.
    read_rectangle_with(size.as_bytes(), &conventions.clone().report_to(&Skipped::new())).map_err(
        |error| match Path::new(size).is_file() {
            true => Failure::bad(format!("{size} is a file, but SIZE is a side or ROWSxCOLS"))
                .help("give a size and a hole on standard input, or a shape with `--region FILE`"),
            false => Wanted::Size.failure("SIZE", &error),
        },
    )
}
