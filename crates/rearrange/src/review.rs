//! Checks a plan that someone else made.

use queentile_board::{Board, IllegalMove, Move, Rules, Square};

use crate::Answer;

/// Why a plan is not known to be a shortest one. It prints as a sentence, with the squares' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanFault {
    /// A move cannot be played.
    #[error("move {}, {}, cannot be played: {}", index + 1, step.name(*side), in_names(*cause, *side))]
    Illegal {
        /// The move's place in the plan, from 0.
        index: usize,
        /// The move.
        step: Move,
        /// What stops it.
        cause: IllegalMove,
        /// The board's side, which the squares' names depend on.
        side: u32,
    },
    /// Two queens still attack each other at the end.
    #[error("at the end, the queens on {} and {} attack each other", pair[0].name(*side), pair[1].name(*side))]
    Attack {
        /// The first such pair in reading order.
        pair: [Square; 2],
        /// The board's side.
        side: u32,
    },
    /// The plan works, but there is a shorter one.
    #[error("the plan is legal and takes {moves} {}, but it can be done in {enough}", if *moves == 1 { "move" } else { "moves" })]
    TooLong {
        /// The plan's length.
        moves: usize,
        /// The length of the answer's plan.
        enough: u32,
    },
    /// The plan works, and the answer was cut short before it could say whether it is shortest.
    #[error(
        "the plan is legal and takes {moves} moves, but only {lower_bound} are proven to be needed"
    )]
    Unproven {
        /// The plan's length.
        moves: usize,
        /// The answer's lower bound.
        lower_bound: u32,
    },
}

impl PlanFault {
    /// The same fault with its squares mapped, for callers that count them another way.
    #[must_use]
    pub fn map_squares(mut self, map: impl Fn(Square) -> Square) -> Self {
        match &mut self {
            Self::Illegal { step, cause, .. } => {
                *step = Move::new(map(step.from()), map(step.to()));
                if let IllegalMove::NoQueen(at)
                | IllegalMove::OffBoard(at)
                | IllegalMove::Occupied(at)
                | IllegalMove::Blocked(at) = cause
                {
                    *at = map(*at);
                }
            }
            Self::Attack { pair, .. } => *pair = pair.map(map),
            Self::TooLong { .. } | Self::Unproven { .. } => {}
        }
        self
    }
}

fn in_names(cause: IllegalMove, side: u32) -> String {
    match cause {
        IllegalMove::NoQueen(at) => format!("there is no queen on {}", at.name(side)),
        IllegalMove::Occupied(at) => format!("there is already a queen on {}", at.name(side)),
        IllegalMove::Blocked(at) => format!("the queen on {} is in the way", at.name(side)),
        _ => cause.to_string(),
    }
}

/// Checks that `plan` is legal on `board`, leaves no two queens attacking, and is as short as any.
/// `answer` is what a [`Solver`](crate::Solver) gave for that board under the same `rules`.
///
/// ```
/// use queentile_rearrange::{Board, Move, Rules, Solver, check_plan};
///
/// let board: Board = "a8 e7 h7 h6 f5 c4 g3 b2".parse()?;
/// let answer = Solver::new().solve(&board)?;
/// let plan = [Move::from_name("h7-d7", 8)?, Move::from_name("d7-d1", 8)?];
/// assert_eq!(
///     check_plan(&board, &plan, Rules::Chess, &answer).unwrap_err().to_string(),
///     "move 1, Qh7-d7, cannot be played: the queen on e7 is in the way",
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first fault.
pub fn check_plan(
    board: &Board,
    plan: &[Move],
    rules: Rules,
    answer: &Answer,
) -> Result<(), PlanFault> {
    let (mut board, side, moves) = (board.clone(), board.side(), plan.len());
    for (index, &step) in plan.iter().enumerate() {
        board.play(step, rules).map_err(|cause| PlanFault::Illegal { index, step, cause, side })?;
    }
    if let Some(pair) = board.attacking_pairs().next() {
        Err(PlanFault::Attack { pair, side })
    } else if moves > answer.moves() as usize {
        Err(PlanFault::TooLong { moves, enough: answer.moves() })
    } else if moves > answer.lower_bound() as usize {
        Err(PlanFault::Unproven { moves, lower_bound: answer.lower_bound() })
    } else {
        Ok(())
    }
}
