//! Decides a thin floor, such as a maze, by dynamic programming over its small cuts.
//!
//! A *patch* is a connected set of squares that are done. Its *rim* is the squares next to it that
//! are not done. The tiles that cover a patch may stick out onto its rim, and the rest of the floor
//! cares only about which rim squares they take. So a patch keeps one way for each such set of rim
//! squares.
//!
//! ```text
//! while some square is not done:
//!     take the square that will leave the smallest rim
//!     join the patches next to it: choose a way of each, so that no square is taken twice
//!     if none of those ways takes the square, lay each tile that fits on it
//!     if the new patch has no way, the floor has no cover
//! ```
//!
//! ```text
//! P P r . .      Here the patch P is the closed end of a corridor, and r is its rim. There
//! P P r . .      are only 8 sets of rim squares, so the patch never has more than 8 ways,
//! P P r . .      however long it grows.
//! ```
//!
//! Each tile is tried when the first of its squares is done, so no cover is missed. This is the
//! idea of [`scan`](crate::scan), but the patches follow the corridors, and not the rows. In an
//! open room the rims grow long and the ways too many, and the method gives up.

use std::mem::take;

use queentile_budget::Spent;

use super::site::{Piece, Site, Spot};
use crate::effort::{Decision, Effort};

/// A rim and one more square must fit in the bits of a [`Way`].
const TOO_LONG: usize = 64;
/// Memory grows with the steps, so this limits it too.
const MOST_STEPS: u64 = 400_000_000;
/// A floor with more loops than one for this many squares is not thin, but ragged.
const SQUARES_PER_LOOP: i32 = 50;

/// One way to cover a patch.
#[derive(Clone, Copy, Default)]
struct Way {
    /// Bit `i` is set if the tiles take square `i` of the rim.
    taken: u64,
    /// The tiles, as an index into [`Cuts::sets`]. Set 0 is empty.
    tiles: u32,
}

/// A set of tiles. Sets share their parts, so each needs only a few bytes.
enum Tiles {
    None,
    One(Piece),
    Both(u32, u32),
}

#[derive(Clone, Default)]
struct Patch {
    rim: Vec<Spot>,
    ways: Vec<Way>,
}

struct Cuts<'a> {
    site: &'a Site,
    /// For a spot that is done, a later spot of the same patch. The patch's last spot has itself.
    later: Vec<Option<u32>>,
    /// Each patch, at its last spot.
    patches: Vec<Patch>,
    sets: Vec<Tiles>,
}

/// The area of a bare floor, if it is *thin*: most of its squares are by a wall, and it has few
/// loops. Its cuts are then likely to be small.
pub(super) fn thin_area(site: &Site) -> Option<u64> {
    // By Euler's formula, the loops of a connected floor are 1 − squares + edges − 2×2 blocks.
    let (mut area, mut inner, mut loops) = (0, 0, 1);
    for spot in (0..site.size()).filter(|&spot| site.is_bare(spot)) {
        let near = site.around(spot).map(|at| site.is_bare(at));
        let [.., right, _, below, corner] = near;
        area += 1;
        inner += i32::from(near == [true; 8]);
        loops += i32::from(right) + i32::from(below) - i32::from(right && below && corner) - 1;
    }
    (2 * inner < area && SQUARES_PER_LOOP * loops < area).then_some(area as u64)
}

/// Covers a bare site. Later squares mostly cost more than earlier ones, so it gives up as soon as
/// one would take more than its share of the `steps` that are left.
pub(super) fn cover(site: &mut Site, steps: u64, effort: &Effort) -> Result<Decision<()>, Spent> {
    let (later, patches) = (vec![None; site.size()], vec![Patch::default(); site.size()]);
    let mut cuts = Cuts { site, later, patches, sets: vec![Tiles::None] };
    // The spots, by the length of the rim that each would leave. An entry that differs from
    // `lengths` is out of date.
    let (mut waiting, mut lengths) = (vec![Vec::new(); TOO_LONG + 1], vec![None; site.size()]);
    let (mut changed, mut rim, mut finished) = (site.open_spots(), Vec::new(), Vec::new());
    let end = effort.done() + steps.min(MOST_STEPS);
    for left in (1..=changed.len() as u64).rev() {
        effort.spend(50 * changed.len() as u64)?;
        for &spot in &changed {
            cuts.rim_after(spot, &mut rim);
            let length = rim.len().min(TOO_LONG);
            lengths[spot] = Some(length);
            waiting[length].push(spot);
        }
        let next = waiting[..TOO_LONG].iter_mut().enumerate().find_map(|(length, spots)| {
            std::iter::from_fn(|| spots.pop()).find(|&spot| lengths[spot] == Some(length))
        });
        let Some(spot) = next else { return Ok(Decision::Undecided) };
        lengths[spot] = None;
        cuts.rim_after(spot, &mut changed);
        let share = end.saturating_sub(effort.done()) / left;
        let Some(ways) = cuts.add(spot, &changed, share, effort)? else {
            return Ok(Decision::Undecided);
        };
        let Some(way) = ways.first() else { return Ok(Decision::Impossible) };
        finished.extend(changed.is_empty().then_some(way.tiles));
        cuts.patches[spot] = Patch { rim: changed.clone(), ways };
    }
    let sets = cuts.sets;
    while let Some(set) = finished.pop() {
        match sets[set as usize] {
            Tiles::None => {}
            Tiles::One(piece) => site.lay(piece),
            Tiles::Both(a, b) => finished.extend([a, b]),
        }
    }
    Ok(Decision::Found(()))
}

