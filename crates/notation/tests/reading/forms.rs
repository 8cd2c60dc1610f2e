//! Every accepted form gives the clean file's boards.

use std::io::Read;

use proptest::prelude::*;
use queentile_board::read::{
    Boards, Content, Conventions, ErrorKind, Numbers, Puzzles, identify, read_puzzle,
    read_rectangle, read_region, read_region_with,
};
use queentile_board::{Board, Puzzle, Rectangle, Region, Square};

use crate::writing::{Drip, EMPTIES, LAYOUTS, QUEENS, SEPARATORS, board, encode, outcome, write};

proptest! {
    #![proptest_config(tests::seeded(6000))]

    #[test]
    fn every_form_reads_back(
        shapes in prop::collection::vec((4u32..=12, any::<u64>()), 1..4),
        (layout, encoding, counted) in (0..LAYOUTS, 0..8usize, any::<bool>()),
        (queen, empty, separator) in (0..5usize, 0..5usize, 0..6usize),
    ) {
        let boards: Vec<_> = shapes.iter().map(|&(side, seed)| board(side, seed)).collect();
        let mut text = if counted { format!("{}\n\n", boards.len()) } else { String::new() };
        for board in &boards {
            text += &write(board, layout, QUEENS[queen], EMPTIES[empty], SEPARATORS[separator]);
            text += "\n \n";
        }
        let expected: Vec<_> = boards.into_iter().map(Ok).collect();
        let bytes = encode(&text, encoding);
        prop_assert_eq!(&outcome(&bytes[..]), &expected, "\n{}", text);
        prop_assert_eq!(&outcome(Drip(&bytes)), &expected, "\n{}", text);
    }

    #[test]
    fn the_fast_path_agrees_on_damaged_input(side in 7..=9u32, seed: u64, at in 0..170usize, byte: u8, slashes: bool) {
        let joint = if slashes { "/" } else { "\n" };
        let text = (0..3).map(|i| format!("\n{}\n", board(side, seed ^ i).to_string().replace('\n', joint)));
        let mut bytes = format!("3\n{}", text.collect::<String>()).into_bytes();
        bytes[at + 1] = if byte < 128 { b".qQ\r\n/"[byte as usize % 6] } else { byte - 128 };
        // Naming the usual symbols changes no meaning, but it turns the fast path off.
        let named = Conventions::new().symbols("queen=qQ1".parse().unwrap());
        let read = |boards: Boards<_>| boards.map(|it| it.map_err(|error| (error.place().cloned(), error.kind()))).collect::<Vec<_>>();
        prop_assert_eq!(read(Boards::new(&bytes[..])), read(Boards::new(&bytes[..]).conventions(&named)));
        prop_assert_eq!(outcome(&bytes[..]), outcome(Drip(&bytes)));
    }

    #[test]
    fn arbitrary_bytes_end_in_a_value_or_a_placed_error(
        noise in prop::collection::vec(any::<u8>(), 0..60),
        text in "[q.01289a#*x^/,;|{}():=\\[\\]\" \t\n\n\n-]{0,60}",
    ) {
        for bytes in [&noise[..], text.as_bytes()] {
            let errors = [
                Boards::new(bytes).find_map(Result::err),
                Puzzles::new(bytes).find_map(Result::err),
                read_region(bytes).err(),
                read_rectangle(bytes).err(),
                Numbers::new(bytes).finish().err(),
            ];
            for error in errors.into_iter().flatten() {
                let (excerpt, mark) = error.place().unwrap().excerpt();
                prop_assert!(excerpt.is_char_boundary(mark));
                let shown = format!("{excerpt}{error}");
                prop_assert!(!shown.contains(char::is_control));
            }
        }
    }
}

