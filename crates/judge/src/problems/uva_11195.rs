use std::io::{self, Read, Write};

use queentile_board::read::ReadError;
use queentile_board::{Puzzle, Rules};

use crate::families::puzzles;
use crate::problem::{About, Order, Problem, Subject};
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct AnotherNQueen;

impl Problem for AnotherNQueen {
    type Case = Puzzle;
    const ABOUT: About = About {
        name: "uva-11195",
        input: "up to 10 cases, each a line with n from 3 to 15 and n rows of n `.` or `*`; then a line with 0",
        output: "`Case i: count`, the number of ways to place n queens off the `*` squares",
        kinds: &["sparse", "dense", "open", "walled", "smallest", "largest"],
        most_cases: 10,
        has_rules: false,
    };

    fn read(input: &mut dyn Read, strict: bool) -> Result<Vec<Puzzle>, ReadError> {
        if strict {
            puzzles::read(input, 3..=15, 10)
        } else {
            puzzles::read(input, 2..=16, usize::MAX)
        }
    }

    fn write(cases: &[Puzzle]) -> String {
        cases.iter().map(|puzzle| format!("{}\n{puzzle}\n", puzzle.side())).collect::<String>()
            + "0\n"
    }

    fn answer(number: usize, puzzle: &Puzzle, _: Rules, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Case {number}: {}", puzzles::count(puzzle))
    }

    fn check(number: usize, puzzle: &Puzzle, _: Rules, output: &mut Tokens<'_>) -> Checked {
        output.case_label(number)?;
        output.answer(puzzles::count(puzzle))
    }

    fn generate(Order { kind, dice, .. }: Order<'_, Puzzle>) -> Puzzle {
        let side = match kind {
            "smallest" => 3,
            "largest" => 15,
            _ => dice.between(4, 12),
        };
        puzzles::generate(kind, side, dice)
    }

    fn simpler(puzzle: &Puzzle, _: Rules) -> Vec<Puzzle> {
        puzzles::simpler(puzzle, 3)
    }

    fn subject(puzzle: &Puzzle) -> Option<Subject> {
        Some(Subject::Puzzle(puzzle.clone()))
    }
}
