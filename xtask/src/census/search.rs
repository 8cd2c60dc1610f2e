//! Breadth-first search from the solutions, with one bit for each board. A move can always be
//! played backwards, so the distance from a solution is the distance to one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::Result;
use rayon::prelude::*;

use super::memory;
use super::space::Space;

/// Words of a bit map in one task.
const TASK: usize = 1 << 12;

pub struct Search<'a> {
    space: &'a Space,
    /// The boards of the layers before the newest.
    earlier: Vec<AtomicU64>,
    /// Those, and the newest layer.
    reached: Vec<AtomicU64>,
    count: u64,
}

fn has(map: &[AtomicU64], rank: u64) -> bool {
    map[(rank / 64) as usize].load(Relaxed) >> (rank % 64) & 1 == 1
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space) -> Result<Self> {
        let [earlier, reached] = memory::bit_maps(space.len)?;
        Ok(Self { space, earlier, reached, count: 0 })
    }

    /// Finds the next layer, the solutions first, and returns its size.
    pub fn advance(&mut self) -> u64 {
        let space = self.space;
        self.earlier
            .par_iter()
            .zip(&self.reached)
            .for_each(|(old, new)| old.store(new.load(Relaxed), Relaxed));
        if self.count == 0 {
            space.solutions.iter().for_each(|&word| self.mark(space.rank(word)));
        } else if self.count < space.len / 50 {
            // While few boards are reached, go out from each of them.
            let spread = |word| {
                space.any_neighbour(word, |rank| {
                    self.mark(rank);
                    false
                })
            };
            self.boards(|earlier, _| earlier)
                .for_each(|boards| boards.for_each(|word| _ = spread(word)));
        } else {
            // Later it is quicker to look back from one board of each class that is left.
            let is_next = |&word: &u64| {
                space.class_size_if_least(word).is_some()
                    && space.any_neighbour(word, |rank| has(&self.earlier, rank))
            };
            self.boards(|earlier, _| !earlier).for_each(|boards| {
                boards
                    .filter(is_next)
                    .flat_map(|word| space.images(word))
                    .for_each(|image| self.mark(space.rank(image)));
            });
        }
        let count =
            self.reached.par_iter().map(|word| u64::from(word.load(Relaxed).count_ones())).sum();
        count - std::mem::replace(&mut self.count, count)
    }

    /// The boards of the newest layer, in runs.
    pub fn newest(&self) -> impl ParallelIterator<Item = impl Iterator<Item = u64>> {
        self.boards(|earlier, reached| reached & !earlier)
    }

    fn mark(&self, rank: u64) {
        if !has(&self.reached, rank) {
            self.reached[(rank / 64) as usize].fetch_or(1 << (rank % 64), Relaxed);
        }
    }

    /// The boards whose bits `select` keeps from the two maps, in runs.
    fn boards(
        &self,
        select: fn(u64, u64) -> u64,
    ) -> impl ParallelIterator<Item = impl Iterator<Item = u64>> {
        let in_word = move |index: usize| {
            let (first, chosen) = (
                64 * index as u64,
                select(self.earlier[index].load(Relaxed), self.reached[index].load(Relaxed)),
            );
            let length = u64::from(64 - chosen.leading_zeros()).min(self.space.len - first);
            let boards = (length > 0).then(|| (0..length).zip(self.space.starting_at(first)));
            boards
                .into_iter()
                .flatten()
                .filter(move |(bit, _)| chosen >> bit & 1 == 1)
                .map(|(_, word)| word)
        };
        let words = self.reached.len();
        (0..words)
            .into_par_iter()
            .step_by(TASK)
            .map(move |start| (start..words.min(start + TASK)).flat_map(in_word))
    }
}
