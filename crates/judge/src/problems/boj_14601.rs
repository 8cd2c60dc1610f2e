use std::io::{self, Write};

use itertools::Itertools;
use queentile_board::read::ReadError;
use queentile_board::{Rules, Square};
use queentile_tromino::Cover;

use crate::Attempt;
use crate::families::covers::{self, Holed};
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ShowerFloor;

const LARGEST_NUMBER: u64 = 19_000;

impl Problem for ShowerFloor {
    type Case = Holed;
    type Answer = Cover;
    const ABOUT: About = About {
        name: "boj-14601",
        input: "k from 1 to 7, then a line with the hole's column, and its row from the bottom, from 1; the side is 2^k",
        output: "a grid with a different number from 1 to 19,000 for each tile, and -1 on the hole",
        kinds: covers::KINDS,
        sizes: Sizes::range("k", 1, 7, 3),
        most_cases: 1,
        has_rules: false,
        has_one_answer: false,
    };
    const SLIPS: &'static [Slip<Holed>] = &[
        Slip::misread(
            "the hole's row is counted from the top, but it counts from the bottom",
            |case| Some(case.flipped()),
        ),
        Slip::misread("the hole's row and column are swapped; the column comes first", |case| {
            Some(case.flipped().transposed().flipped())
        }),
        Slip::misread(
            "the hole is read as a row from the top and a column, but it is a column and a row from the bottom",
            |case| Some(case.flipped().transposed()),
        ),
        Slip::misread(
            "the program reads the hole as counting from 0, but the input counts from 1",
            |case| case.shifted(-1, 1),
        ),
        Slip::miswritten(covers::TILES_FROM_0, |case, grid| case.mend_tiles_from_0(grid, -1)),
        Slip::miswritten("the hole is written as 0, but it must be -1", |case, grid| {
            case.mend_hole(grid, 0, -1)
        }),
    ];

    fn read(input: Input<'_>, _: bool) -> Result<Vec<Holed>, ReadError> {
        let [k, col, up] =
            Holed::read_from_one(input.numbers(), 7, ["the hole's column", "the hole's row"])?;
        Ok(vec![Holed { k, hole: Square::new((1 << k) - 1 - up, col) }])
    }

    fn write(cases: &[&Holed]) -> String {
        cases
            .iter()
            .map(|case| {
                format!("{}\n{} {}\n", case.k, case.hole.col() + 1, case.side() - case.hole.row())
            })
            .collect()
    }

    fn solve(case: &Holed, _: Rules) -> Cover {
        case.cover()
    }

    fn write_answer(_: usize, cover: &Cover, out: &mut dyn Write) -> io::Result<()> {
        let numbers = cover
            .whole()
            .cells()
            .map(|cell| if cell.number() == 0 { -1 } else { cell.number() as i64 });
        numbers
            .chunks(cover.cols() as usize)
            .into_iter()
            .try_for_each(|row| writeln!(out, "{}", row.format(" ")))
    }

    fn check(_: usize, case: &Holed, _: &Cover, output: &mut Tokens<'_>) -> Checked {
        case.check_grid(output, -1, LARGEST_NUMBER)?.map_err(|fault| covers::wrong(fault, 1))
    }

    fn generate(order: Order<'_, Holed>) -> Holed {
        Holed::generate(order, 1..=7)
    }

    fn simpler(case: &Holed, _: Rules) -> Vec<Holed> {
        case.simpler()
    }

    fn subject(case: &Holed) -> Option<Subject> {
        Some(Subject::Rectangle(case.rectangle()))
    }

    fn size(case: &Holed) -> u32 {
        case.k
    }

    fn attempt(case: &Holed, output: &mut Tokens<'_>) -> Option<Attempt> {
        case.grid_attempt(output, -1, LARGEST_NUMBER, true)
    }
}
