//! Tries one target: finds its jump distance, and plays the moves of a matching if they are clear.
//!
//! A branch that the processor guesses wrong costs more than the work here. So the usual case does the
//! same steps for all eight rows, needed or not. Only the moves that are left over need a loop.

use std::hint::select_unpredictable;

use bit_iter::BitIter;
use queentile_board::Rules;
use queentile_matching::Matching;

use super::tables::{Layout, Tables};
use crate::Answer;
use crate::answer::ShortPlan;

/// How one target fits a limit.
pub(super) enum Fit {
    Played(Answer),
    /// The target costs the limit if queens may jump, but this plan for it cannot be played.
    Blocked,
    TooFar,
}

/// A board, and the moves played on it so far.
struct Game {
    queens: u64,
    /// The squares on which a queen stops another: all of them, or none if queens may jump.
    solid: u64,
    plan: ShortPlan,
}

impl Tables {
    /// Plays a largest matching to the target in `slot`, if its distance is at most `limit`.
    #[inline(always)]
    pub fn try_target(&self, queens: u64, slot: usize, limit: u8, rules: Rules) -> Fit {
        let target = &self.layouts[slot];
        let (comers, most) = (target.comers(queens), target.most_moves(queens));
        if most - most_pairs(&comers) > limit.into() {
            return Fit::TooFar;
        }
        let mut matching = Matching::default();
        let Ok(()) = matching.rematch(&comers) else { unreachable!("there are 8 rows") };
        let distance = most - matching.size();
        if distance > limit.into() {
            return Fit::TooFar;
        } else if distance > ShortPlan::MOST_MOVES {
            return Fit::Blocked;
        }

        let solid = if rules == Rules::Jump { 0 } else { u64::MAX };
        let mut game = Game { queens, solid, plan: ShortPlan::default() };
        for (row, (&to, square)) in target.squares.iter().zip(target.square_bits).enumerate() {
            let from = matching.column_of(row).unwrap_or(64);
            let plays = (from < 64) & self.is_clear(&game, to.into(), from);
            game.plan.push_if(plays, from, to.into());
            game.queens ^= select_unpredictable(plays, 1 << (from % 64) | square, 0);
        }
        if game.queens != target.word && !self.play_the_rest(&mut game, target.word, &matching) {
            return Fit::Blocked;
        }
        Fit::Played(Answer::from_words(game.plan, distance as u8, target.word, self.side))
    }

    /// The jump distance to each target.
    pub fn distances(&self, queens: u64) -> Vec<u8> {
        let distance = |target: &Layout| {
            let matching = Matching::new(&target.comers(queens)).expect("there are 8 rows");
            (target.most_moves(queens) - matching.size()) as u8
        };
        self.layouts.iter().map(distance).collect()
    }

    /// Plays the matched moves that were blocked, and two moves for each unmatched queen. It goes
    /// on while any of them is clear. Returns whether that reaches the target.
    #[inline(always)]
    fn play_the_rest(&self, game: &mut Game, target: u64, matching: &Matching) -> bool {
        loop {
            let before = game.queens;
            for to in BitIter::from(target & !game.queens) {
                if let Some(from) = matching.column_of(to / 8) {
                    if self.is_clear(game, from, to) {
                        game.play(from, to);
                    }
                    continue;
                }
                let mut unmatched = BitIter::from(game.queens & !target & !matching.used_columns());
                if let Some((from, via)) =
                    unmatched.find_map(|from| Some((from, self.via(game, from, to)?)))
                {
                    game.play(from, via);
                    game.play(via, to);
                }
            }
            if game.queens == target || game.queens == before {
                return game.queens == target;
            }
        }
    }

    /// An empty square where a queen can stop on its way from `from` to `to`.
    #[inline(always)]
    fn via(&self, game: &Game, from: usize, to: usize) -> Option<usize> {
        let mut corners = BitIter::from(self.lines[from] & self.lines[to] & !game.queens);
        corners.find(|&via| self.is_clear(game, from, via) & self.is_clear(game, to, via))
    }

    #[inline(always)]
    fn is_clear(&self, game: &Game, a: usize, b: usize) -> bool {
        self.between[a % 64][b % 64] & game.queens & game.solid == 0
    }
}

impl Layout {
    /// For each of this target's empty squares, the queens on its lines. None of those is on the
    /// target, whose squares share no line.
    #[inline(always)]
    fn comers(&self, queens: u64) -> [u64; 8] {
        let mut comers = [0; 8];
        for ((comers, lines), square) in comers.iter_mut().zip(self.lines).zip(self.square_bits) {
            *comers = select_unpredictable(queens & square == 0, lines & queens, 0);
        }
        comers
    }

    /// Two moves for each queen that is off this target. Each pair of a matching saves one.
    #[inline(always)]
    fn most_moves(&self, queens: u64) -> usize {
        2 * (queens & !self.word).count_ones() as usize
    }
}

/// No matching is larger than this. If several squares can be reached by the same queen and no
/// other, they count once. That is the usual reason why a target costs more than its quick bound.
#[inline(always)]
fn most_pairs(comers: &[u64; 8]) -> usize {
    let (mut with_a_choice, mut only_queens) = (0, 0);
    for &queens in comers {
        let has_choice = queens & queens.wrapping_sub(1) != 0;
        with_a_choice += usize::from(has_choice);
        only_queens |= select_unpredictable(has_choice, 0, queens);
    }
    with_a_choice + only_queens.count_ones() as usize
}

impl Game {
    #[inline(always)]
    fn play(&mut self, from: usize, to: usize) {
        self.plan.push_if(true, from, to);
        self.queens ^= 1 << from | 1 << to;
    }
}
