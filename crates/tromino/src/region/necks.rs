//! The complete search. It chooses the tiles in the narrow places first, and then sweeps the rooms
//! between them. The squares of the narrow places are called the *neck*.
//!
//! ```text
//! neck = the doors, if the floor has any
//! loop:
//!     find tiles for the neck that leave a multiple of 3 squares in each room around it
//!     if there are none, the floor has no cover; otherwise fix them in place
//!     sweep the rooms; if that covers them, stop
//!     add to the neck the squares around each place where the sweep got stuck
//! ```
//!
//! Every cover of the floor contains such tiles, whichever squares are in the neck. So if there are
//! none, that is a proof. The neck grows in every round. If it becomes the whole floor, its tiles
//! are a cover, so the loop always ends. Most floors need only one round.

use queentile_budget::Spent;

use super::cuts;
use super::rooms::Rooms;
use super::sat::Formula;
use super::site::{Piece, Reach, Site, Spot};
use super::sweep::{SMALL_WINDOWS, WINDOWS, sweep};
use crate::effort::{Decision, Effort};

/// The squares that join the neck around one where the sweep is stuck for the first time.
const FIRST_PATCH: usize = 5;
/// How far beyond the neck its tiles must be able to go on, so that they strand nothing close by.
const MARGIN: u32 = 3;
/// The steps before the cuts get their first try.
const SLOW: u64 = 100_000_000;
/// The same on a thin floor. It is about what the cuts will cost there, and is enough for most
/// necks.
const BRIEF: u64 = 3_000_000;
const BRIEF_PER_SQUARE: u64 = 300;

pub(super) enum Outcome {
    /// The cover is on the site.
    Covered,
    /// The site is bare.
    Refuted(Refutation),
    /// The cuts found no cover, which is a proof but no short reason.
    Exhausted,
}

/// [`plan`] has no tiles for `neck` and the squares within `margin` steps of it.
pub(super) struct Refutation {
    pub neck: Vec<Spot>,
    pub margin: u32,
}

/// Settles a bare site whose area is a multiple of 3. The `doors` change only the speed.
pub(super) fn search(site: &mut Site, doors: &[Spot], effort: &Effort) -> Result<Outcome, Spent> {
    let mut neck = Neck { holds: vec![false; site.size()], troubles: vec![0; site.size()] };
    doors.iter().for_each(|&spot| neck.holds[spot] = true);
    let (windows, mut cuts_due) = match cuts::thin_area(site) {
        Some(area) => (SMALL_WINDOWS, BRIEF + BRIEF_PER_SQUARE * area),
        None => (WINDOWS, SLOW),
    };
    let start = effort.done();
    let mut earlier = Vec::new();
    // Getting stuck is slow, and the first place may be enough to refute the floor.
    let mut most_stuck = 1;
    loop {
        if let Some(refuted) = neck.settle(site, &earlier, effort)? {
            return Ok(Outcome::Refuted(refuted));
        }
        site.lay_where_bare(&earlier);
        let stuck = sweep(site, windows, most_stuck, effort)?;
        if stuck.is_empty() {
            return Ok(Outcome::Covered);
        }
        most_stuck = 2 * stuck.len();
        earlier = site.clear();
        earlier.sort_unstable();
        neck.grow(site, &stuck);
        // In a corridor a choice has effects far away, and the neck would only creep along it. So a
        // slow search gives the cuts a try from time to time, with as much work as it has done.
        let spent = effort.done() - start;
        if spent >= cuts_due {
            cuts_due = 4 * spent;
            match cuts::cover(site, 2 * spent, effort)? {
                Decision::Found(()) => return Ok(Outcome::Covered),
                Decision::Impossible => return Ok(Outcome::Exhausted),
                Decision::Undecided => {}
            }
        }
    }
}

