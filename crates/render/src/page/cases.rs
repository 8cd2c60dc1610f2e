//! The data of a page of plans.

use queentile_board::{Board, Move, Rules};
use queentile_rearrange::{Answer, Solver};
use serde::Serialize;

use super::boards::{Labels, Pair, pair};
use super::working::Working;
use crate::case::{Case, Kind};

/// The DP entries that one page may hold, at two bytes each: all those of 60 boards of side 8, or
/// of five boards of side 10.
const MOST_ENTRIES: usize = 4_000_000;

#[derive(Serialize)]
pub(super) struct Shown<'a> {
    kind: &'static str,
    caption: &'a str,
    note: String,
    task: String,
    labels: Labels,
    plan: Plan,
    /// A shortest plan for jumping queens, where that is shorter than any legal one.
    classic: Option<Plan>,
    /// Which of that plan's moves are blocked, in sentences.
    jumps: String,
    working: Option<Working<'a>>,
}

#[derive(Serialize)]
struct Plan {
    positions: Vec<Vec<Pair>>,
    /// For each position, the queens that attack each other. A question does not tell.
    attacks: Vec<Vec<[Pair; 2]>>,
    moves: Vec<Step>,
    refused: Option<Refused>,
    unreached: Vec<String>,
    faults: Vec<Pair>,
}

#[derive(Serialize)]
struct Step {
    from: Pair,
    to: Pair,
    name: String,
    /// The first queen that the move jumps over.
    blocker: Option<Pair>,
}

#[derive(Serialize)]
struct Refused {
    name: String,
    arrow: Option<[Pair; 2]>,
}

pub(super) fn all(cases: &[Case], first: u32) -> Vec<Shown<'_>> {
    cases.iter().map(|case| Shown::new(case, first, MOST_ENTRIES / cases.len())).collect()
}

impl<'a> Shown<'a> {
    fn new(case: &'a Case, first: u32, most_entries: usize) -> Self {
        let (board, explanation) = (case.before(), case.explanation.as_ref());
        let is_trap = case.is_trap && explanation.is_some();
        let classic = is_trap.then(|| Solver::new().rules(Rules::Jump).solve(board).ok()).flatten();
        let classic = classic.filter(Answer::is_proven).map(|answer| Case::new(0, board, &answer));
        Self {
            kind: match case.kind {
                Kind::Answer => "answer",
                Kind::Position if case.is_question() => "question",
                Kind::Position | Kind::Placement(_) => "unsolvable",
                Kind::Attempt { .. } => "attempt",
            },
            caption: &case.caption,
            note: case.note(),
            task: case.task(),
            labels: Labels::new(case.names(first)),
            plan: Plan::new(case, first),
            classic: classic.as_ref().map(|classic| Plan::new(classic, first)),
            jumps: classic.map_or(String::new(), |classic| classic.jumps(first)),
            working: explanation.map(|why| Working::new(why, board, most_entries)),
        }
    }
}

impl Plan {
    fn new(case: &Case, first: u32) -> Self {
        let names = case.names(first);
        let step = |(index, &step): (usize, &Move)| Step {
            from: pair(step.from()),
            to: pair(step.to()),
            name: names.step(step),
            blocker: case.blocker(index).map(pair),
        };
        let queens = |board: &Board| board.queens().map(pair).collect();
        let attacks =
            |board: &Board| board.attacking_pairs().map(|queens| queens.map(pair)).collect();
        let told = if case.is_question() { &[] } else { &case.positions[..] };
        let arrow = case.refused_arrow().map(|step| [step.from(), step.to()].map(pair));
        Self {
            positions: case.positions.iter().map(queens).collect(),
            attacks: told.iter().map(attacks).collect(),
            moves: case.plan.iter().enumerate().map(step).collect(),
            refused: case.refused().map(|step| Refused { name: names.step(step), arrow }),
            unreached: case.unreached.iter().map(|&step| names.step(step)).collect(),
            faults: case.faults().into_iter().map(pair).collect(),
        }
    }
}
