//! The data of a page of solutions, and the labels that every chessboard has.

use queentile_board::{Board, Square};
use serde::Serialize;

use crate::placed::Placed;
use crate::scene::{file_label, rank_label};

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
    pub fn new(side: u32) -> Self {
        let all = |label: fn(u32, u32) -> String| (0..side).map(|line| label(line, side)).collect();
        Self { files: all(file_label), ranks: all(rank_label) }
    }
}

#[derive(Serialize)]
pub(super) struct Boards {
    labels: Labels,
    legend: String,
    forbidden: Vec<Pair>,
    solutions: Vec<Solution>,
}

#[derive(Serialize)]
struct Solution {
    caption: Option<String>,
    queens: Vec<Pair>,
    added: Vec<Pair>,
}

impl Boards {
    pub fn new(placed: Placed<'_>) -> Self {
        let solution = |(index, board): (usize, &Board)| Solution {
            caption: placed.caption(index),
            queens: board.queens().map(pair).collect(),
            added: board.queens().filter(|&queen| placed.is_added(queen)).map(pair).collect(),
        };
        Self {
            labels: Labels::new(placed.boards[0].side()),
            legend: placed.legend(),
            forbidden: placed.puzzle.forbidden().map(pair).collect(),
            solutions: placed.boards.iter().enumerate().map(solution).collect(),
        }
    }
}
