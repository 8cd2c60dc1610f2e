//! The flags that say how to read an input, the advice that names them, and the note about what
//! was skipped.

use std::sync::LazyLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use queentile_board::read::{Conventions, ErrorKind, Origin, ReadError, Skipped, Symbols};
use queentile_board::{Move, Square};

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

    pub fn move_name(self, step: Move, side: u32) -> String {
        Move::new(self.named(step.from(), side), self.named(step.to(), side)).name(side)
    }
}

/// What an input was read as.
#[derive(Clone, Copy)]
pub enum Wanted {
    Boards,
    Puzzle,
    Size,
    Region,
}

impl Wanted {
    /// The failure for `error` in the input called `name`, with the flag or the judge's format
    /// that might read it.
    pub fn failure(self, name: &str, error: &ReadError) -> Failure {
        let failure = Failure::reading(name, error);
        let advice: Vec<&str> = error.help().into_iter().chain(self.remedy(error.kind())).collect();
        if advice.is_empty() { failure } else { failure.help(advice.join("; ")) }
    }

    fn remedy(self, kind: ErrorKind) -> Option<&'static str> {
        Some(match (self, kind) {
            (Self::Boards, ErrorKind::Origin) => {
                "say which with `moves --origin 0` or `--origin 1`. If the queens must stay in \
                 their columns, use `judge solve uva-11085`"
            }
            (Self::Puzzle, ErrorKind::Origin) => "say which with `--origin 0` or `--origin 1`",
            (Self::Size, ErrorKind::Origin) => "`tile --origin` says where counting starts",
            (Self::Boards, ErrorKind::Symbol) => {
                "`moves --symbols` names other characters, as in `--symbols 'queen=X,free=#'`"
            }
            (Self::Puzzle, ErrorKind::Symbol) => {
                "`--symbols` names other characters, as in `--symbols 'queen=X,forbidden=#'`"
            }
            (Self::Region, ErrorKind::Symbol) => {
                "`--symbols` names other characters, as in `--symbols free=1,forbidden=0`"
            }
            (Self::Puzzle, ErrorKind::NoSide) => "`--size N` also gives the side",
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
