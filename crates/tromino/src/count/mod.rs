//! Counts covers. [`table`] counts each connected part, and the total is the product of those
//! counts.

mod progress;
pub(crate) mod random;
mod table;

use std::fmt;
use std::time::Duration;

use num_bigint::BigUint;
use queentile_board::Region;
use queentile_budget::Budget;

use self::progress::CountProgress;
use self::table::{Step, Table};
use crate::simplify::{Part, simplify};
use crate::{Error, Floor, MAX_COUNT_WIDTH};

/// A count holds the table before a square and the table after it.
const TABLES: u64 = 2;

/// A whole number of any size. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The digits in base 2^64, lowest first. Zero has none.
    pub fn to_u64_digits(&self) -> Vec<u64> {
        self.0.to_u64_digits()
    }

    /// The bytes, lowest first, as libraries of big numbers read them. Zero is one byte.
    pub fn to_bytes_le(&self) -> Vec<u8> {
        self.0.to_bytes_le()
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
/// [`Error::TooWide`] or [`Error::TooLong`] at once, [`Error::Memory`], or [`Error::TimeLimit`].
pub fn count_covers(region: &Region, time_limit: Duration) -> Result<Count, Error> {
    count_covers_within(region, &Budget::new().time_limit(time_limit))
}

/// As [`count_covers`], for a rectangle or a region, under a [`Budget`].
///
/// ```
/// use queentile_tromino::{Budget, Rectangle, count_covers_within};
///
/// let count = count_covers_within(&Rectangle::new(4, 9)?, &Budget::new())?;
/// assert_eq!(count.to_u128(), Some(88));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`count_covers`], or whichever limit of the budget comes first. [`Error::Shape`] for a
/// rectangle of more than [`Region::MAX_AREA`] squares.
pub fn count_covers_within<'a>(
    floor: impl Into<Floor<'a>>,
    budget: &Budget,
) -> Result<Count, Error> {
    count_floor(floor.into(), budget)
}

fn count_floor(floor: Floor<'_>, budget: &Budget) -> Result<Count, Error> {
    let meter = budget.start();
    let Ok((_, parts)) = simplify(&floor.to_region()?) else { return Ok(Count(BigUint::ZERO)) };
    check_sizes(&parts, TABLES)?;
    let job_bytes = |shape: &Region| TABLES * table::most_bytes(shape);
    let mut progress = CountProgress::new(meter, squares_to_count(&parts));
    Ok(Count(count_parts(&parts, job_bytes, &mut progress)?.into_iter().product()))
}

/// The squares that [`count_parts`] moves past.
fn squares_to_count(parts: &[Part]) -> u64 {
    parts.iter().map(|part| u64::from(part.shape.rows() * part.shape.cols())).sum()
}

/// Refuses a part that is too large for a job that holds `tables` at once.
fn check_sizes(parts: &[Part], tables: u64) -> Result<(), Error> {
    for Part { shape, .. } in parts {
        let width = shape.cols();
        if width > MAX_COUNT_WIDTH {
            return Err(Error::TooWide { width });
        }
        let limit = table::longest(width, tables);
        if u64::from(shape.rows()) > limit {
            return Err(Error::TooLong { width, limit });
        }
    }
    Ok(())
}

/// The covers of each part. If memory is refused, the error says that `job_bytes` are needed.
fn count_parts(
    parts: &[Part],
    job_bytes: fn(&Region) -> u64,
    progress: &mut CountProgress,
) -> Result<Vec<BigUint>, Error> {
    let needed = parts.iter().map(|part| job_bytes(&part.shape)).max().unwrap_or(0);
    let mut counts = Vec::new();
    for Part { shape, .. } in parts {
        let mut table = Table::first(shape, needed)?;
        for step in Step::all(shape) {
            table.advance(&step, progress)?;
        }
        counts.push(table.ways(0));
    }
    Ok(counts)
}
