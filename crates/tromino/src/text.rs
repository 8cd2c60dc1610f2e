//! A window as text. Bands of cells are formatted on rayon's pool while the last ones are written.

use std::fmt;
use std::io::{self, Write};

use queentile_board::Square;
use rayon::prelude::*;

use crate::{Cell, Window};

/// Cells in a band: small enough for its text to stay in the cache.
const BAND: u64 = 1 << 15;
const STRETCH: usize = 2048;
const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
/// The most bytes that formatting one cell may touch.
const ROOM: usize = 32;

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

/// The numbers below 10,000 in four bytes: led by spaces, and led by zeros.
static DIGITS: [[u32; 10_000]; 2] = {
    let mut table = [[0; 10_000]; 2];
    let mut n = 0;
    while n < 10_000 {
        let digits = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        let leading = (n < 1000) as u32 | ((n < 100) as u32) << 8 | ((n < 10) as u32) << 16;
        table[1][n] = u32::from_le_bytes(digits) | 0x3030_3030;
        table[0][n] = table[1][n] - leading * (b'0' - b' ') as u32;
        n += 1;
    }
    table
};

/// A number below 10^8 in eight bytes, led by zeros or by spaces.
#[inline(always)]
fn eight_digits(number: u32, zeros: bool) -> u64 {
    let (high, low) = ((number / 10_000) as usize, (number % 10_000) as usize);
    if high > 0 || zeros {
        u64::from(DIGITS[usize::from(zeros)][high]) | u64::from(DIGITS[1][low]) << 32
    } else {
        SPACES >> 32 | u64::from(DIGITS[0][low]) << 32
    }
}

/// Writes `number` in at least `width` bytes and then `after`, and returns the bytes used.
#[inline(always)]
fn put(text: &mut [u8], number: u64, width: usize, after: u8) -> usize {
    const EIGHT: u64 = 100_000_000;
    let text = &mut text[..ROOM];
    let length;
    if number < EIGHT && width <= 8 {
        let digits = eight_digits(number as u32, false);
        let blank = ((digits ^ SPACES).trailing_zeros() as usize / 8).min(8 - width);
        text[..8].copy_from_slice(&(digits >> (8 * blank)).to_le_bytes());
        length = 8 - blank;
    } else {
        let mut field = [b' '; 48];
        let mut rest = number;
        for group in field[..24].rchunks_exact_mut(8) {
            group
                .copy_from_slice(&eight_digits((rest % EIGHT) as u32, rest >= EIGHT).to_le_bytes());
            rest /= EIGHT;
            if rest == 0 {
                break;
            }
        }
        length = width.max(digit_count(number));
        text[..24].copy_from_slice(&field[24 - length..][..24]);
    }
    text[length] = after;
    length + 1
}

fn digit_count(number: u64) -> usize {
    number.max(1).ilog10() as usize + 1
}

#[derive(Default)]
struct Band {
    text: Vec<u8>,
    length: usize,
}

