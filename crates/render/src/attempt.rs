//! A cover that someone handed in, right or wrong.

use std::collections::{BTreeMap, HashMap};

use queentile_board::{Region, Square};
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
    floor: Region,
    labels: Vec<Vec<Option<String>>>,
    fault: Option<Fault>,
}

impl Attempt {
    /// The labels row by row, with `None` on each square that was left bare. The rows may have any
    /// lengths: a grid that does not fit the floor is drawn as it is.
    pub fn new(
        floor: &Region,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<String>>>,
    ) -> Self {
        let labels = rows.into_iter().map(|row| row.into_iter().collect()).collect();
        Self { floor: floor.clone(), labels, fault: None }
    }

    /// Marks the squares of `fault`, which counts from 0, and makes it the caption.
    #[must_use]
    pub fn fault(self, fault: Fault) -> Self {
        Self { fault: Some(fault), ..self }
    }

    /// The rows and columns that hold both the floor and the grid.
    pub(crate) fn size(&self) -> [u32; 2] {
        let widest = self.labels.iter().map(Vec::len).max().unwrap_or(0);
        [self.floor.rows().max(self.labels.len() as u32), self.floor.cols().max(widest as u32)]
    }

    pub(crate) fn mosaic(&self, first: u32) -> Mosaic {
        let [rows, cols] = self.size();
        let mut mosaic = Mosaic { rows, cols, first: [first; 2], ..Mosaic::default() };
        mosaic.holes = mosaic.places().filter(|&place| !self.is_floor(place)).collect();
        mosaic.pieces = self.pieces(&mosaic);
        if let Some(fault) = &self.fault {
            let shift = |at: Square| Square::new(at.row() + first, at.col() + first);
            mosaic.caption = fault.clone().map_squares(shift).to_string();
            mosaic.faults = self.places_of(fault, &mosaic);
        }
        mosaic
    }

    fn is_floor(&self, [row, col]: Place) -> bool {
        self.floor.contains(Square::new(row as u32, col as u32))
    }

    fn label(&self, [row, col]: Place) -> Option<&str> {
        self.labels.get(row as usize)?.get(col as usize)?.as_deref()
    }

    /// Floods each piece, and gives it the colour that its neighbours so far use least.
    fn pieces(&self, mosaic: &Mosaic) -> Vec<Piece> {
        let (mut pieces, mut owners) = (Vec::<Piece>::new(), HashMap::new());
        for start in mosaic.places() {
            let Some(label) = self.label(start).filter(|_| !owners.contains_key(&start)) else {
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
                    } else if self.label(next) == Some(label) {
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
        let place = |at: &Square| place_of(*at, Square::new(0, 0));
        let whole = |at: &Square| {
            let piece = mosaic.pieces.iter().find(|piece| piece.places.contains(&place(at)));
            piece.map_or(vec![place(at)], |piece| piece.places.clone())
        };
        let is_misfit = |&at: &Place| self.is_floor(at) != self.label(at).is_some();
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

/// A label without control characters, and no longer than the largest tile number.
fn printable(label: &str) -> String {
    const LONGEST: usize = 20;
    let mut letters = label.chars().map(|letter| if letter.is_control() { '?' } else { letter });
    let shown: String = letters.by_ref().take(LONGEST).collect();
    if letters.next().is_some() { shown + "…" } else { shown }
}
