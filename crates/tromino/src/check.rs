//! Checks a cover from any source.

use std::collections::HashMap;

use bitvec::bitvec;
use queentile_board::read::Label;
use queentile_board::{Region, Square};

use crate::floor::Outline;
use crate::{Floor, Tile};

/// The first thing wrong with a cover, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The cover is not the size of the board.
    #[error("the cover has {found} squares, but the board has {expected}")]
    Size {
        /// The board's area.
        expected: u64,
        /// The squares given, or covered by the tiles given.
        found: u64,
    },
    /// A tile is on a square that must be left, or off the board.
    #[error("tile {tile} covers {at}, which must stay uncovered")]
    Covered {
        /// The tile's number, letter or place in the list.
        tile: String,
        /// The square.
        at: Square,
    },
    /// A square has no tile.
    #[error("no tile covers {0}")]
    Uncovered(Square),
    /// Two tiles share a square.
    #[error("tile {tile} covers {at}, which an earlier tile covers")]
    Overlap {
        /// The later tile.
        tile: String,
        /// The square.
        at: Square,
    },
    /// A tile's three squares are in a line.
    #[error("tile {tile} at {at} is straight, not L-shaped")]
    Straight {
        /// The tile.
        tile: String,
        /// Its first square.
        at: Square,
    },
    /// A tile has too few squares in one piece, and more elsewhere.
    #[error("tile {tile} is split: {at} and {other} are not joined")]
    Split {
        /// The tile.
        tile: String,
        /// A square of one piece.
        at: Square,
        /// A square of another.
        other: Square,
    },
    /// A tile does not have three squares.
    #[error("tile {tile} at {at} has an area of {squares}, not 3")]
    Area {
        /// The tile.
        tile: String,
        /// Its first square.
        at: Square,
        /// The squares joined to that one.
        squares: u64,
    },
    /// A whole tile's number appears again.
    #[error("number {tile} is used at {at} and again at {other}")]
    Reused {
        /// The number.
        tile: String,
        /// The first square of the whole tile.
        at: Square,
        /// The later square.
        other: Square,
    },
    /// A grid does not have as many rows as the board.
    #[error("the cover has {found} {}, but the board has {expected}", if *found == 1 { "row" } else { "rows" })]
    Rows {
        /// The board's height.
        expected: u32,
        /// The rows given.
        found: usize,
    },
    /// A row of a grid is not as long as the board is wide.
    #[error("the cover's row at {at} has a length of {found}, but the board is {expected} wide")]
    Width {
        /// The row's first square.
        at: Square,
        /// The board's width.
        expected: u32,
        /// The squares given.
        found: usize,
    },
}

impl Fault {
    /// The same fault with its squares mapped, for callers that count them another way.
    #[must_use]
    pub fn map_squares(mut self, map: impl Fn(Square) -> Square) -> Self {
        match &mut self {
            Self::Size { .. } | Self::Rows { .. } => {}
            Self::Split { at, other, .. } | Self::Reused { at, other, .. } => {
                (*at, *other) = (map(*at), map(*other))
            }
            Self::Uncovered(at)
            | Self::Covered { at, .. }
            | Self::Overlap { at, .. }
            | Self::Straight { at, .. }
            | Self::Width { at, .. }
            | Self::Area { at, .. } => *at = map(*at),
        }
        self
    }
}

/// Checks numbers given row by row: 0 on every square to leave, and a different number for each
/// tile. It takes time linear in the area.
///
/// ```
/// use queentile_tromino::{Rectangle, check_numbers};
///
/// let board = Rectangle::new(2, 3)?;
/// assert_eq!(check_numbers(&board, &[1, 1, 2, 1, 2, 2]), Ok(()));
/// let fault = check_numbers(&board, &[1, 1, 1, 2, 2, 2]).unwrap_err();
/// assert_eq!(fault.to_string(), "tile 1 at 0,0 is straight, not L-shaped");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first fault.
pub fn check_numbers<'a>(floor: impl Into<Floor<'a>>, numbers: &[u64]) -> Result<(), Fault> {
    check_pieces(floor.into(), numbers, 0, true, u64::to_string)
}

/// Checks letters given row by row: `*` on every square to leave, and squares that share an edge
/// alike exactly when they share a tile.
///
/// # Errors
/// The first fault.
pub fn check_letters<'a>(floor: impl Into<Floor<'a>>, letters: &[u8]) -> Result<(), Fault> {
    check_pieces(floor.into(), letters, b'*', false, |letter| letter.escape_ascii().to_string())
}

