use std::io::{self, Write};

use itertools::Itertools;
use queentile_board::Rules;
use queentile_board::read::ReadError;
use queentile_queens::{Solution, Solutions};

use crate::families::{puzzles, sides};
use crate::input::Input;
use crate::problem::{About, Order, Problem};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct CheckerChallenge;

const LISTED: usize = 3;

pub(super) struct Answer {
    /// Each as the column, from 1, of each row's queen.
    first_solutions: Vec<Vec<u32>>,
    count: u128,
}

impl Problem for CheckerChallenge {
    type Case = u32;
    type Answer = Answer;
    const ABOUT: About = About {
        name: "luogu-p1219",
        input: "n from 6 to 13",
        output: "the first three n-queens solutions in order, each as the column from 1 of each row's queen; \
                 then the number of solutions",
        kinds: sides::KINDS,
        sizes: Sizes::range("n", 6, 13, 6),
        most_cases: 1,
        has_rules: false,
        has_one_answer: true,
    };
    const SLIPS: &'static [Slip<u32>] = &[Slip::miswritten(
        "the columns count from 0, but they must count from 1",
        |&side, lines| {
            let columns = lines.iter_mut().flatten().take(LISTED * side as usize);
            columns.for_each(|col| *col += 1);
        },
    )];

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<u32>, ReadError> {
        sides::read(input, Self::ABOUT.sizes, strict, sides::MOST_COUNTED)
    }

    fn write(cases: &[&u32]) -> String {
        sides::write(cases)
    }

    fn solve(&side: &u32, _: Rules) -> Answer {
        let board = sides::empty(side);
        let from_one = |solution: Solution| solution.columns().iter().map(|col| col + 1).collect();
        let first_solutions = Solutions::new(&board).take(LISTED).map(from_one).collect();
        Answer { first_solutions, count: puzzles::count(&board) }
    }

    fn write_answer(_: usize, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
        for columns in &answer.first_solutions {
            writeln!(out, "{}", columns.iter().join(" "))?;
        }
        writeln!(out, "{}", answer.count)
    }

    fn check(_: usize, _: &u32, answer: &Answer, output: &mut Tokens<'_>) -> Checked {
        for (number, columns) in (1..).zip(&answer.first_solutions) {
            output.numbers(&format!("solution {number}"), columns)?;
        }
        output.answer(answer.count)
    }

    fn generate(order: Order<'_, u32>) -> u32 {
        sides::generate(order, Self::ABOUT.sizes)
    }

    fn simpler(&side: &u32, _: Rules) -> Vec<u32> {
        (Self::ABOUT.sizes.least..side).collect()
    }

    fn size(&side: &u32) -> u32 {
        side
    }
}
