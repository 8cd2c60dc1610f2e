//! One file for each problem.

mod algospot_boardcover;
mod boj_14601;
mod boj_9663;
mod chessboard_cover;
mod cses_1624;
mod cses_2423;
mod leetcode_51;
mod leetcode_52;
mod lightoj_1061;
mod luogu_p1219;
mod luogu_p1228;
mod uva_11085;
mod uva_11195;
mod uva_167;
mod uva_750;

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
    &leetcode_51::EveryBoard,
    &leetcode_52::BoardCount,
    &boj_9663::NQueen,
    &uva_750::ThroughASquare,
    &luogu_p1219::CheckerChallenge,
    &uva_167::SultansSuccessors,
    &algospot_boardcover::BoardCover,
];