impl Window<'_> {
    /// Writes the window to `out`, in constant memory, on rayon's current pool.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(self, layout: Layout, mut out: impl Write) -> io::Result<()> {
        if layout == Layout::Tiles {
            return self.write_tiles(out);
        }
        let count = self.area().div_ceil(BAND);
        let threads = if count == 1 { 1 } else { rayon::current_num_threads() };
        if threads == 1 {
            let mut band = Band::default();
            return (0..count).try_for_each(|index| {
                self.format(layout, index, &mut band);
                out.write_all(&band.text[..band.length])
            });
        }
        let round = (4 * threads).min(32);
        let (mut ready, mut next): (Vec<Band>, Vec<Band>) = (Vec::new(), Vec::new());
        for first in (0..count + round as u64).step_by(round) {
            next.resize_with(count.saturating_sub(first).min(round as u64) as usize, Band::default);
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    let bands = next.par_iter_mut().enumerate();
                    bands.for_each(|(i, band)| self.format(layout, first + i as u64, band));
                });
                ready.iter().try_for_each(|band| out.write_all(&band.text[..band.length]))
            })?;
            std::mem::swap(&mut ready, &mut next);
        }
        Ok(())
    }

    /// As [`write`](Self::write), for a layout that goes square by square, on this thread.
    pub(crate) fn display(self, layout: Layout, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut band = Band::default();
        (0..self.area().div_ceil(BAND)).try_for_each(|index| {
            self.format(layout, index, &mut band);
            f.write_str(&String::from_utf8_lossy(&band.text[..band.length]))
        })
    }

    /// Band `index` of the cells in reading order. It may start and end anywhere in a row.
    fn format(self, layout: Layout, index: u64, band: &mut Band) {
        let (mut at, end) = (index * BAND, self.area().min((index + 1) * BAND));
        let (cols, widest) = (u64::from(self.cols()), digit_count(self.cover.tile_count()));
        let most = (end - at) as usize * (widest.max(3) + 3) + ROOM;
        band.text.resize(band.text.len().max(most), 0);
        let (text, mut length) = (&mut band.text[..], 0);
        let mut stretch = [Cell::default(); STRETCH];
        while at < end {
            let (row, col) = (at / cols, at % cols);
            let cells = &mut stretch[..(cols - col).min(end - at).min(STRETCH as u64) as usize];
            self.cover.read_row(
                Square::new(self.frame.top + row as u32, self.frame.left + col as u32),
                cells,
            );
            if layout == Layout::List && col == 0 {
                text[length..][..2].copy_from_slice(if at == 0 { b"[[" } else { b",[" });
                length += 2;
            }
            let rest = &mut text[length..];
            length += match layout {
                Layout::Letters => letters(cells, rest),
                Layout::Classic => numbers(cells, rest, 3, b' '),
                Layout::List => numbers(cells, rest, 1, b','),
                Layout::Grid | Layout::Tiles => numbers(cells, rest, widest, b' '),
            };
            at += cells.len() as u64;
            if at % cols == 0 {
                length += usize::from(matches!(layout, Layout::Letters | Layout::Classic));
                text[length - 1] = if layout == Layout::List { b']' } else { b'\n' };
            }
        }
        text[length] = b']';
        band.length = length + usize::from(layout == Layout::List && end == self.area());
    }

    fn write_tiles(self, mut out: impl Write) -> io::Result<()> {
        const FULL: usize = 1 << 16;
        let (mut text, mut length) = (vec![0; FULL + 7 * ROOM], 0);
        for (number, tile) in self.tiles() {
            length += put(&mut text[length..], number, 1, b' ');
            for (square, after) in tile.squares().into_iter().zip(*b"  \n") {
                length += put(&mut text[length..], square.row().into(), 1, b',');
                length += put(&mut text[length..], square.col().into(), 1, after);
            }
            if length >= FULL {
                out.write_all(&text[..std::mem::take(&mut length)])?;
            }
        }
        out.write_all(&text[..length])
    }
}

/// On a large board, neighbouring numbers nearly always differ only in their last four digits, so
/// the start of a field is formatted once for a whole run.
fn numbers(mut cells: &[Cell], text: &mut [u8], width: usize, after: u8) -> usize {
    let mut used = 0;
    while let Some((first, rest)) = cells.split_first() {
        let step = put(&mut text[used..], first.number(), width, after);
        let done = match (first.number(), text[used..].first_chunk()) {
            (number @ 10_000.., Some(&start)) if step <= 12 => {
                alike(rest, number - number % 10_000, start, step, after, &mut text[used + step..])
            }
            _ => 0,
        };
        (cells, used) = (&rest[done..], used + (1 + done) * step);
    }
    used
}

/// Writes fields of `step` bytes that begin as `start` does, for as long as the numbers are less
/// than 10,000 above `base`. Returns how many.
#[inline(never)]
fn alike(
    cells: &[Cell],
    base: u64,
    start: [u8; 8],
    step: usize,
    after: u8,
    text: &mut [u8],
) -> usize {
    let (step, after) = (step.clamp(5, 12), u64::from(after) << 32);
    for (done, cell) in cells.iter().enumerate() {
        let (low @ ..10_000, Some(field)) =
            (cell.number().wrapping_sub(base), text.get_mut(done * step..done * step + 16))
        else {
            return done;
        };
        field[..8].copy_from_slice(&start);
        field[step - 5..][..8]
            .copy_from_slice(&(u64::from(DIGITS[1][low as usize]) | after).to_le_bytes());
    }
    cells.len()
}

fn letters(cells: &[Cell], text: &mut [u8]) -> usize {
    for (letter, cell) in text.iter_mut().zip(cells) {
        *letter = cell.colour().map_or(b'*', |colour| b'A' + colour);
    }
    cells.len()
}
