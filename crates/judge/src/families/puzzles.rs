//! Empty boards with forbidden squares.

use std::ops::RangeInclusive;

use itertools::iproduct;
use queentile_board::read::ReadError;
use queentile_board::{Board, Puzzle, Square};
use queentile_queens::Counter;
use queentile_rearrange::deal::Dice;

use crate::input::Input;

/// At most `most` grids without queens, with sides in `sides`.
pub(crate) fn read(
    input: Input<'_>,
    sides: RangeInclusive<u32>,
    most: usize,
) -> Result<Vec<Puzzle>, ReadError> {
    let checked = |(index, item): (usize, Result<(Puzzle, _), ReadError>)| {
        let (puzzle, place) = item?;
        let (side, least, longest) = (puzzle.side(), sides.start(), sides.end());
        let fault = match () {
            () if index >= most => format!("this is grid {}, but the limit is {most}", index + 1),
            () if puzzle.given().queen_count() > 0 => {
                "this grid has a queen, but it may have only `.` and `*`".into()
            }
            () if !sides.contains(&side) => {
                format!("this grid's side is {side}, but it must be from {least} to {longest}")
            }
            () => return Ok(puzzle),
        };
        Err(ReadError::new(place, fault))
    };
    input.puzzles().enumerate().map(checked).collect()
}

pub(crate) fn count(puzzle: &Puzzle) -> u128 {
    Counter::new()
        .count(puzzle)
        .ok()
        .and_then(|count| count.exact())
        .expect("a small count has no limit to meet")
}

fn puzzle(side: u32, mut is_forbidden: impl FnMut(Square) -> bool) -> Puzzle {
    let forbidden =
        iproduct!(0..side, 0..side).map(Square::from).filter(|&square| is_forbidden(square));
    Board::new::<Square>(side, [])
        .and_then(|empty| Puzzle::new(empty, forbidden))
        .expect("the squares are on the board")
}

pub(crate) fn generate(kind: &str, side: u32, dice: &mut Dice) -> Puzzle {
    let (percent, wall) = match kind {
        "open" => (0, None),
        "dense" => (dice.between(25, 50), None),
        "walled" => (5, Some(dice.below(side))),
        _ => (dice.between(2, 15), None),
    };
    puzzle(side, |square| Some(square.row()) == wall || dice.below(100) < percent)
}

/// Top left parts down to side `least`, and then the puzzle with fewer forbidden squares.
pub(crate) fn simpler(start: &Puzzle, least: u32) -> Vec<Puzzle> {
    let cropped =
        (least..start.side()).map(|side| puzzle(side, |square| start.is_forbidden(square)));
    let freed = start
        .forbidden()
        .map(|freed| puzzle(start.side(), |square| square != freed && start.is_forbidden(square)));
    cropped.chain(freed).collect()
}
