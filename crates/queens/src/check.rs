//! Checks a placement that someone else made.
//!
//! Two queens share at most one line: a row, a column or a diagonal. So k queens on a line make
//! k(k − 1)/2 pairs, and no pair is counted twice. One pass adds up, for each queen, the queens
//! that it finds on its four lines.

use std::fmt;

use itertools::Itertools;
use queentile_board::read::Coordinates;
use queentile_board::{Placement, Square};

use crate::lines::through;

/// Whether a placement solves n-queens, and if not, why. Two queens *attack* each other if they
/// share a line, even if a third stands between them. It prints as `right`, or as `wrong` and the
/// faults.
///
/// ```
/// use queentile_queens::{Check, Placement, Square};
///
/// let placement = Placement::new(4, [(0, 1), (1, 3), (2, 2)])?;
/// let check = Check::new(&placement);
/// assert_eq!((check.is_right(), check.attacking_pairs()), (false, 1));
/// assert!(check.pairs().eq([[Square::new(1, 3), Square::new(2, 2)]]));
/// # Ok::<(), queentile_queens::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Check<'a> {
    placement: &'a Placement,
    attacking_pairs: u64,
    coordinates: Coordinates,
}

/// The numbers of the four lines through `queen`. All are below 6 × `side`.
fn lines(side: u32, queen: Square) -> [usize; 4] {
    let [column, falling, rising] = through(side, queen);
    [column, falling, rising, (5 * side + queen.row()) as usize]
}

impl<'a> Check<'a> {
    /// Checks `placement`, in time linear in its side and its queens.
    pub fn new(placement: &'a Placement) -> Self {
        let side = placement.side();
        let (mut queens_on, mut attacking_pairs) = (vec![0u32; 6 * side as usize], 0);
        for &queen in placement.queens() {
            for line in lines(side, queen) {
                attacking_pairs += u64::from(queens_on[line]);
                queens_on[line] += 1;
            }
        }
        Self { placement, attacking_pairs, coordinates: Coordinates::CHESS }
    }

    /// Says how to name a row when this is printed. The default is [`Coordinates::CHESS`].
    #[must_use]
    pub fn coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Whether each row has a queen, and no two queens attack each other.
    pub fn is_right(&self) -> bool {
        self.has_all_queens() && self.attacking_pairs == 0
    }

    /// How many pairs of queens attack each other.
    pub fn attacking_pairs(&self) -> u64 {
        self.attacking_pairs
    }

    /// Those pairs, in reading order. After one pass over the queens, each takes constant time.
    pub fn pairs(&self) -> impl Iterator<Item = [Square; 2]> + use<'a> {
        let (side, queens) = (self.placement.side(), self.placement.queens());
        // For each queen and each of its lines, the index of the next queen on that line.
        let mut first_on = vec![usize::MAX; 6 * side as usize];
        let mut next = vec![[usize::MAX; 4]; queens.len()];
        for (index, &queen) in queens.iter().enumerate().rev() {
            next[index] = lines(side, queen).map(|it| std::mem::replace(&mut first_on[it], index));
        }
        let (mut index, mut ahead) = (0, next.first().copied().unwrap_or([usize::MAX; 4]));
        std::iter::from_fn(move || {
            loop {
                let (line, other) = ahead.into_iter().enumerate().min_by_key(|&(_, it)| it)?;
                if other != usize::MAX {
                    ahead[line] = next[other][line];
                    return Some([queens[index], queens[other]]);
                }
                index += 1;
                ahead = *next.get(index)?;
            }
        })
    }

    fn has_all_queens(&self) -> bool {
        self.placement.queens().len() == self.placement.side() as usize
    }

    /// The first row without a queen, and how many such rows there are.
    fn empty_rows(&self) -> Option<(u32, u32)> {
        let (side, queens) = (self.placement.side(), self.placement.queens());
        let rows = queens.iter().map(|queen| queen.row()).dedup();
        let first = rows.clone().zip(0..).take_while(|(row, index)| row == index).count() as u32;
        (first < side).then(|| (first, side - rows.count() as u32))
    }

    /// All that is wrong with the placement, in words. `None` if it is right.
    pub fn fault(&self) -> Option<String> {
        (!self.is_right()).then(|| fmt::from_fn(|f| self.write_faults(f)).to_string())
    }

    fn write_faults(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, count) = (self.placement.side(), self.placement.queens().len());
        if !self.has_all_queens() {
            let queens = if count == 1 { "queen" } else { "queens" };
            write!(f, "{count} {queens} on a board of side {side}")?;
            match self.empty_rows().map(|(first, rows)| (self.coordinates.row(first, side), rows)) {
                None => {}
                Some((first, 1)) => write!(f, "; row {first} has none")?,
                Some((first, rows)) => {
                    write!(f, "; {rows} rows have none, and the first is row {first}")?;
                }
            }
            f.write_str(if self.attacking_pairs > 0 { "; " } else { "" })?;
        }
        match self.attacking_pairs {
            0 => Ok(()),
            1 => f.write_str("1 pair of queens attack each other"),
            pairs => write!(f, "{pairs} pairs of queens attack each other"),
        }
    }
}

impl fmt::Display for Check<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_right() { "right" } else { "wrong: " })?;
        self.write_faults(f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(::tests::seeded(1000))]

        #[test]
        fn the_pairs_are_those_of_a_plain_count(
            side in 1u32..=40,
            squares in prop::collection::vec((0u32..40, 0u32..40), 0..60),
        ) {
            let squares = squares.into_iter().map(|(row, col)| (row % side, col % side)).unique();
            let placement = Placement::new(side, squares).unwrap();
            let all = placement.queens().iter().copied().array_combinations();
            let plain = all.filter(|[one, other]| one.attacks(*other)).collect_vec();
            let check = Check::new(&placement);
            prop_assert_eq!(check.attacking_pairs(), plain.len() as u64);
            prop_assert_eq!(check.is_right(), plain.is_empty() && placement.queens().len() == side as usize);
            prop_assert_eq!(check.is_right(), check.to_string() == "right");
            prop_assert_eq!(check.pairs().collect_vec(), plain);
        }
    }

    #[test]
    fn the_count_of_pairs_passes_32_bits() {
        let diagonal = Placement::new(100_000, (0..100_000).map(|at| (at, at))).unwrap();
        assert_eq!(Check::new(&diagonal).attacking_pairs(), 100_000 * 99_999 / 2);
    }
}
