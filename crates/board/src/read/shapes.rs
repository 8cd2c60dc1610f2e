//! Puzzles and regions.

use std::io::Read;
use std::str::FromStr;

use super::grid::{Cells, Grid};
use super::lines::Lines;
use super::row::{Cell, Kind};
use super::stream::{Item, Stream};
use super::syntax::{Line, recognise};
use super::{Place, ReadError};
use crate::{Board, Puzzle, Region};

/// Reads grids of `q`, `*` and `.`, each with the place of its first row. A grid may follow a
/// line with its side, and a `0` may end the list. It ends after the first error. An input
/// without a grid is an error.
pub struct Puzzles<R> {
    stream: Stream<R>,
    finished: bool,
}

impl<R: Read> Puzzles<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self { stream: Stream::new(input, Kind::Puzzle), finished: false }
    }

    fn read(&mut self) -> Result<Option<(Puzzle, Place)>, ReadError> {
        let mut declared: Option<(u64, Place)> = None;
        loop {
            let Some(item) = self.stream.step()? else { continue };
            return match (item, declared) {
                (Item::Number(side, place), None) => {
                    declared = Some((side, place));
                    continue;
                }
                (Item::End, None | Some((0, _))) if self.stream.grids > 0 => Ok(None),
                (Item::End, None) => {
                    Err(ReadError::new(self.stream.lines.end_place(), "the input holds no grid"))
                }
                (Item::End | Item::Number(..), Some((_, place))) => {
                    Err(ReadError::new(place, "no grid follows this side"))
                }
                (Item::Grid(cells), Some((side, place))) if side != u64::from(cells.rows) => {
                    let message = format!("this side is {side}, but the grid's is {}", cells.rows);
                    Err(ReadError::new(place, message))
                }
                (Item::Grid(cells), _) => puzzle(&cells).map(|puzzle| Some((puzzle, cells.place))),
            };
        }
    }
}

fn puzzle(cells: &Cells) -> Result<Puzzle, ReadError> {
    Board::new(cells.rows, cells.squares(Cell::Queen))
        .and_then(|given| Puzzle::new(given, cells.squares(Cell::Barred)))
        .map_err(|error| ReadError::new(cells.place.clone(), error))
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<(Puzzle, Place), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.finished { None } else { self.read().transpose() };
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}

/// Reads exactly one puzzle.
///
/// # Errors
/// If the input holds anything else.
pub fn read_puzzle(input: impl Read) -> Result<Puzzle, ReadError> {
    let mut puzzles = Puzzles::new(input);
    match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
        (Some((puzzle, _)), None) => Ok(puzzle),
        (_, second) => {
            let place = second.map_or_else(|| puzzles.stream.lines.end_place(), |(_, place)| place);
            Err(ReadError::new(place, "expected one grid, but another starts here"))
        }
    }
}

/// Reads one region: rows of `.` to cover and `#` to leave. A `#` never starts a comment.
///
/// # Errors
/// If the input holds anything else, or more than [`Region::MAX_AREA`] squares.
pub fn read_region(input: impl Read) -> Result<Region, ReadError> {
    let mut lines = Lines::new(input);
    let mut grid = Grid::from_rows(Vec::new(), Kind::Region);
    let (mut ended, mut area) = (false, 0);
    while let Some((place, text)) = lines.next()? {
        let started = grid.rows().iter().any(|row| !row.is_blank());
        let line = match recognise(place.clone(), &text, Kind::Region)? {
            Line::Row(row) if row.is_blank() && grid.is_explicit() => Line::Break,
            line => line,
        };
        match line {
            Line::Aside => {}
            Line::Title(error) if started && !ended || text.trim_start().starts_with('#') => {
                return Err(error.with_help("in a region `#` is a square, never a comment"));
            }
            Line::Break | Line::Title(_) if started => ended = true,
            Line::Break | Line::Title(_) => grid.keep_first(0),
            Line::Row(_) | Line::Whole(_) if ended => {
                return Err(ReadError::new(
                    place,
                    "this could be a second region, or more of the first",
                )
                .with_help("give one region, with no empty line in it"));
            }
            Line::Whole(_) if started => {
                return Err(ReadError::new(place, "a whole region on one line follows other rows"));
            }
            Line::Whole(whole) => (grid, ended) = (whole, true),
            Line::Row(row) => {
                area += grid.width_of(&row) as u64;
                grid.push(row);
                if !started && grid.is_explicit() {
                    grid.drop_first(grid.rows().len() - 1);
                }
                // Twice the limit leaves room for labels, which are not yet known as such.
                if area > 2 * Region::MAX_AREA {
                    let message =
                        format!("the region passes the limit of {} squares", Region::MAX_AREA);
                    return Err(ReadError::new(place, message));
                }
            }
        }
    }
    if grid.rows().is_empty() {
        return Err(ReadError::new(lines.end_place(), "the input holds no region")
            .with_help("a region is rows of `.` and `#`"));
    }
    let cells = grid.resolve("the region")?;
    Region::from_fn(cells.rows, cells.cols, |square| cells.at(square) == Cell::Empty)
        .map_err(|error| ReadError::new(cells.place.clone(), error))
}

impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_puzzle(text.as_bytes())
    }
}

impl FromStr for Region {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_region(text.as_bytes())
    }
}
