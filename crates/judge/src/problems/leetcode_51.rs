use std::collections::HashMap;
use std::io::{self, Write};

use queentile_board::Rules;
use queentile_board::read::ReadError;
use queentile_queens::Solutions;

use crate::Verdict;
use crate::families::sides;
use crate::input::Input;
use crate::problem::{About, Order, Problem};
use crate::sizes::Sizes;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct EveryBoard;

/// A board as its rows of `Q` and `.`.
type Rows = Vec<String>;

fn parse(text: &[u8]) -> Checked<Vec<Rows>> {
    serde_json::from_slice(text).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        let quotes = if text.contains(&b'\'') { ", in double quotes" } else { "" };
        Verdict::Malformed(format!(
            "line {line}, column {column}: expected one JSON list of boards, each a list of strings{quotes}"
        ))
    })
}

/// Why a board is not among the solutions.
fn flaw(board: &Rows, side: usize) -> String {
    let is_row = |row: &String| row.len() == side && row.replace('.', "") == "Q";
    if board.len() == side && board.iter().all(is_row) {
        format!("has queens that attack each other: {}", board.join(" "))
    } else {
        format!("is not {side} rows of {side} squares, each with one `Q` and the rest `.`")
    }
}

impl Problem for EveryBoard {
    type Case = u32;
    type Answer = Vec<Rows>;
    const ABOUT: About = About {
        name: "leetcode-51",
        input: "n from 1 to 9",
        output: "a JSON list of every way to place n queens, in any order, each a list of rows of `Q` and `.`",
        kinds: sides::KINDS,
        sizes: Sizes::range("n", 1, 9, 4),
        most_cases: 1,
        has_rules: false,
        has_one_answer: false,
    };

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<u32>, ReadError> {
        sides::read(input, Self::ABOUT.sizes, strict, 12)
    }

    fn write(cases: &[&u32]) -> String {
        sides::write(cases)
    }

    fn solve(&side: &u32, _: Rules) -> Vec<Rows> {
        let row =
            |&queen: &u32| (0..side).map(|col| if col == queen { 'Q' } else { '.' }).collect();
        let solutions = Solutions::new(&sides::empty(side));
        solutions.map(|solution| solution.columns().iter().map(row).collect()).collect()
    }

    fn write_answer(_: usize, boards: &Vec<Rows>, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(boards)?)
    }

    fn check(_: usize, &side: &u32, all: &Vec<Rows>, output: &mut Tokens<'_>) -> Checked {
        let wrong = |reason: String| Err(Verdict::Wrong(reason));
        let mut given_as: HashMap<&Rows, Option<usize>> = all.iter().map(|b| (b, None)).collect();
        let given = parse(output.take_rest())?;
        for (number, board) in (1..).zip(&given) {
            match given_as.get_mut(board).map(|first| first.replace(number)) {
                None => return wrong(format!("board {number} {}", flaw(board, side as usize))),
                Some(Some(first)) => return wrong(format!("board {number} repeats board {first}")),
                Some(None) => {}
            }
        }
        all.iter().find(|board| given_as[board].is_none()).map_or(Ok(()), |missing| {
            let (found, expected, missing) = (given.len(), all.len(), missing.join(" "));
            wrong(format!(
                "found {found} of the {expected} boards; one that is missing is {missing}"
            ))
        })
    }

    fn generate(order: Order<'_, u32>) -> u32 {
        sides::generate(order, Self::ABOUT.sizes)
    }

    fn simpler(&side: &u32, _: Rules) -> Vec<u32> {
        (1..side).collect()
    }

    fn size(&side: &u32) -> u32 {
        side
    }
}