impl Cuts<'_> {
    /// The last spot of the patch that holds `spot`. It shortens the path for the next call.
    fn last_of(&mut self, mut spot: Spot) -> Option<Spot> {
        while let next = self.later[spot]? as Spot
            && next != spot
        {
            self.later[spot] = self.later[next];
            spot = next;
        }
        Some(spot)
    }

    /// Sets `rim` to the rim of the patch that doing `spot` would make.
    fn rim_after(&mut self, spot: Spot, rim: &mut Vec<Spot>) {
        rim.clear();
        let mut previous = None;
        for near in self.site.around(spot).into_iter().filter(|&near| self.site.is_bare(near)) {
            let more = match self.last_of(near) {
                None => &[near][..],
                Some(last) if previous.replace(last) == Some(last) => continue,
                Some(last) => &self.patches[last].rim,
            };
            for &at in more {
                if at != spot && !rim.contains(&at) {
                    rim.push(at);
                }
            }
        }
    }

    /// Does `spot`, and returns the ways of the new patch, whose rim is `rim`. `None` if a join
    /// would try more than `most_pairs` pairs.
    fn add(
        &mut self,
        spot: Spot,
        rim: &[Spot],
        most_pairs: u64,
        effort: &Effort,
    ) -> Result<Option<Vec<Way>>, Spent> {
        // `spot` is not on the rim, so it gets the next bit.
        let bit = |at: Spot| 1u64 << rim.iter().take_while(|&&other| other != at).count();
        let mut ways = vec![Way::default()];
        for piece in self.site.fitting(spot) {
            let spots = self.site.spots(piece);
            if spots.iter().all(|&at| self.later[at].is_none()) {
                let taken = spots.into_iter().map(bit).sum();
                ways.push(Way { taken, tiles: self.record(Tiles::One(piece)) });
            }
        }
        self.later[spot] = Some(spot as u32);
        for near in self.site.around(spot) {
            let Some(last) = self.last_of(near).filter(|&last| last != spot) else { continue };
            self.later[last] = Some(spot as u32);
            let mut patch = take(&mut self.patches[last]);
            let pairs = ways.len() as u64 * patch.ways.len() as u64;
            if pairs > most_pairs {
                return Ok(None);
            }
            let bits: Vec<u64> = patch.rim.into_iter().map(bit).collect();
            for Way { taken, .. } in &mut patch.ways {
                *taken = bits.iter().enumerate().map(|(i, bit)| (*taken >> i & 1) * bit).sum();
            }
            ways = self.join(&ways, &patch.ways, effort)?;
        }
        ways.retain(|way| way.taken & bit(spot) != 0);
        ways.iter_mut().for_each(|way| way.taken ^= bit(spot));
        Ok(Some(ways))
    }

    /// Each way of one list with each way of the other that takes none of the same squares.
    fn join(&mut self, these: &[Way], those: &[Way], effort: &Effort) -> Result<Vec<Way>, Spent> {
        let mut pairs = Vec::new();
        for a in these {
            let before = pairs.len();
            let apart = those.iter().filter(|b| a.taken & b.taken == 0);
            pairs.extend(apart.map(|b| (a.taken | b.taken, a.tiles, b.tiles)));
            effort.spend((those.len() / 2 + 10 * (pairs.len() - before)) as u64)?;
        }
        pairs.sort_unstable();
        pairs.dedup_by_key(|&mut (taken, ..)| taken);
        let way = |(taken, a, b): (u64, u32, u32)| {
            let tiles = if a == 0 || b == 0 { a + b } else { self.record(Tiles::Both(a, b)) };
            Way { taken, tiles }
        };
        Ok(pairs.into_iter().map(way).collect())
    }

    fn record(&mut self, tiles: Tiles) -> u32 {
        self.sets.push(tiles);
        self.sets.len() as u32 - 1
    }
}
