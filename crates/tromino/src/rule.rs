//! Which rectangles have a cover (Chu and Johnsonbaugh; Ash and Golomb).

use queentile_board::Rectangle;

use crate::NoCover;

pub(crate) fn check(board: Rectangle) -> Result<(), NoCover> {
    let squares = board.area() - u64::from(board.hole().is_some());
    let (short, long) = (board.rows().min(board.cols()), board.rows().max(board.cols()));
    if !squares.is_multiple_of(3) {
        return Err(NoCover::Area { board, squares });
    } else if short == 1 && long > 1 {
        return Err(NoCover::Thin(board));
    }
    let Some(hole) = board.hole() else {
        return if short == 3 && long % 2 == 1 { Err(NoCover::ThreeByOdd(board)) } else { Ok(()) };
    };
    let (across, along) =
        if board.rows() == short { (hole.row(), hole.col()) } else { (hole.col(), hole.row()) };
    let is_bad = match (short, long) {
        (2, _) => along % 3 == 2,
        (5, 5) => across % 2 == 1 || along % 2 == 1,
        (5, _) => across == 2 && (along == 1 || along == long - 2),
        _ => false,
    };
    if is_bad { Err(NoCover::Hole(board)) } else { Ok(()) }
}
