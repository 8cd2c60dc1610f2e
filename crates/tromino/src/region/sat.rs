//! Covers some squares with a SAT solver, which finds true and false values that satisfy a formula.
//! There is a variable for each place where a tile fits. At most one is true on any square, and at
//! least one is true on each square that we want to cover.
//!
//! A SAT solver learns from its dead ends, but it does not know that each tile has three squares.
//! To find that a room of 160 squares has no cover, it would try every way. So we add that fact to
//! the formula. The tiles that lie fully inside a room cover a multiple of 3 squares. So the tiles
//! that lie partly inside it must cover as many of its squares as its area, modulo 3.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use queentile_budget::Spent;

use super::rooms::Rooms;
use super::site::{Piece, Site, Spot};
use crate::effort::{Decision, Effort};

/// What the solver's events cost, in the budget's steps of a few nanoseconds.
const STEPS_PER_PIECE: u64 = 500;
const STEPS_PER_DECISION: u64 = 200;
const STEPS_PER_CONFLICT: u64 = 3000;

/// Passes the solver's work on to the budget, and stops it at `end`.
struct Watch<'a> {
    effort: &'a Effort,
    end: u64,
}

impl Callbacks for Watch<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            // A spent budget stays spent, so `stop` will hear of it.
            self.effort.spend(STEPS_PER_CONFLICT).ok();
        }
    }

    fn stop(&self) -> bool {
        self.effort.spend(STEPS_PER_DECISION).is_err() || self.effort.done() > self.end
    }
}

/// A number modulo 3: for each value, whether it has that value.
type Residue = [Lit; 3];

/// A piece that lies partly in a room.
struct Term {
    is_laid: Lit,
    /// How many squares it takes from the room.
    squares: usize,
    /// One of its squares that is outside.
    outside: Spot,
}

pub(super) struct Formula<'a> {
    site: &'a Site,
    effort: &'a Effort,
    solver: Solver<Watch<'a>>,
    /// The pieces that fit on a wanted square, sorted, and for each whether it is laid.
    pieces: Vec<Piece>,
    is_laid: Vec<Lit>,
    /// One buffer for every clause.
    clause: Vec<Lit>,
}

impl<'a> Formula<'a> {
    /// Asks for pieces, on bare squares, that cover every one of `wanted`. The solver leans
    /// towards the pieces in `liked`, which is sorted.
    pub fn new(
        site: &'a Site,
        wanted: &[Spot],
        liked: &[Piece],
        effort: &'a Effort,
    ) -> Result<Self, Spent> {
        let mut pieces = Vec::new();
        for &spot in wanted {
            site.fitting(spot).for_each(|piece| pieces.push(piece));
        }
        pieces.sort_unstable();
        pieces.dedup();
        let mut solver = Solver::new(SolverOpts::default(), Watch { effort, end: u64::MAX });
        let mut is_laid = Vec::new();
        for piece in &pieces {
            // The solver first tries each variable as false.
            is_laid.push(Lit::new(solver.new_var_default(), liked.binary_search(piece).is_err()));
        }
        let mut formula = Self { site, effort, solver, pieces, is_laid, clause: Vec::new() };
        formula.forbid_overlaps()?;
        let mut on_spot = Vec::new();
        for &spot in wanted {
            effort.spend(STEPS_PER_PIECE)?;
            on_spot.clear();
            for piece in site.fitting(spot) {
                if let Some(is_laid) = formula.literal(piece) {
                    on_spot.push(is_laid);
                }
            }
            formula.add(&on_spot);
        }
        Ok(formula)
    }

    fn literal(&self, piece: Piece) -> Option<Lit> {
        self.pieces.binary_search(&piece).ok().map(|index| self.is_laid[index])
    }

