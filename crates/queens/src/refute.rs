//! Proofs of no solution that need no search. A search cannot count: it would try for ever to fit
//! 24 queens on 23 diagonals.

use bit_iter::BitIter;
use queentile_budget::{Meter, Spent};

use crate::open::Open;
use crate::prices::{Choice, Relaxation};

/// With this few rows to fill, a search is sooner done than prices are found.
const SEARCHED_AT_ONCE: usize = 12;

/// Whether there are too few columns, or prices on lines rule out even a fractional placement.
pub(crate) fn at_once(open: &Open, meter: &mut Meter) -> bool {
    // Whoever goes on to search will find the budget spent.
    !open.admits_rooks() || by_prices(open, meter).unwrap_or(false)
}

pub(crate) fn by_prices(open: &Open, meter: &mut Meter) -> Result<bool, Spent> {
    // A remainder's diagonals are too many and too short to run out.
    if open.remainder.is_some() || open.free_rows().count() <= SEARCHED_AT_ONCE {
        return Ok(false);
    }
    let side = open.rows.len();
    let choices = (0u8..).zip(&open.rows).flat_map(|(row, &squares)| {
        BitIter::from(squares).map(move |col| Choice::new(side as u8, row, col as u8, None, 0))
    });
    Relaxation::new(side, choices.collect()).is_refuted(meter)
}
