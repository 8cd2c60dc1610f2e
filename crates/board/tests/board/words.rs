//! Words before, after or on a line of a valid input never change what is read, though they may
//! make it an error.

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::sample::Index;
use queentile_board::read::{Boards, ReadError, read_puzzle, read_rectangle, read_region};
use queentile_board::{Board, Puzzle, Region};

use crate::writing::{
    EMPTIES, LAYOUTS, LISTS, QUEENS, SEPARATORS, board, columns, write, write_list,
};

/// Words, and where to put them.
#[derive(Clone, Debug)]
struct Edit {
    words: String,
    line: Index,
    column: Index,
    spot: Spot,
}

#[derive(Clone, Copy, Debug)]
enum Spot {
    LineAbove,
    LastLine,
    Start,
    End,
    Within,
    /// Within the line, with no space around them.
    Touching,
    EndOfEveryLine,
}

fn edits() -> impl Strategy<Value = Edit> {
    use Spot::{End, EndOfEveryLine, LastLine, LineAbove, Start, Touching, Within};
    let word = "[a-pr-wyzA-PR-WYZ][a-z]{2,7}|queen|Iraq|exit|échec|王后|the harder one|is a";
    let words = (prop::collection::vec(word, 1..4), 0..8usize).prop_map(|(words, dress)| {
        let (before, after) = *[("(", ")"), ("[", "]"), ("", ":")].get(dress).unwrap_or(&("", ""));
        format!("{before}{}{after}", words.join(" "))
    });
    let spots = [LineAbove, LastLine, Start, End, Within, Touching, EndOfEveryLine];
    (words, any::<Index>(), any::<Index>(), prop::sample::select(spots.to_vec()))
        .prop_map(|(words, line, column, spot)| Edit { words, line, column, spot })
}

impl Edit {
    fn applied_to(&self, text: &str) -> String {
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let (at, words) = (self.line.index(lines.len()), &self.words);
        let boundaries: Vec<usize> = lines[at].char_indices().map(|(byte, _)| byte).collect();
        let byte = if boundaries.is_empty() { 0 } else { *self.column.get(&boundaries) };
        match self.spot {
            Spot::LineAbove => lines.insert(at, words.clone()),
            Spot::LastLine => lines.push(words.clone()),
            Spot::Start => lines[at].insert_str(0, &format!("{words} ")),
            Spot::End => lines[at] += &format!(" {words}"),
            Spot::Within => lines[at].insert_str(byte, &format!(" {words} ")),
            Spot::Touching => lines[at].insert_str(byte, words),
            Spot::EndOfEveryLine => lines.iter_mut().for_each(|line| *line += &format!(" {words}")),
        }
        lines.join("\n")
    }

    fn changes_nothing<T: PartialEq + Debug>(
        &self,
        text: &str,
        read: impl Fn(&[u8]) -> Result<T, ReadError>,
    ) -> Result<(), TestCaseError> {
        let (clean, edited) = (read(text.as_bytes()), self.applied_to(text));
        prop_assert!(clean.is_ok(), "{:?}\n{}", clean, text);
        if let Ok(result) = read(edited.as_bytes()) {
            prop_assert_eq!(Some(result), clean.ok(), "\n{}", edited);
        }
        Ok(())
    }
}

fn boards(bytes: &[u8]) -> Result<Vec<Board>, ReadError> {
    Boards::new(bytes).collect()
}

/// The rows of `grid`, with `free` for each dot and `separator` between the squares.
fn redrawn(grid: &str, free: &str, separator: &str) -> String {
    let cell = |c: char| if c == '.' { free.into() } else { c.to_string() };
    let row = |line: &str| line.chars().map(cell).collect::<Vec<_>>().join(separator) + "\n";
    grid.lines().map(row).collect()
}

proptest! {
    #![proptest_config(tests::seeded(3000))]

    #[test]
    fn among_boards(
        shapes in prop::collection::vec((4u32..=9, any::<u64>()), 2..4),
        (layout, queen, empty, separator) in (0..LAYOUTS, 0..5usize, 0..5usize, 0..6usize),
        edit in edits(),
    ) {
        let written = |&(side, seed): &(u32, u64)| {
            write(&board(side, seed), layout, QUEENS[queen], EMPTIES[empty], SEPARATORS[separator]) + "\n\n"
        };
        edit.changes_nothing(&shapes.iter().map(written).collect::<String>(), boards)?;
    }

    #[test]
    fn among_lists(
        shapes in prop::collection::vec((4u32..=12, any::<u64>()), 2..4),
        (layout, origin) in (0..LISTS, 0..2u32),
        edit in edits(),
    ) {
        let written = |&(side, seed): &(u32, u64)| write_list(&columns(side, seed), layout, origin) + "\n\n";
        edit.changes_nothing(&shapes.iter().map(written).collect::<String>(), boards)?;
    }

    #[test]
    fn in_puzzles_and_regions(
        (side, rows, seed) in (2u32..=7, 2u32..=5, any::<u64>()),
        (empty, separator) in (0..5usize, 0..6usize),
        edit in edits(),
    ) {
        let squares = tests::scatter(side, side, seed);
        let puzzle = Puzzle::new(Board::new(side, [squares[0]]).unwrap(), squares[1..].to_vec()).unwrap();
        let region = Region::from_fn(rows, side, |square| !puzzle.is_forbidden(square)).unwrap();
        let drawn = |grid: String| redrawn(&grid, EMPTIES[empty], SEPARATORS[separator]);
        edit.changes_nothing(&drawn(puzzle.to_string()), |bytes| read_puzzle(bytes))?;
        edit.changes_nothing(&drawn(region.to_string()), |bytes| read_region(bytes))?;
    }

    #[test]
    fn in_sizes((side, row, col) in (9u32..200, 0u32..9, 0u32..9), layout in 0..4usize, edit in edits()) {
        let text = match layout {
            0 => format!("{side} {row} {col}"),
            1 => format!("{side}\n{row} {col}"),
            2 => format!("{side}x9\n({row}, {col})"),
            _ => format!("size,col,row\n{side},{col},{row}"),
        };
        edit.changes_nothing(&text, |bytes| read_rectangle(bytes))?;
    }
}
