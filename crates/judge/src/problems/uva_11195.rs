use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Puzzle, Rules};

use crate::families::puzzles;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct AnotherNQueen;

impl Problem for AnotherNQueen {
    type Case = Puzzle;
    type Answer = u128;
    const ABOUT: About = About {
        name: "uva-11195",
        input: "up to 10 cases, each a line with n from 3 to 15 and n rows of n `.` or `*`; then a line with 0",
        output: "`Case i: count`, the number of ways to place n queens off the `*` squares",
        kinds: &["sparse", "dense", "open", "walled", "smallest", "largest"],
        sizes: Sizes::range("n", 3, 15, 4),
        most_cases: 10,
        has_rules: false,
        has_one_answer: true,
    };
    const SLIPS: &'static [Slip<Puzzle>] = &[Slip::CASES_FROM_0];

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Puzzle>, ReadError> {
        if strict {
            puzzles::read(input, 3..=15, 10)
        } else {
            puzzles::read(input, 2..=16, usize::MAX)
        }
    }

    fn write(cases: &[&Puzzle]) -> String {
        cases.iter().map(|puzzle| format!("{}\n{puzzle}\n", puzzle.side())).collect::<String>()
            + "0\n"
    }

    fn solve(puzzle: &Puzzle, _: Rules) -> u128 {
        puzzles::count(puzzle)
    }

    fn write_answer(number: usize, answer: &u128, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Case {number}: {answer}")
    }

    fn check(number: usize, _: &Puzzle, answer: &u128, output: &mut Tokens<'_>) -> Checked {
        output.case_label(number)?;
        output.answer(*answer)
    }

    fn generate(Order { kind, size, dice, .. }: Order<'_, Puzzle>) -> Puzzle {
        let side = size.unwrap_or_else(|| match kind {
            "smallest" => 3,
            "largest" => 15,
            _ => dice.between(4, 12),
        });
        puzzles::generate(kind, side, dice)
    }

    fn simpler(puzzle: &Puzzle, _: Rules) -> Vec<Puzzle> {
        puzzles::simpler(puzzle, 3)
    }

    fn subject(puzzle: &Puzzle) -> Option<Subject> {
        Some(Subject::Puzzle(puzzle.clone()))
    }

    fn size(puzzle: &Puzzle) -> u32 {
        puzzle.side()
    }

    /// Plain backtracking takes seconds for one open board of side 15.
    fn cases_at(side: u32) -> usize {
        match side {
            15 => 2,
            14 => 4,
            _ => Self::ABOUT.most_cases,
        }
    }
}
