//! A floor while it is being covered. Tiles can be laid on it and lifted again. A square with no
//! tile is *bare*.

use queentile_board::{Region, Square};

use crate::Tile;

/// A square's index. The floor has a border of walls, so each of its squares has eight neighbours.
pub(super) type Spot = usize;

/// A [`Tile`] on a site: the top left spot of its box, and the corner that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    origin: u32,
    missing: u8,
}

/// Some of the twelve pieces that cover one spot. Bit `4 × corner + missing` is the piece that has
/// the spot in that corner of its box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choices(u16);

impl Choices {
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// The pieces that fit on the middle of a 3×3 block, for each set of its bare squares.
static FITTING: [u16; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 16 {
        let (bare, corner, missing) = (index / 16, index / 4 % 4, index % 4);
        let origin = 4 - (corner / 2 * 3 + corner % 2);
        let needed = (0b11_011 ^ 1 << (missing / 2 * 3 + missing % 2)) << origin;
        if corner != missing && bare & needed == needed {
            table[bare] |= 1 << (index % 16);
        }
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Wall,
    Bare,
    Laid,
    /// Under a piece that the sweep must not lift.
    Fixed,
}

/// How far [`Site::spread`] goes.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// This many steps from the sources.
    Steps(u32),
    /// Whole steps, until there are at least this many squares.
    Squares(usize),
    Everywhere,
}

pub(super) struct Site {
    stride: usize,
    states: Vec<State>,
    /// The piece on each spot that has one.
    pieces: Vec<Piece>,
    /// Scratch for `spread`, which leaves it all false.
    seen: Vec<bool>,
}

impl Site {
    /// The shape with every square bare.
    pub fn new(shape: &Region) -> Self {
        let stride = shape.cols() as usize + 2;
        let size = stride * (shape.rows() as usize + 2);
        let mut site = Self {
            stride,
            states: vec![State::Wall; size],
            pieces: vec![Piece { origin: 0, missing: 0 }; size],
            seen: vec![false; size],
        };
        for square in shape.squares() {
            let spot = site.spot(square);
            site.states[spot] = State::Bare;
        }
        site
    }

    /// One more than the largest spot.
    pub fn size(&self) -> usize {
        self.states.len()
    }

    fn spot(&self, square: Square) -> Spot {
        (square.row() as usize + 1) * self.stride + square.col() as usize + 1
    }

    pub fn square(&self, spot: Spot) -> Square {
        Square::new((spot / self.stride - 1) as u32, (spot % self.stride - 1) as u32)
    }

    pub fn piece(&self, tile: Tile) -> Piece {
        Piece { origin: self.spot(Square::new(tile.top, tile.left)) as u32, missing: tile.missing }
    }

    fn tile(&self, piece: Piece) -> Tile {
        let origin = self.square(piece.origin as Spot);
        Tile { top: origin.row(), left: origin.col(), missing: piece.missing }
    }

    /// The piece's spots, in reading order.
    #[inline]
    pub fn spots(&self, piece: Piece) -> [Spot; 3] {
        let (top, bottom) = (piece.origin as Spot, piece.origin as Spot + self.stride);
        match piece.missing {
            0 => [top + 1, bottom, bottom + 1],
            1 => [top, bottom, bottom + 1],
            2 => [top, top + 1, bottom + 1],
            _ => [top, top + 1, bottom],
        }
    }

    #[inline]
    pub fn neighbours(&self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot - 1, spot + 1, spot + self.stride]
    }

    /// The eight spots that touch `spot` at a side or a corner.
    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    #[inline]
    pub fn is_bare(&self, spot: Spot) -> bool {
        self.states[spot] == State::Bare
    }

    /// Whether the spot is bare, or under a piece that may be lifted.
    #[inline]
    pub fn is_open(&self, spot: Spot) -> bool {
        matches!(self.states[spot], State::Bare | State::Laid)
    }

    /// Whether `spot` is in a passage one square wide.
    pub fn is_doorway(&self, spot: Spot) -> bool {
        let mut sides = self.neighbours(spot).into_iter().filter(|&side| self.is_open(side));
        match (sides.next(), sides.next(), sides.next()) {
            // Sides at a right angle may also meet across the corner.
            (Some(a), Some(b), None) => a + b == 2 * spot || !self.is_open(a + b - spot),
            _ => false,
        }
    }

