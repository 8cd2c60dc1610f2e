use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Rules, Square};
use queentile_tromino::{Cover, Tile, check_tiles};

use crate::families::covers::{self, Holed};
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;
use crate::{Attempt, Verdict};

pub(super) struct Carpet;

fn read_tile(number: u64, case: &Holed, output: &mut Tokens<'_>) -> Checked<Tile> {
    let (row, col) = (output.number("a tile's row")?, output.number("a tile's column")?);
    let corner = output.number("a tile's corner")?;
    let from_zero =
        |value: i128, most: u32| (1..=most.into()).contains(&value).then(|| value as u32 - 1);
    let tile = || {
        let elbow = Square::new(from_zero(row, case.side())?, from_zero(col, case.side())?);
        Tile::from_elbow(elbow, from_zero(corner, 4)? as u8)
    };
    tile().ok_or_else(|| {
        Verdict::Wrong(format!("tile {number}, `{row} {col} {corner}`, is not a tile on the board"))
    })
}

fn mend_tiles(lines: &mut [Vec<i128>], mend: fn([i128; 3]) -> [i128; 3]) {
    for tile in lines.iter_mut().flat_map(|line| line.as_chunks_mut().0) {
        *tile = mend(*tile);
    }
}

fn elbow_from_1([row, col, corner]: [i128; 3]) -> [i128; 3] {
    [row + 1, col + 1, corner]
}

impl Problem for Carpet {
    type Case = Holed;
    type Answer = Cover;
    const ABOUT: About = About {
        name: "luogu-p1228",
        input: "k from 1 to 10, then a line with the hole's row and column from 1; the side is 2^k",
        output: "`row col c` for each tile: its elbow from 1, and the corner that its 2×2 box lacks, \
                 1 to 4 in reading order",
        kinds: covers::KINDS,
        sizes: Sizes::range("k", 1, 10, 3),
        most_cases: 1,
        has_rules: false,
        has_one_answer: false,
    };
    const SLIPS: &'static [Slip<Holed>] = &[
        Slip::misread("the hole's row and column are swapped; the row comes first", |case| {
            Some(case.transposed())
        }),
        Slip::miswritten(
            "each tile's row and column are swapped; the row comes first",
            |_, lines| mend_tiles(lines, |[row, col, corner]| [col, row, corner]),
        ),
        Slip::miswritten(
            "the tiles' rows and columns count from 0, but they must count from 1",
            |_, lines| mend_tiles(lines, elbow_from_1),
        ),
        Slip {
            cause: "the hole and the tiles count from 0, but both must count from 1",
            as_read: |case| case.shifted(1, 1),
            mend: |_, lines| mend_tiles(lines, elbow_from_1),
        },
        Slip::miswritten("the corners are numbered from 0, but they must be 1 to 4", |_, lines| {
            mend_tiles(lines, |[row, col, corner]| [row, col, corner + 1])
        }),
    ];

    fn read(input: Input<'_>, _: bool) -> Result<Vec<Holed>, ReadError> {
        let [k, row, col] =
            Holed::read_from_one(input.numbers(), 10, ["the hole's row", "the hole's column"])?;
        Ok(vec![Holed { k, hole: Square::new(row, col) }])
    }

    fn write(cases: &[&Holed]) -> String {
        cases
            .iter()
            .map(|Holed { k, hole }| format!("{k}\n{} {}\n", hole.row() + 1, hole.col() + 1))
            .collect()
    }

    fn solve(case: &Holed, _: Rules) -> Cover {
        case.cover()
    }

    fn write_answer(_: usize, cover: &Cover, out: &mut dyn Write) -> io::Result<()> {
        cover.whole().tiles().try_for_each(|(_, tile)| {
            writeln!(
                out,
                "{} {} {}",
                tile.elbow().row() + 1,
                tile.elbow().col() + 1,
                tile.missing() + 1
            )
        })
    }

    fn check(_: usize, case: &Holed, _: &Cover, output: &mut Tokens<'_>) -> Checked {
        let tiles = (1..=case.rectangle().area() / 3).map(|number| read_tile(number, case, output));
        let tiles: Vec<Tile> = tiles.collect::<Checked<_>>()?;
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

    fn size(case: &Holed) -> u32 {
        case.k
    }

    /// The tiles before the first that cannot be read. Where two overlap, the later one shows.
    fn attempt(case: &Holed, output: &mut Tokens<'_>) -> Option<Attempt> {
        let (board, side) = (case.rectangle(), case.side() as usize);
        let tiles: Vec<Tile> = (1..=board.area() / 3)
            .map_while(|number| read_tile(number, case, output).ok())
            .collect();
        let mut rows = vec![vec![None; side]; side];
        for (number, tile) in (1..).zip(&tiles) {
            for at in tile.squares().into_iter().filter(|at| at.row().max(at.col()) < case.side()) {
                rows[at.row() as usize][at.col() as usize] = Some(format!("{number}"));
            }
        }
        let fault = check_tiles(&board, &tiles).err().filter(|_| !tiles.is_empty())?;
        Some(Attempt { board, rows, fault, counts_from_one: true })
    }
}
