use std::io::{self, Write};

use queentile_board::Rules;
use queentile_board::read::ReadError;
use queentile_tromino::{Cover, Layout};

use crate::Attempt;
use crate::families::covers::{self, Holed};
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ChessboardCover;

impl Problem for ChessboardCover {
    type Case = Holed;
    type Answer = Cover;
    const ABOUT: About = About {
        name: "chessboard-cover",
        input: "the side, a power of 2 up to 1024, then a line with the hole's row and column from 0",
        output: "a grid with a different positive number for each tile, and 0 on the hole",
        kinds: covers::KINDS,
        sizes: Sizes { doubles: true, ..Sizes::range("side", 1, 1024, 8) },
        most_cases: 1,
        has_rules: false,
        has_one_answer: false,
    };
    const SLIPS: &'static [Slip<Holed>] = &[
        Slip::misread("the hole's row and column are swapped; the row comes first", |case| {
            Some(case.transposed())
        }),
        Slip::misread(
            "the program reads the hole as counting from 1, but the input counts from 0",
            |case| case.shifted(-1, -1),
        ),
        Slip::miswritten(covers::TILES_FROM_0, |case, grid| case.mend_tiles_from_0(grid, 0)),
        Slip::miswritten("the hole is written as -1, but it must be 0", |case, grid| {
            case.mend_hole(grid, -1, 0)
        }),
    ];

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Holed>, ReadError> {
        let mut input = input.numbers();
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

    fn write(cases: &[&Holed]) -> String {
        cases
            .iter()
            .map(|case| format!("{}\n{} {}\n", case.side(), case.hole.row(), case.hole.col()))
            .collect()
    }

    fn solve(case: &Holed, _: Rules) -> Cover {
        case.cover()
    }

    fn write_answer(_: usize, cover: &Cover, out: &mut dyn Write) -> io::Result<()> {
        cover.whole().write(Layout::Grid, out)
    }

    fn check(_: usize, case: &Holed, _: &Cover, output: &mut Tokens<'_>) -> Checked {
        case.check_grid(output, 0, u64::MAX)?.map_err(|fault| covers::wrong(fault, 0))
    }

    fn generate(order: Order<'_, Holed>) -> Holed {
        Holed::generate(Order { size: order.size.map(u32::ilog2), ..order }, 0..=10)
    }

    fn simpler(case: &Holed, _: Rules) -> Vec<Holed> {
        case.simpler()
    }

    fn subject(case: &Holed) -> Option<Subject> {
        Some(Subject::Rectangle(case.rectangle()))
    }

    fn size(case: &Holed) -> u32 {
        case.side()
    }

    fn attempt(case: &Holed, output: &mut Tokens<'_>) -> Option<Attempt> {
        case.grid_attempt(output, 0, u64::MAX, false)
    }
}
