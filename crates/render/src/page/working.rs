//! The data that shows how an answer was found: each target, with its cost matrix and its DP table.

use itertools::Itertools;
use queentile_board::Board;
use queentile_matching::Table;
use queentile_rearrange::{Explanation, TargetCost};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Working<'a> {
    targets: Vec<Target<'a>>,
    best: usize,
    /// Whether these are all the targets, and not just the one that the plan reaches.
    is_listed: bool,
    /// The sets in the order that the page fills them: the smaller first.
    sets: Vec<usize>,
}

#[derive(Serialize)]
struct Target<'a> {
    columns: &'a [u32],
    cost: u32,
    matrix: String,
    matching: Vec<u32>,
    table: Option<Entries>,
}

/// A digit for each set.
#[derive(Serialize)]
struct Entries {
    least: String,
    last: String,
}

/// One base-36 digit for each value. Up to side 10, no cost is over 20.
fn digits(values: impl IntoIterator<Item = u32>) -> String {
    values.into_iter().filter_map(|value| char::from_digit(value, 36)).collect()
}

impl<'a> Working<'a> {
    /// The cheapest targets have their DP, for as long as `most_entries` lasts.
    pub fn new(why: &'a Explanation, board: &Board, most_entries: usize) -> Self {
        let set_count = why.table().len();
        let mut targets = why.targets().iter().map(|one| Target::new(one, board)).collect_vec();
        let by_cost = (0..targets.len()).sorted_by_key(|&i| (i != why.best(), targets[i].cost));
        for index in by_cost.take(most_entries.checked_div(set_count).unwrap_or(0)) {
            targets[index].table = Entries::new(&why.targets()[index], board);
        }
        let sets = (0..set_count).sorted_by_key(|set| set.count_ones()).collect();
        Self { targets, best: why.best(), is_listed: set_count > 0, sets }
    }
}

impl<'a> Target<'a> {
    fn new(target: &'a TargetCost, board: &Board) -> Self {
        Self {
            columns: target.columns(),
            cost: target.cost(),
            matrix: digits(target.matrix(board)),
            matching: target.matching(board),
            table: None,
        }
    }
}

impl Entries {
    fn new(target: &TargetCost, board: &Board) -> Option<Self> {
        let table = Table::new(target.columns().len(), &target.matrix(board)).ok()?;
        let least = table.least_costs();
        let mut last =
            (0..least.len()).map(|set| table.last_column(set).unwrap_or(0) as u32).collect_vec();
        // Each first part of a cheapest matching is cheapest for its own set. So ties can go the way
        // of the target's matching, and then the table traces back to it.
        let mut set = 0;
        for row in target.matching(board) {
            set |= 1 << row;
            last[set] = row;
        }
        Some(Self { least: digits(least.iter().map(|&cost| cost as u32)), last: digits(last) })
    }
}
