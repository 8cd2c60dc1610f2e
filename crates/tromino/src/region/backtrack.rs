//! A search that always covers next the square on which the fewest tiles fit.

use queentile_budget::Spent;

use super::site::{Choices, Piece, Site, Spot};
use crate::effort::{Decision, Effort};

/// The bare squares that are compared at each choice.
const LOOK: usize = 48;

/// A square that the search has chosen to cover.
struct Choice {
    spot: Spot,
    untried: Choices,
    /// The wanted spots before this index were covered when the choice was made.
    front: usize,
}

/// Goes through the ways to cover some wanted squares of a site. The pieces may also cover other
/// bare squares. Each way comes once, since two ways differ at the first choice where they part.
pub(super) struct Backtrack {
    wanted: Vec<Spot>,
    choices: Vec<Choice>,
    has_begun: bool,
}

impl Backtrack {
    pub fn new(wanted: Vec<Spot>) -> Self {
        Self { wanted, choices: Vec::new(), has_begun: false }
    }

    /// A search that stands as if it had just found the cover that is on `site`, by taking the
    /// wanted squares in order. It goes on by changing the last of them first.
    pub fn after(site: &mut Site, wanted: Vec<Spot>) -> Self {
        let known: Vec<Option<Piece>> = wanted.iter().map(|&spot| site.piece_on(spot)).collect();
        site.clear();
        let mut choices = Vec::new();
        for (front, (&spot, piece)) in wanted.iter().zip(known).enumerate() {
            if let Some(piece) = piece.filter(|_| site.is_bare(spot)) {
                choices.push(Choice { spot, untried: site.other_choices(spot, piece), front });
                site.lay(piece);
            }
        }
        Self { wanted, choices, has_begun: true }
    }

    /// Lays the next way on `site`, within about `steps` steps. If there is none, or the steps run
    /// out, it lifts all that it laid, and the search is over.
    pub fn next(
        &mut self,
        site: &mut Site,
        steps: u64,
        effort: &Effort,
    ) -> Result<Decision<()>, Spent> {
        let end = effort.done().saturating_add(steps);
        if std::mem::replace(&mut self.has_begun, true) && !self.change_last_choice(site) {
            return Ok(Decision::Impossible);
        }
        while let Some(choice) = self.tightest(site, effort)? {
            self.choices.push(choice);
            if !self.change_last_choice(site) {
                return Ok(Decision::Impossible);
            }
            if effort.done() > end {
                self.abandon(site);
                return Ok(Decision::Undecided);
            }
        }
        Ok(Decision::Found(()))
    }

    /// The pieces of the way that was found last.
    pub fn pieces(&self, site: &Site) -> Vec<Piece> {
        self.choices.iter().filter_map(|choice| site.piece_on(choice.spot)).collect()
    }

    fn abandon(&mut self, site: &mut Site) {
        self.pieces(site).into_iter().for_each(|piece| site.lift(piece));
        self.choices.clear();
    }

    /// The bare wanted square with the fewest choices, among the first few.
    fn tightest(&self, site: &Site, effort: &Effort) -> Result<Option<Choice>, Spent> {
        let from = self.choices.last().map_or(0, |choice| choice.front);
        let mut best: Option<Choice> = None;
        let mut looked = 0;
        for (index, &spot) in self.wanted.iter().enumerate().skip(from) {
            if !site.is_bare(spot) {
                continue;
            }
            let untried = site.choices(spot);
            match &mut best {
                None => best = Some(Choice { spot, untried, front: index }),
                Some(best) if untried.count() < best.untried.count() => {
                    (best.spot, best.untried) = (spot, untried);
                }
                Some(_) => {}
            }
            looked += 1;
            if untried.count() <= 1 || looked == LOOK {
                break;
            }
        }
        effort.spend(10 + 2 * looked as u64)?;
        Ok(best)
    }

    /// Lays the next piece of the latest choice that has one left, lifting the pieces since.
    fn change_last_choice(&mut self, site: &mut Site) -> bool {
        while let Some(choice) = self.choices.last_mut() {
            if let Some(piece) = site.piece_on(choice.spot) {
                site.lift(piece);
            }
            if let Some(piece) = site.take(choice.spot, &mut choice.untried) {
                site.lay(piece);
                return true;
            }
            self.choices.pop();
        }
        false
    }
}
