//! The board that a `queens` command starts from.

use std::path::PathBuf;
use std::time::Duration;

use queentile_board::read::{
    Conventions, Coordinates, ErrorKind, Start, other_meaning_of_star, read_side,
    read_start_as_written,
};
use queentile_board::{Board, Puzzle};
use queentile_queens::Given;

use crate::failure::Failure;
use crate::input::Input;
use crate::reading::{Numbering, Reading, Wanted};
use crate::{report, values};

#[derive(clap::Args)]
pub struct Source {
    /// The side of an empty board, such as 8 or 2^3, or a file. The file has a list of queens, or a grid in which q is a queen and * is a forbidden square [default: standard input]
    #[arg(value_name = "N|FILE")]
    board: Option<PathBuf>,
    /// Stop searching after this many seconds [default: 60 for solve; no limit for count and list]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// The side of the board, if the input does not give it
    #[arg(long, value_name = "N", value_parser = values::side)]
    size: Option<u32>,
    #[command(flatten)]
    reading: Reading,
}

impl Source {
    pub fn time_limit(&self, default: Duration) -> Duration {
        self.time_limit.unwrap_or(default)
    }

    pub fn numbering(&self) -> Numbering {
        self.reading.numbering()
    }

    /// The side, if the argument is one and not a file. It may be up to `limit`.
    fn side(&self, limit: u32) -> Result<Option<u32>, Failure> {
        let Some((path, text)) =
            self.board.as_deref().and_then(|path| Some((path, path.to_str()?)))
        else {
            return Ok(None);
        };
        let is_digit = |c: char| c.is_ascii_digit();
        let is_size =
            text.starts_with(is_digit) && text.chars().all(|c| is_digit(c) || "^xX×*".contains(c));
        // Plain digits are always a side, but `8x8` is a likely name for a file.
        if !is_size || !text.chars().all(is_digit) && path.exists() {
            return Ok(None);
        }
        match read_side(text) {
            Err(error) if error.kind() != ErrorKind::Range => Err(Failure::reading("N", &error)),
            side => self.checked(side.unwrap_or(0), text, limit).map(Some),
        }
    }

    /// The side of an empty board, which was written as `text`.
    fn checked(&self, side: u32, text: &str, limit: u32) -> Result<u32, Failure> {
        if !(1..=limit).contains(&side) {
            Err(Failure::bad(format!(
                "a side of {text} is out of range: it must be from 1 to {limit}"
            )))
        } else if self.size.is_some_and(|size| size != side) {
            Err(Failure::bad(format!("the side is given both as {text} and by `--size`")))
        } else {
            Ok(side)
        }
    }

    /// The board, how its squares were written, and a title for its picture. An empty board may
    /// have a side up to `limit`.
    pub fn given(&self, limit: u32) -> Result<(Given, Coordinates, Option<String>), Failure> {
        if let Some(side) = self.side(limit)? {
            return Ok((Given::Empty(side), Coordinates::CHESS, None));
        }
        let conventions = self.size.into_iter().fold(self.reading.conventions(), Conventions::side);
        let input = Input::open(self.board.as_deref())?;
        let title = input.title();
        let (start, coordinates) = input.parse_as(Wanted::Puzzle, |mut bytes| {
            read_start_as_written(&mut bytes, &conventions)
        })?;
        let given = match start {
            Start::Puzzle(puzzle) => {
                let doubt =
                    other_meaning_of_star(&puzzle).filter(|_| !self.reading.names_symbols());
                if let Some((doubt, symbols)) = doubt {
                    report::note(&format!("{doubt}, add `--symbols '{symbols}'`"));
                }
                Given::Puzzle(puzzle)
            }
            Start::Placement(placement) => Given::Placement(placement),
            Start::Empty(side) => Given::Empty(self.checked(side, &side.to_string(), limit)?),
            _ => return Err(Failure::bad("this kind of board cannot be searched")),
        };
        Ok((given, coordinates, title))
    }
}

/// The board as a puzzle, which a picture can show.
pub fn drawable(given: &Given) -> Result<Puzzle, Failure> {
    given.to_puzzle().map_err(|_| {
        Failure::bad(format!("a picture can only show sides up to {}", Board::MAX_SIDE))
            .help("use `--format text`")
    })
}
