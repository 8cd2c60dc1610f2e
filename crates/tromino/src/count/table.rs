//! Counts covers by dynamic programming over profiles.
//!
//! Turn the part so that its rows are short, and go through its squares in reading order. The tiles
//! that start before a square reach at most one row further. So we only need to know which of the
//! next width + 1 squares they cover. That set is a *profile*, and the square itself is its bit 0.
//! The table holds the number of ways to reach each profile. After the last square, the number for
//! the empty profile is the number of covers.

use num_bigint::BigUint;
use queentile_board::{Region, Square};

use super::progress::CountProgress;
use crate::{Error, Tile};

/// The most bytes that a job's tables may take together.
const MOST_MEMORY: u64 = 1 << 31;
/// A count has under half a bit for each square.
const SQUARES_PER_WORD: u64 = 128;
/// The profiles between two looks at the budget.
const BATCH: usize = 1 << 15;

/// The most rows that a part of this width may have, for a job that holds `tables` at once.
pub(super) fn longest(width: u32, tables: u64) -> u64 {
    let words = (MOST_MEMORY / tables / 8) >> (width + 1);
    words * SQUARES_PER_WORD / u64::from(width)
}

/// The most bytes that one table of `shape` takes.
pub(super) fn most_bytes(shape: &Region) -> u64 {
    let words = u64::from(shape.rows() * shape.cols()).div_ceil(SQUARES_PER_WORD);
    (8 * words) << (shape.cols() + 1)
}

/// What can happen at one square.
pub(super) struct Step {
    pub is_inside: bool,
    /// The tiles that start here and fit the shape, each with the bits that it covers.
    pub tiles: Vec<(Tile, usize)>,
}

impl Step {
    /// A step for each square of the enclosing rectangle, in reading order.
    pub fn all(shape: &Region) -> impl Iterator<Item = Self> + '_ {
        let cols = shape.cols();
        (0..shape.rows() * cols)
            .map(move |index| Self::at(shape, Square::new(index / cols, index % cols)))
    }

    fn at(shape: &Region, square: Square) -> Self {
        let offset =
            |at: Square| (at.row() - square.row()) * shape.cols() + at.col() - square.col();
        let tiles = Tile::starting_at(square)
            .filter(|tile| tile.squares().into_iter().all(|at| shape.contains(at)))
            .map(|tile| (tile, tile.squares().into_iter().map(|at| 1 << offset(at)).sum()));
        Self { is_inside: shape.contains(square), tiles: tiles.collect() }
    }
}

/// The ways to reach each profile at one square.
pub(super) struct Table {
    /// An entry for each profile, of `words` words with the lowest first.
    entries: Vec<u64>,
    words: usize,
    /// The table before this one, whose memory the next one reuses.
    spare: Vec<u64>,
    /// What the whole job needs, to report if some of it is refused.
    job_bytes: u64,
}

impl Table {
    /// The table before the first square, in a job that needs up to `job_bytes` in all.
    pub fn first(shape: &Region, job_bytes: u64) -> Result<Self, Error> {
        let mut entries = Vec::new();
        fill_with_zeros(&mut entries, 2 << shape.cols(), job_bytes)?;
        entries[0] = 1;
        Ok(Self { entries, words: 1, spare: Vec::new(), job_bytes })
    }

    /// The ways to reach `profile`, which are none if it is longer than a profile can be.
    pub fn ways(&self, profile: usize) -> BigUint {
        let entry = self.entries.chunks_exact(self.words).nth(profile).unwrap_or_default();
        let mut digits = Vec::with_capacity(2 * entry.len());
        for &word in entry {
            digits.extend_from_slice(&[word as u32, (word >> 32) as u32]);
        }
        BigUint::new(digits)
    }

    /// A new table, as this one would be after `steps`.
    pub fn after(&self, steps: &[Step], progress: &mut CountProgress) -> Result<Self, Error> {
        let mut table = Self { entries: Vec::new(), spare: Vec::new(), ..*self };
        fill_with_zeros(&mut table.entries, self.entries.len(), self.job_bytes)?;
        table.entries.copy_from_slice(&self.entries);
        for step in steps {
            table.advance(step, progress)?;
        }
        table.spare = Vec::new();
        Ok(table)
    }

    /// Moves past one square.
    pub fn advance(&mut self, step: &Step, progress: &mut CountProgress) -> Result<(), Error> {
        progress.begin_square();
        let words = self.words;
        fill_with_zeros(&mut self.spare, self.entries.len(), self.job_bytes)?;
        let next = &mut self.spare[..];
        let mut highest = 0;
        for (index, batch) in self.entries.chunks(BATCH * words).enumerate() {
            progress.meter.spend(batch.len() as u64)?;
            for (profile, ways) in (index * BATCH..).zip(batch.chunks_exact(words)) {
                if ways.iter().all(|&word| word == 0) {
                    continue;
                }
                let mut reach = |covered: usize| {
                    highest |= add(&mut next[(covered >> 1) * words..][..words], ways);
                };
                if profile & 1 == 1 || !step.is_inside {
                    reach(profile);
                    continue;
                }
                for &(_, tile) in &step.tiles {
                    if profile & tile == 0 {
                        reach(profile | tile);
                    }
                }
            }
        }
        std::mem::swap(&mut self.entries, &mut self.spare);
        // An entry is the sum of at most five, so three spare bits are enough for the next square.
        if highest >> 61 == 0 { Ok(()) } else { self.widen() }
    }

    /// Gives each entry one more word.
    fn widen(&mut self) -> Result<(), Error> {
        let (words, profiles) = (self.words, self.entries.len() / self.words);
        let mut wider = Vec::new();
        self.spare = Vec::new();
        fill_with_zeros(&mut wider, profiles * (words + 1), self.job_bytes)?;
        for (wide, entry) in wider.chunks_exact_mut(words + 1).zip(self.entries.chunks(words)) {
            wide[..words].copy_from_slice(entry);
        }
        (self.entries, self.words) = (wider, words + 1);
        Ok(())
    }
}

/// The one place where tables get memory, so that a refusal is an error and not an abort.
fn fill_with_zeros(words: &mut Vec<u64>, length: usize, job_bytes: u64) -> Result<(), Error> {
    words.clear();
    words.try_reserve_exact(length).map_err(|_| Error::Memory { bytes: job_bytes })?;
    words.resize(length, 0);
    Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refused_memory_is_an_error_that_says_what_the_job_needs() {
        let shape = Region::from_fn(408, 20, |_| true).unwrap();
        let refusal = fill_with_zeros(&mut Vec::new(), usize::MAX, 2 * most_bytes(&shape));
        assert!(refusal.unwrap_err().to_string().contains("needs up to 2148 MB of memory"));
    }
}