    fn add(&mut self, clause: &[Lit]) {
        self.clause.clear();
        self.clause.extend_from_slice(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Pairs each piece with the later pieces that it overlaps.
    fn forbid_overlaps(&mut self) -> Result<(), Spent> {
        let (site, mut paired) = (self.site, Vec::new());
        for index in 0..self.pieces.len() {
            self.effort.spend(STEPS_PER_PIECE)?;
            let piece = self.pieces[index];
            paired.clear();
            for spot in site.spots(piece) {
                for other in site.fitting(spot) {
                    if other > piece
                        && !paired.contains(&other)
                        && let Some(is_laid) = self.literal(other)
                    {
                        paired.push(other);
                        self.add(&[!self.is_laid[index], !is_laid]);
                    }
                }
            }
        }
        Ok(())
    }

    /// Asks that what the pieces leave of each room is a multiple of 3, for the rooms that
    /// `is_counted(index, terms)` accepts. That follows from the floor having a cover, provided
    /// that every piece that could lie partly in a room covers a wanted square.
    pub fn count_rooms(
        &mut self,
        rooms: &Rooms,
        is_counted: &dyn Fn(usize, usize) -> bool,
    ) -> Result<(), Spent> {
        let terms = self.terms(rooms);
        let mut outside = Vec::new();
        terms.iter().flatten().for_each(|term| outside.push(term.outside));
        let doors = Rooms::of(self.site, &outside);
        let yes = Lit::new(self.solver.new_var_default(), true);
        self.add(&[yes]);
        for (index, room) in rooms.list.iter().enumerate() {
            if !is_counted(index, terms[index].len()) {
                continue;
            }
            // A sum for each door lets the solver learn what that door can take, once and for all.
            let mut sums: Vec<(Option<usize>, Residue)> = Vec::new();
            for term in &terms[index] {
                self.effort.spend(STEPS_PER_PIECE + sums.len() as u64)?;
                let mut taken = [!term.is_laid, !yes, !yes];
                taken[term.squares] = term.is_laid;
                let door = doors.holding(term.outside);
                match sums.iter_mut().find(|(known, _)| *known == door) {
                    Some((_, sum)) => *sum = self.sum(*sum, taken),
                    None => sums.push((door, taken)),
                }
            }
            let mut total = [yes, !yes, !yes];
            for &(_, through_door) in &sums {
                total = self.sum(total, through_door);
            }
            self.add(&[total[room.area as usize % 3]]);
        }
        Ok(())
    }

    /// For each room, the pieces that lie partly in it.
    fn terms(&self, rooms: &Rooms) -> Vec<Vec<Term>> {
        let mut terms: Vec<Vec<Term>> = rooms.list.iter().map(|_| Vec::new()).collect();
        for (&piece, &is_laid) in self.pieces.iter().zip(&self.is_laid) {
            let spots = self.site.spots(piece);
            let held = spots.map(|spot| rooms.holding(spot));
            let Some(outside) = held.iter().position(Option::is_none) else { continue };
            for (index, &room) in held.iter().enumerate() {
                if let Some(room) = room
                    && !held[..index].contains(&Some(room))
                {
                    let squares = 1 + usize::from(held[index + 1..].contains(&Some(room)));
                    terms[room].push(Term { is_laid, squares, outside: spots[outside] });
                }
            }
        }
        terms
    }

    fn sum(&mut self, a: Residue, b: Residue) -> Residue {
        let sum = self.residue();
        for i in 0..3 {
            for j in 0..3 {
                self.add(&[!a[i], !b[j], sum[(i + j) % 3]]);
            }
        }
        sum
    }

    /// Three variables of which exactly one is true.
    fn residue(&mut self) -> Residue {
        let values = [(); 3].map(|()| Lit::new(self.solver.new_var_default(), true));
        self.add(&values);
        for value in 0..3 {
            self.add(&[!values[value], !values[(value + 1) % 3]]);
        }
        values
    }

    /// Searches for about `steps` steps.
    pub fn solve(mut self, steps: u64) -> Result<Decision<Vec<Piece>>, Spent> {
        self.solver.cb_mut().end = self.effort.done().saturating_add(steps);
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            let mut laid = Vec::new();
            for (&piece, &is_laid) in self.pieces.iter().zip(&self.is_laid) {
                if self.solver.value_lit(is_laid) == lbool::TRUE {
                    laid.push(piece);
                }
            }
            Ok(Decision::Found(laid))
        } else if answer == lbool::FALSE {
            Ok(Decision::Impossible)
        } else {
            self.effort.spend(0).map(|()| Decision::Undecided)
        }
    }
}
