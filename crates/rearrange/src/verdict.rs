//! Marks an answer that someone handed in: a plan, the number of moves, or both.

use std::fmt;

use queentile_board::read::{Claim, HandedIn};
use queentile_board::{Board, Rules, Square};

use crate::{Answer, Error, PlanFault, check_plan};

/// The verdict on an answer. It prints as a sentence that gives the reason.
///
/// ```
/// use queentile_board::read::{Conventions, read_answers};
/// use queentile_rearrange::{Board, Rules, Solver, Verdict};
///
/// let boards = ["a8 e7 h7 h6 f5 c4 g3 b2".parse::<Board>()?];
/// let mut answers = read_answers("2".as_bytes(), &boards, None, &Conventions::new())?;
/// let (handed_in, solved) = (answers.remove(0).unwrap()?, Solver::new().solve(&boards[0]));
/// let verdict = Verdict::new(&boards[0], &handed_in, Rules::Chess, &solved);
/// assert_eq!(verdict.is_right(), Some(false));
/// assert_eq!(verdict.to_string(), "the board needs 3 moves; 2 is enough only if queens may jump");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    is_right: Option<bool>,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Plan(PlanFault),
    Other(String),
}

impl Verdict {
    /// Marks `handed_in`. `solved` is what a [`Solver`](crate::Solver) gave for `board` under the
    /// same `rules`. A blank answer is a plan of no moves.
    pub fn new(
        board: &Board,
        handed_in: &HandedIn,
        rules: Rules,
        solved: &Result<Answer, Error>,
    ) -> Self {
        let (claim, plan) = (handed_in.claim(), handed_in.plan());
        let answer = match solved {
            Ok(answer) => answer,
            Err(error @ Error::NoSolution { .. }) if claim == Some(Claim::NoSolution) => {
                return Self::other(Some(true), error.to_string());
            }
            Err(error @ Error::NoSolution { .. }) => {
                return Self::other(Some(false), format!("no plan is right: {error}"));
            }
            Err(error) => return Self::other(None, error.to_string()),
        };
        let number = match claim {
            None => plan.len() as u32,
            // `0` is also a whole plan.
            Some(Claim::Moves(number)) if plan.is_empty() && number > 0 => {
                return Self::of_number(number, answer);
            }
            Some(Claim::Moves(number)) => number,
            Some(_) => return Self::other(Some(false), "this board has a solution".into()),
        };
        match check_plan(board, plan, rules, answer) {
            Ok(()) | Err(PlanFault::Unproven { .. }) if number as usize != plan.len() => {
                let moves = plan.len();
                let reason =
                    format!("the number of moves is given as {number}, but the plan has {moves}");
                Self::other(Some(false), reason)
            }
            Ok(()) => Self::other(Some(true), "the plan is legal, and none is shorter".into()),
            Err(fault @ PlanFault::Unproven { .. }) => {
                Self { is_right: None, reason: Reason::Plan(fault) }
            }
            Err(fault) => Self { is_right: Some(false), reason: Reason::Plan(fault) },
        }
    }

    fn of_number(number: u32, answer: &Answer) -> Self {
        let (least, most) = (answer.lower_bound(), answer.moves());
        let fewest = match answer.is_proven() {
            true => format!("the board needs {most} {}", if most == 1 { "move" } else { "moves" }),
            false => format!("the board needs from {least} to {most} moves"),
        };
        if (least..=most).contains(&number) {
            Self::other(answer.is_proven().then_some(true), fewest)
        } else if answer.jump_moves() == Some(number) {
            Self::other(
                Some(false),
                format!("{fewest}; {number} is enough only if queens may jump"),
            )
        } else {
            Self::other(Some(false), format!("{fewest}, not {number}"))
        }
    }

    fn other(is_right: Option<bool>, reason: String) -> Self {
        Self { is_right, reason: Reason::Other(reason) }
    }

    /// Whether the answer is right. `None` if the solver did not find out.
    pub fn is_right(&self) -> Option<bool> {
        self.is_right
    }

    /// The same verdict with its squares mapped, for callers that count them another way.
    #[must_use]
    pub fn map_squares(mut self, map: impl Fn(Square) -> Square) -> Self {
        if let Reason::Plan(fault) = &mut self.reason {
            *fault = fault.map_squares(map);
        }
        self
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.reason {
            Reason::Plan(fault) => fault.fmt(f),
            Reason::Other(reason) => f.write_str(reason),
        }
    }
}
