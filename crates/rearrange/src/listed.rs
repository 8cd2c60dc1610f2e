//! The plain method for fewest moves, when the targets are few enough to list.
//!
//! The *jump distance* to a target is the fewest moves that reach it if queens may jump. No plan is
//! shorter than the least of these distances. So start with that as the limit, and look for a legal
//! plan to each target within it. If there is none, raise the limit by one move and try again.

use std::slice::ChunksExact;
use std::sync::OnceLock;

use queentile_board::{Board, Puzzle, Rules};
use queentile_budget::Meter;
use queentile_queens::{Solution, Solutions};

use crate::target::Target;
use crate::{Answer, play, search};

/// The longest side whose targets are ever listed.
pub(crate) const MAX_SIDE: u32 = 14;

/// The columns of every solution of `side`, one after another, in lexicographic order.
pub(crate) fn columns(side: u32) -> &'static [u8] {
    static LISTS: [OnceLock<Vec<u8>>; MAX_SIDE as usize] = [const { OnceLock::new() }; _];
    LISTS[side as usize - 1].get_or_init(|| {
        // In this order, the second half of the list mirrors the first half, from last to first.
        let mirror = |col: u32| side - 1 - col;
        let is_in_first_half = |solution: &Solution| {
            let columns = solution.columns().iter().copied();
            columns.clone().le(columns.map(mirror))
        };
        let empty = Puzzle::empty(side).expect("the side is a board's");
        let mut half = Vec::new();
        for solution in Solutions::new(&empty).take_while(is_in_first_half) {
            half.extend(solution.columns().iter().map(|&col| col as u8));
        }
        // The one solution of side 1 is its own mirror image.
        let others = half.rchunks(side as usize).filter(|_| side > 1).flatten();
        half.iter().copied().chain(others.map(|&col| mirror(col.into()) as u8)).collect()
    })
}

pub(crate) fn targets(side: u32) -> ChunksExact<'static, u8> {
    columns(side).chunks_exact(side as usize)
}

/// The place of `target` among the [`targets`] of its side.
pub(crate) fn index_of(target: &Solution) -> usize {
    let is_before = |other: &&[u8]| {
        other.iter().map(|&col| u32::from(col)).lt(target.columns().iter().copied())
    };
    targets(target.columns().len() as u32).take_while(is_before).count()
}

/// The jump distance to each target, by matching. The fast paths are tested against it.
#[cfg(test)]
pub(crate) fn distances(board: &Board) -> Vec<u8> {
    targets(board.side()).map(|columns| Target::new(columns).distance(board) as u8).collect()
}

/// `bounds` has the jump distance to each target, or a lower bound on it. The least of them must be
/// the jump answer.
pub(crate) fn solve(board: &Board, bounds: &[u8], rules: Rules, meter: &mut Meter) -> Answer {
    let jump = bounds.iter().min().map_or(0, |&least| u32::from(least));
    let near = |limit: u32| {
        targets(board.side())
            .zip(bounds)
            .filter(move |(_, bound)| u32::from(**bound) <= limit)
            .map(|(columns, _)| Target::new(columns))
            .filter(move |target| target.distance(board) <= limit)
    };
    let mut limit = jump;
    loop {
        let answer =
            |plan: &[_], target: &Target<'_>| Answer::new(plan, target.columns, limit, Some(jump));
        let direct =
            |target: Target<'_>| Some(answer(&play::direct(board, &target, rules)?, &target));
        if let Some(answer) = near(limit).find_map(direct) {
            return answer;
        }
        for target in near(limit) {
            match search::within(board, &target, limit, meter) {
                Ok(None) => {}
                Ok(Some(plan)) => return answer(&plan, &target),
                Err(_) => return answer(&play::with_detours(board, &target, rules), &target),
            }
        }
        limit += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirrored_list_equals_the_plain_one() {
        for side in 1..=9 {
            let plain = queentile_queens::list_plain(&Puzzle::empty(side).unwrap());
            let plain = plain.iter().flat_map(Solution::columns).map(|&col| col as u8);
            assert_eq!(columns(side), plain.collect::<Vec<_>>());
        }
    }
}
