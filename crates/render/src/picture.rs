//! What is drawn, and how large each format lets it be.

use std::io::Write;

use queentile_board::{Board, Puzzle};
use queentile_tromino::Window;

use crate::scene::{self, Scene};
use crate::{Case, Error, Terminal, html, svg, terminal};

/// Something to draw, in any of the formats.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    subject: Subject<'a>,
    title: &'a str,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Plans(&'a [Case]),
    Solution(&'a Puzzle, &'a Board),
    Cover(Window<'a>),
}

impl<'a> Picture<'a> {
    /// The most boards on a sheet or a page. Above side 16 it is a tenth of this.
    pub const MAX_CASES: usize = 60;

    /// Each board with its plan, and the position that the plan reaches.
    pub fn plans(cases: &'a [Case]) -> Self {
        Self { subject: Subject::Plans(cases), title: "The fewest queen moves" }
    }

    /// A solved puzzle, with its given queens and forbidden squares.
    pub fn solution(puzzle: &'a Puzzle, solved: &'a Board) -> Self {
        Self { subject: Subject::Solution(puzzle, solved), title: "Queens that do not attack" }
    }

    /// A cover, or a part of one.
    pub fn cover(window: Window<'a>) -> Self {
        Self { subject: Subject::Cover(window), title: "A cover by L-shaped tiles" }
    }

    /// Sets the title of an SVG or a page. Any text is safe.
    #[must_use]
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Writes text for a terminal.
    ///
    /// # Errors
    /// If a cover is wider than the terminal or over 256 squares a side, or `out` fails.
    pub fn write_terminal(self, screen: Terminal, mut out: impl Write) -> Result<(), Error> {
        let text = match self.subject {
            Subject::Plans(cases) => {
                cases.iter().map(|case| terminal::plan(case, screen)).collect()
            }
            Subject::Solution(puzzle, solved) => terminal::solution(puzzle, solved, screen),
            Subject::Cover(window) => {
                self.check("a terminal picture", 256)?;
                terminal::cover(window, screen)?
            }
        };
        Ok(out.write_all(text.as_bytes())?)
    }

    /// Writes an SVG image.
    ///
    /// # Errors
    /// If a cover is over 512 squares a side, there are too many cases, or `out` fails.
    pub fn write_svg(self, mut out: impl Write) -> Result<(), Error> {
        self.check("SVG", 512)?;
        Ok(out.write_all(svg::document(&self.scene(), self.title).as_bytes())?)
    }

    /// Writes a PNG image. A large cover is written row by row, in little memory.
    ///
    /// # Errors
    /// If a cover is over 16,384 squares a side, there are too many cases, or `out` fails.
    #[cfg(feature = "png")]
    pub fn write_png(self, out: impl Write) -> Result<(), Error> {
        self.check("PNG", 1 << 14)?;
        Ok(crate::raster::encode(out, |out| match self.subject {
            Subject::Cover(window) if window.rows().max(window.cols()) > 128 => {
                crate::raster::stream(window, out)
            }
            _ => crate::raster::paint(&self.scene(), out),
        })?)
    }

    /// Writes one self-contained page that steps through the algorithm.
    ///
    /// # Errors
    /// If a cover is over 128 squares a side, there are too many cases, or `out` fails.
    pub fn write_html(self, mut out: impl Write) -> Result<(), Error> {
        self.check("a page", 128)?;
        let page = match self.subject {
            Subject::Plans(cases) => html::plans(cases, self.title),
            Subject::Solution(..) => html::still(&self.scene(), self.title),
            Subject::Cover(window) => html::cover(window, self.title),
        };
        Ok(out.write_all(page.as_bytes())?)
    }

    fn scene(self) -> Scene {
        match self.subject {
            Subject::Plans(cases) => scene::plans(cases),
            Subject::Solution(puzzle, solved) => scene::solution(puzzle, solved),
            Subject::Cover(window) => scene::cover(window),
        }
    }

    fn check(self, format: &'static str, longest: u32) -> Result<(), Error> {
        match self.subject {
            Subject::Cover(window) if window.rows().max(window.cols()) > longest => {
                let limit = format!("sides up to {longest}");
                Err(Error::TooLarge { rows: window.rows(), cols: window.cols(), format, limit })
            }
            Subject::Plans(cases) => {
                let is_large = cases.iter().any(|case| case.before().side() > 16);
                let limit = Self::MAX_CASES / if is_large { 10 } else { 1 };
                if (1..=limit).contains(&cases.len()) {
                    Ok(())
                } else {
                    Err(Error::Cases { limit })
                }
            }
            _ => Ok(()),
        }
    }
}
