//! One board of queens to draw, with its plan, its caption and its notes.

use std::fmt::Display;

use itertools::Itertools;
use queentile_board::read::Coordinates;
use queentile_board::{Board, IllegalMove, Move, Rules, Square};
use queentile_rearrange::{Answer, Explanation};

use crate::names::Names;

/// A board and its answer, ready to draw. In place of the answer it may have nothing, the reason
/// that there is none, or someone's own moves.
///
/// ```
/// use queentile_rearrange::Solver;
/// use queentile_render::{Board, Case, Explanation, Picture};
///
/// let board: Board = "a8 e7 h7 h6 f5 c4 g3 b2".parse()?;
/// let answer = Solver::new().solve(&board)?;
/// let case = Case::new(1, &board, &answer).explained(Explanation::new(&board, &answer)?);
///
/// let mut page = Vec::new();
/// Picture::plans(&[case]).write_html(&mut page)?;
/// assert!(String::from_utf8(page)?.contains("Case 1: 3 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) kind: Kind,
    pub(crate) plan: Vec<Move>,
    /// The moves of an attempt that come after its illegal one.
    pub(crate) unreached: Vec<Move>,
    /// The board before each move, and after the last.
    pub(crate) positions: Vec<Board>,
    pub(crate) caption: String,
    /// Why there is no solution, or what is wrong with an attempt.
    pub(crate) verdict: String,
    pub(crate) rules: Rules,
    /// Whether it is proven that queens that may jump need fewer moves.
    pub(crate) is_trap: bool,
    pub(crate) explanation: Option<Explanation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Answer,
    /// The board alone: a question, or a board with no solution.
    Position,
    /// The board alone, with a line between each two queens that attack each other.
    Placement(Coordinates),
    /// The plan is the moves that could be played, and `refused` is the first that could not.
    Attempt {
        refused: Option<(Move, IllegalMove)>,
    },
}

impl Case {
    /// Case `number`: `board`, and the answer that a solver gave for it.
    ///
    /// # Panics
    /// If the answer's plan cannot be played on this board.
    pub fn new(number: u64, board: &Board, answer: &Answer) -> Self {
        let caption = match (answer.lower_bound(), answer.moves()) {
            (1, 1) => format!("Case {number}: 1 move"),
            (_, moves) if answer.is_proven() => format!("Case {number}: {moves} moves"),
            (least, moves) => format!("Case {number}: {least}..{moves} moves, not proven"),
        };
        let is_trap =
            answer.is_proven() && answer.jump_moves().is_some_and(|moves| moves < answer.moves());
        let mut case =
            Self { kind: Kind::Answer, caption, is_trap, ..Self::question(number, board) };
        for step in answer.plan() {
            case.play(step, Rules::Jump).expect("the answer is for this board");
        }
        case
    }

    /// The position alone. Nothing in the picture, or in a page's source, gives the answer.
    pub fn question(number: u64, board: &Board) -> Self {
        Self {
            kind: Kind::Position,
            plan: Vec::new(),
            unreached: Vec::new(),
            positions: vec![board.clone()],
            caption: format!("Case {number}"),
            verdict: String::new(),
            rules: Rules::Chess,
            is_trap: false,
            explanation: None,
        }
    }

    /// A board that has no solution, and the `reason`, such as the solver's error.
    pub fn unsolvable(number: u64, board: &Board, reason: impl Display) -> Self {
        let (caption, verdict) = (format!("Case {number}: no solution"), sentence(&reason));
        Self { caption, verdict, ..Self::question(number, board) }
    }

    /// Someone's own `moves`, right or wrong, and the `verdict` on them. They are played up to the
    /// first that breaks the `rules`, which is marked with whatever stops it. If all can be played,
    /// two queens that still attack each other are marked.
    pub fn attempt(
        number: u64,
        board: &Board,
        moves: &[Move],
        rules: Rules,
        verdict: impl Display,
    ) -> Self {
        let (caption, verdict) = (format!("Case {number}: as handed in"), sentence(&verdict));
        let mut case = Self { caption, verdict, rules, ..Self::question(number, board) };
        let refused = moves.iter().find_map(|&step| Some((step, case.play(step, rules).err()?)));
        let unreached = moves.iter().copied().skip(case.plan.len() + 1).collect();
        Self { kind: Kind::Attempt { refused }, unreached, ..case }
    }

    /// The board alone, with the `verdict` on an answer that has no moves to draw.
    #[doc(hidden)]
    pub fn claimed(number: u64, board: &Board, verdict: impl Display) -> Self {
        let caption = format!("Case {number}: as handed in");
        Self { caption, ..Self::unsolvable(number, board, verdict) }
    }

    /// Queens that are meant to be a solution, and the `verdict` on them, for
    /// [`Picture::placements`](crate::Picture::placements).
    #[doc(hidden)]
    pub fn placement(
        number: u64,
        board: &Board,
        coordinates: Coordinates,
        verdict: impl Display,
    ) -> Self {
        let (kind, verdict) = (Kind::Placement(coordinates), sentence(&verdict));
        Self { kind, verdict, ..Self::question(number, board) }
    }