proptest! {
    #![proptest_config(tests::seeded(300))]

    #[test]
    fn puzzles_and_regions_read_back(side in 2u32..=64, seed: u64, encoding in 0..8usize, gap in 0..6usize) {
        let spaced = |text: String| {
            let row = |line: &str| line.chars().map(String::from).collect::<Vec<_>>().join(SEPARATORS[gap]);
            encode(&format!("A title\n\n{}\n", text.lines().map(row).collect::<Vec<_>>().join("\n")), encoding)
        };
        let squares = tests::scatter(side, side, seed);
        let (given, barred) = squares.split_at(squares.len() / 2);
        let puzzle = Puzzle::new(Board::new(side, given.to_vec()).unwrap(), barred.to_vec()).unwrap();
        prop_assert_eq!(&read_puzzle(&spaced(puzzle.to_string())[..]).unwrap(), &puzzle);
        let region = Region::from_fn(side / 2, side, |square| !puzzle.is_forbidden(square)).unwrap();
        prop_assert_eq!(read_region(&spaced(region.to_string())[..]).unwrap(), region);
    }
}

#[test]
fn sizes_and_holes() {
    let expected = Rectangle::new(4, 4).unwrap().with_hole(Square::new(1, 2)).unwrap();
    for text in [
        "4\n1 2\n",
        "4 1 2",
        "4, (1, 2)",
        "4x4 [1;2]",
        "2^2\r1\r2",
        "4 4 1 2",
        "1. The first floor\n4 1 2",
        "4.00E+00,1e0,2",
        "size,col,row\n4,2,1",
        "# k row col\n2 1 2",
        "Hole row;Hole column;Width;Height\n1;2;4.0;4.0",
        "4 1 2 (the small one) // from the sheet",
        "My floor\n4 × 4 # big\n1,2",
    ] {
        assert_eq!(text.parse::<Rectangle>().unwrap(), expected, "{text}");
    }
    let wide = Rectangle::new(4, 7).unwrap().with_hole(Square::new(0, 3)).unwrap();
    for text in ["size,col,row\n4x7,3,0", "row col size\n0 3 4 × 7"] {
        assert_eq!(text.parse::<Rectangle>().unwrap(), wide, "{text}");
    }
}

#[test]
fn spreadsheet_gaps_are_not_rows() {
    let text = "2,,,\n,,,\n,q,,\n,,,q\nq,,,\n,,q,\n,,,\nq,,,\n,,,\n,,,\nq,q,q,\n";
    let expected = [".q../...q/q.../..q.", "q.../..../..../qqq."].map(|b| Ok(b.parse().unwrap()));
    assert_eq!(outcome(text.as_bytes()), expected);
    for one in [
        "1,,,\n,,,\n,q,,\n,,,q\nq,,,\n,,q,\n",
        "1,,,\n,,,\n.,q,.,.\n.,.,.,q\nq,.,.,.\n.,.,q,.",
        "['b4', 'd3', 'a2', 'c1']",
        "0,1.00E+00,0,0\n0,0,0,1E+00\n1,0,0,0\n0,0,1,0",
    ] {
        assert_eq!(outcome(one.as_bytes()), expected[..1], "{one}");
    }
}

#[test]
fn rows_that_look_like_numbers() {
    for text in ["2 1.\n1 .1", "2 1-\n1 -1", "[\"1.\", \".1\"]", "[\n1.\n.1\n]", "[\n1-\n-1\n]"] {
        assert_eq!(outcome(text.as_bytes()), [Ok("q./.q".parse().unwrap())], "{text}");
    }
    let labelled = "3\n3 -11\n2 ---\n1 -1-".parse::<Puzzle>().unwrap();
    assert_eq!(labelled, ".qq/.../.q.".parse().unwrap());
    assert_eq!(outcome(&b"[\n-1\n-1\n]"[..]), [Ok(".q/.q".parse().unwrap())]);
    assert_eq!("3\n;;\n;;\n1;1;".parse::<Puzzle>().unwrap(), ".../.../qq.".parse().unwrap());
    let grids = Puzzles::new(&b"-1\n11\n11\n11"[..]).map(|grid| grid.unwrap().0.to_string());
    assert_eq!(grids.collect::<Vec<_>>(), [".q\nqq", "qq\nqq"]);
}

