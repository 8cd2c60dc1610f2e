//! Every accepted form gives the clean file's boards.

use std::io::Read;

use proptest::prelude::*;
use queentile_board::read::{
    Boards, Content, Numbers, Puzzles, identify, read_puzzle, read_rectangle, read_region,
};
use queentile_board::{Board, Puzzle, Rectangle, Region, Square, Symmetry};

const QUEENS: [&str; 5] = ["q", "Q", "1", "♛", "♕"];
const EMPTIES: [&str; 5] = [".", "0", "-", "_", "·"];
const SEPARATORS: [&str; 6] = ["", " ", "\t", ",", ";", ", "];

fn cells(board: &Board, queen: &str, empty: &str, separator: &str) -> Vec<String> {
    let glyph = |c| if c == 'q' { queen } else { empty };
    let row = |line: &str| line.chars().map(glyph).collect::<Vec<_>>().join(separator);
    board.to_string().lines().map(row).collect()
}

fn fen(board: &Board) -> String {
    let text = cells(board, "Q", ".", "").join("/");
    (1..=board.side() as usize)
        .rev()
        .fold(text, |text, run| text.replace(&".".repeat(run), &run.to_string()))
}

fn write(board: &Board, layout: usize, queen: &str, empty: &str, separator: &str) -> String {
    let side = board.side() as usize;
    let rows = cells(board, queen, empty, separator);
    let each = |dress: &dyn Fn(usize, &str) -> String| {
        rows.iter().enumerate().map(|(i, row)| dress(i, row)).collect::<Vec<_>>().join("\n")
    };
    let files = ('a'..='z').take(side).map(String::from).collect::<Vec<_>>().join(" ");
    let list = |joint| format!("[[{}]]", cells(board, queen, empty, ", ").join(joint));
    match layout {
        0 => rows.join("\n"),
        1 => each(&|_, row| format!("  \t{row} ")),
        2 => format!("Eight queens, take 2\n# a comment\n```text\n{}\n```", rows.join("\n")),
        3 => format!("{}\n  {files}", each(&|i, row| format!("{} {row}", side - i))),
        4 => format!("  {files}\n{}", each(&|i, row| format!("{0} {row} {0}", i + 1))),
        5 => each(&|i, row| format!("{i} {row}")),
        6 => list("],\n ["),
        7 => list("], ["),
        8 => format!("board = {:?}", cells(board, queen, empty, "")),
        9 => cells(board, queen, empty, "").join("/"),
        10 => format!("{} w - - 0 1", fen(board)),
        11 => board.queens().map(|queen| queen.name(board.side()) + " ").collect(),
        12 => cells(board, queen, "", ",").join("\n"),
        13 => cells(board, queen, "", "\t").join("\n"),
        14 => format!("+---+\n| {} |\n+---+", cells(board, queen, " ", " | ").join(" |\n| ")),
        15 => cells(board, "1.", "0.0", " ").join("\n"),
        16 => cells(board, "Q", empty, separator).join("\n\n"),
        _ => each(&|_, row| format!("{row}{separator}")),
    }
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let wide = |bom: &str, unit: fn(u16) -> [u8; 2]| {
        format!("{bom}{text}").encode_utf16().flat_map(unit).collect()
    };
    match encoding {
        0 => text.into(),
        1 => text.replace('\n', "\r\n").into(),
        2 => text.replace('\n', "\r").into(),
        3 => format!("\u{feff}{text}").into(),
        4 => wide("\u{feff}", u16::to_le_bytes),
        5 => wide("\u{feff}", u16::to_be_bytes),
        6 => text.trim_end_matches('\n').into(),
        _ => format!("{text}\u{1a}").into(),
    }
}

/// Gives one byte a read, which also keeps the reader off its fast path.
struct Drip<'a>(&'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn outcome(input: impl Read) -> Vec<Result<Board, String>> {
    Boards::new(input).map(|board| board.map_err(|error| error.to_string())).collect()
}

fn board(side: u32, seed: u64) -> Board {
    Board::new(side, tests::scatter(side, side, seed)).unwrap()
}

proptest! {
    #![proptest_config(tests::seeded(6000))]

    #[test]
    fn every_form_reads_back(
        shapes in prop::collection::vec((4u32..=12, any::<u64>()), 1..4),
        (layout, encoding, counted) in (0..18usize, 0..8usize, any::<bool>()),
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
    fn the_fast_path_agrees_on_damaged_input(seed: u64, at in 0..220usize, byte: u8, slashes: bool) {
        let joint = if slashes { "/" } else { "\n" };
        let text = (0..3).map(|i| format!("\n{}\n", board(8, seed ^ i).to_string().replace('\n', joint)));
        let mut bytes = format!("3\n{}", text.collect::<String>()).into_bytes();
        bytes[at + 1] = if byte < 128 { b".q\n/"[byte as usize % 4] } else { byte - 128 };
        prop_assert_eq!(outcome(&bytes[..]), outcome(Drip(&bytes)));
    }

    #[test]
    fn arbitrary_bytes_end_in_a_value_or_a_placed_error(
        noise in prop::collection::vec(any::<u8>(), 0..60),
        text in "[q.01289a#*x^/,;|\\[\\]\" \t\n\n\n-]{0,60}",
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

    #[test]
    fn symmetries_keep_attacks(side in 1u32..=20, seed: u64) {
        let board = board(side, seed);
        for symmetry in Symmetry::all() {
            let image = board.transformed(symmetry);
            prop_assert_eq!(image.attacking_pairs().count(), board.attacking_pairs().count());
            prop_assert!(Symmetry::all().any(|back| image.transformed(back) == board));
        }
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
        "My floor\n4 × 4 # big\n1,2",
    ] {
        assert_eq!(text.parse::<Rectangle>().unwrap(), expected, "{text}");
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
    ] {
        assert_eq!(outcome(one.as_bytes()), expected[..1], "{one}");
    }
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
    ] {
        let (content, mut replay) = identify(text.as_bytes());
        assert_eq!(
            (content, std::io::read_to_string(&mut replay).unwrap()),
            (Content::Boards, text.into())
        );
    }
}