/// Pieces for `wanted`, which includes `neck`, that leave a multiple of 3 in each room around the
/// neck. The site is bare, and its area is a multiple of 3.
pub(super) fn plan(
    site: &Site,
    neck: &[Spot],
    wanted: &[Spot],
    liked: &[Piece],
    steps: u64,
    effort: &Effort,
) -> Result<Decision<Vec<Piece>>, Spent> {
    effort.spend(3 * site.size() as u64)?;
    let rooms = Rooms::around(site, neck);
    // If every other room is left with a multiple of 3, then so is this one.
    let largest = (0..rooms.list.len()).max_by_key(|&index| rooms.list[index].area);
    let mut formula = Formula::new(site, wanted, liked, effort)?;
    formula.count_rooms(&rooms, &|index, _| Some(index) != largest)?;
    formula.solve(steps)
}

/// The squares whose tiles are chosen before the sweep.
struct Neck {
    holds: Vec<bool>,
    /// For each spot, in how many rounds the sweep has been stuck near it.
    troubles: Vec<u8>,
}

impl Neck {
    fn spots(&self) -> Vec<Spot> {
        (0..self.holds.len()).filter(|&spot| self.holds[spot]).collect()
    }

    /// Adds a patch around each stuck spot, four times as large for each earlier trouble there.
    /// At first a doorway alone will do, and makes the rooms much easier to count.
    fn grow(&mut self, site: &mut Site, stuck: &[Spot]) {
        let troubles: Vec<u8> = stuck.iter().map(|&spot| self.troubles[spot].min(9)).collect();
        for (&spot, troubles) in stuck.iter().zip(troubles) {
            let mut patch = site.spread(&[spot], Reach::Squares(FIRST_PATCH << (2 * troubles)));
            if troubles == 0 {
                let near = site.spread(&[spot], Reach::Steps(MARGIN));
                if let Some(doorway) = near.into_iter().find(|&at| site.is_doorway(at)) {
                    patch = vec![doorway];
                }
            }
            patch.iter().for_each(|&at| self.holds[at] = true);
            for at in site.spread(&patch, Reach::Steps(MARGIN)) {
                self.troubles[at] = self.troubles[at].max(troubles + 1);
            }
        }
    }

    /// Fixes tiles on the neck of a bare site, or shows that there are none.
    fn settle(
        &mut self,
        site: &mut Site,
        earlier: &[Piece],
        effort: &Effort,
    ) -> Result<Option<Refutation>, Spent> {
        loop {
            let neck = self.spots();
            if neck.is_empty() {
                return Ok(None);
            }
            // The neck alone is much the quicker to refute, and its tiles are a good first guess.
            let mut pieces = Vec::new();
            for margin in [0, MARGIN] {
                let wanted = site.spread(&neck, Reach::Steps(margin));
                let liked = if margin == 0 { earlier } else { &pieces };
                // With no limit on its steps, a plan is never undecided.
                match plan(site, &neck, &wanted, liked, u64::MAX, effort)? {
                    Decision::Found(found) => pieces = found,
                    _ => return Ok(Some(Refutation { neck, margin })),
                }
            }
            for &piece in &pieces {
                if site.spots(piece).into_iter().any(|spot| self.holds[spot]) {
                    site.fix(piece);
                }
            }
            if !self.grow_where_rooms_split(site) {
                site.lay_where_bare(&pieces);
                return Ok(None);
            }
            site.clear();
        }
    }

    /// The fixed tiles stick out of the neck, and may cut a room into parts that are not multiples
    /// of 3. Adds the squares that do so, and says whether there were any.
    fn grow_where_rooms_split(&mut self, site: &Site) -> bool {
        let open = site.open_spots();
        let rooms = Rooms::of(site, &open);
        let mut has_grown = false;
        for spot in open {
            if rooms.holding(spot).is_none_or(|room| rooms.list[room].area.is_multiple_of(3)) {
                continue;
            }
            for next in site.neighbours(spot) {
                let Some(piece) = site.piece_on(next) else { continue };
                for covered in site.spots(piece) {
                    has_grown |= !std::mem::replace(&mut self.holds[covered], true);
                }
            }
        }
        has_grown
    }
}
