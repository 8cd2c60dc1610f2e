//! The text of one *band*: some squares of a window that follow each other in reading order. A band
//! may start and end anywhere in a row.

use fearless_simd::Level;
use queentile_board::Square;

use super::digits::digit_count;
use super::fields::{Fields, SLACK};
use crate::{Cell, Cover, Window};

/// A way to write a cover as text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Numbers right-aligned to the width of the board's largest, one space between.
    #[default]
    Grid,
    /// Each number in a width of at least 3, then a space, as the classic program prints.
    Classic,
    /// A letter from `A` for each colour, and `*` for an uncovered square.
    Letters,
    /// A line for each tile, in order: `NUMBER ROW,COL ROW,COL ROW,COL`.
    Tiles,
    /// The numbers as a nested list, `[[0,1],[1,1]]`, with no white space.
    List,
}

/// The squares in a band: few enough for its text to stay in the cache.
const SQUARES: u64 = 1 << 15;
/// The same in a small window, where getting fresh memory from the system would cost as much as
/// filling it.
const FEW_SQUARES: u64 = 1 << 9;

/// A buffer that serves one band after another.
#[derive(Default)]
pub(super) struct Band {
    /// The text, and then room for the writers to overrun it.
    bytes: Vec<u8>,
    length: usize,
    /// Scratch for [`Layout::Letters`].
    cells: Vec<Cell>,
}

impl Band {
    /// Whether `window` is too small to share among threads.
    pub fn is_small(window: Window<'_>) -> bool {
        window.area() <= SQUARES
    }

    fn squares(window: Window<'_>) -> u64 {
        if Self::is_small(window) { FEW_SQUARES } else { SQUARES }
    }

    /// The bands in `window`.
    pub fn count(window: Window<'_>) -> u64 {
        window.area().div_ceil(Self::squares(window))
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Replaces the text with that of band `index`.
    pub fn format(&mut self, window: Window<'_>, layout: Layout, index: u64) {
        let (Window { cover, frame }, size) = (window, Self::squares(window));
        let (mut at, end) = (index * size, window.area().min((index + 1) * size));
        let (cols, widest) = (u64::from(frame.cols), digit_count(cover.tile_count()));

        // At worst a square is a whole row of a list, with a comma and two brackets.
        let most = (end - at) as usize * (widest.max(3) + 3) + SLACK;
        self.bytes.resize(self.bytes.len().max(most), 0);
        self.length = 0;

        let fields = match layout {
            Layout::Classic => Fields { width: 3, after: b' ' },
            Layout::List => Fields { width: 1, after: b',' },
            _ => Fields { width: widest, after: b' ' },
        };
        let (level, mut runs) = (Level::new(), Vec::new());
        let (mut row, mut col) = (at / cols, at % cols);
        while at < end {
            let start = Square::new(frame.top + row as u32, frame.left + col as u32);
            let squares = (cols - col).min(end - at);
            if layout == Layout::List && col == 0 {
                self.push(if row == 0 { b'[' } else { b',' });
                self.push(b'[');
            }
            if layout == Layout::Letters {
                self.push_letters(cover, start, squares as usize);
            } else {
                runs.clear();
                cover.read_runs(start, squares as u32, &mut runs);
                self.length += fields.write(level, &runs, &mut self.bytes[self.length..]);
            }
            at += squares;
            if col + squares == cols {
                self.end_row(layout);
            }
            (row, col) = (row + 1, 0);
        }
        if layout == Layout::List && end == window.area() {
            self.push(b']');
        }
    }

    fn push(&mut self, byte: u8) {
        self.bytes[self.length] = byte;
        self.length += 1;
    }

    fn push_letters(&mut self, cover: &Cover, start: Square, squares: usize) {
        self.cells.resize(squares, Cell::default());
        cover.read_row(start, &mut self.cells);
        for (letter, cell) in self.bytes[self.length..].iter_mut().zip(&self.cells) {
            *letter = cell.colour().map_or(b'*', |colour| b'A' + colour);
        }
        self.length += squares;
    }

    /// In a grid or a list, the row's end takes the place of the last separator.
    fn end_row(&mut self, layout: Layout) {
        if matches!(layout, Layout::Grid | Layout::List) {
            self.length -= 1;
        }
        self.push(if layout == Layout::List { b']' } else { b'\n' });
    }
}
