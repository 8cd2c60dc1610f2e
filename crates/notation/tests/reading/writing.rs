//! Boards written out in each form, for the tests to read back.

use std::io::Read;

use itertools::Itertools;
use queentile_board::Board;
use queentile_board::read::Boards;

pub const QUEENS: [&str; 5] = ["q", "Q", "1", "♛", "♕"];
pub const EMPTIES: [&str; 5] = [".", "0", "-", "_", "·"];
pub const SEPARATORS: [&str; 6] = ["", " ", "\t", ",", ";", ", "];

pub const LAYOUTS: usize = 32;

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

fn digits(row: &str) -> Vec<u8> {
    row.chars().map(|c| u8::from(c == 'q')).collect()
}

pub const LISTS: usize = 12;

/// A board with one queen in each row, as a list of its `columns` that counts from `origin`.
pub fn write_list(columns: &[u32], layout: usize, origin: u32) -> String {
    let side = columns.len();
    let pairs = (0..).zip(columns).map(|(row, col)| [row + origin, col + origin]).collect_vec();
    let columns = pairs.iter().map(|[_, col]| col).collect_vec();
    let each = |write: &dyn Fn(u32, u32) -> String, joint: &str| {
        pairs.iter().map(|&[row, col]| write(row, col)).join(joint)
    };
    match layout {
        0 => columns.iter().join(" "),
        1 => format!("{columns:?}"),
        2 => format!("{columns:#?}"),
        3 => format!("{{\"size\":{side},\"columns\":{columns:?}}}"),
        4 => format!("columns = np.array({columns:?}) # found by hand"),
        5 => each(&|row, col| format!("({row},{col})"), " "),
        6 => each(&|row, col| format!("{row},{col}"), " "),
        7 => each(&|row, col| format!("{row} {col}"), "\n"),
        8 => format!("col,row\n{}", each(&|row, col| format!("{col},{row}"), "\n")),
        9 => format!("{pairs:?}"),
        10 => format!("{{\"n\": {side}, \"queens\": {pairs:#?}}}"),
        _ => {
            format!("[{}]", each(&|row, col| format!("{{\"col\": {col}, \"row\": {row}}}"), ",\n"))
        }
    }
}

/// A column for each row. The first and the last are both among them, so the origin shows.
pub fn columns(side: u32, seed: u64) -> Vec<u32> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut columns = (3..side).map(|_| rng.u32(..side)).chain([0, 2, side - 1]).collect_vec();
    rng.shuffle(&mut columns);
    columns
}

pub fn write(board: &Board, layout: usize, queen: &str, empty: &str, separator: &str) -> String {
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
        17 => each(&|_, row| format!("{row}{separator}")),
        18 => each(&|_, row| format!("{row} // a remark")),
        19 => format!("{} (as it was found)", cells(board, queen, empty, "").join("/")),
        20 => format!("[Event \"?\"]\n[FEN \"{} w - - 0 1\"]\n\n*", fen(board)),
        21 => format!("https://example.org/editor/{}_w_-_-_0_1?color=white", fen(board)),
        22 => format!("https://example.org/analysis?fen={}+w", fen(board).replace('/', "%2F")),
        23 => format!("{:#?}", board.to_string().lines().map(digits).collect::<Vec<_>>()),
        24 => format!("array({}, dtype=int8)", list("],\n       [")),
        25 => {
            format!(r#"{{"id": 7, "tags": ["easy"], "board": {:?}}}"#, cells(board, "q", ".", ""))
        }
        26 => cells(board, "1.000000000000000000e+00", "0.000000000000000000e+00", " ").join("\n"),
        27 => cells(board, "TRUE", "FALSE", ",").join("\n"),
        28 => {
            let border = format!(" +{}", "---+".repeat(side));
            let ranks = cells(board, "Q", " ", " | ").into_iter().enumerate();
            let ranks = ranks.map(|(i, row)| format!(" | {row} | {}\n{border}\n", side - i));
            let diagram: String = ranks.collect();
            format!("{border}\n{diagram}   {files}\n\nFen: {} w - - 0 1", fen(board))
        }
        29 => format!("Board one\n---------\n{}\n---", cells(board, queen, ".", "").join("\n")),
        30 => {
            let header = (1..=side).map(|col| format!("[,{col}]")).join(" ");
            let rows = (1..).zip(cells(board, "1", "0", "    "));
            let mut rows =
                rows.map(|(row, cells)| format!("{:>5}    {cells}", format!("[{row},]")));
            format!("      {header}\n{}", rows.join("\n"))
        }
        _ => format!("{:?}", [board.to_string()]),
    }
}

pub fn encode(text: &str, encoding: usize) -> Vec<u8> {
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

/// Gives one byte a read.
pub struct Drip<'a>(pub &'a [u8]);

impl Read for Drip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

pub fn outcome(input: impl Read) -> Vec<Result<Board, String>> {
    Boards::new(input).map(|board| board.map_err(|error| error.to_string())).collect()
}

pub fn board(side: u32, seed: u64) -> Board {
    Board::new(side, tests::scatter(side, side, seed)).unwrap()
}
