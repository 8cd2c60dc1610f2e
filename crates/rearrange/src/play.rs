//! Makes plans without a search. It plays the moves of a matching, in any order that is not blocked.

use std::collections::{HashMap, VecDeque};

use bit_iter::BitIter;
use queentile_board::{Board, Move, Rules, Square};

use crate::target::Target;

/// The squares that a queen on `from` can reach in one move without jumping.
pub(crate) fn destinations(board: &Board, from: Square) -> impl Iterator<Item = Square> + '_ {
    const DIRECTIONS: [(i32, i32); 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    DIRECTIONS.into_iter().flat_map(move |(down, right)| {
        // A step off the top or the left wraps round to a large number.
        let step = move |by: i32| {
            Square::new(
                from.row().wrapping_add_signed(by * down),
                from.col().wrapping_add_signed(by * right),
            )
        };
        (1..)
            .map(step)
            .take_while(|&at| at.row().max(at.col()) < board.side() && !board.has_queen(at))
    })
}

struct Game {
    board: Board,
    rules: Rules,
    plan: Vec<Move>,
}

impl Game {
    fn play(&mut self, from: Square, to: Square) -> bool {
        let step = Move::new(from, to);
        let played = self.board.play(step, self.rules).is_ok();
        self.plan.extend(played.then_some(step));
        played
    }

    /// Empties `from` and fills `to` in two moves.
    fn play_twice(&mut self, from: Square, to: Square) -> bool {
        if self.rules == Rules::Jump {
            // If the corner is taken, its queen goes on and this one takes its place.
            let corner = Square::new(from.row(), to.col());
            return self.play(from, corner) && self.play(corner, to)
                || self.play(corner, to) && self.play(from, corner);
        }
        let is_clear = |via: &Square| self.board.check(Move::new(from, *via), self.rules).is_ok();
        let via = destinations(&self.board, to).find(is_clear);
        via.is_some_and(|via| self.play(from, via) && self.play(via, to))
    }

    /// Plays the moves of a largest matching, and two-move routes for the rest, while any is clear.
    /// Returns whether they all were.
    fn follow_matching(&mut self, target: &Target<'_>) -> bool {
        let pairing = target.pair(self.board.queens());
        let mut unmatched = pairing.empty & !pairing.matching.used_columns();
        let partner = |(i, &queen): (usize, &Square)| (queen, pairing.matching.column_of(i));
        let mut waiting: Vec<_> = pairing.queens.iter().enumerate().map(partner).collect();
        loop {
            let before = waiting.len();
            waiting.retain(|&(queen, row)| match row {
                Some(row) => !self.play(queen, target.square(row)),
                None => BitIter::from(unmatched)
                    .find(|&row| self.play_twice(queen, target.square(row)))
                    .inspect(|row| unmatched ^= 1 << row)
                    .is_none(),
            });
            if waiting.is_empty() || waiting.len() == before {
                return waiting.is_empty();
            }
        }
    }

    /// Brings the nearest queen that is off the target to the empty square `to`. There is always
    /// one: the queens on the target never touch each other, so they cannot form a wall.
    fn fetch(&mut self, to: Square, target: &Target<'_>) {
        let (mut next, mut queue) = (HashMap::from([(to, to)]), VecDeque::from([to]));
        while let Some(via) = queue.pop_front() {
            let comes =
                |&queen: &Square| self.board.check(Move::new(queen, via), self.rules).is_ok();
            let nearest = self.board.queens().filter(|&queen| !target.contains(queen)).find(comes);
            if let Some(mut at) = nearest {
                next.insert(at, via);
                while at != to && self.play(at, next[&at]) {
                    at = next[&at];
                }
                return;
            }
            for square in destinations(&self.board, via) {
                next.entry(square).or_insert_with(|| {
                    queue.push_back(square);
                    via
                });
            }
        }
    }
}

/// A plan as long as the jump distance, unless the order that it tries is blocked. If queens may
/// jump, there is always one.
pub(crate) fn direct(board: &Board, target: &Target<'_>, rules: Rules) -> Option<Vec<Move>> {
    let mut game = Game { board: board.clone(), rules, plan: Vec::new() };
    game.follow_matching(target).then_some(game.plan)
}

/// A legal plan in every case, with detours where the direct one is blocked.
pub(crate) fn with_detours(board: &Board, target: &Target<'_>, rules: Rules) -> Vec<Move> {
    let mut game = Game { board: board.clone(), rules, plan: Vec::new() };
    while !game.follow_matching(target) {
        let empty = target.pair(game.board.queens()).empty;
        game.fetch(target.square(empty.trailing_zeros() as usize), target);
    }
    game.plan
}
