use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Puzzle, Rules};

use crate::families::puzzles;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ChessboardAndQueens;

impl Problem for ChessboardAndQueens {
    type Case = Puzzle;
    type Answer = u128;
    const ABOUT: About = About {
        name: "cses-1624",
        input: "8 rows of 8 `.` or `*`, where `*` is forbidden",
        output: "the number of ways to place eight queens",
        kinds: &["sparse", "dense", "open", "walled"],
        sizes: Sizes::EIGHT,
        most_cases: 1,
        has_rules: false,
        has_one_answer: true,
    };

    fn read(input: Input<'_>, _: bool) -> Result<Vec<Puzzle>, ReadError> {
        puzzles::read(input, 8..=8, 1)
    }

    fn write(cases: &[&Puzzle]) -> String {
        cases.iter().map(|puzzle| format!("{puzzle}\n")).collect()
    }

    fn solve(puzzle: &Puzzle, _: Rules) -> u128 {
        puzzles::count(puzzle)
    }

    fn write_answer(_: usize, count: &u128, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{count}")
    }

    fn check(_: usize, _: &Puzzle, count: &u128, output: &mut Tokens<'_>) -> Checked {
        output.answer(*count)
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
