use queentile_board::Square;

use crate::frame::Frame;
use crate::{Cell, Cover, Error, Tile};

/// A rectangular part of a cover, from [`Cover::window`] or [`Cover::whole`].
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    pub(crate) cover: &'a Cover,
    pub(crate) frame: Frame,
}

impl Cover {
    /// The whole board as a window.
    pub fn whole(&self) -> Window<'_> {
        Window { cover: self, frame: self.frame }
    }

    /// The part that is `rows`×`cols` from `origin`.
    ///
    /// # Errors
    /// [`Error::Window`] if it is empty or passes the board's edge.
    pub fn window(&self, origin: Square, rows: u32, cols: u32) -> Result<Window<'_>, Error> {
        let fits =
            |from: u32, length: u32, side: u32| (1..=side.saturating_sub(from)).contains(&length);
        if fits(origin.row(), rows, self.rows()) && fits(origin.col(), cols, self.cols()) {
            Ok(Window {
                cover: self,
                frame: Frame { top: origin.row(), left: origin.col(), rows, cols },
            })
        } else {
            Err(Error::Window { rows: self.rows(), cols: self.cols() })
        }
    }
}

impl<'a> Window<'a> {
    /// The cover that this is a part of.
    pub fn cover(self) -> &'a Cover {
        self.cover
    }

    /// The top left square.
    pub fn origin(self) -> Square {
        Square::new(self.frame.top, self.frame.left)
    }

    /// The height.
    pub fn rows(self) -> u32 {
        self.frame.rows
    }

    /// The width.
    pub fn cols(self) -> u32 {
        self.frame.cols
    }

    /// Rows times columns.
    pub fn area(self) -> u64 {
        u64::from(self.rows()) * u64::from(self.cols())
    }

    /// The cells in reading order, computed a stretch at a time.
    pub fn cells(self) -> impl Iterator<Item = Cell> + 'a {
        const STRETCH: u32 = 4096;
        let columns = self.frame.col_range();
        let starts =
            itertools::iproduct!(self.frame.row_range(), columns.clone().step_by(STRETCH as usize));
        starts.flat_map(move |(row, col)| {
            let mut cells = vec![Cell::default(); STRETCH.min(columns.end - col) as usize];
            self.cover.read_row(Square::new(row, col), &mut cells);
            cells
        })
    }

    /// The tiles that have a square in the window, with their numbers, in order of number.
    pub fn tiles(self) -> impl Iterator<Item = (u64, Tile)> + 'a {
        self.cover.tiles_near(self.frame).filter(move |&(_, tile)| self.frame.touches(tile))
    }
}
