//! Covers of any shape: place the forced tiles, split what is left into connected parts, and
//! search each. A short scan settles open floors; a SAT solver, which learns from dead ends far
//! apart, settles ragged ones, and large ones strip by strip where it can.

mod peel;
mod sat;
pub(crate) mod scan;
mod simplify;

use queentile_board::{Rectangle, Region, Square};
use queentile_budget::Meter;

pub(crate) use self::simplify::{Part, flood, simplify};
use crate::{Cover, Error, NoCover, Tile};

/// A search stopped before it found a cover or showed that there is none.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Undecided;

pub(crate) fn cover(region: &Region, meter: &Meter) -> Result<Vec<Tile>, Error> {
    let (mut tiles, parts) = simplify(region)?;
    for part in parts {
        let steps = 1000 + 20 * part.shape.squares().count() as u64;
        let found = as_rectangle(&part.shape)
            .or_else(|Undecided| scan::cover(&part.shape, steps))
            .or_else(|Undecided| peel::cover(&part.shape, meter).map(Some))
            .or_else(|Undecided| sat::cover(&part.shape, part.shape.rows(), meter))
            .map_err(|Undecided| meter.check().err().map_or(Error::Stopped, Error::from))?;
        tiles.extend(
            found.ok_or(NoCover::Searched(part.first))?.into_iter().map(|tile| part.restore(tile)),
        );
    }
    Ok(tiles)
}

/// A large rectangle with at most one hole needs no search.
fn as_rectangle(shape: &Region) -> Result<Option<Vec<Tile>>, Undecided> {
    let board = Rectangle::new(shape.rows(), shape.cols()).map_err(|_| Undecided)?;
    let squares = itertools::iproduct!(0..shape.rows(), 0..shape.cols()).map(Square::from);
    let mut holes = squares.filter(|&square| !shape.contains(square));
    let board = match (holes.next(), holes.next()) {
        (None, _) => board,
        (Some(hole), None) => board.with_hole(hole).map_err(|_| Undecided)?,
        _ => return Err(Undecided),
    };
    Ok(Cover::of_rectangle(board)
        .ok()
        .map(|cover| cover.whole().tiles().map(|(_, tile)| tile).collect()))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;
    use queentile_budget::Budget;

    use super::*;
    use crate::{check_tiles, count_covers};

    proptest! {
        #![proptest_config(::tests::seeded(1500))]

        #[test]
        fn every_method_agrees_with_the_plain_scan(rows in 1u32..10, cols in 1u32..10, gaps in 2u32..30, seed: u64) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let region = Region::from_fn(rows, cols, |_| rng.u32(..gaps) > 0).unwrap();
            prop_assume!(region.squares().count().is_multiple_of(3) || rows * cols < 50);
            let plain = scan::cover(&region, u64::MAX).unwrap();
            prop_assert_eq!(count_covers(&region, Duration::MAX).unwrap().to_u128() != Some(0), plain.is_some());
            for found in [sat::cover(&region, rows, &Budget::new().start()).unwrap(), cover(&region, &Budget::new().start()).ok(), plain.clone()] {
                prop_assert_eq!(found.map(|tiles| check_tiles(&region, &tiles)), plain.as_ref().map(|_| Ok(())));
            }
        }
    }
}
