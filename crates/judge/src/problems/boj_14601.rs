use std::io::{self, Read, Write};

use itertools::Itertools;
use queentile_board::read::{Numbers, ReadError};
use queentile_board::{Rules, Square};

use crate::families::covers::{self, Holed};
use crate::problem::{About, Order, Problem, Subject};
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ShowerFloor;

impl Problem for ShowerFloor {
    type Case = Holed;
    const ABOUT: About = About {
        name: "boj-14601",
        input: "k from 1 to 7, then a line with the hole's column, and its row from the bottom, from 1; the side is 2^k",
        output: "a grid with a different number from 1 to 19,000 for each tile, and -1 on the hole",
        kinds: covers::KINDS,
        most_cases: 1,
        has_rules: false,
    };

    fn read(input: &mut dyn Read, _: bool) -> Result<Vec<Holed>, ReadError> {
        let [k, col, up] =
            Holed::read_from_one(Numbers::new(input), 7, ["the hole's column", "the hole's row"])?;
        Ok(vec![Holed { k, hole: Square::new((1 << k) - 1 - up, col) }])
    }

    fn write(cases: &[Holed]) -> String {
        cases
            .iter()
            .map(|case| {
                format!("{}\n{} {}\n", case.k, case.hole.col() + 1, case.side() - case.hole.row())
            })
            .collect()
    }

    fn answer(_: usize, case: &Holed, _: Rules, out: &mut dyn Write) -> io::Result<()> {
        let cover = case.cover();
        let numbers = cover
            .whole()
            .cells()
            .map(|cell| if cell.number() == 0 { -1 } else { cell.number() as i64 });
        numbers
            .chunks(case.side() as usize)
            .into_iter()
            .try_for_each(|row| writeln!(out, "{}", row.format(" ")))
    }

    fn check(_: usize, case: &Holed, _: Rules, output: &mut Tokens<'_>) -> Checked {
        case.check_grid(output, -1, 19_000)?.map_err(|fault| covers::wrong(fault, 1))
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
}
