//! A window as text, in constant memory.
//!
//! ```text
//! cut the window's squares, in reading order, into bands
//! for each band, on rayon's pool, while the bands before it are being written:
//!     for each row, or part of one, in the band:
//!         ask the cover for the row's numbers, as runs
//!         write each run
//! ```
//!
//! With bands of 4 squares, the rows `1 1 2` and `1 2 2` would be the bands `"1 1 2\n1 "` and
//! `"2 2\n"`. A band's text depends only on where the band is, so threads do not change the bytes.
//!
//! [`band`] lays out the rows, [`fields`] is the tuned loop over a run, and [`digits`] writes one
//! number. The tests check that they all write the same text as the standard formatter.

mod band;
mod digits;
mod fields;

use std::fmt;
use std::io::{self, Write};

use rayon::prelude::*;

use self::band::Band;
pub use self::band::Layout;
use self::digits::{ROOM, put};
use crate::{Cover, Window};

impl Window<'_> {
    /// Writes the window to `out`, on rayon's current pool, in time linear in its area and in
    /// constant memory.
    ///
    /// ```
    /// use queentile_tromino::{Cover, Layout, Rectangle, Square};
    ///
    /// let cover = Cover::of_rectangle(Rectangle::new(4, 4)?.with_hole((0, 1))?)?;
    /// let mut text = Vec::new();
    /// cover.window(Square::new(0, 0), 2, 3)?.write(Layout::List, &mut text)?;
    /// assert_eq!(text, b"[[2,0,3],[2,2,1]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(self, layout: Layout, mut out: impl Write) -> io::Result<()> {
        self.write_to(layout, &mut out)
    }

    fn write_to(self, layout: Layout, out: &mut dyn Write) -> io::Result<()> {
        if layout == Layout::Tiles {
            return self.write_tiles(out);
        }
        if !Band::is_small(self) && rayon::current_num_threads() > 1 {
            return self.write_in_rounds(layout, out);
        }
        let mut band = Band::default();
        (0..Band::count(self)).try_for_each(|index| {
            band.format(self, layout, index);
            out.write_all(band.text())
        })
    }

    /// The pool formats one round of bands while this thread writes the round before.
    fn write_in_rounds(self, layout: Layout, out: &mut dyn Write) -> io::Result<()> {
        let (count, round) = (Band::count(self), (4 * rayon::current_num_threads()).min(32));
        let (mut ready, mut next): (Vec<Band>, Vec<Band>) = (Vec::new(), Vec::new());
        for first in (0..count + round as u64).step_by(round) {
            next.resize_with(count.saturating_sub(first).min(round as u64) as usize, Band::default);
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| {
                    let bands = next.par_iter_mut().enumerate();
                    bands.for_each(|(i, band)| band.format(self, layout, first + i as u64));
                });
                ready.iter().try_for_each(|band| out.write_all(band.text()))
            })?;
            std::mem::swap(&mut ready, &mut next);
        }
        Ok(())
    }

    fn write_tiles(self, out: &mut dyn Write) -> io::Result<()> {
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

/// The same text as [`Layout::Grid`], written on this thread.
impl fmt::Display for Cover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut band = Band::default();
        (0..Band::count(self.whole())).try_for_each(|index| {
            band.format(self.whole(), Layout::Grid, index);
            f.write_str(&String::from_utf8_lossy(band.text()))
        })
    }
}