/// Checks a grid as [`read_labels`](queentile_board::read::read_labels) gives it: first its shape,
/// and then as [`check_numbers`] or [`check_letters`] would.
///
/// # Errors
/// The first fault.
pub fn check_labels<'a>(floor: impl Into<Floor<'a>>, rows: &[Vec<Label>]) -> Result<(), Fault> {
    let floor = floor.into();
    let Outline { rows: height, cols: width, .. } = floor.outline();
    if rows.len() != height as usize {
        return Err(Fault::Rows { expected: height, found: rows.len() });
    } else if let Some((row, labels)) = (0..).zip(rows).find(|(_, row)| row.len() != width as usize)
    {
        return Err(Fault::Width { at: Square::new(row, 0), expected: width, found: labels.len() });
    }
    let labels = rows.concat();
    let is_numbered = labels.iter().any(|label| matches!(label, Label::Number(_)));
    check_pieces(floor, &labels, Label::Bare, is_numbered, Label::to_string)
}

/// Checks a list of tiles, which faults count from 1.
///
/// # Errors
/// The first fault.
pub fn check_tiles<'a>(floor: impl Into<Floor<'a>>, tiles: &[Tile]) -> Result<(), Fault> {
    let floor = floor.into();
    let found = 3 * tiles.len() as u64;
    // The map must not be sized by a board that these few tiles could never cover.
    if floor.area() > found + Region::MAX_AREA {
        return Err(Fault::Size { expected: floor.area(), found });
    }
    let mut covered = bitvec![0; floor.area() as usize];
    for (number, at) in (1u64..).zip(tiles).flat_map(|(n, tile)| tile.squares().map(|at| (n, at))) {
        match floor.index(at).filter(|_| floor.needs_cover(at)) {
            None => return Err(Fault::Covered { tile: number.to_string(), at }),
            Some(index) if covered[index] => {
                return Err(Fault::Overlap { tile: number.to_string(), at });
            }
            Some(index) => covered.set(index, true),
        }
    }
    let bare =
        floor.squares().zip(covered).find(|&(at, covered)| floor.needs_cover(at) && !covered);
    bare.map_or(Ok(()), |(at, _)| Err(Fault::Uncovered(at)))
}

fn check_pieces<L: Copy + Eq + std::hash::Hash>(
    floor: Floor<'_>,
    labels: &[L],
    blank: L,
    unique: bool,
    name: impl Fn(&L) -> String,
) -> Result<(), Fault> {
    if labels.len() as u64 != floor.area() {
        return Err(Fault::Size { expected: floor.area(), found: labels.len() as u64 });
    }
    for (at, label) in floor.squares().zip(labels) {
        match (floor.needs_cover(at), *label == blank) {
            (true, true) => return Err(Fault::Uncovered(at)),
            (false, false) => return Err(Fault::Covered { tile: name(label), at }),
            _ => {}
        }
    }
    let (mut seen, mut first_use, mut piece) =
        (bitvec![0; labels.len()], HashMap::new(), Vec::new());
    for (index, (at, label)) in floor.squares().zip(labels).enumerate() {
        if *label == blank || seen.replace(index, true) {
            continue;
        }
        if unique && let Some(first) = first_use.insert(*label, at) {
            return Err(Fault::Reused { tile: name(label), at: first, other: at });
        }
        crate::simplify::flood(at, &mut piece, |next| {
            floor
                .index(next)
                .is_some_and(|next| labels[next] == *label && !seen.replace(next, true))
        });
        match piece[..] {
            [a, b, c]
                if a.row() == b.row() && b.row() == c.row()
                    || a.col() == b.col() && b.col() == c.col() =>
            {
                return Err(Fault::Straight { tile: name(label), at });
            }
            [_, _, _] => {}
            _ => {
                let (tile, squares) = (name(label), piece.len() as u64);
                let mut others = floor.squares().zip(labels).filter(|_| unique && squares < 3);
                return Err(
                    match others.find(|(other, same)| *same == label && !piece.contains(other)) {
                        Some((other, _)) => Fault::Split { tile, at, other },
                        None => Fault::Area { tile, at, squares },
                    },
                );
            }
        }
    }
    Ok(())
}
