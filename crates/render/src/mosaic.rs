//! A *mosaic* is a floor and the pieces on it, listed square by square. Every format uses one to draw
//! a cover, a level of the recursion, an empty floor, or a cover that someone handed in.

use std::collections::{BTreeMap, HashMap};

use itertools::iproduct;
use queentile_board::{Region, Square};
use queentile_tromino::{Cover, Window};

/// A row and a column, counted from the top left square of the picture. A window's mosaic also has
/// the squares just outside it, so that a tile which the window cuts gets no outline on that side.
pub(crate) type Place = [i32; 2];

/// The four places that share an edge with `place`.
pub(crate) fn neighbours([row, col]: Place) -> [Place; 4] {
    [[row - 1, col], [row, col - 1], [row, col + 1], [row + 1, col]]
}

/// Squares that are drawn as one: a tile, or whatever was handed in as one.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub label: String,
    /// An index into the palette of tiles.
    pub colour: u8,
    pub places: Vec<Place>,
    /// Where the label goes.
    pub label_places: Vec<Place>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mosaic {
    pub rows: u32,
    pub cols: u32,
    /// The numbers of the top row and the left column.
    pub first: [u32; 2],
    /// The rows above the picture and the columns to its left, which a window leaves out.
    pub skipped: [u32; 2],
    pub pieces: Vec<Piece>,
    /// The squares that must stay uncovered.
    pub holes: Vec<Place>,
    pub faults: Vec<Place>,
    /// The side of the quadrants that the recursion has still to cover.
    pub quadrant_side: Option<u32>,
    pub caption: String,
}

/// Each `first` below is the number of the whole board's top row and left column: 0 or 1.
impl Mosaic {
    pub fn bare(floor: &Region, first: u32) -> Self {
        let mut mosaic =
            Self { rows: floor.rows(), cols: floor.cols(), first: [first; 2], ..Self::default() };
        let is_hole = |&place: &Place| !floor.contains(mosaic.square(place));
        mosaic.holes = mosaic.places().filter(is_hole).collect();
        mosaic
    }

    pub fn of_cover(window: Window<'_>, first: u32) -> Self {
        Self::of_tiles(window, first, &|_| true)
    }

    /// A classic cover after `level` levels, which is no more than it has.
    pub fn of_level(window: Window<'_>, level: u32, first: u32) -> Self {
        let cover = window.cover();
        let mut mosaic =
            Self::of_tiles(window, first, &|number| level_of(cover, number) <= Some(level));
        let part = window_caption(window, first).map_or(String::new(), |part| format!(", {part}"));
        mosaic.caption = format!("Level {level} of {}{part}", cover.rows().ilog2());
        mosaic.quadrant_side = Some(cover.rows() >> level).filter(|&side| level > 0 && side > 1);
        mosaic
    }

    fn of_tiles(window: Window<'_>, first: u32, is_shown: &dyn Fn(u64) -> bool) -> Self {
        let (cover, origin) = (window.cover(), window.origin());
        let mut mosaic = Self {
            rows: window.rows(),
            cols: window.cols(),
            first: [first + origin.row(), first + origin.col()],
            skipped: [origin.row(), origin.col()],
            caption: window_caption(window, first).unwrap_or_default(),
            ..Self::default()
        };
        let mut tiles: BTreeMap<(u64, u8), Vec<Place>> = BTreeMap::new();
        for (row, col) in iproduct!(-1..=mosaic.rows as i32, -1..=mosaic.cols as i32) {
            let square = Square::new(
                origin.row().wrapping_add_signed(row),
                origin.col().wrapping_add_signed(col),
            );
            match cover.cell(square).map(|cell| (cell.number(), cell.colour())) {
                Some((_, None)) => mosaic.holes.push([row, col]),
                Some((number, Some(colour))) if is_shown(number) => {
                    tiles.entry((number, colour)).or_default().push([row, col]);
                }
                _ => {}
            }
        }
        for ((number, colour), places) in tiles {
            let square = cover.tile(number).and_then(|tile| label_square(window, tile));
            let label_places = square.map(|square| place_of(square, origin)).into_iter().collect();
            mosaic.pieces.push(Piece { label: number.to_string(), colour, places, label_places });
        }
        mosaic
    }

    /// The places in the picture, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        iproduct!(0..self.rows as i32, 0..self.cols as i32).map(<[i32; 2]>::from)
    }

    pub fn contains(&self, [row, col]: Place) -> bool {
        (0..self.rows as i32).contains(&row) && (0..self.cols as i32).contains(&col)
    }

    /// The square of the whole board at `place`, which is inside the picture.
    pub fn square(&self, [row, col]: Place) -> Square {
        Square::new(self.skipped[0] + row as u32, self.skipped[1] + col as u32)
    }

    /// The index of the piece on each covered place.
    pub fn owners(&self) -> HashMap<Place, usize> {
        let pieces = self.pieces.iter().enumerate();
        pieces.flat_map(|(index, piece)| piece.places.iter().map(move |&at| (at, index))).collect()
    }

    /// The characters in the longest label that is drawn.
    pub fn label_length(&self) -> usize {
        let drawn = self.pieces.iter().filter(|piece| !piece.label_places.is_empty());
        drawn.map(|piece| piece.label.chars().count()).max().unwrap_or(1)
    }
}

/// Where `square`, which is near the window, lies from the window's `origin`.
pub(crate) fn place_of(square: Square, origin: Square) -> Place {
    [square.row().wrapping_sub(origin.row()) as i32, square.col().wrapping_sub(origin.col()) as i32]
}

/// The square that shows a tile's number: its elbow, or another if the window cuts that off.
pub(crate) fn label_square(window: Window<'_>, tile: queentile_tromino::Tile) -> Option<Square> {
    let is_inside = |&square: &Square| {
        let [row, col] = place_of(square, window.origin());
        (row as u32) < window.rows() && (col as u32) < window.cols()
    };
    [tile.elbow()].into_iter().chain(tile.squares()).find(is_inside)
}

/// The level of the classic recursion, from 1, that places tile `number`.
pub(crate) fn level_of(cover: &Cover, number: u64) -> Option<u32> {
    cover.quadrant(number).map(|call| (cover.rows() / call.side()).ilog2() + 1)
}

/// Which part of the board this is, unless it is all of it.
pub(crate) fn window_caption(window: Window<'_>, first: u32) -> Option<String> {
    let (top, left) = (first + window.origin().row(), first + window.origin().col());
    let (bottom, right) = (top + window.rows() - 1, left + window.cols() - 1);
    (window.area() < window.cover().whole().area())
        .then(|| format!("rows {top} to {bottom}, columns {left} to {right}"))
}