    /// The open spots, in reading order.
    pub fn open_spots(&self) -> Vec<Spot> {
        (0..self.size()).filter(|&spot| self.is_open(spot)).collect()
    }

    #[inline]
    pub fn piece_on(&self, spot: Spot) -> Option<Piece> {
        matches!(self.states[spot], State::Laid | State::Fixed).then(|| self.pieces[spot])
    }

    /// Every piece that is down, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        let starting_at = |spot| self.piece_on(spot).filter(|&piece| self.spots(piece)[0] == spot);
        (0..self.size()).filter_map(starting_at).collect()
    }

    /// The same, as tiles.
    pub fn tiles(&self) -> Vec<Tile> {
        self.pieces().into_iter().map(|piece| self.tile(piece)).collect()
    }

    /// The pieces that cover `spot` and only bare squares.
    #[inline]
    pub fn choices(&self, spot: Spot) -> Choices {
        let three = |middle: Spot| {
            let row = &self.states[middle - 1..middle + 2];
            let bit = |col: usize| usize::from(row[col] == State::Bare) << col;
            bit(0) | bit(1) | bit(2)
        };
        Choices(
            FITTING[three(spot - self.stride) | three(spot) << 3 | three(spot + self.stride) << 6],
        )
    }

    /// The choices for `spot` apart from `piece`, which covers it.
    pub fn other_choices(&self, spot: Spot, piece: Piece) -> Choices {
        let offset = spot - piece.origin as Spot;
        let corner = offset / self.stride * 2 + offset % self.stride;
        Choices(self.choices(spot).0 & !(1 << (4 * corner + usize::from(piece.missing))))
    }

    /// Removes one of the choices for `spot`, and returns it.
    #[inline]
    pub fn take(&self, spot: Spot, choices: &mut Choices) -> Option<Piece> {
        let bit = choices.0.trailing_zeros() as usize;
        choices.0 &= choices.0.checked_sub(1)?;
        let corner = bit / 4;
        let origin = spot - corner / 2 * self.stride - corner % 2;
        Some(Piece { origin: origin as u32, missing: bit as u8 % 4 })
    }

    /// The [`choices`](Self::choices), one by one.
    pub fn fitting(&self, spot: Spot) -> impl Iterator<Item = Piece> + '_ {
        let mut choices = self.choices(spot);
        std::iter::from_fn(move || self.take(spot, &mut choices))
    }

    #[inline]
    fn set(&mut self, piece: Piece, state: State) {
        for spot in self.spots(piece) {
            (self.states[spot], self.pieces[spot]) = (state, piece);
        }
    }

    pub fn lay(&mut self, piece: Piece) {
        self.set(piece, State::Laid);
    }

    pub fn fix(&mut self, piece: Piece) {
        self.set(piece, State::Fixed);
    }

    pub fn lift(&mut self, piece: Piece) {
        self.set(piece, State::Bare);
    }

    /// Lays those of `pieces` whose squares are bare when their turn comes.
    pub fn lay_where_bare(&mut self, pieces: &[Piece]) {
        for &piece in pieces {
            if self.spots(piece).into_iter().all(|spot| self.is_bare(spot)) {
                self.lay(piece);
            }
        }
    }

    /// Lifts every piece, fixed or not, and returns them.
    pub fn clear(&mut self) -> Vec<Piece> {
        let pieces = self.pieces();
        pieces.iter().for_each(|&piece| self.lift(piece));
        pieces
    }

    /// The sources, which all differ, and then the open spots within reach of them, nearest first.
    pub fn spread(&mut self, sources: &[Spot], reach: Reach) -> Vec<Spot> {
        let (steps, squares) = match reach {
            Reach::Steps(steps) => (steps, usize::MAX),
            Reach::Squares(squares) => (u32::MAX, squares),
            Reach::Everywhere => (u32::MAX, usize::MAX),
        };
        let mut found = sources.to_vec();
        found.iter().for_each(|&spot| self.seen[spot] = true);
        let mut done = 0;
        for _ in 0..steps {
            let end = found.len();
            if end == done || end >= squares {
                break;
            }
            for index in done..end {
                for next in self.neighbours(found[index]) {
                    if self.is_open(next) && !std::mem::replace(&mut self.seen[next], true) {
                        found.push(next);
                    }
                }
            }
            done = end;
        }
        found.iter().for_each(|&spot| self.seen[spot] = false);
        found
    }
}
