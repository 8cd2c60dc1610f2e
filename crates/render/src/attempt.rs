//! A cover that someone handed in, right or wrong.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::iproduct;
use queentile_board::{Rectangle, Region, Square};
use queentile_tromino::Fault;

use crate::mosaic::{Mosaic, Piece, Place, neighbours, place_of};
use crate::palette::TILES;

/// A grid of labels that was handed in as a cover of a floor, ready for
/// [`Picture::attempt`](crate::Picture::attempt). Squares that share an edge and a label are drawn
/// as one piece, whatever its shape.
///
/// ```
/// use queentile_render::{Attempt, Picture, Region, Terminal};
/// use queentile_tromino::check_numbers;
///
/// let floor: Region = ".../...".parse()?;
/// let numbers = [1, 1, 1, 2, 2, 2];
/// let rows = numbers.chunks(3).map(|row| row.iter().map(|&n| (n != 0).then(|| n.to_string())));
/// let fault = check_numbers(&floor, &numbers).unwrap_err();
/// let attempt = Attempt::new(&floor, rows).fault(fault);
///
/// let mut text = Vec::new();
/// Picture::attempt(&attempt).write_terminal(Terminal::new(), &mut text)?;
/// assert_eq!(String::from_utf8(text)?.lines().collect::<Vec<_>>(), [
///     "tile 1 at 0,0 is straight, not L-shaped",
///     "    0   1   2",
///     "  ┌───────────┐",
///     "0 │[1] [1] [1]│",
///     "  ├───────────┤",
///     "1 │ 2   2   2 │",
///     "  └───────────┘",
/// ]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The rows and columns of the floor.
    extent: [u32; 2],
    holes: HashSet<Square>,
    labels: Vec<Vec<Option<String>>>,
    fault: Option<Fault>,
}

impl Attempt {
    /// The labels row by row, with `None` on each square that has no tile. The rows may have any
    /// lengths: a grid that does not fit the floor is drawn as it is.
    pub fn new(
        floor: &Region,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<String>>>,
    ) -> Self {
        let labels = rows.into_iter().map(|row| row.into_iter().collect()).collect();
        let squares = iproduct!(0..floor.rows(), 0..floor.cols()).map(Square::from);
        let holes = squares.filter(|&at| !floor.contains(at)).collect();
        Self { extent: [floor.rows(), floor.cols()], holes, labels, fault: None }
    }

    /// As [`Self::new`], for a rectangle, which may be larger than any [`Region`].
    #[doc(hidden)]
    pub fn on_rectangle(board: Rectangle, labels: Vec<Vec<Option<String>>>) -> Self {
        let holes = board.hole().into_iter().collect();
        Self { extent: [board.rows(), board.cols()], holes, labels, fault: None }
    }

    /// Marks the squares of `fault`, which counts from 0, and makes it the caption.
    #[must_use]
    pub fn fault(self, fault: Fault) -> Self {
        Self { fault: Some(fault), ..self }
    }

    /// The rows and columns that hold both the floor and the grid.
    pub(crate) fn size(&self) -> [u32; 2] {
        let widest = self.labels.iter().map(Vec::len).max().unwrap_or(0);
        [self.extent[0].max(self.labels.len() as u32), self.extent[1].max(widest as u32)]
    }

    /// At most `side` rows and columns, around the fault. They keep their own numbers.
    pub(crate) fn mosaic(&self, first: u32, side: u32) -> Mosaic {
        let (size, centre) = (self.size(), self.fault.as_ref().map_or(Square::new(0, 0), found_at));
        let [rows, cols] = size.map(|length| length.min(side));
        let top = centre.row().saturating_sub(rows / 2).min(size[0] - rows);
        let left = centre.col().saturating_sub(cols / 2).min(size[1] - cols);
        let mut mosaic = Mosaic {
            rows,
            cols,
            first: [first + top, first + left],
            skipped: [top, left],
            ..Mosaic::default()
        };
        mosaic.holes = mosaic.places().filter(|&at| !self.is_floor(mosaic.square(at))).collect();
        mosaic.pieces = self.pieces(&mosaic);
        if let Some(fault) = &self.fault {
            let shift = |at: Square| Square::new(at.row() + first, at.col() + first);
            let part = if [rows, cols] == size { "" } else { " (only a part is drawn)" };
            mosaic.caption = format!("{}{part}", fault.clone().map_squares(shift));
            mosaic.faults = self.places_of(fault, &mosaic);
        }
        mosaic
    }

