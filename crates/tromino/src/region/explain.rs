//! Shortens a proof of no cover, so that a person can check it.
//!
//! The search ends with a set of squares, the *neck*. However the neck is covered, some room around
//! it is left with an area that is not a multiple of 3. Often a much smaller set is enough to show
//! this. So we remove squares, first many at a time and then one by one, as long as the proof still
//! holds.

use queentile_budget::Spent;

use super::backtrack::Backtrack;
use super::necks::{Refutation, plan};
use super::rooms::Rooms;
use super::site::{Reach, Site, Spot};
use crate::effort::{Decision, Effort};
use crate::reason::{Neck, Obstacle, Room};

/// The steps that a try at a reason may take beyond those of the answer: a few hundredths of a
/// second, and for each square about what it cost to read the floor and lay the forced tiles.
const ALLOWANCE: u64 = 10_000_000;
const ALLOWANCE_PER_SQUARE: u64 = 100;
const EACH_TRY: u64 = 3_000_000;
const LISTING: u64 = 200_000;

/// The work for one try at a reason, which is not much more than the answer took.
pub(super) fn allowance(area: usize, effort: &Effort) -> Effort {
    effort.portion(effort.done() + ALLOWANCE + ALLOWANCE_PER_SQUARE * area as u64)
}

/// The reason why a bare site has no cover. `None` if it still takes most of the floor, and so says
/// no more than that there is no cover.
pub(super) fn explain(site: &mut Site, refutation: Refutation, effort: &Effort) -> Option<Neck> {
    let Refutation { mut neck, margin } = refutation;
    if margin > 0 {
        // Whole doors and patches go first, each with its margin.
        shrink(site, &mut neck, margin, &allowance(site.size(), effort)).ok();
        neck = site.spread(&neck, Reach::Steps(margin));
    }
    let mut neck = most_open_first(site, &neck);
    shrink(site, &mut neck, 0, &allowance(site.size(), effort)).ok();
    if 2 * neck.len() > site.open_spots().len() {
        return None;
    }
    let rooms = Rooms::around(site, &neck);
    let room = |index: usize| {
        let room = &rooms.list[index];
        Room { first: site.square(room.first), area: room.area }
    };
    let squares = neck.iter().map(|&spot| site.square(spot)).collect();
    let all: Vec<Room> = (0..rooms.list.len()).map(room).collect();
    let obstacle = match areas_left(site, neck, &rooms, &effort.portion(LISTING)) {
        // A lone room is left with a multiple of 3 by any tiles, so there can be none.
        _ if all.len() == 1 => Obstacle::Crowded,
        Ok(left) if left[0].is_empty() => Obstacle::Crowded,
        Ok(left) => match left.iter().position(|areas| areas.iter().all(|area| area % 3 != 0)) {
            Some(index) => Obstacle::OneRoom { room: all[index], left: left[index].clone() },
            None => Obstacle::SomeRoom(all),
        },
        Err(_) => Obstacle::SomeRoom(all),
    };
    Some(Neck { squares, obstacle })
}

/// The order in which to drop squares, so that the doors and the corners are the ones to stay.
fn most_open_first(site: &Site, spots: &[Spot]) -> Vec<Spot> {
    let mut by_choices = [const { Vec::new() }; 13];
    for &spot in spots {
        by_choices[site.choices(spot).count() as usize].push(spot);
    }
    by_choices.reverse();
    by_choices.concat()
}

/// Drops from `neck` what is not needed to refute it with `margin` steps around it.
fn shrink(
    site: &mut Site,
    neck: &mut Vec<Spot>,
    margin: u32,
    effort: &Effort,
) -> Result<(), Spent> {
    let mut at_a_time = neck.len();
    while at_a_time > 1 {
        at_a_time = at_a_time.min(neck.len()).div_ceil(2);
        let mut kept = 0;
        while kept < neck.len() {
            let end = neck.len().min(kept + at_a_time);
            let mut rest = neck[..kept].to_vec();
            rest.extend_from_slice(&neck[end..]);
            let wanted = site.spread(&rest, Reach::Steps(margin));
            if plan(site, &rest, &wanted, &[], EACH_TRY, effort)? == Decision::Impossible {
                *neck = rest;
            } else {
                kept = end;
            }
        }
    }
    Ok(())
}

/// For each room, the areas that it is left with by the ways to cover the neck, smallest first.
fn areas_left(
    site: &mut Site,
    neck: Vec<Spot>,
    rooms: &Rooms,
    effort: &Effort,
) -> Result<Vec<Vec<u32>>, Spent> {
    let mut left = vec![Vec::new(); rooms.list.len()];
    let mut ways = Backtrack::new(neck);
    while ways.next(site, u64::MAX, effort)? == Decision::Found(()) {
        effort.spend(20 * left.len() as u64)?;
        let mut areas: Vec<u32> = rooms.list.iter().map(|room| room.area).collect();
        for piece in ways.pieces(site) {
            for spot in site.spots(piece) {
                if let Some(room) = rooms.holding(spot) {
                    areas[room] -= 1;
                }
            }
        }
        for (left, area) in left.iter_mut().zip(areas) {
            if let Err(place) = left.binary_search(&area) {
                left.insert(place, area);
            }
        }
    }
    Ok(left)
}
