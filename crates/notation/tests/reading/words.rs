//! After words are put anywhere in a valid input, the result is the same, or is an error, or the
//! report names their line. Words on a line of their own, above the data, are always accepted.

use proptest::prelude::*;
use proptest::sample::Index;
use queentile_board::{Board, Puzzle, Region};

use crate::titles::{BOARDS, COVER, PLAN, PUZZLE, REGION, Reader, SIZE, reported};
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
    /// The new text, and the number of the first line that has the words.
    fn applied_to(&self, text: &str) -> (String, usize) {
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
        let first = match self.spot {
            Spot::LastLine => lines.len(),
            Spot::EndOfEveryLine => 1,
            _ => at + 1,
        };
        (lines.join("\n"), first)
    }

    fn is_never_silent(&self, text: &str, reader: Reader) -> Result<(), TestCaseError> {
        let ((clean, titles, _), (edited, line)) = (reported(reader, text), self.applied_to(text));
        prop_assert!(clean.is_ok(), "{:?}\n{}", clean, text);
        // Dashes directly below a title could underline it.
        let gap = if text.starts_with("---") { "\n" } else { "" };
        let titled = format!("My own {}\n{gap}{text}", self.words);
        prop_assert_eq!(
            reported(reader, &titled),
            (clean.clone(), titles + 1, Some(1)),
            "\n{}",
            titled
        );
        // A report counts every line that was skipped, but names only the first.
        let (result, count, first) = reported(reader, &edited);
        let is_named = first == Some(line as u64) || count > 1 || titles > 0 && count > 0;
        prop_assert!(result.is_err() || result == clean || is_named, "{:?}\n{}", result, edited);
        Ok(())
    }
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
        edit.is_never_silent(&shapes.iter().map(written).collect::<String>(), BOARDS)?;
    }

    #[test]
    fn among_lists(
        shapes in prop::collection::vec((4u32..=12, any::<u64>()), 2..4),
        (layout, origin) in (0..LISTS, 0..2u32),
        edit in edits(),
    ) {
        let written = |&(side, seed): &(u32, u64)| write_list(&columns(side, seed), layout, origin) + "\n\n";
        edit.is_never_silent(&shapes.iter().map(written).collect::<String>(), BOARDS)?;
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
        edit.is_never_silent(&drawn(puzzle.to_string()), PUZZLE)?;
        edit.is_never_silent(&drawn(region.to_string()), REGION)?;
    }

    #[test]
    fn in_sizes((side, row, col) in (9u32..200, 0u32..9, 0u32..9), layout in 0..4usize, edit in edits()) {
        let text = match layout {
            0 => format!("{side} {row} {col}"),
            1 => format!("{side}\n{row} {col}"),
            2 => format!("{side}x9\n({row}, {col})"),
            _ => format!("size,col,row\n{side},{col},{row}"),
        };
        edit.is_never_silent(&text, SIZE)?;
    }

    #[test]
    fn in_answers(layout in 0..4usize, edit in edits()) {
        let cover = ["2 0 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5", "A A B\nA B B", "[[0, 1],\n [1, 1]]", "0,1\n1,1"];
        let plan = ["1. Qe7-d8\n2. Qd8-d1", "e7d8 d8d1", "1,4-0,3\n0,3-7,3", "Case 1: 1\ne7 to d8"];
        edit.is_never_silent(cover[layout], COVER)?;
        edit.is_never_silent(plan[layout], PLAN)?;
    }
}