#[test]
fn a_board_is_ready_as_soon_as_its_last_row() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waited for more input");
        }
    }
    let mut batch = Vec::new();
    let typed = b"2\n.q..\n...q\nq...\n..q.\n\nqq".chain(Stalled);
    Boards::new(typed).read_batch(&mut batch, 100).unwrap();
    assert_eq!(batch.len(), 1);
}

#[test]
fn every_size_and_hole_is_told_from_boards() {
    for (side, row, col) in itertools::iproduct!([1, 2, 4, 8, 10, 11, 16, 100, 1000], 0..13, 0..13)
    {
        // A hole may be off the board by a little. But `1`, `10`, `10` is a count and a 2×2 board.
        let (row, col) = (row.min(side + 8), col.min(side + 8));
        for text in [
            format!("{side}\n{row} {col}\n"),
            format!("{side}\n{row}\n{col}"),
            format!("{side} {row} {col}"),
        ] {
            assert_eq!(identify(text.as_bytes()).0, Content::Rectangle, "{text:?}");
        }
    }
    for text in [
        "q",
        "1\n\nq\n",
        "2\n11\n00\n\n11\n00",
        "1\n1100\n1100\n0000\n0000",
        "a1 b2 c3 z9",
        "q...\n",
        "2 0 3 1\n",
        "2 2 3 3\n",
        "0 2 4 1 3\n",
    ] {
        let (content, mut replay) = identify(text.as_bytes());
        assert_eq!(
            (content, std::io::read_to_string(&mut replay).unwrap()),
            (Content::Boards, text.into())
        );
    }
}

#[test]
fn encodings_without_a_mark() {
    let text = "Échiquier numéro un\r\n·q··\r\n···q\r\nq···\r\n··q·\r\n";
    let latin_1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    };
    for bytes in [latin_1, wide(text, u16::to_le_bytes), wide(text, u16::to_be_bytes)] {
        let expected = [Ok(".q../...q/q.../..q.".parse().unwrap())];
        assert_eq!(outcome(&bytes[..]), expected);
        assert_eq!(outcome(Drip(&bytes)), expected);
    }
    let chess_symbols = wide(&text.replace('q', "♛"), u16::to_le_bytes);
    let error = Boards::new(&chess_symbols[..]).find_map(Result::err).unwrap();
    assert_eq!(error.kind(), ErrorKind::Encoding);
    assert!(error.help().unwrap().contains("UTF-16 without a byte-order mark"));
}

#[test]
fn regions_as_people_draw_them() {
    for text in [
        "#...\n....",
        "2 4\n#...\n....",
        "4x2\n\nX _ _ _\n_ _ _ _",
        "// the hall\n#... # north wall\n.... (south wall)",
        "The hall\n--------\n#000\n0000\n-----",
        "#,,,\n,,,",
        ",#,.,.,.,,\n,.,.,.,.,,",
        "  a b c d\n2 # . . .\n1 . . . .",
        "#... / ....",
        "[[#, ., ., .], [., ., ., .]] # the hall",
        "2 *000\n1 0000",
        "     [,1] [,2] [,3] [,4]\n[1,] \"#\"  \".\"  \".\"  \".\"\n[2,] \".\"  \".\"  \".\"  \".\"",
        "{\"name\": \"the hall\", \"grid\": [\"#...\", \"....\"]}",
    ] {
        assert_eq!(
            text.parse::<Region>().map(|it| it.to_string()).ok(),
            Some("#...\n....".into()),
            "{text}"
        );
    }
    let ones = Conventions::new().symbols("free=1,barred=0".parse().unwrap());
    assert_eq!(read_region_with(&b"0111\n1111"[..], &ones).unwrap().to_string(), "#...\n....");
    assert_eq!("..\n\n.#\n\n..".parse::<Region>().unwrap().to_string(), "..\n.#\n..");
}
