//! Covers a large floor in about linear time. It works from the edges towards the *goal*, the
//! square that is farthest from any wall.
//!
//! ```text
//! for each square, starting with those farthest from the goal:
//!     if it is bare, lay on it the tile that stays farthest from the goal
//!     if no tile fits, lift the tiles in a window around it, and search for a way to cover it and
//!         the earlier squares of the window; if that fails, try a larger window
//! ```
//!
//! Squares that the sweep has not reached may stay bare, so the area of a window need not be a
//! multiple of 3. Every square has a neighbour that comes later. So one or two extra squares are
//! never shut in: they are passed on towards the goal, where there is room to cover them. If the
//! sweep fails, that proves nothing. It returns the squares where it got stuck, which are usually
//! at doors and in tight corners.

use queentile_budget::Spent;

use super::backtrack::Backtrack;
use super::rooms::Rooms;
use super::sat::Formula;
use super::site::{Piece, Reach, Site, Spot};
use crate::effort::{Decision, Effort};

/// How one window is searched, and for how many steps.
#[derive(Clone, Copy)]
pub(super) enum Method {
    Backtrack(u64),
    Sat(u64),
}

/// The squares in each window that is tried. An open floor needs only the first two, and a
/// ragged one seldom more than five.
pub(super) const WINDOWS: &[(usize, Method)] = &[
    (5, Method::Backtrack(1_000)),
    (20, Method::Backtrack(5_000)),
    (60, Method::Backtrack(20_000)),
    (150, Method::Sat(500_000)),
    (400, Method::Sat(3_000_000)),
    (1000, Method::Sat(20_000_000)),
    (2500, Method::Sat(60_000_000)),
    (6000, Method::Sat(150_000_000)),
];

/// On a thin floor a larger window seldom helps, and it takes long to fail.
pub(super) const SMALL_WINDOWS: &[(usize, Method)] = WINDOWS.split_at(5).0;

/// If at most this many tiles can cross the edge of a window's room, its area is counted modulo 3.
const DOOR_TILES: usize = 30;
/// If the sweep got stuck in a part, it does not try this many squares at the part's end: their
/// number may no longer be a multiple of 3.
const LAST_SQUARES: usize = 25;

/// Each connected part of the open squares, in the order of the sweep.
pub(super) fn orders(site: &mut Site) -> Vec<Vec<Spot>> {
    let mut by_walls = site.open_spots();
    by_walls.retain(|&spot| site.neighbours(spot).into_iter().any(|next| !site.is_open(next)));
    let mut is_ordered = vec![false; site.size()];
    let mut orders = Vec::new();
    for most_open in site.spread(&by_walls, Reach::Everywhere).into_iter().rev() {
        if !is_ordered[most_open] {
            let mut order = site.spread(&[most_open], Reach::Everywhere);
            order.iter().for_each(|&spot| is_ordered[spot] = true);
            order.reverse();
            orders.push(order);
        }
    }
    orders
}

/// Covers what it can of the bare squares, and returns those at which it was stuck, stopping
/// at `most_stuck` of them. If there are none, the floor is covered.
pub(super) fn sweep(
    site: &mut Site,
    windows: &[(usize, Method)],
    most_stuck: usize,
    effort: &Effort,
) -> Result<Vec<Spot>, Spent> {
    effort.spend(10 * site.size() as u64)?;
    let orders = orders(site);
    let mut turns = vec![0; site.size()];
    for order in &orders {
        (0..).zip(order).for_each(|(turn, &spot)| turns[spot] = turn);
    }
    let mut sweep = Sweep { site, turns, effort };
    let mut stuck = Vec::new();
    for order in orders {
        let stuck_before = stuck.len();
        for (turn, &spot) in order.iter().enumerate() {
            if stuck.len() > stuck_before && order.len() - turn <= LAST_SQUARES {
                break;
            }
            if sweep.site.is_bare(spot) && !sweep.cover(spot, windows)? {
                stuck.push(spot);
                if stuck.len() == most_stuck {
                    return Ok(stuck);
                }
            }
        }
    }
    Ok(stuck)
}

struct Sweep<'a> {
    site: &'a mut Site,
    /// Each spot's place in the order of its part.
    turns: Vec<u32>,
    effort: &'a Effort,
}

impl Sweep<'_> {
    /// Covers `spot` and keeps the swept squares covered, or else changes nothing.
    fn cover(&mut self, spot: Spot, windows: &[(usize, Method)]) -> Result<bool, Spent> {
        self.effort.spend(20)?;
        let lateness =
            |&piece: &Piece| self.site.spots(piece).map(|at| self.turns[at]).iter().sum::<u32>();
        if let Some(piece) = self.site.fitting(spot).min_by_key(lateness) {
            self.site.lay(piece);
            return Ok(true);
        }
        for &(squares, method) in windows {
            if self.repair(spot, squares, method)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn repair(&mut self, spot: Spot, squares: usize, method: Method) -> Result<bool, Spent> {
        let window = self.site.spread(&[spot], Reach::Squares(squares));
        self.effort.spend(10 * window.len() as u64)?;
        let (mut lifted, mut wanted) = (Vec::new(), vec![spot]);
        for at in window {
            if let Some(piece) = self.site.piece_on(at) {
                self.site.lift(piece);
                lifted.push(piece);
                let is_swept = |&at: &Spot| self.turns[at] < self.turns[spot];
                wanted.extend(self.site.spots(piece).into_iter().filter(is_swept));
            }
        }
        let is_repaired = match method {
            Method::Backtrack(steps) => {
                Backtrack::new(wanted).next(self.site, steps, self.effort)? == Decision::Found(())
            }
            Method::Sat(steps) => {
                lifted.sort_unstable();
                self.solve(&wanted, &lifted, steps)?
            }
        };
        self.site.lay_where_bare(&lifted);
        Ok(is_repaired)
    }

    fn solve(&mut self, wanted: &[Spot], lifted: &[Piece], steps: u64) -> Result<bool, Spent> {
        let mut formula = Formula::new(self.site, wanted, lifted, self.effort)?;
        formula.count_rooms(&Rooms::of(self.site, wanted), &|_, tiles| tiles <= DOOR_TILES)?;
        let Decision::Found(pieces) = formula.solve(steps)? else { return Ok(false) };
        self.site.lay_where_bare(&pieces);
        Ok(true)
    }
}
