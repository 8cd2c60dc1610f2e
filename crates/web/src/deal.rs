//! Deals boards to play on. It tries random boards until the solver confirms that one is right.

use fastrand::Rng;
use queentile_board::{Board, Move, Puzzle, Rules, Square};
use queentile_queens::complete;
use queentile_rearrange::deal::{self, Dice, MOST_MOVES};
use queentile_rearrange::{MoveCount, Solver};
use serde::Deserialize;

use crate::game::{playable, squares};
use crate::wire::{Queens, Refusal, Reply, TIME_LIMIT, reply};

const JUDGED_SIDE: u32 = 8;
/// The census has checked every smaller board, and none is a trap.
const SMALLEST_TRAP: u32 = 7;

#[derive(Deserialize)]
pub struct Deal {
    side: u32,
    wanted: Wanted,
    seed: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Wanted {
    Moves(u32),
    Trap,
}

pub fn deal(Deal { side, wanted, seed }: Deal) -> Reply {
    let mut dealer = Dealer { side: playable(side)?, rng: Rng::with_seed(seed.into()) };
    let board = match wanted {
        // These are the boards of `judge gen`. It knows only this side, but finds its rarest boards.
        _ if side == JUDGED_SIDE => judged(wanted, seed)?,
        Wanted::Moves(moves) if !(1..side).contains(&moves) => {
            return Err(format!("side {side} is dealt with 1 to {} moves", side - 1).into());
        }
        Wanted::Moves(moves) => dealer.needing(moves)?,
        Wanted::Trap if side < SMALLEST_TRAP => {
            return Err(format!("no board is a trap below side {SMALLEST_TRAP}").into());
        }
        Wanted::Trap => dealer.trap()?,
    };
    reply(&Queens::of(&board))
}

fn judged(wanted: Wanted, seed: u32) -> Result<Board, Refusal> {
    let dice = &mut Dice::new(seed.into());
    match wanted {
        Wanted::Moves(moves @ ..=MOST_MOVES) => Ok(deal::needing(moves, dice)),
        Wanted::Moves(moves) => {
            Err(format!("no 8×8 board needs {moves} moves; the most is {MOST_MOVES}").into())
        }
        Wanted::Trap => Ok(deal::trap(None, dice)),
    }
}

fn count(board: &Board) -> Result<MoveCount, Refusal> {
    Ok(Solver::new().time_limit(TIME_LIMIT).count_all(std::slice::from_ref(board))[0]?)
}

/// Deals on any side.
struct Dealer {
    side: u32,
    rng: Rng,
}

impl Dealer {
    fn square(&mut self) -> Square {
        Square::new(self.rng.u32(..self.side), self.rng.u32(..self.side))
    }

    fn solution(&mut self) -> Result<Vec<Square>, Refusal> {
        loop {
            let Ok(given) = Board::new(self.side, [self.square(), self.square()]) else { continue };
            if let Ok(solution) = complete(&Puzzle::new(given, [] as [Square; 0])?, TIME_LIMIT) {
                return Ok(solution.queens().collect());
            }
        }
    }

    /// Scatters a solution a queen at a time, and then gathers the queens into one row. The answer
    /// goes from 0 to at least `side - 1` in small steps, so it seldom skips the one that is wanted.
    fn needing(&mut self, moves: u32) -> Result<Board, Refusal> {
        loop {
            let (mut queens, row) = (self.solution()?, self.square().row());
            for turn in 0..3 * self.side {
                let gathered = turn.checked_sub(2 * self.side).map(|col| Square::new(row, col));
                let to = gathered.unwrap_or_else(|| self.square());
                if queens.contains(&to) {
                    continue;
                }
                let may_move = |queen: &&mut Square| gathered.is_none() || queen.row() != row;
                let mut movable: Vec<&mut Square> = queens.iter_mut().filter(may_move).collect();
                let chosen = self.rng.u32(..movable.len() as u32);
                *movable[chosen as usize] = to;
                let board = Board::new(self.side, queens.iter().copied())?;
                let answer = count(&board)?;
                if answer.is_proven() && answer.moves() == moves {
                    return Ok(board);
                } else if answer.moves() > moves {
                    break;
                }
            }
        }
    }

    /// A solution with one queen put where all its two-move routes home are blocked.
    fn trap(&mut self) -> Result<Board, Refusal> {
        loop {
            let mut queens = self.solution()?;
            let index = self.rng.u32(..self.side) as usize;
            let home = queens[index];
            for away in squares(self.side).filter(|&away| away != home && !away.attacks(home)) {
                queens[index] = away;
                let Ok(board) = Board::new(self.side, queens.iter().copied()) else { continue };
                // No other queen is on a line with home, so only the first move can be blocked.
                let is_clear =
                    |via: Square| board.check(Move::new(away, via), Rules::Chess).is_ok();
                if !squares(self.side).any(|via| via.attacks(home) && is_clear(via)) {
                    let answer = count(&board)?;
                    if answer.jump_moves().is_some_and(|jump| jump < answer.lower_bound()) {
                        return Ok(board);
                    }
                }
            }
        }
    }
}
