//! Covering some squares as satisfiability: a variable for each place a tile fits, at most one
//! true on any square, and at least one on each wanted square.
//!
//! A SAT solver learns from dead ends far apart, but it cannot see that tiles come in threes: to
//! find that a room of 160 squares has no cover, it would try them all. So it is told. Tiles that
//! lie wholly in a room take a multiple of 3 squares, so those that lie partly in it must take the
//! room's area, modulo 3.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use itertools::{Itertools, iproduct};
use queentile_budget::Spent;

use super::rooms::Rooms;
use super::site::{Piece, Site, Spot};
use super::{Effort, Verdict};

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
    /// Each piece that fits on a wanted square, and whether it is laid.
    pieces: Vec<(Piece, Lit)>,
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
        let mut fitting: Vec<Piece> = wanted.iter().flat_map(|&spot| site.fitting(spot)).collect();
        fitting.sort_unstable();
        fitting.dedup();
        let mut solver = Solver::new(SolverOpts::default(), Watch { effort, end: u64::MAX });
        let variable = |piece: Piece| {
            // The solver tries a variable first at the value of its saved sign, which starts as false.
            let is_liked = liked.binary_search(&piece).is_ok();
            (piece, Lit::new(solver.new_var_default(), !is_liked))
        };
        let pieces = fitting.into_iter().map(variable).collect();
        let mut formula = Self { site, effort, solver, pieces, clause: Vec::new() };
        formula.forbid_overlaps()?;
        for &spot in wanted {
            effort.spend(STEPS_PER_PIECE)?;
            let index =
                |piece| formula.pieces.binary_search_by_key(&piece, |&(known, _)| known).ok();
            let on_spot: Vec<Lit> =
                site.fitting(spot).filter_map(index).map(|index| formula.pieces[index].1).collect();
            formula.add(&on_spot);
        }
        Ok(formula)
    }

    fn add(&mut self, clause: &[Lit]) {
        self.clause.clear();
        self.clause.extend_from_slice(clause);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Pairs each piece with the later pieces that it overlaps.
    fn forbid_overlaps(&mut self) -> Result<(), Spent> {
        let mut overlapping = Vec::new();
        for index in 0..self.pieces.len() {
            self.effort.spend(STEPS_PER_PIECE)?;
            let (piece, is_laid) = self.pieces[index];
            overlapping.clear();
            for spot in self.site.spots(piece) {
                overlapping.extend(self.site.fitting(spot).filter(|&other| other > piece));
            }
            overlapping.sort_unstable();
            overlapping.dedup();
            for other in &overlapping {
                if let Ok(other) = self.pieces.binary_search_by_key(other, |&(known, _)| known) {
                    self.add(&[!is_laid, !self.pieces[other].1]);
                }
            }
        }
        Ok(())
    }

    /// Asks that what the pieces leave of each room is a multiple of 3, for the rooms that
    /// `is_counted(index, terms)` accepts. That follows from the floor having a cover, provided that
    /// every piece that could lie partly in a room covers a wanted square.
    pub fn count_rooms(
        &mut self,
        rooms: &Rooms,
        is_counted: &dyn Fn(usize, usize) -> bool,
    ) -> Result<(), Spent> {
        let terms = self.terms(rooms);
        let outside: Vec<Spot> = terms.iter().flatten().map(|term| term.outside).collect();
        let doors = Rooms::of(self.site, &outside);
        let yes = Lit::new(self.solver.new_var_default(), true);
        self.add(&[yes]);
        let zero = [yes, !yes, !yes];
        for (index, (room, mut terms)) in rooms.list.iter().zip(terms).enumerate() {
            if !is_counted(index, terms.len()) {
                continue;
            }
            // A sum for each door lets the solver learn what that door can take, once and for all.
            terms.sort_by_key(|term| doors.holding(term.outside));
            let mut total = zero;
            for door in terms.chunk_by(|a, b| doors.holding(a.outside) == doors.holding(b.outside))
            {
                let mut through_door = zero;
                for term in door {
                    self.effort.spend(STEPS_PER_PIECE)?;
                    let mut taken = [!term.is_laid, !yes, !yes];
                    taken[term.squares] = term.is_laid;
                    through_door = self.sum(through_door, taken);
                }
                total = self.sum(total, through_door);
            }
            self.add(&[total[room.area as usize % 3]]);
        }
        Ok(())
    }

    /// For each room, the pieces that lie partly in it.
    fn terms(&self, rooms: &Rooms) -> Vec<Vec<Term>> {
        let mut terms: Vec<Vec<Term>> = rooms.list.iter().map(|_| Vec::new()).collect();
        for &(piece, is_laid) in &self.pieces {
            let spots = self.site.spots(piece);
            let held = spots.map(|spot| rooms.holding(spot));
            let Some(outside) = held.iter().position(Option::is_none) else { continue };
            for room in held.into_iter().flatten().dedup() {
                let squares = held.iter().filter(|&&other| other == Some(room)).count();
                terms[room].push(Term { is_laid, squares, outside: spots[outside] });
            }
        }
        terms
    }

    fn sum(&mut self, a: Residue, b: Residue) -> Residue {
        let sum = self.residue();
        for (i, j) in iproduct!(0..3, 0..3) {
            self.add(&[!a[i], !b[j], sum[(i + j) % 3]]);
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
    pub fn solve(mut self, steps: u64) -> Result<Verdict<Vec<Piece>>, Spent> {
        self.solver.cb_mut().end = self.effort.done().saturating_add(steps);
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            self.pieces.retain(|&(_, is_laid)| self.solver.value_lit(is_laid) == lbool::TRUE);
            Ok(Verdict::Found(self.pieces.into_iter().map(|(piece, _)| piece).collect()))
        } else if answer == lbool::FALSE {
            Ok(Verdict::Impossible)
        } else {
            self.effort.spend(0).map(|()| Verdict::Undecided)
        }
    }
}
