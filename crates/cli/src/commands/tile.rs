//! `queentile tile`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use queentile_board::read::{Conventions, read_rectangle_with, read_region_with};
use queentile_board::{Rectangle, Region, Square};
use queentile_render::Picture;
use queentile_tromino::{Cover, Error, Layout, NoCover, Window, count_covers_within};

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::output::Output;
use crate::progress::Progress;
use crate::reading::{Numbering, Reading, Wanted};
use crate::values;

/// The most squares that are printed: about a terabyte of text.
const MOST_PRINTED: u64 = 1 << 36;

/// Cover a board with L-shaped tiles, or count the ways
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  queentile tile 8 --hole 2,5
  queentile tile 6x9 --output floor.svg
  queentile tile 2^31 --hole 0,0 --window 1000,1000,8,8
  queentile tile 9x9 --count")]
pub struct Args {
    /// A side (8, 2^20) or ROWSxCOLS [default: standard input gives the size, then the hole's row and column]
    size: Option<String>,
    /// The square to leave, counted from the top left, which is 0,0 unless --origin is 1
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, allow_hyphen_values = true)]
    hole: Option<Square>,
    /// Cover any shape: each . of FILE, leaving each #
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "hole"])]
    region: Option<PathBuf>,
    /// Print only this part of the board
    #[arg(long, value_name = "ROW,COL,ROWS,COLS", value_parser = values::window, allow_hyphen_values = true)]
    window: Option<[u32; 4]>,
    /// Print the number of covers in place of one; the board may be up to 20 across
    #[arg(long, conflicts_with = "window")]
    count: bool,
    /// How to write the cover [default: grid]
    #[arg(long, value_parser = Formats::COVER.parser())]
    format: Option<Format>,
    /// The time for a region's search [default: 60], or for a count [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    reading: Reading,
}

enum Floor {
    Rectangle(Rectangle),
    Region(Region),
}

impl Args {
    pub fn run(self, common: &Common) -> Outcome {
        let reads = self.size.as_deref().is_none_or(|size| size == "-");
        self.answer(reads.then(|| Input::open(self.region.as_deref())).transpose()?, common)
    }

    /// `input` holds the region or the size, unless the size is an argument.
    pub fn answer(&self, input: Option<Input>, common: &Common) -> Outcome {
        let format = Formats::COVER.choose(self.format, common)?;
        let title = input.as_ref().and_then(Input::title);
        let floor = self.floor(input)?;
        let mut out = Output::open(common)?;
        if self.count {
            self.write_count(floor, format, &mut out)?;
        } else {
            let cover = self.cover(floor)?;
            self.write_cover(self.window_of(&cover)?, format, title.as_deref(), &mut out)?;
        }
        out.finish(Status::ANSWERED)
    }

    fn floor(&self, input: Option<Input>) -> Result<Floor, Failure> {
        let conventions = &self.reading.conventions();
        let board = match input {
            Some(input) if self.region.is_some() => {
                let read = |bytes| read_region_with(bytes, conventions);
                return input.parse_as(Wanted::Region, read).map(Floor::Region);
            }
            Some(input) => {
                input.parse_as(Wanted::Size, |bytes| read_rectangle_with(bytes, conventions))?
            }
            None => parse_size(self.size.as_deref().unwrap_or_default(), conventions)?,
        };
        match (self.hole, board.hole()) {
            (None, _) => Ok(Floor::Rectangle(board)),
            (Some(hole), None) => {
                with_hole(board, hole, self.reading.numbering()).map(Floor::Rectangle)
            }
            (Some(_), Some(_)) => {
                Err(Failure::bad("the hole is given both after the size and by `--hole`"))
            }
        }
    }

    fn cover(&self, floor: Floor) -> Result<Cover, Failure> {
        match floor {
            Floor::Rectangle(board) => Cover::of_rectangle(board).map_err(|proof| {
                let failure = failure(proof.into());
                // Contests write k, and then the hole of a board of side 2^k.
                match (board.rows(), self.hole, board.hole()) {
                    (k @ ..=31, None, Some(_)) if board.cols() == k => failure.help(format!(
                        "if {k} is the k of a side 2^k, write `2^{k}`, with `--origin 1` if the hole counts from 1"
                    )),
                    _ => failure,
                }
            }),
            Floor::Region(region) => {
                let limit = self.time_limit.unwrap_or(Duration::from_secs(60));
                let cover = Cover::of_region_within(&region, &Progress::bar().budget(limit));
                cover.map_err(|error| failure(renumbered(error, self.reading.numbering())))
            }
        }
    }

    fn window_of<'a>(&self, cover: &'a Cover) -> Result<Window<'a>, Failure> {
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

    fn write_count(&self, floor: Floor, format: Format, out: &mut Output) -> Result<(), Failure> {
        if !matches!(format, Format::Grid | Format::Json) {
            return Err(Failure::bad(
                "a count is one number, so `--count` takes no format but json",
            ));
        }
        let region = match floor {
            Floor::Rectangle(board) => Region::try_from(board).map_err(Failure::bad)?,
            Floor::Region(region) => region,
        };
        let limit = self.time_limit.unwrap_or(Duration::MAX);
        let count =
            count_covers_within(&region, &Progress::bar().budget(limit)).map_err(failure)?;
        let size = [region.rows(), region.cols()];
        Ok(match format {
            Format::Json => {
                writeln!(out, r#"{{"size":[{},{}],"count":{count}}}"#, size[0], size[1])
            }
            _ => writeln!(out, "{count}"),
        }?)
    }

    fn write_cover(
        &self,
        window: Window<'_>,
        format: Format,
        title: Option<&str>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let layout = match format {
            _ if format.is_picture() => return format.draw(Picture::cover(window), title, out),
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

/// `error`, with the squares that it names numbered as `numbering` says.
fn renumbered(error: Error, numbering: Numbering) -> Error {
    match error {
        Error::NoCover(reason) => reason.map_squares(|square| numbering.shown(square)).into(),
        other => other,
    }
}

fn parse_size(size: &str, conventions: &Conventions) -> Result<Rectangle, Failure> {
    read_rectangle_with(size.as_bytes(), conventions).map_err(|error| {
        match Path::new(size).is_file() {
            true => Failure::bad(format!("{size} is a file, but SIZE is a side or ROWSxCOLS"))
                .help("give a size and a hole on standard input, or a shape with `--region FILE`"),
            false => Wanted::Size.failure("SIZE", &error),
        }
    })
}

fn failure(error: Error) -> Failure {
    match error {
        Error::NoCover(NoCover::Area { board, .. })
            if board.hole().is_none() && board.area() % 3 == 1 =>
        {
            Failure::new(Status::NO_SOLUTION, error).help("add `--hole ROW,COL`")
        }
        Error::NoCover(_) => Failure::new(Status::NO_SOLUTION, error),
        Error::TimeLimit => Failure::unproven(error),
        _ => Failure::bad(error),
    }
}
