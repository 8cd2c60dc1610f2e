//! Reads the answers that someone hands in for boards of queens.

use std::io::Read;

use queentile_notation::{Answer, Claim, Conventions, ReadError, read_moves};

use crate::{Board, Move};

/// Reads moves for a board of this `side`, such as `1. Qe7-d8`, `e7d8` or `1,4-0,3`. They need not
/// be legal, and there may be none.
///
/// # Errors
/// If the input holds anything else, or a square is off the board.
pub fn read_plan(
    input: impl Read,
    side: u32,
    conventions: &Conventions,
) -> Result<Vec<Move>, ReadError> {
    read_moves(input, side, conventions).map(plan)
}

fn plan(moves: Vec<[(u32, u32); 2]>) -> Vec<Move> {
    moves.into_iter().map(|[from, to]| Move::new(from.into(), to.into())).collect()
}

/// Someone's answer for one board: a plan, the number of moves, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandedIn {
    case: Option<usize>,
    claim: Option<Claim>,
    plan: Vec<Move>,
}

impl HandedIn {
    /// The case that its heading names, from 1.
    pub fn case(&self) -> Option<usize> {
        self.case
    }

    /// The number of moves that it gives, if it gives one.
    pub fn claim(&self) -> Option<Claim> {
        self.claim
    }

    /// Its moves, of which there may be none.
    pub fn plan(&self) -> &[Move] {
        &self.plan
    }

    /// Whether it has neither a number nor a move.
    pub fn is_blank(&self) -> bool {
        self.claim.is_none() && self.plan.is_empty()
    }
}

/// Reads an answer for each of `boards`, or `only` for the board at that index. Each answer stands
/// under a heading such as `Case 1:`. One that cannot be read is an error in its own place, and one
/// that is not there is `None`.
///
/// If one board is asked for, and the input has at most one heading, all of the input is its answer.
/// That answer may be blank, or may name another case.
///
/// ```
/// # use queentile_board::{Board, read::{Claim, Conventions, read_answers}};
/// let boards = vec!["a1 b1 c1 d1".parse::<Board>()?; 3];
/// let text = "Case 1: 3\nCase 2: a1-a9";
/// let answers = read_answers(text.as_bytes(), &boards, None, &Conventions::new())?;
/// let [Some(Ok(first)), Some(Err(_)), None] = &answers[..] else { panic!() };
/// assert_eq!(first.claim(), Some(Claim::Moves(3)));
/// # Ok::<(), queentile_board::read::ReadError>(())
/// ```
///
/// # Errors
/// If the input cannot be cut into answers, or holds just one answer and that cannot be read.
///
/// # Panics
/// If `only` is no index of `boards`.
pub fn read_answers(
    mut input: impl Read,
    boards: &[Board],
    only: Option<usize>,
    conventions: &Conventions,
) -> Result<Vec<Option<Result<HandedIn, ReadError>>>, ReadError> {
    let sides: Vec<u32> = boards.iter().map(Board::side).collect();
    let answers = queentile_notation::read_answers(&mut input, &sides, only, conventions)?;
    let handed_in = |Answer { case, claim, moves }| HandedIn { case, claim, plan: plan(moves) };
    Ok(answers.into_iter().map(|answer| Some(answer?.map(handed_in))).collect())
}
