//! `queentile tile`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use queentile_board::read::{read_rectangle, read_region};
use queentile_board::{Rectangle, Region, Square};
use queentile_render::Picture;
use queentile_tromino::{Cover, Error, Layout, NoCover, Window, count_covers_within};

use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::output::Output;
use crate::progress::Progress;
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
    /// The square to leave, counted from 0 at the top left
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
        let floor = match input {
            Some(input) if self.region.is_some() => Floor::Region(input.parse(read_region)?),
            Some(input) => Floor::Rectangle(self.with_hole(input.parse(read_rectangle)?)?),
            None => Floor::Rectangle(
                self.with_hole(parse_size(self.size.as_deref().unwrap_or_default())?)?,
            ),
        };
        let mut out = Output::open(common)?;
        if self.count {
            self.write_count(floor, format, &mut out)?;
        } else {
            let cover = match floor {
                Floor::Rectangle(board) => Cover::of_rectangle(board).map_err(Error::from),
                Floor::Region(region) => {
                    let (progress, limit) =
                        (Progress::bar(), self.time_limit.unwrap_or(Duration::from_secs(60)));
                    Cover::of_region_within(&region, &progress.budget(limit))
                }
            };
            let cover = cover.map_err(failure)?;
            let window = self
                .window
                .map(|[row, col, rows, cols]| cover.window(Square::new(row, col), rows, cols));
            self.write_cover(
                window.unwrap_or(Ok(cover.whole())).map_err(failure)?,
                format,
                title.as_deref(),
                &mut out,
            )?;
        }
        out.finish(Status::ANSWERED)
    }

    fn with_hole(&self, board: Rectangle) -> Result<Rectangle, Failure> {
        match (self.hole, board.hole()) {
            (None, _) => Ok(board),
            (Some(hole), None) => {
                board.with_hole(hole).map_err(|error| Failure::bad(format!("--hole: {error}")))
            }
            (Some(_), Some(_)) => {
                Err(Failure::bad("the hole is given both after the size and by `--hole`"))
            }
        }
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

fn parse_size(size: &str) -> Result<Rectangle, Failure> {
    size.parse().map_err(|error| match Path::new(size).is_file() {
        true => Failure::bad(format!("{size} is a file, but SIZE is a side or ROWSxCOLS"))
            .help("give a size and a hole on standard input, or a shape with `--region FILE`"),
        false => Failure::reading("SIZE", &error),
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
