//! The complete search for a plan of a given length to one target, without jumping.
//!
//! It tries every legal move, even one that takes a queen off the target. It gives up a branch only
//! when the jump distance is more than the moves that are left, because no plan can be shorter.

use std::collections::HashMap;

use queentile_board::{Board, Move, Rules};
use queentile_budget::{Meter, Spent};

use crate::play::{destinations, direct};
use crate::target::Target;

/// The most hopeless positions that are remembered. Forgetting one costs time, but loses no plan.
const MEMORY: usize = 1 << 17;

/// A plan of at most `limit` moves, or `None` if there is none.
pub(crate) fn within(
    board: &Board,
    target: &Target<'_>,
    limit: u32,
    meter: &mut Meter,
) -> Result<Option<Vec<Move>>, Spent> {
    if target.distance(board) > limit {
        return Ok(None);
    }
    descend(board, target, limit, meter, &mut HashMap::new())
}

/// `board` is at most `left` from the target if queens may jump.
fn descend(
    board: &Board,
    target: &Target<'_>,
    left: u32,
    meter: &mut Meter,
    hopeless: &mut HashMap<Board, u32>,
) -> Result<Option<Vec<Move>>, Spent> {
    if hopeless.get(board).is_some_and(|&tried| tried >= left) {
        return Ok(None);
    } else if let Some(plan) = direct(board, target, Rules::Chess) {
        return Ok(Some(plan));
    }
    meter.spend(8 * u64::from(board.side()).pow(2))?;
    let mut moves = distances_after(board, target);
    moves.retain(|&(distance, _)| distance < left);
    moves.sort_by_key(|&(distance, step)| (distance, !target.contains(step.to())));
    for (_, step) in moves {
        let mut next = board.clone();
        if next.play(step, Rules::Chess).is_ok()
            && let Some(mut plan) = descend(&next, target, left - 1, meter, hopeless)?
        {
            plan.insert(0, step);
            return Ok(Some(plan));
        }
    }
    if hopeless.len() >= MEMORY {
        hopeless.clear();
    }
    hopeless.insert(board.clone(), left);
    Ok(None)
}

/// Every legal move, with the jump distance after it. All the moves of one queen share one
/// matching of the other queens. We only need to know which squares that matching can leave free.
fn distances_after(board: &Board, target: &Target<'_>) -> Vec<(u32, Move)> {
    let mut moves = Vec::new();
    for from in board.queens() {
        let others = target.pair(board.queens().filter(|&queen| queen != from));
        let spare = others.matching.spare_columns(&others.reach) & others.empty;
        let distance = others.distance();
        destinations(board, from).for_each(|to| {
            let misses = u32::from(target.reach(to) & spare == 0);
            moves.push((distance + u32::from(!target.contains(to)) + misses, Move::new(from, to)));
        });
    }
    moves
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::listed::targets;

    proptest! {
        #![proptest_config(::tests::seeded(200))]

        #[test]
        fn shared_matchings_equal_fresh_ones(side in 4u32..=9, pick: usize, seed: u64) {
            let board = Board::new(side, ::tests::scatter(side, side, seed)).unwrap();
            let target = Target::new(targets(side).nth(pick % targets(side).len()).unwrap());
            for (distance, step) in distances_after(&board, &target) {
                let mut next = board.clone();
                next.play(step, Rules::Chess).unwrap();
                prop_assert_eq!(distance, target.distance(&next));
            }
        }
    }
}
