//! The *jump distance* from a board to one target: the fewest moves if queens may jump.
//!
//! A queen that is already on the target can stay, because moving it to make room for another queen
//! never saves a move. Each other queen costs 2 moves, or 1 if it is paired with an empty target
//! square on one of its lines. So the distance is twice the number of those queens, minus the size of
//! a largest matching.

use queentile_board::{Board, Square};
use queentile_matching::Matching;

/// The moves that a queen needs between two squares if nothing is in its way: 0, 1 or 2.
#[inline]
pub fn jump_cost(from: Square, to: Square) -> u32 {
    match from.attacks(to) {
        _ if from == to => 0,
        true => 1,
        false => 2,
    }
}

/// A solution. Each of its squares is named by its row, so a set of them is the bits of a word.
pub(crate) struct Target<'a> {
    pub columns: &'a [u8],
    /// For each column, falling diagonal and rising diagonal: one more than the row of the
    /// square on it, or 0.
    on_line: [[u8; 128]; 3],
}

/// The queens off a target, matched to its empty squares.
pub(crate) struct Pairing {
    pub queens: Vec<Square>,
    pub empty: u64,
    pub reach: Vec<u64>,
    pub matching: Matching,
}

impl Pairing {
    /// The jump distance.
    pub fn distance(&self) -> u32 {
        (2 * self.queens.len() - self.matching.size()) as u32
    }
}

fn lines(square: Square) -> [usize; 3] {
    let (row, col) = (square.row() as usize, square.col() as usize);
    [col, 64 + row - col, row + col]
}

impl<'a> Target<'a> {
    pub fn new(columns: &'a [u8]) -> Self {
        let mut target = Self { columns, on_line: [[0; 128]; 3] };
        for row in 0..columns.len() {
            for (family, line) in lines(target.square(row)).into_iter().enumerate() {
                target.on_line[family][line] = row as u8 + 1;
            }
        }
        target
    }

    pub fn square(&self, row: usize) -> Square {
        Square::new(row as u32, self.columns[row].into())
    }

    pub fn contains(&self, square: Square) -> bool {
        u32::from(self.columns[square.row() as usize]) == square.col()
    }

    /// The target squares that share a line with `square`.
    pub fn reach(&self, square: Square) -> u64 {
        let rows = lines(square).into_iter().zip(&self.on_line).map(|(line, rows)| rows[line]);
        rows.filter(|&row| row > 0).fold(1 << square.row(), |set, row| set | 1 << (row - 1))
    }

    pub fn pair(&self, queens: impl Iterator<Item = Square>) -> Pairing {
        let mut empty = u64::MAX >> (64 - self.columns.len());
        let mut off = Vec::with_capacity(self.columns.len());
        for queen in queens {
            if self.contains(queen) { empty ^= 1 << queen.row() } else { off.push(queen) }
        }
        let reach: Vec<u64> = off.iter().map(|&queen| self.reach(queen) & empty).collect();
        let matching = Matching::new(&reach).expect("a board has at most 64 queens to move");
        Pairing { matching, queens: off, empty, reach }
    }

    pub fn distance(&self, board: &Board) -> u32 {
        self.pair(board.queens()).distance()
    }
}
