//! The data of a page of solutions or placements, and the labels that every chessboard has.

use queentile_board::{Board, Square};
use serde::Serialize;

use crate::case::Case;
use crate::names::Names;
use crate::placed::Placed;

/// Row, then column.
pub(super) type Pair = [u32; 2];

pub(super) fn pair(square: Square) -> Pair {
    [square.row(), square.col()]
}

#[derive(Serialize)]
pub(super) struct Labels {
    files: Vec<String>,
    ranks: Vec<String>,
}

impl Labels {
    pub fn new(names: Names) -> Self {
        Self {
            files: (0..names.side).map(|col| names.column(col)).collect(),
            ranks: (0..names.side).map(|row| names.row(row)).collect(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct Boards {
    legend: String,
    forbidden: Vec<Pair>,
    boards: Vec<Diagram>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Diagram {
    labels: Labels,
    caption: Option<String>,
    note: String,
    is_solved: bool,
    queens: Vec<Pair>,
    added: Vec<Pair>,
    attacks: Vec<[Pair; 2]>,
}

impl Diagram {
    fn new(board: &Board, names: Names, caption: Option<String>) -> Self {
        let (labels, (note, added)) = (Labels::new(names), Default::default());
        let attacks = board.attacking_pairs().map(|queens| queens.map(pair)).collect();
        let queens: Vec<Pair> = board.queens().map(pair).collect();
        let is_solved = board.is_solved();
        Self { labels, caption, note, is_solved, queens, added, attacks }
    }
}

impl Boards {
    pub fn new(placed: Placed<'_>, first: u32) -> Self {
        let diagram = |(index, board): (usize, &Board)| Diagram {
            added: board.queens().filter(|&queen| placed.is_added(queen)).map(pair).collect(),
            ..Diagram::new(board, Names::chess(board.side(), first), placed.caption(index))
        };
        Self {
            legend: placed.legend(),
            forbidden: placed.puzzle.forbidden().map(pair).collect(),
            boards: placed.boards.iter().enumerate().map(diagram).collect(),
        }
    }

    pub fn of_placements(cases: &[Case]) -> Self {
        let diagram = |case: &Case| Diagram {
            note: case.note(),
            ..Diagram::new(case.before(), case.names(0), Some(case.caption.clone()))
        };
        let legend = "A line joins each two queens that attack each other.".into();
        Self { legend, forbidden: Vec::new(), boards: cases.iter().map(diagram).collect() }
    }
}
