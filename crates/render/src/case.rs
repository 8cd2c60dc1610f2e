use queentile_board::{Board, Move, Rules};
use queentile_rearrange::{Answer, Explanation};

/// A board and its answer, ready to draw.
#[derive(Clone, Debug)]
pub struct Case {
    pub(crate) plan: Vec<Move>,
    /// The board before each move, and after the last.
    pub(crate) positions: Vec<Board>,
    pub(crate) caption: String,
    pub(crate) explanation: Option<Explanation>,
}

impl Case {
    /// Case `number`: `board`, and the answer that a solver gave for it.
    ///
    /// # Panics
    /// If the answer's plan cannot be played on this board.
    pub fn new(number: u64, board: &Board, answer: &Answer) -> Self {
        let mut positions = vec![board.clone()];
        for step in answer.plan() {
            let mut next = positions[positions.len() - 1].clone();
            next.play(step, Rules::Jump).expect("the answer is for this board");
            positions.push(next);
        }
        let caption = match (answer.lower_bound(), answer.moves()) {
            (1, 1) => format!("Case {number}: 1 move"),
            (_, moves) if answer.is_proven() => format!("Case {number}: {moves} moves"),
            (least, moves) => format!("Case {number}: {least}..{moves} moves, not proven"),
        };
        Self { plan: answer.plan().collect(), positions, caption, explanation: None }
    }

    /// Adds the working, which a page shows after the plan.
    #[must_use]
    pub fn explained(self, explanation: Explanation) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    pub(crate) fn before(&self) -> &Board {
        &self.positions[0]
    }

    pub(crate) fn after(&self) -> &Board {
        &self.positions[self.plan.len()]
    }
}
