//! The number of covers, by a profile DP.
//!
//! Go through the squares in reading order, with the narrower side as the rows. The tiles that
//! start before a square reach at most one row further, so all that matters about them is which of
//! the next width + 1 squares they cover. The table counts the ways to reach each such profile.

use std::fmt;
use std::time::Duration;

use itertools::iproduct;
use num_bigint::BigUint;
use queentile_board::{Region, Square};
use queentile_budget::{Budget, Meter};

use crate::region::simplify;
use crate::{Error, Tile};

/// The widest connected part that [`count_covers`] takes, across its narrower side.
pub const MAX_COUNT_WIDTH: u32 = 20;

/// A whole number of any size. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The number of covers of `region`, in O(area × 2^width) additions. Covers that are rotations or
/// reflections of each other count apart. Pass [`Duration::MAX`] for no limit.
///
/// # Errors
/// [`Error::TooWide`] or [`Error::TooLong`] at once, or [`Error::TimeLimit`].
pub fn count_covers(region: &Region, time_limit: Duration) -> Result<Count, Error> {
    count_covers_within(region, &Budget::new().time_limit(time_limit))
}

/// As [`count_covers`], under a [`Budget`].
///
/// # Errors
/// As [`count_covers`], or whichever limit of the budget comes first.
pub fn count_covers_within(region: &Region, budget: &Budget) -> Result<Count, Error> {
    let mut meter = budget.start();
    let Ok((_, parts)) = simplify(region) else { return Ok(Count(BigUint::ZERO)) };
    parts.iter().try_for_each(|part| check_size(&part.shape))?;
    parts.iter().map(|part| count(&part.shape, &mut meter)).product::<Result<_, _>>().map(Count)
}

fn check_size(shape: &Region) -> Result<(), Error> {
    let width = shape.cols();
    if width > MAX_COUNT_WIDTH {
        return Err(Error::TooWide { width });
    }
    // A count has under half a bit for each square, and the two tables may take 2 GiB.
    let words = ((1u64 << 31) / 16) >> (width + 1);
    let limit = words * 128 / u64::from(width);
    if u64::from(shape.rows()) > limit { Err(Error::TooLong { width, limit }) } else { Ok(()) }
}

fn count(shape: &Region, meter: &mut Meter) -> Result<BigUint, Error> {
    let profiles = 2usize << shape.cols();
    // Each entry is `words` long, the lowest word first.
    let (mut words, mut ways, mut next) = (1, vec![0u64; profiles], Vec::new());
    ways[0] = 1;
    for square in iproduct!(0..shape.rows(), 0..shape.cols()).map(Square::from) {
        meter.set_parts(square.row().into(), shape.rows().into());
        meter.spend(ways.len() as u64)?;
        let offset =
            |at: &Square| (at.row() - square.row()) * shape.cols() + at.col() - square.col();
        let fitting = Tile::starting_at(square)
            .map(Tile::squares)
            .filter(|all| all.iter().all(|&at| shape.contains(at)));
        let tiles: Vec<usize> =
            fitting.map(|squares| squares.iter().map(|at| 1 << offset(at)).sum()).collect();
        let skipped = usize::from(!shape.contains(square));
        next.clear();
        next.resize(ways.len(), 0);
        let mut highest = 0;
        for (profile, count) in ways.chunks_exact(words).enumerate() {
            if count.iter().all(|&word| word == 0) {
                continue;
            }
            let mut reach = |covered: usize| {
                highest |= add(&mut next[(covered >> 1) * words..][..words], count)
            };
            if (profile | skipped) & 1 == 1 {
                reach(profile);
            } else {
                tiles
                    .iter()
                    .filter(|&tile| profile & tile == 0)
                    .for_each(|tile| reach(profile | tile));
            }
        }
        std::mem::swap(&mut ways, &mut next);
        // An entry is the sum of at most five, so three spare bits are enough for the next square.
        if highest >> 61 != 0 {
            next = Vec::new();
            ways = ways
                .chunks_exact(words)
                .flat_map(|count| count.iter().copied().chain([0]))
                .collect();
            words += 1;
        }
    }
    Ok(BigUint::from_bytes_le(
        &ways[..words].iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>(),
    ))
}

/// Adds in place, and returns the highest word.
#[inline]
fn add(sum: &mut [u64], addend: &[u64]) -> u64 {
    let (mut carry, mut highest) = (false, 0);
    for (word, &more) in sum.iter_mut().zip(addend) {
        (*word, carry) = word.carrying_add(more, carry);
        highest = *word;
    }
    highest
}
