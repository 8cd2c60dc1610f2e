//! Uses the symmetry of the empty board to make the count faster.
//!
//! A *border* is the queens in the first and last rows and columns. A border and its rotations and
//! reflections form a *class*, and they all have the same number of solutions. So we count the
//! solutions of one border in each class, and multiply by the size of the class.

use bit_iter::BitIter;
use itertools::{Itertools, iproduct};
use queentile_board::{Square, Symmetry};

use crate::open::Open;

/// The queens of the top row, the bottom row, the left column and the right column, each by its
/// place along the line. A queen in a corner appears twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Border([u32; 4]);

impl Border {
    /// One arrangement of each class, with the size of the class. The side is at least 4.
    pub fn classes(side: u32) -> Vec<(Self, u32)> {
        let class = |border: Self| {
            let mut fixed = 0;
            for image in Symmetry::all().map(|symmetry| border.image(symmetry, side)) {
                fixed += u32::from(image == border);
                if image < border {
                    return None;
                }
            }
            Some((border, 8 / fixed))
        };
        // The least arrangement of a class has its top queen nearest to a corner.
        let candidates = (0..side / 2).flat_map(|top| {
            let along = top..side - top;
            iproduct!(along.clone(), along.clone(), along)
                .map(move |(bottom, left, right)| Self([top, bottom, left, right]))
        });
        candidates.filter(|border| border.is_peaceful(side)).filter_map(class).collect()
    }

    fn queens(self, side: u32) -> [Square; 4] {
        let [top, bottom, left, right] = self.0;
        [(0, top), (side - 1, bottom), (left, 0), (right, side - 1)].map(Square::from)
    }

    fn is_peaceful(self, side: u32) -> bool {
        !self.queens(side).into_iter().array_combinations().any(|[a, b]| a.attacks(b))
    }

    fn image(self, symmetry: Symmetry, side: u32) -> Self {
        let mut places = [0; 4];
        for queen in self.queens(side).map(|queen| symmetry.apply(queen, side)) {
            let (row, col) = (queen.row(), queen.col());
            let lines =
                [(row == 0, col), (row == side - 1, col), (col == 0, row), (col == side - 1, row)];
            for (place, (is_on_line, along)) in places.iter_mut().zip(lines) {
                *place = if is_on_line { along } else { *place };
            }
        }
        Self(places)
    }

    /// The board with these queens placed.
    pub fn open(self, side: u32) -> Open {
        let mut open = Open::empty(side);
        self.queens(side).into_iter().for_each(|queen| open.place(queen));
        open
    }

    /// As [`Self::open`], turned the way that should leave the fewest nodes to visit from the top.
    pub fn best_open(self, side: u32) -> Open {
        // A left-right mirror image has the same tree, so every other symmetry is enough.
        let turns =
            Symmetry::all().step_by(2).map(|symmetry| self.image(symmetry, side).open(side));
        let best =
            turns.map(|open| (expected_nodes(&open), open)).min_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or_else(|| self.open(side), |(_, open)| open)
    }

    /// The sum, over the symmetries other than the identity that keep this border, of the
    /// solutions that each keeps too: the rest of the sum in Burnside's lemma.
    pub fn symmetric_solutions(self, side: u32) -> u128 {
        let keeping =
            Symmetry::all().skip(1).filter(|&symmetry| self.image(symmetry, side) == self);
        keeping.map(|symmetry| kept_by(symmetry, &self.open(side))).sum()
    }
}

/// Backtracks a whole orbit of queens at a time.
fn kept_by(symmetry: Symmetry, open: &Open) -> u128 {
    let Some(row) = open.free_rows().next() else { return 1 };
    let with_orbit = |col: usize| {
        let (mut next, mut queen) = (open.clone(), Square::new(row as u32, col as u32));
        for _ in 0..4 {
            next.is_open(queen).then(|| next.place(queen))?;
            queen = symmetry.apply(queen, open.rows.len() as u32);
        }
        Some(next).filter(|next| !next.is_dead())
    };
    BitIter::from(open.rows[row]).filter_map(with_orbit).map(|next| kept_by(symmetry, &next)).sum()
}

/// The ways to fill all but the last four free rows, where the tree is widest, if pairs of rows
/// clashed independently. It only steers the order of work.
fn expected_nodes(open: &Open) -> f64 {
    let rows: Vec<usize> = open.free_rows().collect();
    let rows = &rows[..rows.len().saturating_sub(4)];
    let squares = |set: u64| f64::from(set.count_ones());
    let mut nodes: f64 = rows.iter().map(|&row| squares(open.rows[row])).product();
    for [&above, &below] in rows.iter().array_combinations() {
        let (a, b, apart) = (open.rows[above], open.rows[below], below - above);
        let clashes = squares(a & b) + squares(a & b << apart) + squares(a & b >> apart);
        nodes *= 1.0 - clashes / (squares(a) * squares(b)).max(1.0);
    }
    nodes
}
