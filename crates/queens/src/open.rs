//! A partial solution, as the squares on which each row's queen may still stand.

use queentile_board::{Puzzle, Square};

#[derive(Clone, Debug)]
pub(crate) struct Open {
    /// Bit `c` of word `r` is set if a queen may stand there. A placed queen keeps its own bit.
    pub rows: Vec<u64>,
    /// The rows whose queen is placed.
    pub placed: u64,
}

/// The positions of the bits of `set`, rising.
#[inline]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Open {
    pub fn empty(side: u32) -> Self {
        Self { rows: vec![u64::MAX >> (64 - side); side as usize], placed: 0 }
    }

    /// If given queens attack each other, some row is left with no open square.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut open = Self::empty(puzzle.side());
        puzzle
            .forbidden()
            .for_each(|square| open.rows[square.row() as usize] &= !(1 << square.col()));
        puzzle.given().queens().for_each(|queen| open.place(queen));
        open
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.rows[square.row() as usize] >> square.col() & 1 != 0
    }

    /// Whether some row has nowhere for its queen.
    pub fn is_dead(&self) -> bool {
        self.rows.contains(&0)
    }

    /// Whether every row can have a column of its own. A search would take for ever to find that
    /// twenty rows share nineteen columns; augmenting paths show it at once.
    pub fn admits_rooks(&self) -> bool {
        fn seat(rows: &[u64], row: usize, tried: &mut u64, owners: &mut [Option<usize>]) -> bool {
            let untried = rows[row] & !*tried;
            *tried |= untried;
            let col = bits(untried)
                .find(|&col| owners[col].is_none_or(|owner| seat(rows, owner, tried, owners)));
            col.inspect(|&col| owners[col] = Some(row)).is_some()
        }
        let mut owners = [None; 64];
        (0..self.rows.len()).all(|row| seat(&self.rows, row, &mut 0, &mut owners))
    }

    pub fn place(&mut self, queen: Square) {
        let bit = 1u64 << queen.col();
        for (row, open) in (0u32..).zip(&mut self.rows) {
            let apart = row.abs_diff(queen.row());
            *open &= if apart == 0 { bit } else { !(bit | bit << apart | bit >> apart) };
        }
        self.placed |= 1 << queen.row();
    }

    pub fn with(&self, row: usize, col: usize) -> Self {
        let mut next = self.clone();
        next.place(Square::new(row as u32, col as u32));
        next
    }

    /// The rows without a queen, from the top.
    pub fn free_rows(&self) -> impl Iterator<Item = usize> + use<> {
        bits(!self.placed & u64::MAX >> (64 - self.rows.len()))
    }
}
