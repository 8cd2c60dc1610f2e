//! Checks that someone has listed every solution, once each.
//!
//! Placements that are right and all different are the whole list if there are as many as we count.
//! So the solutions are listed only to name one that is missing.

use std::collections::HashMap;

use itertools::Itertools;
use queentile_board::read::Coordinates;
use queentile_board::{Placement, Puzzle};

use crate::{Check, Counter, Error, Solutions};

/// Takes placements one at a time, and says whether they are all the solutions of one side, once
/// each, in any order. A program may also show a solution twice: as a list, and as a grid.
///
/// ```
/// use queentile_queens::{Checklist, Coordinates, Placement};
///
/// let mut list = Checklist::new(4)?;
/// list.add(&Placement::new(4, [(0, 1), (1, 3), (2, 0), (3, 2)])?, Coordinates::CHESS)?;
/// let fault = "1 of the 2 solutions; the first that is missing is c4 a3 d2 b1";
/// assert_eq!(list.verdict().unwrap_err(), fault);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checklist {
    empty: Puzzle,
    solutions: usize,
    cases: u64,
    /// For each solution so far, the case that lists it and the case that draws it.
    seen: HashMap<u64, Cases>,
    /// How the last placement was written.
    coordinates: Option<Coordinates>,
    fault: Option<String>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Cases {
    listed: Option<u32>,
    drawn: Option<u32>,
}

/// A solution in one word, with four bits for each column.
fn key(columns: impl Iterator<Item = u32>) -> u64 {
    columns.fold(0, |key, col| key << 4 | u64::from(col))
}

impl Checklist {
    /// The longest side. It has 365,596 solutions, which take about 30 MB here.
    pub const MAX_SIDE: u32 = 14;

    /// An empty list for this `side`.
    ///
    /// # Errors
    /// [`Error::Side`].
    pub fn new(side: u32) -> Result<Self, Error> {
        let limit = Self::MAX_SIDE;
        let empty = Puzzle::empty(side).ok().filter(|_| side <= limit);
        let empty = empty.ok_or(Error::Side { side, limit })?;
        let solutions = Counter::new().count(&empty)?.lower_bound() as usize;
        let seen = HashMap::new();
        Ok(Self { empty, solutions, cases: 0, seen, coordinates: None, fault: None })
    }

    /// Adds the next case, which was written with these `coordinates`.
    ///
    /// # Errors
    /// The first fault so far, if some case is wrong or repeated. No later case can change it.
    pub fn add(&mut self, placement: &Placement, coordinates: Coordinates) -> Result<(), String> {
        if self.fault.is_none() {
            (self.cases, self.coordinates) = (self.cases + 1, Some(coordinates));
            self.fault = self.tick_off(placement, coordinates).err();
        }
        self.fault.clone().map_or(Ok(()), Err)
    }

    /// A sentence that says what has been shown.
    ///
    /// # Errors
    /// A sentence that names the first fault.
    pub fn verdict(&self) -> Result<String, String> {
        if let Some(fault) = self.fault.clone().or_else(|| self.missing()) {
            return Err(fault);
        }
        Ok(match (self.solutions as u64, self.cases) {
            (0, _) => format!("side {} has no solution", self.empty.side()),
            (1, _) => "the only solution, once".into(),
            (all, cases) if cases == all => format!("all {all} solutions, once each"),
            (all, cases) => {
                let which = if cases == 2 * all { "each" } else { "some" };
                format!("all {all} solutions, {which} as a list and as a grid")
            }
        })
    }

    fn tick_off(&mut self, placement: &Placement, coordinates: Coordinates) -> Result<(), String> {
        let (case, side) = (self.cases, self.empty.side());
        if placement.side() != side {
            return Err(format!("case {case} has the side {}, not {side}", placement.side()));
        }
        if let Some(fault) = Check::new(placement).coordinates(coordinates).fault() {
            return Err(format!("case {case}: {fault}"));
        }
        let columns = placement.queens().iter().map(|queen| queen.col());
        let Cases { listed, drawn } = self.seen.entry(key(columns)).or_default();
        let in_this_form = if coordinates.is_drawn() { drawn } else { listed };
        match in_this_form.replace(case as u32) {
            Some(earlier) => Err(format!("case {case} repeats case {earlier}")),
            None => Ok(()),
        }
    }

    /// The fault of a list that lacks a solution. It is written as the last case was.
    fn missing(&self) -> Option<String> {
        let (found, all, side) = (self.seen.len(), self.solutions, self.empty.side());
        let mut solutions = (found < all).then(|| Solutions::new(&self.empty))?;
        let first =
            solutions.find(|it| !self.seen.contains_key(&key(it.columns().iter().copied())))?;
        let first = match self.coordinates {
            None => first.to_string(),
            Some(Coordinates::CHESS) => first.queens().map(|queen| queen.name(side)).join(" "),
            Some(numbers) => first.columns().iter().map(|&col| numbers.column(col, side)).join(" "),
        };
        Some(format!("{found} of the {all} solutions; the first that is missing is {first}"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::list_plain;

    proptest! {
        #![proptest_config(::tests::seeded(300))]

        #[test]
        fn the_verdict_is_that_of_two_sorted_lists(side in 1u32..=7, seed: u64, edits in 0..3) {
            let mut rng = fastrand::Rng::with_seed(seed);
            let all = list_plain(&Puzzle::empty(side).unwrap());
            let all = all.iter().map(|it| it.columns().to_vec()).collect_vec();
            let mut mine = all.clone();
            for _ in 0..edits {
                match rng.u8(..3) {
                    0 => drop(mine.pop()),
                    1 => mine.extend(rng.choice(&all).cloned()),
                    _ => mine.push((0..side).map(|_| rng.u32(..side)).collect()),
                }
            }
            rng.shuffle(&mut mine);
            let mut list = Checklist::new(side).unwrap();
            for columns in &mine {
                let placement = Placement::new(side, (0..).zip(columns.iter().copied())).unwrap();
                let _ = list.add(&placement, Coordinates::CHESS);
            }
            prop_assert_eq!(list.verdict().is_ok(), mine.into_iter().sorted().eq(all));
        }
    }
}
