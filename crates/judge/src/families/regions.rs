//! Small shapes to cover, as the white squares of a black board.

use std::collections::BTreeSet;

use itertools::iproduct;
use queentile_board::{Region, Square};
use queentile_rearrange::deal::Dice;
use queentile_tromino::Tile;

pub(crate) const KINDS: &[&str] = &["tiled", "room", "blocks", "uniform"];
pub(crate) const MOST_WHITE: u32 = 50;

/// A board that is being painted.
struct Sketch {
    rows: u32,
    cols: u32,
    white: BTreeSet<Square>,
}

impl Sketch {
    /// Whitens all of `squares` if all are black, on the board and within the limit, or else none.
    fn paint(&mut self, squares: &[Square]) {
        let is_free =
            |at: &Square| at.row() < self.rows && at.col() < self.cols && !self.white.contains(at);
        if squares.iter().all(is_free) && self.white.len() + squares.len() <= MOST_WHITE as usize {
            self.white.extend(squares);
        }
    }

    /// The squares of a block that is put anywhere, and cut down if it does not fit.
    fn block(&self, rows: u32, cols: u32, dice: &mut Dice) -> Vec<Square> {
        let (rows, cols) = (rows.min(self.rows), cols.min(self.cols));
        let (top, left) = (dice.between(0, self.rows - rows), dice.between(0, self.cols - cols));
        iproduct!(top..top + rows, left..left + cols).map(Square::from).collect()
    }

    /// A block of at least four squares a side where there is room, and within the limit.
    fn room(&self, dice: &mut Dice) -> Vec<Square> {
        let rows = dice.between(4, 10).min(self.rows);
        let cols = dice.between(4, MOST_WHITE / rows);
        self.block(rows, cols, dice)
    }
}

/// The shortest side that leaves room for a board of that kind.
pub(crate) fn least_side(kind: &str) -> u32 {
    if kind == "tiled" { 2 } else { 1 }
}

/// A board whose longer side is `longer`. `tiled` has a cover, `room` is an open space that has
/// many or none, `blocks` is made of small rectangles, and `uniform` seldom has a cover.
pub(crate) fn generate(kind: &str, longer: u32, dice: &mut Dice) -> Region {
    let shorter = dice.between(1, longer).max(dice.between(1, longer));
    let shorter = shorter.max(least_side(kind)).min(longer);
    let (rows, cols) = dice.pick(&[(longer, shorter), (shorter, longer)]);
    let mut sketch = Sketch { rows, cols, white: BTreeSet::new() };
    let mut room = sketch.room(dice);
    match kind {
        "tiled" => {
            for _ in 0..dice.between(20, 200) {
                let tile = Tile::from_elbow(dice.pick(&room), dice.below(4) as u8);
                tile.inspect(|tile| sketch.paint(&tile.squares()));
            }
        }
        "room" => {
            for _ in 0..room.len() % 3 {
                room.remove(dice.below(room.len() as u32) as usize);
            }
            sketch.paint(&room);
        }
        "blocks" => {
            for _ in 0..dice.between(2, 12) {
                let (rows, cols) = dice.pick(&[(2, 3), (3, 2), (3, 4), (4, 3)]);
                sketch.paint(&sketch.block(rows, cols, dice));
            }
        }
        _ => {
            room.retain(|_| dice.below(8) > 0);
            sketch.paint(&room);
        }
    }
    // The statement does not say what a board with no white square counts, so no test has one.
    if sketch.white.is_empty() {
        let mut tile = sketch.block(2, 2, dice);
        tile.truncate(3);
        sketch.paint(&tile);
    }
    Region::from_fn(rows, cols, |at| sketch.white.contains(&at)).expect("the board is small")
}

/// The board without an outer row or column, then without a tile's squares, then without a square.
pub(crate) fn simpler(start: &Region) -> Vec<Region> {
    let (rows, cols) = (start.rows(), start.cols());
    let crop = |[top, left, rows, cols]: [u32; 4]| {
        Region::from_fn(rows, cols, |at| {
            start.contains(Square::new(at.row() + top, at.col() + left))
        })
    };
    let crops = [
        [0, 0, rows - 1, cols],
        [1, 0, rows - 1, cols],
        [0, 0, rows, cols - 1],
        [0, 1, rows, cols - 1],
    ];

    let tiles =
        start.squares().flat_map(|elbow| (0..4).filter_map(move |c| Tile::from_elbow(elbow, c)));
    let pieces =
        tiles.map(|tile| tile.squares().to_vec()).chain(start.squares().map(|at| vec![at]));
    let blackened = pieces
        .filter(|piece| piece.iter().all(|&at| start.contains(at)))
        .map(|piece| Region::from_fn(rows, cols, |at| start.contains(at) && !piece.contains(&at)));

    let boards = crops.into_iter().map(crop).chain(blackened).flatten();
    boards.filter(|board| board.squares().next().is_some()).collect()
}
