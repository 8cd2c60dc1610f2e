use std::io::{self, Read, Write};

use queentile_board::Rules;
use queentile_board::read::{Numbers, ReadError};
use queentile_tromino::Layout;

use crate::families::covers::{self, Holed};
use crate::problem::{About, Order, Problem, Subject};
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ChessboardCover;

impl Problem for ChessboardCover {
    type Case = Holed;
    const ABOUT: About = About {
        name: "chessboard-cover",
        input: "the side, a power of 2 up to 1024, then a line with the hole's row and column from 0",
        output: "a grid with a different positive number for each tile, and 0 on the hole",
        kinds: covers::KINDS,
        most_cases: 1,
        has_rules: false,
    };

    fn read(input: &mut dyn Read, strict: bool) -> Result<Vec<Holed>, ReadError> {
        let mut input = Numbers::new(input);
        let place = input.peek()?;
        let side = input.read("the side", 1..=if strict { 1024 } else { 4096 })?;
        if let Some(place) = place.filter(|_| !side.is_power_of_two()) {
            return Err(ReadError::new(place, "the side must be a power of 2"));
        }
        let row = input.read("the hole's row, counting from 0,", 0..=side - 1)?;
        let col = input.read("the hole's column, counting from 0,", 0..=side - 1)?;
        input
            .finish()
            .map(|()| vec![Holed { k: side.ilog2(), hole: (row as u32, col as u32).into() }])
    }

    fn write(cases: &[Holed]) -> String {
        cases
            .iter()
            .map(|case| format!("{}\n{} {}\n", case.side(), case.hole.row(), case.hole.col()))
            .collect()
    }

    fn answer(_: usize, case: &Holed, _: Rules, out: &mut dyn Write) -> io::Result<()> {
        case.cover().whole().write(Layout::Grid, out)
    }

    fn check(_: usize, case: &Holed, _: Rules, output: &mut Tokens<'_>) -> Checked {
        case.check_grid(output, 0, u64::MAX)?.map_err(|fault| covers::wrong(fault, 0))
    }

    fn generate(order: Order<'_, Holed>) -> Holed {
        Holed::generate(order, 0..=10)
    }

    fn simpler(case: &Holed, _: Rules) -> Vec<Holed> {
        case.simpler()
    }

    fn subject(case: &Holed) -> Option<Subject> {
        Some(Subject::Rectangle(case.rectangle()))
    }
}
