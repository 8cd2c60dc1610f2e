//! Continues a pattern. If the given queens come from a formula, they can leave very little room.
//! The rest of that formula's solution may then be almost the only one, and local search will not
//! find it.

use queentile_board::{Placement, Square, Symmetry};

use crate::construct;
use crate::lines::Lines;

/// A solution that keeps the given queens, if they follow one of two patterns: [`construct()`]'s,
/// in any rotation or reflection, or column = a × row + b, modulo the side.
pub(crate) fn continued(given: &Placement) -> Option<Vec<u32>> {
    let side = given.side();
    let built = construct(side).ok()?;
    let turned = Symmetry::all().filter_map(|symmetry| {
        let is_built = |at: Square| built.columns()[at.row() as usize] == at.col();
        let fits = given.queens().iter().all(|&queen| is_built(symmetry.apply(queen, side)));
        let back = Symmetry::all().find(|back| {
            let probe = Square::new(0, 1);
            back.apply(symmetry.apply(probe, side), side) == probe
        })?;
        fits.then(|| built.queens().map(|queen| back.apply(queen, side)).collect())
    });
    let mut candidates = turned.chain(on_a_line(given));
    candidates.find_map(|queens: Vec<Square>| {
        Some(Lines::of(&Placement::new(side, queens).ok()?).ok()?.rows)
    })
}

/// A queen in each row, on the first line modulo the side that passes through all the given ones.
fn on_a_line(given: &Placement) -> Option<Vec<Square>> {
    let (side, first) = (u64::from(given.side()), given.queens().first()?);
    let on = |slope: u64, row: u32| {
        let down = u64::from(row) + side - u64::from(first.row());
        Square::new(row, ((u64::from(first.col()) + slope * down) % side) as u32)
    };
    let fits = |&slope: &u64| given.queens().iter().all(|&queen| on(slope, queen.row()) == queen);
    let slope = (2..side).find(fits)?;
    Some((0..given.side()).map(|row| on(slope, row)).collect())
}
