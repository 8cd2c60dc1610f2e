//! Squares, moves and placements.

use itertools::iproduct;
use proptest::prelude::*;
use queentile_board::{
    Board, IllegalMove, Move, NameError, Placement, Rules, ShapeError, Square, Symmetry,
};

#[test]
fn every_name_reads_back() {
    for side in [1, 8, 17, 26, 27, 64] {
        for from in iproduct!(0..side, 0..side).map(Square::from) {
            assert_eq!(Square::from_name(&from.name(side), side), Ok(from));
            assert_eq!(from.to_string().parse(), Ok(from));
            let step = Move::new(from, Square::new(from.col(), from.row()));
            let name = step.name(side);
            assert_eq!(Move::from_name(&name, side), Ok(step));
            assert_eq!(Move::from_name(name.trim_start_matches('Q'), side), Ok(step));
            if side <= 26 {
                assert_eq!(Move::from_name(&name[1..].replace('-', ""), side), Ok(step));
            }
        }
    }
}

#[test]
fn bad_names_are_refused() {
    for name in ["", "e", "7", "e+7", "é7", "e7x", "1,2,3", "-1,2", "1,99999999999"] {
        assert_eq!(Square::from_name(name, 8), Err(NameError::NotASquare(name.into())));
    }
    for name in ["a0", "a9", "i1", "8,0", "0,8"] {
        let off_board = NameError::OffBoard { name: name.into(), side: 8 };
        assert_eq!(Square::from_name(name, 8), Err(off_board));
    }
    for name in ["", "Q", "e7", "Qe7", "e7-", "e7-d8-c8", "e7d8c8", "1,4", "Ke7-d8"] {
        assert_eq!(Move::from_name(name, 8), Err(NameError::NotAMove(name.into())));
    }
    assert_eq!("e7".parse::<Square>(), Err(NameError::NotCoordinates("e7".into())));
}

#[test]
fn each_illegal_move_has_its_reason() {
    let board = Board::new(4, [(0, 0), (0, 1), (0, 2), (3, 0)]).unwrap();
    for (from, to, reason) in [
        ((1, 1), (2, 2), IllegalMove::NoQueen(Square::new(1, 1))),
        ((0, 0), (4, 4), IllegalMove::OffBoard(Square::new(4, 4))),
        ((0, 0), (1, 2), IllegalMove::NotALine),
        ((0, 0), (0, 0), IllegalMove::NotALine),
        ((0, 0), (3, 0), IllegalMove::Occupied(Square::new(3, 0))),
        ((0, 0), (0, 3), IllegalMove::Blocked(Square::new(0, 1))),
    ] {
        let (step, mut played) = (Move::new(from.into(), to.into()), board.clone());
        assert_eq!(played.play(step, Rules::Chess), Err(reason));
        assert_eq!(played, board);
        let may_jump = matches!(reason, IllegalMove::Blocked(_));
        assert_eq!(board.check(step, Rules::Jump).err(), (!may_jump).then_some(reason));
    }
}

#[test]
fn a_placement_checks_its_squares() {
    let off_board = ShapeError::OffBoard { square: Square::new(0, 100), rows: 100, cols: 100 };
    assert_eq!(Placement::new(100, [(0, 100)]), Err(off_board));
    let repeated = ShapeError::Repeated(Square::new(5, 5));
    assert_eq!(Placement::new(100, [(5, 5), (1, 2), (5, 5)]), Err(repeated));
    for side in [0, Placement::MAX_SIDE + 1] {
        let limit = Placement::MAX_SIDE;
        assert_eq!(
            Placement::new(side, [(0, 0)]),
            Err(ShapeError::Side { side: side.into(), limit })
        );
    }
}

proptest! {
    #![proptest_config(tests::seeded(300))]

    #[test]
    fn symmetries_keep_attacks(side in 1u32..=20, seed: u64) {
        let board = Board::new(side, tests::scatter(side, side, seed)).unwrap();
        for symmetry in Symmetry::all() {
            let image = board.transformed(symmetry);
            prop_assert_eq!(image.attacking_pairs().count(), board.attacking_pairs().count());
            prop_assert!(Symmetry::all().any(|back| image.transformed(back) == board));
        }
    }
}