    /// The plan of an `answer` in which queens may jump, with a note that names each jump.
    #[doc(hidden)]
    pub fn jumping(number: u64, board: &Board, answer: &Answer) -> Self {
        let plan: Vec<Move> = answer.plan().collect();
        let case = Self::attempt(number, board, &plan, Rules::Jump, "").rules(Rules::Chess);
        let caption = format!("Case {number}: {} moves, if queens may jump", answer.moves());
        Self { caption, verdict: case.jumps(0), ..case }
    }

    /// Says which rules the case is under. A page or an image then tells if queens may jump.
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Adds how the answer was found, which a page shows after the plan.
    #[must_use]
    pub fn explained(self, explanation: Explanation) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    fn play(&mut self, step: Move, rules: Rules) -> Result<(), IllegalMove> {
        let mut next = self.after().clone();
        next.play(step, rules)?;
        self.plan.push(step);
        self.positions.push(next);
        Ok(())
    }

    pub(crate) fn is_question(&self) -> bool {
        self.kind == Kind::Position && self.verdict.is_empty()
    }

    /// Whether the board is drawn once, and not before and after some moves.
    pub(crate) fn is_alone(&self) -> bool {
        matches!(self.kind, Kind::Position | Kind::Placement(_))
    }

    /// A placement keeps the numbers of its input. Any other board's count from `first`.
    pub(crate) fn names(&self, first: u32) -> Names {
        match self.kind {
            Kind::Placement(coordinates) => Names::as_read(self.before().side(), coordinates),
            _ => Names::chess(self.before().side(), first),
        }
    }

    /// The first queen that move `index` of the plan jumps over.
    pub(crate) fn blocker(&self, index: usize) -> Option<Square> {
        match self.positions[index].check(self.plan[index], Rules::Chess) {
            Err(IllegalMove::Blocked(blocker)) => Some(blocker),
            _ => None,
        }
    }

    /// A sentence for each move that jumps. It names the moves before it too, since one of them may
    /// have put the queen in the way.
    pub(crate) fn jumps(&self, first: u32) -> String {
        let names = self.names(first);
        let jumps = (0..self.plan.len()).filter_map(|index| Some((index, self.blocker(index)?)));
        let describe = |(count, (index, blocker))| {
            let opening = if count == 0 { "But" } else { "And" };
            let after = match index {
                0 => String::new(),
                1 => "after move 1, ".into(),
                2 => "after moves 1 and 2, ".into(),
                _ => format!("after moves 1 to {index}, "),
            };
            let (step, blocker) = (names.step(self.plan[index]), names.square(blocker));
            format!("{opening} {after}{step} jumps over the queen on {blocker}.")
        };
        jumps.enumerate().map(describe).join(" ")
    }

    /// The pairs of queens to join with a line.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = [Square; 2]> {
        let is_placement = matches!(self.kind, Kind::Placement(_));
        is_placement.then(|| self.before().attacking_pairs()).into_iter().flatten()
    }

    pub(crate) fn before(&self) -> &Board {
        &self.positions[0]
    }

    pub(crate) fn after(&self) -> &Board {
        &self.positions[self.plan.len()]
    }

    /// The verdict, and the rules if they are not the usual ones.
    pub(crate) fn note(&self) -> String {
        let rules = if self.rules == Rules::Jump { "Queens may jump over each other." } else { "" };
        format!("{} {rules}", self.verdict).trim().to_owned()
    }

    /// What a question asks; nothing for any other case.
    pub(crate) fn task(&self) -> String {
        if !self.is_question() {
            return String::new();
        }
        let path = if self.rules == Rules::Jump { "" } else { ", but never over another queen" };
        format!(
            "Find the fewest moves that leave no two queens attacking each other. A queen moves \
             any distance along a row, a column or a diagonal{path}."
        )
    }

    /// The move of an attempt that could not be played.
    pub(crate) fn refused(&self) -> Option<Move> {
        let Kind::Attempt { refused } = self.kind else { return None };
        refused.map(|(step, _)| step)
    }

    /// The squares of an attempt's fault, in its last position.
    pub(crate) fn faults(&self) -> Vec<Square> {
        let Kind::Attempt { refused } = self.kind else { return Vec::new() };
        let mut squares = match refused {
            None => self.after().attacking_pairs().next().map_or(Vec::new(), Vec::from),
            Some((_, IllegalMove::Blocked(at) | IllegalMove::NoQueen(at))) => vec![at],
            Some((step, IllegalMove::OffBoard(_))) => vec![step.from()],
            Some((step, _)) => vec![step.to()],
        };
        squares.retain(|&square| self.is_on_board(square));
        squares
    }

    /// The refused move, if it has two different ends on the board.
    pub(crate) fn refused_arrow(&self) -> Option<Move> {
        let has_ends = |step: &Move| self.is_on_board(step.from()) && self.is_on_board(step.to());
        self.refused().filter(has_ends).filter(|step| step.from() != step.to())
    }

    fn is_on_board(&self, square: Square) -> bool {
        square.row().max(square.col()) < self.before().side()
    }
}

/// A message as one line that starts with a capital and ends with a stop.
pub(crate) fn sentence(message: &dyn Display) -> String {
    let mut text = message.to_string().replace(char::is_control, " ").trim().to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if text.is_empty() || text.ends_with('.') { text } else { text + "." }
}
