//! Reads placements that are to be checked.

use std::io::Read;

use queentile_notation::{Figure, Figures, Item, Role};

use super::puzzles::placement;
use super::{Conventions, Coordinates, ErrorKind, Place, ReadError, error};
use crate::Placement;

/// Reads queens that are meant to be solutions, on boards of any sides up to
/// [`Placement::MAX_SIDE`]. Each comes with the way in which its squares were written. It may have
/// too few queens or too many. The reader ends after the first error, and an input without a
/// placement is an error.
///
/// Without a side, a list has a queen for each row. A number alone on a line is skipped and
/// reported, unless it is the next placement's side or number, or the count of them all.
///
/// ```
/// # use queentile_board::read::Placements;
/// let (placement, coordinates) = Placements::new("n = 8\n1 5 8 6".as_bytes()).next().unwrap()?;
/// assert_eq!((placement.side(), placement.queens().len()), (8, 4));
/// assert_eq!(coordinates.square((1, 4), 8), "2,5");
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
pub struct Placements<R> {
    figures: Figures<R>,
    found: u64,
    /// A number above the first placement that was not its side.
    count: Option<(u64, Place)>,
    may_be_empty: bool,
    finished: bool,
}

impl<R: Read> Placements<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let figures = Figures::placements(input, Placement::MAX_SIDE);
        Self { figures, found: 0, count: None, may_be_empty: false, finished: false }
    }

    /// Reads with `conventions` instead of the default ones.
    #[must_use]
    pub fn conventions(self, conventions: &Conventions) -> Self {
        Self { figures: self.figures.conventions(conventions), ..self }
    }

    /// Says whether an input without a placement is an empty list, and not an error.
    #[must_use]
    pub fn may_be_empty(self, may_be_empty: bool) -> Self {
        Self { may_be_empty, ..self }
    }

    fn figure(&mut self) -> Result<Option<Figure>, ReadError> {
        let mut above = None;
        loop {
            match self.figures.step()? {
                Some(Item::Number(number, place)) => self.pass(above.replace((number, place))),
                Some(Item::Figure(figure)) => {
                    self.pass(above.filter(|&(number, _)| number != figure.rows().into()));
                    self.found += 1;
                    return Ok(Some(figure));
                }
                Some(Item::End) if self.found == 0 && !self.may_be_empty => {
                    let end = self.figures.end_place();
                    return Err(error(&end, ErrorKind::Missing, "the input holds no placement")
                        .with_help(
                            "write a grid, or the column of each row's queen, as in `1 3 0 2`",
                        ));
                }
                Some(Item::End) => {
                    let counts = self.count.take().into_iter().chain(above);
                    let strays = counts.filter(|&(count, _)| count != self.found);
                    strays.for_each(|(_, place)| self.figures.skip(place));
                    return Ok(None);
                }
                _ => {}
            }
        }
    }

    /// Passes a number that is not a side. Only the first of the input can be its count.
    fn pass(&mut self, number: Option<(u64, Place)>) {
        match number {
            Some(count) if self.found == 0 && self.count.is_none() => self.count = Some(count),
            Some((_, place)) => self.figures.skip(place),
            None => {}
        }
    }
}

/// The queens of `figure`. Stars may stand for its empty squares, but they could be its queens too.
fn queens(figure: &Figure) -> Result<(Placement, Coordinates), ReadError> {
    let has = |role| figure.squares(role).next().is_some();
    if has(Role::Barred) && !has(Role::Queen) {
        let message = "this grid has no queen, but its `*` could be queens";
        return Err(error(figure.place(), ErrorKind::Symbol, message));
    }
    Ok((placement(figure)?, figure.coordinates()))
}

impl<R: Read> Iterator for Placements<R> {
    type Item = Result<(Placement, Coordinates), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let figure = if self.finished { None } else { self.figure().transpose() };
        let item = figure.map(|figure| queens(&figure?));
        self.finished = !matches!(item, Some(Ok(_)));
        item
    }
}
