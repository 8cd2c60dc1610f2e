//! The entry point: make a picture, check that it is not too large, and write it in a format.

use std::io::Write;

use queentile_board::{Board, Puzzle, Region};
use queentile_tromino::Window;

use crate::attempt::Attempt;
use crate::case::Case;
use crate::content::{Content, Unfinished, Verdict};
use crate::error::Error;
use crate::mosaic::Mosaic;
use crate::placed::Placed;
use crate::scene::{self, Scene};
use crate::terminal::{self, Terminal};
use crate::{page, svg};

/// Something to draw, in any of the formats.
///
/// ```
/// use queentile_render::{Cover, Picture};
///
/// let cover = Cover::of_rectangle("8 2 5".parse()?)?;
/// let mut image = Vec::new();
/// Picture::level(cover.whole(), 2)?.title("Two levels").write_svg(&mut image)?;
/// assert!(String::from_utf8(image)?.contains("<title>Two levels</title>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a> {
    pub(crate) content: Content<'a>,
    pub(crate) title: &'a str,
    /// The number of the top row and the left column, where they have numbers.
    pub(crate) first: u32,
    pub(crate) verdict: Option<Verdict>,
}

impl<'a> Picture<'a> {
    /// The most boards on a sheet or a page. Above side 16 it is a tenth of this.
    pub const MAX_CASES: usize = 60;

    /// The most boards on a sheet of solutions. Above side 16 it is a tenth of this.
    pub const MAX_SOLUTIONS: usize = 120;

    /// The most covers on a sheet. Above side 16 it is a tenth of this.
    pub const MAX_COVERS: usize = 120;

    /// Each board with its plan, and the position that the plan reaches.
    pub fn plans(cases: &'a [Case]) -> Self {
        Self::new(Content::Plans(cases), "The fewest queen moves")
    }

    /// Boards that [`Case::placement`] made.
    #[doc(hidden)]
    pub fn placements(cases: &'a [Case]) -> Self {
        Self::new(Content::Placements(cases), "Which queens attack each other")
    }

    /// A solved puzzle, with its given queens and forbidden squares.
    pub fn solution(puzzle: &'a Puzzle, solved: &'a Board) -> Self {
        let placed = Placed { puzzle, boards: std::slice::from_ref(solved), is_sheet: false };
        Self::new(Content::Placed(placed), "Queens that do not attack")
    }

    /// A sheet of a puzzle's solutions, numbered from 1.
    pub fn solutions(puzzle: &'a Puzzle, solved: &'a [Board]) -> Self {
        let placed = Placed { puzzle, boards: solved, is_sheet: true };
        Self::new(Content::Placed(placed), "Queens that do not attack")
    }

    /// A cover, or a part of one.
    pub fn cover(window: Window<'a>) -> Self {
        Self::new(Content::Cover(window), "A cover by L-shaped tiles")
    }

