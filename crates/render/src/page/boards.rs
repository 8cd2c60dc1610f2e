//! The data of a page of solutions or placements, and the labels that every chessboard has.

use queentile_board::read::Coordinates;
use queentile_board::{Board, Square};
use serde::Serialize;

use crate::case::Case;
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
    pub fn new(side: u32, coordinates: Coordinates) -> Self {
        Self {
            files: (0..side).map(|col| coordinates.column(col, side)).collect(),
            ranks: (0..side).map(|row| coordinates.row(row, side)).collect(),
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
struct Diagram {
    labels: Labels,
    caption: Option<String>,
    note: String,
    queens: Vec<Pair>,
    added: Vec<Pair>,
    attacks: Vec<[Pair; 2]>,
}

impl Diagram {
    fn new(board: &Board, coordinates: Coordinates, caption: Option<String>) -> Self {
        let (labels, (note, added)) = (Labels::new(board.side(), coordinates), Default::default());
        let attacks = board.attacking_pairs().map(|queens| queens.map(pair)).collect();
        Self { labels, caption, note, queens: board.queens().map(pair).collect(), added, attacks }
    }
}

impl Boards {
    pub fn new(placed: Placed<'_>) -> Self {
        let diagram = |(index, board): (usize, &Board)| Diagram {
            added: board.queens().filter(|&queen| placed.is_added(queen)).map(pair).collect(),
            ..Diagram::new(board, Coordinates::CHESS, placed.caption(index))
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
            ..Diagram::new(case.before(), case.coordinates(), Some(case.caption.clone()))
        };
        let legend = "A line joins each two queens that attack each other.".into();
        Self { legend, forbidden: Vec::new(), boards: cases.iter().map(diagram).collect() }
    }
}
