//! One file for each problem.

mod boj_14601;
mod chessboard_cover;
mod cses_1624;
mod cses_2423;
mod lightoj_1061;
mod luogu_p1228;
mod uva_11085;
mod uva_11195;

use crate::kit::Kit;

pub(crate) const ALL: &[&dyn Kit] = &[
    &lightoj_1061::NQueenAgain,
    &chessboard_cover::ChessboardCover,
    &luogu_p1228::Carpet,
    &boj_14601::ShowerFloor,
    &cses_2423::FillingTrominos,
    &cses_1624::ChessboardAndQueens,
    &uva_11195::AnotherNQueen,
    &uva_11085::BackToTheQueens,
];