    fn is_floor(&self, at: Square) -> bool {
        at.row() < self.extent[0] && at.col() < self.extent[1] && !self.holes.contains(&at)
    }

    fn label(&self, place: Place, mosaic: &Mosaic) -> Option<&str> {
        let at = mosaic.contains(place).then(|| mosaic.square(place))?;
        self.labels.get(at.row() as usize)?.get(at.col() as usize)?.as_deref()
    }

    /// Finds each piece by flood fill, and gives it the colour that its neighbours so far use least.
    fn pieces(&self, mosaic: &Mosaic) -> Vec<Piece> {
        let (mut pieces, mut owners) = (Vec::<Piece>::new(), HashMap::new());
        for start in mosaic.places() {
            let Some(label) = self.label(start, mosaic).filter(|_| !owners.contains_key(&start))
            else {
                continue;
            };
            owners.insert(start, pieces.len());
            let (mut places, mut waiting) = (Vec::new(), vec![start]);
            let mut uses: BTreeMap<u8, u32> = (0..TILES.len() as u8).map(|c| (c, 0)).collect();
            while let Some(place) = waiting.pop() {
                places.push(place);
                for next in neighbours(place) {
                    if let Some(&owner) = owners.get(&next) {
                        if let Some(earlier) = pieces.get(owner) {
                            *uses.entry(earlier.colour).or_default() += 1;
                        }
                    } else if self.label(next, mosaic) == Some(label) {
                        owners.insert(next, pieces.len());
                        waiting.push(next);
                    }
                }
            }
            let colour = uses.into_iter().min_by_key(|&(_, uses)| uses).map_or(0, |(c, _)| c);
            let label = printable(label);
            pieces.push(Piece { label, colour, label_places: places.clone(), places });
        }
        pieces
    }

    /// A fault of a square marks that square, and a fault of a tile marks the whole piece.
    fn places_of(&self, fault: &Fault, mosaic: &Mosaic) -> Vec<Place> {
        let place = |at: &Square| place_of(*at, mosaic.square([0, 0]));
        let whole = |at: &Square| {
            let piece = mosaic.pieces.iter().find(|piece| piece.places.contains(&place(at)));
            piece.map_or(vec![place(at)], |piece| piece.places.clone())
        };
        let is_misfit =
            |&at: &Place| self.is_floor(mosaic.square(at)) != self.label(at, mosaic).is_some();
        let mut places = match fault {
            Fault::Uncovered(at) | Fault::Covered { at, .. } | Fault::Overlap { at, .. } => {
                vec![place(at)]
            }
            Fault::Straight { at, .. } | Fault::Area { at, .. } => whole(at),
            Fault::Split { at, other, .. } | Fault::Reused { at, other, .. } => {
                [whole(at), whole(other)].concat()
            }
            _ => mosaic.places().filter(is_misfit).collect(),
        };
        places.retain(|&place| mosaic.contains(place));
        places
    }
}

/// The square at which the check found `fault`.
fn found_at(fault: &Fault) -> Square {
    match *fault {
        Fault::Split { other: at, .. }
        | Fault::Reused { other: at, .. }
        | Fault::Uncovered(at)
        | Fault::Covered { at, .. }
        | Fault::Overlap { at, .. }
        | Fault::Straight { at, .. }
        | Fault::Area { at, .. } => at,
        _ => Square::new(0, 0),
    }
}

/// A label without control characters, and no longer than the largest tile number.
fn printable(label: &str) -> String {
    const LONGEST: usize = 20;
    let mut letters = label.chars().map(|letter| if letter.is_control() { '?' } else { letter });
    let shown: String = letters.by_ref().take(LONGEST).collect();
    if letters.next().is_some() { shown + "…" } else { shown }
}
