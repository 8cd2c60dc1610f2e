//! `queentile tile`

mod check;
mod floor;
mod several;
mod writer;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgGroup;
use queentile_board::Square;
use queentile_render::Picture;
use queentile_tromino::{Cover, Error, NoCover, count_covers_within};

use self::floor::Surface;
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::{Format, Formats};
use crate::input::Input;
use crate::marking::Answers;
use crate::output::Output;
use crate::progress::Progress;
use crate::reading::Reading;
use crate::values;

#[derive(clap::Args, Default)]
#[command(group = ArgGroup::new("job").args(["count", "all", "random", "check", "question", "level"]))]
#[command(group = ArgGroup::new("several").args(["all", "random"]))]
#[command(after_help = "Examples:
  queentile tile 8 --hole 2,5
  queentile tile 6x9 --output floor.svg
  queentile tile 2^31 --hole 0,0 --window 1000,1000,8,8
  queentile tile 9x9 --count
  queentile tile 6x9 --random --seed 7
  queentile tile 8 --hole 2,5 --check mine.txt")]
pub struct Args {
    /// The size of the board: one side, such as 8 or 2^20, or ROWSxCOLS [default: read the size, and then the hole's row and column, from standard input]
    size: Option<String>,
    /// The square that no tile covers. The top left square is 0,0, or 1,1 with --origin 1
    #[arg(long, value_name = "ROW,COL", value_parser = values::square, allow_hyphen_values = true)]
    hole: Option<Square>,
    /// Cover the shape drawn in FILE, where . is a square to cover and # is a square to leave
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "hole"])]
    region: Option<PathBuf>,
    /// Print only this part of the board
    #[arg(long, value_name = "ROW,COL,ROWS,COLS", value_parser = values::window, allow_hyphen_values = true)]
    window: Option<[u32; 4]>,
    /// Print how many covers there are. The shorter side may be up to 20
    #[arg(long, conflicts_with = "window")]
    count: bool,
    /// Print every cover, with an empty line between them
    #[arg(long)]
    all: bool,
    /// Print a random cover; all are equally likely. The shorter side may be up to 20
    #[arg(long)]
    random: bool,
    /// A number for --random. The same seed gives the same covers
    #[arg(long, value_name = "S", requires = "random")]
    seed: Option<u64>,
    /// Stop after M covers [default: no limit for --all, 1 for --random]
    #[arg(long, value_name = "M", requires = "several")]
    limit: Option<usize>,
    /// Check that the grid of numbers or letters in a file, or in each file of a folder, is a cover of this board
    #[arg(long, value_name = "FILE|FOLDER", conflicts_with = "window")]
    check: Option<PathBuf>,
    /// Draw only the empty board and its hole, with no answer
    #[arg(long, conflicts_with = "window")]
    question: bool,
    /// Draw the tiles that the first K levels of the classic recursion place. Level 0 is the empty board
    #[arg(long, value_name = "K", conflicts_with = "region")]
    level: Option<u32>,
    /// How to write the cover [default: grid; picture for --question and --level]
    #[arg(long, value_parser = Formats::COVER.parser())]
    format: Option<Format>,
    /// Stop searching after this time [default: 60 for a cover of a --region; no limit for --count, --all and --random]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    pub fn run(self, common: &Common) -> Outcome {
        let reads = self.size.as_deref().is_none_or(|size| size == "-");
        self.answer(reads.then(|| Input::open(self.region.as_deref())).transpose()?, common)
    }

    /// `input` holds the region or the size, unless the size is an argument.
    pub fn answer(&self, input: Option<Input>, common: &Common) -> Outcome {
        let format = self.format(common)?;
        let title = input.as_ref().and_then(Input::title);
        let handed_in =
            self.check.as_deref().map(|path| Answers::open(path, input.as_ref(), common));
        let (handed_in, floor) = (handed_in.transpose()?, self.floor(input)?);
        if let Some(handed_in) = handed_in {
            return self.check(handed_in, &floor, format, title, common);
        }
        let (mut out, title) = (Output::open(common)?, title.as_deref());
        if self.count {
            self.write_count(&floor, format, &mut out)?;
        } else if self.all || self.random {
            self.write_several(&floor, format, title, &mut out)?;
        } else if self.question {
            format.draw(self.numbered(Picture::floor(&floor.region()?)), title, &mut out)?;
        } else {
            let cover = self.cover(&floor)?;
            let window = self.window_of(&cover)?;
            match self.level {
                Some(level) => format.draw(
                    self.numbered(Picture::level(window, level).map_err(Failure::bad)?),
                    title,
                    &mut out,
                )?,
                None => self.write_cover(window, format, title, &mut out)?,
            }
        }
        out.finish(Status::ANSWERED)
    }

    fn format(&self, common: &Common) -> Result<Format, Failure> {
        if self.question || self.level.is_some() {
            let flag = if self.question { "--question" } else { "--level" };
            return Formats::picture_for(flag, self.format, common);
        }
        match Formats::COVER.choose(self.format, common)? {
            format @ (Format::Grid | Format::Text | Format::Json) => Ok(format),
            _ if self.count => Err(Failure::bad(
                "a count is one number, so the format of `--count` must be text or json",
            )),
            format => Ok(format),
        }
    }

    fn cover(&self, floor: &Surface) -> Result<Cover, Failure> {
        match floor {
            &Surface::Rectangle(board) => Cover::of_rectangle(board).map_err(|proof| {
                let failure = self.failure(floor, proof.into());
                // Contests write k, and then the hole of a board of side 2^k.
                match (board.rows(), self.hole, board.hole()) {
                    (k @ ..=31, None, Some(_)) if board.cols() == k => failure.help(format!(
                        "if you meant a side of 2^{k}, write `2^{k}`; add `--origin 1` if the hole counts from 1"
                    )),
                    _ => failure,
                }
            }),
            Surface::Region(region) => {
                let limit = self.time_limit.unwrap_or(Duration::from_secs(60));
                let cover = Cover::of_region_within(region, &Progress::bar().budget(limit));
                cover.map_err(|error| self.failure(floor, error))
            }
        }
    }

    fn write_count(
        &self,
        floor: &Surface,
        format: Format,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let limit = self.time_limit.unwrap_or(Duration::MAX);
        let count = count_covers_within(floor, &Progress::bar().budget(limit));
        let (count, [rows, cols]) =
            (count.map_err(|error| self.failure(floor, error))?, floor.size());
        Ok(match format {
            Format::Json => writeln!(out, r#"{{"size":[{rows},{cols}],"count":{count}}}"#),
            _ => writeln!(out, "{count}"),
        }?)
    }

    fn failure(&self, floor: &Surface, error: Error) -> Failure {
        match error {
            Error::NoCover(NoCover::Area { board, .. })
                if board.hole().is_none() && board.area() % 3 == 1 =>
            {
                Failure::new(Status::NO_SOLUTION, error).help("add `--hole ROW,COL`")
            }
            Error::NoCover(reason) => {
                let numbering = self.reading.numbering();
                let reason = reason.map_squares(|at| numbering.shown(at)).to_string();
                Failure::new(Status::NO_SOLUTION, floor.wrong_area().unwrap_or(reason))
            }
            Error::TimeLimit => Failure::unproven(error),
            _ => Failure::bad(error),
        }
    }
}
