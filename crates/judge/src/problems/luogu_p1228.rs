use std::io::{self, Read, Write};

use queentile_board::read::{Numbers, ReadError};
use queentile_board::{Rules, Square};
use queentile_tromino::{Tile, check_tiles};

use crate::Verdict;
use crate::families::covers::{self, Holed};
use crate::problem::{About, Order, Problem, Subject};
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct Carpet;

impl Problem for Carpet {
    type Case = Holed;
    const ABOUT: About = About {
        name: "luogu-p1228",
        input: "k from 1 to 10, then a line with the hole's row and column from 1; the side is 2^k",
        output: "`row col c` for each tile: its elbow from 1, and the corner that its 2×2 box lacks, \
                 1 to 4 in reading order",
        kinds: covers::KINDS,
        most_cases: 1,
        has_rules: false,
    };

    fn read(input: &mut dyn Read, _: bool) -> Result<Vec<Holed>, ReadError> {
        let [k, row, col] =
            Holed::read_from_one(Numbers::new(input), 10, ["the hole's row", "the hole's column"])?;
        Ok(vec![Holed { k, hole: Square::new(row, col) }])
    }

    fn write(cases: &[Holed]) -> String {
        cases
            .iter()
            .map(|Holed { k, hole }| format!("{k}\n{} {}\n", hole.row() + 1, hole.col() + 1))
            .collect()
    }

    fn answer(_: usize, case: &Holed, _: Rules, out: &mut dyn Write) -> io::Result<()> {
        case.cover().whole().tiles().try_for_each(|(_, tile)| {
            writeln!(
                out,
                "{} {} {}",
                tile.elbow().row() + 1,
                tile.elbow().col() + 1,
                tile.missing() + 1
            )
        })
    }

    fn check(_: usize, case: &Holed, _: Rules, output: &mut Tokens<'_>) -> Checked {
        let read_tile = |number: u64| {
            let (row, col) = (output.number("a tile's row")?, output.number("a tile's column")?);
            let corner = output.number("a tile's corner")?;
            let from_zero = |value: i128, most: u32| {
                (1..=most.into()).contains(&value).then(|| value as u32 - 1)
            };
            let tile = || {
                let elbow = Square::new(from_zero(row, case.side())?, from_zero(col, case.side())?);
                Tile::from_elbow(elbow, from_zero(corner, 4)? as u8)
            };
            tile().ok_or_else(|| {
                Verdict::Wrong(format!(
                    "tile {number}, `{row} {col} {corner}`, is not a tile on the board"
                ))
            })
        };
        let tiles: Vec<Tile> =
            (1..=case.rectangle().area() / 3).map(read_tile).collect::<Checked<_>>()?;
        check_tiles(&case.rectangle(), &tiles).map_err(|fault| covers::wrong(fault, 1))
    }

    fn generate(order: Order<'_, Holed>) -> Holed {
        Holed::generate(order, 1..=10)
    }

    fn simpler(case: &Holed, _: Rules) -> Vec<Holed> {
        case.simpler()
    }

    fn subject(case: &Holed) -> Option<Subject> {
        Some(Subject::Rectangle(case.rectangle()))
    }
}
