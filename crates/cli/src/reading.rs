//! The flags that say how to read an input, the advice that names them, and the note about what
//! was skipped.

use std::sync::LazyLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queentile_board::read::{Conventions, ErrorKind, Origin, ReadError, Skipped, Symbols};
use queentile_board::{Move, Square};
use queentile_render::Picture;

use crate::failure::Failure;
use crate::report;

/// What the readers have skipped in the command's input.
pub static SKIPPED: LazyLock<Skipped> = LazyLock::new(Skipped::new);
/// The same for the answer that `--check` reads.
static SKIPPED_IN_ANSWER: LazyLock<Skipped> = LazyLock::new(Skipped::new);

/// Prints one note about all that was skipped, if anything was.
pub fn note_skipped() {
    let in_answer = SKIPPED_IN_ANSWER.note().map(|note| format!("in the answer, {note}"));
    let notes: Vec<String> = SKIPPED.note().into_iter().chain(in_answer).collect();
    if !notes.is_empty() {
        report::note(&notes.join("; "));
    }
}

#[derive(clap::Args, Default)]
pub struct Reading {
    /// The number of the first row and column: in the input, in flags and in text output. JSON always counts from 0
    #[arg(long, value_name = "0|1", hide_possible_values = true, value_parser = origin())]
    origin: Option<Origin>,
    /// What the characters of a grid mean, such as queen=*,free=_,forbidden=. (you may set one, two or all three)
    #[arg(long, value_name = "ROLE=CHARS,…", value_parser = symbols)]
    symbols: Option<Symbols>,
}

fn origin() -> impl TypedValueParser<Value = Origin> {
    PossibleValuesParser::new(["0", "1"])
        .map(|first| if first == "0" { Origin::Zero } else { Origin::One })
}

fn symbols(text: &str) -> Result<Symbols, String> {
    text.parse().map_err(|error: ReadError| error.message().to_owned())
}

impl Reading {
    pub fn conventions(&self) -> Conventions {
        let conventions = Conventions::new().symbols(self.symbols.clone().unwrap_or_default());
        self.origin.into_iter().fold(conventions, Conventions::origin).report_to(&SKIPPED)
    }

    /// The conventions for the answer that `--check` reads.
    pub fn conventions_of_answer(&self) -> Conventions {
        self.conventions().report_to(&SKIPPED_IN_ANSWER)
    }

    pub fn names_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    pub fn numbering(&self) -> Numbering {
        Numbering { first: self.origin.unwrap_or_default().first() }
    }
}

/// How flags and text count rows and columns.
#[derive(Clone, Copy)]
pub struct Numbering {
    pub first: u32,
}

impl Numbering {
    /// `square` with the numbers that people see.
    pub fn shown(self, square: Square) -> Square {
        Square::new(square.row() + self.first, square.col() + self.first)
    }

    /// The square that people mean by `shown`, if it is not above or left of the first.
    pub fn meant(self, shown: Square) -> Option<Square> {
        Some(Square::new(
            shown.row().checked_sub(self.first)?,
            shown.col().checked_sub(self.first)?,
        ))
    }

    /// What to name in text in place of `square`. No origin changes a chess name.
    pub fn named(self, square: Square, side: u32) -> Square {
        let has_chess_name = square.name(side) != square.to_string();
        if has_chess_name { square } else { self.shown(square) }
    }

    /// `picture`, with its rows and columns counted in this way.
    pub fn picture(self, picture: Picture<'_>) -> Picture<'_> {
        picture.count_from_one(self.first == 1)
    }

    pub fn move_name(self, step: Move, side: u32) -> String {
        Move::new(self.named(step.from(), side), self.named(step.to(), side)).name(side)
    }
}

/// What an input was read as.
#[derive(Clone, Copy)]
pub enum Wanted {
    Boards,
    Puzzle,
    Placements,
    Size,
    Region,
}

impl Wanted {
    /// The failure for `error` in the input called `name`, with the flag or the judge's format
    /// that might read it.
    pub fn failure(self, name: &str, error: &ReadError) -> Failure {
        let failure = Failure::reading(name, error);
        self.advice(error).into_iter().fold(failure, Failure::help)
    }

    /// `error`, with that advice in place of its own.
    pub fn advised(self, error: ReadError) -> ReadError {
        self.advice(&error).into_iter().fold(error, ReadError::with_help)
    }

    fn advice(self, error: &ReadError) -> Option<String> {
        let remedy = self.free_square(error).or(self.remedy(error.kind()).map(String::from));
        let advice: Vec<String> =
            error.help().map(String::from).into_iter().chain(remedy).collect();
        (!advice.is_empty()).then(|| advice.join("; "))
    }

    /// A row has one queen, so an unknown character that it has several times is its free square.
    fn free_square(self, error: &ReadError) -> Option<String> {
        let (row, at) = error.place().filter(|_| error.kind() == ErrorKind::Symbol)?.excerpt();
        let stray = row[at..].chars().next().filter(|&c| row.matches(c).count() > 2)?;
        (matches!(self, Self::Boards | Self::Placements) && row.contains(['q', 'Q']))
            .then(|| format!("if `{stray}` is a free square, add `--symbols 'free={stray}'`"))
    }

    fn remedy(self, kind: ErrorKind) -> Option<&'static str> {
        Some(match (self, kind) {
            (Self::Boards, ErrorKind::Origin) => {
                "say which with `moves --origin 0` or `--origin 1`. If the queens must stay in \
                 their columns, use `judge solve uva-11085`"
            }
            (Self::Puzzle | Self::Placements, ErrorKind::Origin) => {
                "say which with `--origin 0` or `--origin 1`"
            }
            (Self::Size, ErrorKind::Origin) => "`tile --origin` says where counting starts",
            (Self::Boards, ErrorKind::Symbol) => {
                "`moves --symbols` names other characters, as in `--symbols 'queen=X,free=#'`"
            }
            (Self::Puzzle, ErrorKind::Symbol) => {
                "`--symbols` names other characters, as in `--symbols 'queen=X,forbidden=#'`"
            }
            (Self::Placements, ErrorKind::Symbol) => {
                "`--symbols` names other characters, as in `--symbols 'queen=X,free=#'`"
            }
            (Self::Region, ErrorKind::Symbol) => {
                "`--symbols` names other characters, as in `--symbols free=1,forbidden=0`"
            }
            (Self::Puzzle | Self::Placements, ErrorKind::NoSide) => {
                "`--size N` also gives the side"
            }
            (Self::Puzzle, ErrorKind::Extra) => {
                "for several grids, use `judge solve uva-11195` to count, or `moves` for the fewest moves"
            }
            (Self::Size, ErrorKind::Extra) => {
                "for a count and several sizes, use `judge solve cses-2423`"
            }
            _ => return None,
        })
    }
}
