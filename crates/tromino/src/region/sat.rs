//! A cover as satisfiability: a variable for each place a tile fits, and exactly one true on each square.

use std::collections::HashMap;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use itertools::Itertools;
use queentile_board::Region;
use queentile_budget::Meter;

use super::Undecided;
use crate::Tile;

/// A cover of the top `rows` rows, whose tiles may hang into the next; `None` if there is none.
pub(super) fn cover(
    region: &Region,
    rows: u32,
    meter: &Meter,
) -> Result<Option<Vec<Tile>>, Undecided> {
    let watched = meter.clone();
    let mut solver = BasicSolver::default();
    solver.cb_mut().set_stop(move || watched.check().is_err());
    let fits = |tile: &Tile| tile.squares().into_iter().all(|at| region.contains(at));
    let above = |end: u32| region.squares().take_while(move |at| at.row() < end);
    let tiles: Vec<Tile> = above(rows).flat_map(Tile::starting_at).filter(fits).collect();
    let placed: HashMap<Tile, Lit> =
        tiles.iter().map(|&tile| (tile, Lit::new(solver.new_var_default(), true))).collect();
    for square in above(rows + 1) {
        if meter.check().is_err() {
            return Err(Undecided);
        }
        let mut choices: Vec<Lit> =
            Tile::covering(square).filter_map(|tile| placed.get(&tile).copied()).collect();
        for [&a, &b] in choices.iter().array_combinations() {
            solver.add_clause_reuse(&mut vec![!a, !b]);
        }
        if square.row() < rows {
            solver.add_clause_reuse(&mut choices);
        }
    }
    match solver.solve_limited(&[]) {
        found if found == lbool::TRUE => Ok(Some(
            tiles
                .into_iter()
                .filter(|tile| solver.value_lit(placed[tile]) == lbool::TRUE)
                .collect(),
        )),
        found if found == lbool::FALSE => Ok(None),
        _ => Err(Undecided),
    }
}
