//! Writes a cover in each format.

use std::io::Write;

use queentile_board::Square;
use queentile_render::Picture;
use queentile_tromino::{Cover, Layout, Window};

use super::Args;
use crate::failure::Failure;
use crate::format::Format;
use crate::output::Output;
use crate::reading::Numbering;

/// The most squares that are printed: about a terabyte of text.
const MOST_PRINTED: u64 = 1 << 36;

impl Args {
    pub(super) fn window_of<'a>(&self, cover: &'a Cover) -> Result<Window<'a>, Failure> {
        let Some([row, col, rows, cols]) = self.window else { return Ok(cover.whole()) };
        let numbering = self.reading.numbering();
        let corner = numbering.meant(Square::new(row, col));
        corner.and_then(|corner| cover.window(corner, rows, cols).ok()).ok_or_else(|| {
            Failure::bad(format!(
                "a window must have at least one square, and lie inside the {}×{} board, counting from {}",
                cover.rows(),
                cover.cols(),
                numbering.first
            ))
        })
    }

    /// The picture, with its rows and columns counted as `--origin` says.
    pub(super) fn numbered<'a>(&self, picture: Picture<'a>) -> Picture<'a> {
        self.reading.numbering().picture(picture)
    }

    pub(super) fn write_cover(
        &self,
        window: Window<'_>,
        format: Format,
        title: Option<&str>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let layout = match format {
            _ if format.is_picture() => {
                return format.draw(self.numbered(Picture::cover(window)), title, out);
            }
            _ if window.area() > MOST_PRINTED => {
                return Err(Failure::bad(format!(
                    "{}×{} is over the limit of 2^36 squares for printing",
                    window.rows(),
                    window.cols()
                ))
                .help("print a part with `--window ROW,COL,ROWS,COLS`"));
            }
            Format::Classic => Layout::Classic,
            Format::Letters => Layout::Letters,
            Format::Tiles if self.reading.numbering().first > 0 => {
                return write_tiles(window, self.reading.numbering(), out);
            }
            Format::Tiles => Layout::Tiles,
            Format::Json => return self.write_json(window, out),
            _ => Layout::Grid,
        };
        Ok(window.write(layout, out)?)
    }

    /// The grid is streamed, so the object around it is written by hand.
    fn write_json(&self, window: Window<'_>, out: &mut Output) -> Result<(), Failure> {
        let cover = window.cover();
        let hole = cover.hole().map_or("null".into(), |hole| format!("[{hole}]"));
        write!(out, r#"{{"size":[{},{}],"hole":{hole},"#, cover.rows(), cover.cols())?;
        if self.window.is_some() {
            write!(out, r#""window":[{},{},{}],"#, window.origin(), window.rows(), window.cols())?;
        }
        out.write_all(br#""grid":"#)?;
        window.write(Layout::List, &mut *out)?;
        Ok(out.write_all(b"}\n")?)
    }
}

/// [`Layout::Tiles`], with the squares numbered as `numbering` says.
fn write_tiles(window: Window<'_>, numbering: Numbering, out: &mut Output) -> Result<(), Failure> {
    for (number, tile) in window.tiles() {
        let [first, second, third] = tile.squares().map(|square| numbering.shown(square));
        writeln!(out, "{number} {first} {second} {third}")?;
    }
    Ok(())
}
