//! The choices, and the lines and queens that each one uses.

use itertools::iproduct;
use queentile_board::{Board, Square};

/// What a square saves if its queen stays, and if one comes in a single move.
const STAYS: u8 = 2;
const COMES: u8 = 1;

/// A kind of thing that a choice uses one of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    Row,
    Column,
    Falling,
    Rising,
    Queen,
}

impl Family {
    pub const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Falling, Self::Rising, Self::Queen];
    /// Room for the 127 diagonals of side 64. Every byte is a place in it, so no index needs a
    /// check.
    pub const ROOM: usize = 256;

    pub fn len(self, side: usize) -> usize {
        if matches!(self, Self::Falling | Self::Rising) { 2 * side - 1 } else { side }
    }

    /// Whether a solution may leave a member unused, so that its price may not be negative.
    pub fn is_optional(self) -> bool {
        !matches!(self, Self::Row | Self::Column)
    }
}

/// One way to fill a square.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Its member of each [`Family`].
    uses: [u8; 5],
    pub(super) saving: u8,
    pub(super) share: f64,
}

impl Choice {
    /// Past the queens of any side, so that it never gets a price.
    const NO_QUEEN: u8 = u8::MAX;

    /// Every choice for every square. The queens are numbered in reading order.
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let (side, queens) = (board.side() as u8, board.queens().collect::<Vec<_>>());
        let mut choices = Vec::new();
        for (row, col) in iproduct!(0..side, 0..side) {
            let square = Square::new(row.into(), col.into());
            let choice = |queen: u8, saving: u8| Self {
                uses: [row, col, side - 1 + row - col, row + col, queen],
                saving,
                share: 0.0,
            };
            if let Ok(own) = queens.binary_search(&square) {
                // Moving this queen away to make room for another never saves a move.
                choices.push(choice(own as u8, STAYS));
            } else {
                choices.push(choice(Self::NO_QUEEN, 0));
                let comers = (0..).zip(&queens).filter(|(_, queen)| queen.attacks(square));
                choices.extend(comers.map(|(queen, _)| choice(queen, COMES)));
            }
        }
        choices
    }

    pub(super) fn member(&self, family: Family) -> usize {
        self.uses[family as usize].into()
    }

    /// The square's row.
    pub fn row(&self) -> usize {
        self.member(Family::Row)
    }

    /// The square's column.
    pub fn col(&self) -> usize {
        self.member(Family::Column)
    }

    /// Whether the square's own queen stays on it.
    pub fn stays(&self) -> bool {
        self.saving == STAYS
    }

    /// Its part, from 0 to about 1, in the fractional solution that the last prices suggest.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// Whether the two share a row, a column or a diagonal.
    pub fn shares_line(&self, other: &Self) -> bool {
        let lines = [Family::Row, Family::Column, Family::Falling, Family::Rising];
        lines.into_iter().any(|family| self.member(family) == other.member(family))
    }

    /// Whether the two use the same queen.
    pub fn shares_queen(&self, other: &Self) -> bool {
        let queen = self.member(Family::Queen);
        queen == other.member(Family::Queen) && queen != Self::NO_QUEEN.into()
    }
}

/// A number for each member of one family.
pub(super) type ByMember = [f64; Family::ROOM];

/// The price of each member of each family.
pub(super) type Prices = [ByMember; 5];
