use std::io::{self, Write};
use std::time::Duration;

use itertools::Itertools;
use queentile_board::read::ReadError;
use queentile_board::{Region, Rules};
use queentile_tromino::count_covers;

use crate::families::regions::{self, MOST_WHITE};
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::tokens::Tokens;
use crate::verdict::Checked;
use crate::words::Words;

pub(super) struct BoardCover;

fn read_board(input: &mut Words) -> Result<Region, ReadError> {
    let (rows, cols) = (input.number("H", 1..=20)?, input.number("W", 1..=20)?);
    let (what, mut squares) = (format!("a row of {cols} squares, each `#` or `.`"), String::new());
    let is_row = |word: &str| word.len() == cols as usize && word.chars().all(|c| "#.".contains(c));
    for _ in 0..rows {
        squares += &input.read(&what, |word| is_row(word).then(|| word.to_owned()))?;
        if squares.matches('.').count() > MOST_WHITE as usize {
            return Err(
                input.error(format!("with this row, the board has more than {MOST_WHITE} `.`"))
            );
        }
    }
    let mut squares = squares.chars();
    Ok(Region::from_fn(rows, cols, |_| squares.next() == Some('.')).expect("the board is small"))
}

impl Problem for BoardCover {
    type Case = Region;
    type Answer = u128;
    const ABOUT: About = About {
        name: "algospot-boardcover",
        input: "C up to 30, then for each case a line `H W`, both from 1 to 20, and H rows of W `#` or `.`, \
                with at most 50 `.`",
        output: "for each case, the number of ways to cover exactly the `.` squares with L-shaped tiles",
        kinds: regions::KINDS,
        sizes: Sizes::range("side", 1, 20, 6),
        most_cases: 30,
        has_rules: false,
        has_one_answer: true,
    };

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Region>, ReadError> {
        let mut input = Words::new(input.bytes)?;
        let count = input.number("the number of cases", 1..=if strict { 30 } else { 10_000 })?;
        let boards = (0..count).map(|_| read_board(&mut input)).try_collect()?;
        input.finish().map(|()| boards)
    }

    fn write(boards: &[&Region]) -> String {
        let cases =
            boards.iter().map(|board| format!("{} {}\n{board}\n", board.rows(), board.cols()));
        format!("{}\n{}", boards.len(), cases.format(""))
    }

    fn solve(board: &Region, _: Rules) -> u128 {
        let count = count_covers(board, Duration::MAX).ok().and_then(|count| count.to_u128());
        count.expect("a board of side 20 can be counted, and 16 tiles have at most 4^16 layouts")
    }

    fn write_answer(_: usize, count: &u128, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{count}")
    }

    fn check(_: usize, _: &Region, &count: &u128, output: &mut Tokens<'_>) -> Checked {
        output.answer(count)
    }

    fn generate(Order { kind, size, dice, .. }: Order<'_, Region>) -> Region {
        regions::generate(kind, size.unwrap_or_else(|| dice.between(2, 20)), dice)
    }

    fn simpler(board: &Region, _: Rules) -> Vec<Region> {
        regions::simpler(board)
    }

    fn size(board: &Region) -> u32 {
        board.rows().max(board.cols())
    }

    fn sizes_of(kind: &str) -> Vec<u32> {
        (regions::least_side(kind)..=Self::ABOUT.sizes.most).collect()
    }

    fn subject(board: &Region) -> Option<Subject> {
        Some(Subject::Region(board.clone()))
    }
}
