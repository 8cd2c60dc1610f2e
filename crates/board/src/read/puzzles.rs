//! Reads puzzles. For a board that is too large for a `Puzzle`, it reads a list of queens.

use std::io::Read;
use std::str::FromStr;

use queentile_notation::{Figure, Figures, Item, Role};

use super::{Conventions, Coordinates, ErrorKind, Place, ReadError, error};
use crate::{Board, Placement, Puzzle};

/// Reads puzzles, and gives each with the place where it starts. A puzzle is a grid of `q`, `*` and
/// `.`, or a list of queens. A line with its side may come before it, and a `0` may follow the last
/// puzzle. It ends after the first error. An input without a puzzle is an error.
pub struct Puzzles<R> {
    figures: Figures<R>,
    has_found: bool,
    /// The side, if the input turned out to hold nothing else.
    lone_side: Option<u64>,
    finished: bool,
}

impl<R: Read> Puzzles<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self::of(Figures::puzzles(input))
    }

    /// Reads with `conventions` instead of the default ones.
    #[must_use]
    pub fn conventions(self, conventions: &Conventions) -> Self {
        Self { figures: self.figures.conventions(conventions), ..self }
    }

    fn of(figures: Figures<R>) -> Self {
        Self { figures, has_found: false, lone_side: None, finished: false }
    }

    /// The next grid or list. If a line before it gives a side, the two must agree.
    fn figure(&mut self) -> Result<Option<Figure>, ReadError> {
        let mut declared: Option<(u64, Place)> = None;
        loop {
            match (self.figures.step()?, &declared) {
                (Some(Item::Number(side, place)), None) => declared = Some((side, place)),
                (Some(Item::End), None | Some((0, _))) if self.has_found => return Ok(None),
                (Some(Item::End), None) => return Err(self.no_grid()),
                (Some(item @ (Item::End | Item::Number(..))), Some((side, place))) => {
                    self.lone_side =
                        (matches!(item, Item::End) && !self.has_found).then_some(*side);
                    return Err(error(place, ErrorKind::Missing, "no grid follows this side"));
                }
                (Some(Item::Figure(figure)), Some((side, place)))
                    if *side != figure.rows().into() =>
                {
                    let message =
                        format!("this side is {side}, but the grid's is {}", figure.rows());
                    return Err(error(place, ErrorKind::Shape, message));
                }
                (Some(Item::Figure(figure)), _) => {
                    self.has_found = true;
                    return Ok(Some(figure));
                }
                _ => {}
            }
        }
    }

    fn only_figure(&mut self) -> Result<Figure, ReadError> {
        let first = self.figure()?.ok_or_else(|| self.no_grid())?;
        self.figure()?.map_or(Ok(first), |second| {
            Err(error(
                second.place(),
                ErrorKind::Extra,
                "expected one grid, but another starts here",
            ))
        })
    }

    fn no_grid(&self) -> ReadError {
        error(&self.figures.end_place(), ErrorKind::Missing, "the input holds no grid")
    }
}

fn puzzle(figure: &Figure) -> Result<Puzzle, ReadError> {
    Board::new(figure.rows(), figure.squares(Role::Queen))
        .and_then(|given| Puzzle::new(given, figure.squares(Role::Barred)))
        .map_err(|shape| error(figure.place(), ErrorKind::Shape, shape))
}

pub(super) fn placement(figure: &Figure) -> Result<Placement, ReadError> {
    let mut queens = Vec::with_capacity(figure.marks().len());
    queens.extend(figure.squares(Role::Queen));
    Placement::new(figure.rows(), queens)
        .map_err(|shape| error(figure.place(), ErrorKind::Shape, shape))
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<(Puzzle, Place), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let figure = if self.finished { None } else { self.figure().transpose() };
        let item =
            figure.map(|figure| figure.and_then(|it| Ok((puzzle(&it)?, it.place().clone()))));
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}

/// Reads exactly one puzzle.
///
/// # Errors
/// If the input holds anything else.
pub fn read_puzzle(input: impl Read) -> Result<Puzzle, ReadError> {
    puzzle(&Puzzles::new(input).only_figure()?)
}

/// The position from which an n-queens search starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// A board with a side up to [`Board::MAX_SIDE`].
    Puzzle(Puzzle),
    /// A larger board. It has no forbidden squares.
    Placement(Placement),
    /// A side alone, from 1 to 2^31. It stands for an empty board.
    Empty(u32),
}

/// Reads exactly one puzzle, one side, or one list of queens for a side up to
/// [`Placement::MAX_SIDE`]. A line of a list may have [`MAX_LIST_LINE`](super::MAX_LIST_LINE)
/// bytes. It takes memory linear in the input, and the time of one sort.
///
/// ```
/// # use queentile_board::read::{Conventions, Start, read_start};
/// let text = "letting n = 2546\nletting init = [[52, 19], [58, 31]]";
/// let Start::Placement(placement) = read_start(text.as_bytes(), &Conventions::new())? else {
///     panic!("a side above 64 gives a placement");
/// };
/// assert_eq!((placement.side(), placement.queens().len()), (2546, 2));
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
///
/// # Errors
/// If the input holds anything else.
pub fn read_start(mut input: impl Read, conventions: &Conventions) -> Result<Start, ReadError> {
    Ok(read_start_as_written(&mut input, conventions)?.0)
}

/// As [`read_start`], and says how the squares were written.
#[doc(hidden)]
pub fn read_start_as_written(
    input: &mut dyn Read,
    conventions: &Conventions,
) -> Result<(Start, Coordinates), ReadError> {
    let figures = Figures::large_puzzles(input, Placement::MAX_SIDE).conventions(conventions);
    let mut puzzles = Puzzles::of(figures);
    let figure = match (puzzles.only_figure(), puzzles.lone_side) {
        (Err(_), Some(side @ 1..=0x8000_0000)) => {
            return Ok((Start::Empty(side as u32), Coordinates::CHESS));
        }
        (figure, _) => figure?,
    };
    if figure.rows() <= Board::MAX_SIDE {
        return Ok((Start::Puzzle(puzzle(&figure)?), figure.coordinates()));
    }
    if figure.squares(Role::Barred).next().is_some() {
        let message =
            format!("a board with forbidden squares has a side up to {}", Board::MAX_SIDE);
        return Err(error(figure.place(), ErrorKind::Limit, message));
    }
    Ok((Start::Placement(placement(&figure)?), figure.coordinates()))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_puzzle(text.as_bytes())
    }
}
