use std::io::{self, Read, Write};

use queentile_board::read::ReadError;
use queentile_board::{Puzzle, Rules};

use crate::families::puzzles;
use crate::problem::{About, Order, Problem, Subject};
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ChessboardAndQueens;

impl Problem for ChessboardAndQueens {
    type Case = Puzzle;
    const ABOUT: About = About {
        name: "cses-1624",
        input: "8 rows of 8 `.` or `*`, where `*` is forbidden",
        output: "the number of ways to place eight queens",
        kinds: &["sparse", "dense", "open", "walled"],
        most_cases: 1,
        has_rules: false,
    };

    fn read(input: &mut dyn Read, _: bool) -> Result<Vec<Puzzle>, ReadError> {
        puzzles::read(input, 8..=8, 1)
    }

    fn write(cases: &[Puzzle]) -> String {
        cases.iter().map(|puzzle| format!("{puzzle}\n")).collect()
    }

    fn answer(_: usize, puzzle: &Puzzle, _: Rules, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", puzzles::count(puzzle))
    }

    fn check(_: usize, puzzle: &Puzzle, _: Rules, output: &mut Tokens<'_>) -> Checked {
        output.answer(puzzles::count(puzzle))
    }

    fn generate(order: Order<'_, Puzzle>) -> Puzzle {
        puzzles::generate(order.kind, 8, order.dice)
    }

    fn simpler(puzzle: &Puzzle, _: Rules) -> Vec<Puzzle> {
        puzzles::simpler(puzzle, 8)
    }

    fn subject(puzzle: &Puzzle) -> Option<Subject> {
        Some(Subject::Puzzle(puzzle.clone()))
    }
}