    /// A sheet of covers, each of sides up to 128. A sheet of one is the same as [`Self::cover`].
    pub fn covers(windows: &'a [Window<'a>]) -> Self {
        match windows {
            [only] => Self::cover(*only),
            _ => Self::new(Content::Covers(windows), "Covers by L-shaped tiles"),
        }
    }

    /// A floor and its holes with no tile on it, as a question. It need not have a cover.
    pub fn floor(floor: &'a Region) -> Self {
        Self::new(Content::Unfinished(Unfinished::Bare(floor)), "Cover it with L-shaped tiles")
    }

    /// The classic recursion after `level` levels. Level 0 is the bare board.
    ///
    /// # Errors
    /// If the board is not a square of side 2^k with a hole, or `level` is over k.
    pub fn level(window: Window<'a>, level: u32) -> Result<Self, Error> {
        let cover = window.cover();
        let is_classic = cover.quadrant(1).is_some() || cover.whole().area() == 1;
        let last = is_classic.then(|| cover.rows().ilog2()).ok_or(Error::NoLevels)?;
        if level > last {
            return Err(Error::Level { level, last });
        }
        let content = Content::Unfinished(Unfinished::Level(window, level));
        Ok(Self::new(content, "A cover by L-shaped tiles, level by level"))
    }

    /// A cover that someone handed in, with the squares of its fault marked.
    pub fn attempt(attempt: &'a Attempt) -> Self {
        Self::new(
            Content::Unfinished(Unfinished::Attempt(attempt, u32::MAX)),
            "A cover as handed in",
        )
    }

    /// Sets the title of an SVG or a page. Any text is safe.
    #[must_use]
    pub fn title(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    /// Numbers a floor's rows and columns from 1 and not from 0, on its edges and in its caption.
    /// So too for a board of queens above side 26. A smaller one keeps its letters and ranks.
    #[must_use]
    pub fn count_from_one(self, from_one: bool) -> Self {
        Self { first: from_one.into(), ..self }
    }

    /// Says that this is a marked answer, and whether it is right: `None` if that is not proven. A
    /// page is then coloured by the verdict.
    #[must_use]
    pub fn marked(self, is_right: Option<bool>) -> Self {
        let verdict = match is_right {
            Some(true) => Verdict::Right,
            Some(false) => Verdict::Wrong,
            None => Verdict::Unproven,
        };
        Self { verdict: Some(verdict), ..self }
    }

    /// Keeps at most `side` rows and columns: the top left of a cover, or the part of an attempt
    /// around its fault. Other pictures are not changed.
    #[doc(hidden)]
    #[must_use]
    pub fn cropped(self, side: u32) -> Self {
        let content = match self.content {
            Content::Cover(whole) => {
                let [rows, cols] = [whole.rows().min(side), whole.cols().min(side)];
                Content::Cover(whole.cover().window(whole.origin(), rows, cols).unwrap_or(whole))
            }
            Content::Unfinished(Unfinished::Attempt(attempt, _)) => {
                Content::Unfinished(Unfinished::Attempt(attempt, side))
            }
            other => other,
        };
        Self { content, ..self }
    }

    /// Writes text for a terminal.
    ///
    /// # Errors
    /// If a cover is wider than the terminal or over 256 squares a side, or `out` fails.
    pub fn write_terminal(self, screen: Terminal, mut out: impl Write) -> Result<(), Error> {
        // A terminal takes any number of plans, one below another.
        if !matches!(self.content, Content::Plans(_) | Content::Placements(_)) {
            self.check("a terminal picture", 256)?;
        }
        let cover = |window: &Window<'_>| {
            let mosaic = Mosaic::of_cover(*window, self.first);
            terminal::cover(&mosaic, window.cover().tile_count(), screen)
        };
        let text = match self.content {
            Content::Plans(cases) | Content::Placements(cases) => {
                cases.iter().map(|case| terminal::plan(case, self.first, screen)).collect()
            }
            Content::Placed(placed) => terminal::solutions(placed, self.first, screen),
            Content::Cover(window) => cover(&window)?,
            Content::Covers(windows) => {
                windows.iter().map(cover).collect::<Result<Vec<_>, _>>()?.join("\n")
            }
            Content::Unfinished(floor) => terminal::floor(&floor.mosaic(self.first), screen)?,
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
        Ok(crate::raster::encode(out, |out| match self.content {
            Content::Cover(window) if window.rows().max(window.cols()) > 128 => {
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
        Ok(out.write_all(page::document(self).as_bytes())?)
    }

    fn new(content: Content<'a>, title: &'a str) -> Self {
        Self { content, title, first: 0, verdict: None }
    }

    fn scene(self) -> Scene {
        match self.content {
            Content::Plans(cases) | Content::Placements(cases) => scene::plans(cases, self.first),
            Content::Placed(placed) => scene::solutions(placed, self.first),
            Content::Cover(window) => scene::cover(window, self.first),
            Content::Covers(windows) => scene::covers(windows, self.first),
            Content::Unfinished(floor) => scene::floor(&floor.captioned(self.first)),
        }
    }

    fn check(self, format: &'static str, longest: u32) -> Result<(), Error> {
        match self.content {
            Content::Cover(window) if window.rows().max(window.cols()) > longest => {
                let limit = format!("sides up to {longest}");
                Err(Error::TooLarge { rows: window.rows(), cols: window.cols(), format, limit })
            }
            Content::Unfinished(floor)
                if floor.size().into_iter().any(|side| side > Unfinished::LONGEST) =>
            {
                let ([rows, cols], limit) =
                    (floor.size(), format!("sides up to {}", Unfinished::LONGEST));
                Err(Error::TooLarge { rows, cols, format: "this kind of picture", limit })
            }
            Content::Covers(windows) => {
                windows.iter().try_for_each(|&window| {
                    Self::cover(window).check("a sheet", Unfinished::LONGEST)
                })?;
                check_count(
                    windows.iter().map(|window| window.rows().max(window.cols())),
                    Self::MAX_COVERS,
                )
            }
            Content::Plans(cases) | Content::Placements(cases) => {
                check_count(cases.iter().map(|case| case.before().side()), Self::MAX_CASES)
            }
            Content::Placed(placed) => {
                check_count(placed.boards.iter().map(Board::side), Self::MAX_SOLUTIONS)
            }
            _ => Ok(()),
        }
    }
}

fn check_count(mut sides: impl ExactSizeIterator<Item = u32>, most: usize) -> Result<(), Error> {
    let count = sides.len();
    let limit = if sides.any(|side| side > 16) { most / 10 } else { most };
    if (1..=limit).contains(&count) { Ok(()) } else { Err(Error::Cases { limit }) }
}
