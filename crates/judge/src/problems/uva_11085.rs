use std::io::{self, Write};

use itertools::{Itertools, iproduct};
use queentile_board::read::ReadError;
use queentile_board::{Board, Puzzle, Rules, Square};

use crate::families::moves::SOLUTIONS;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct BackToTheQueens;

/// The row of each column's queen, from 0.
type Rows = [u32; 8];

/// A solution's transpose is a solution, so its columns serve as rows.
fn fewest_moves(rows: &Rows) -> usize {
    let misplaced = |solution: &[u32]| rows.iter().zip(solution).filter(|(a, b)| a != b).count();
    SOLUTIONS.iter().map(|solution| misplaced(solution.columns())).min().unwrap_or(0)
}

impl Problem for BackToTheQueens {
    type Case = Rows;
    type Answer = usize;
    const ABOUT: About = About {
        name: "uva-11085",
        input: "up to 999 lines of 8 numbers: the row, from 1 to 8, of each column's queen",
        output: "`Case i: m`, the fewest moves within columns after which no two queens attack",
        kinds: &["uniform", "crowded", "nearly-solved", "solved", "hardest"],
        sizes: Sizes::EIGHT,
        most_cases: 999,
        has_rules: false,
        has_one_answer: true,
    };
    const SLIPS: &'static [Slip<Rows>] = &[
        Slip::CASES_FROM_0,
        Slip::misread(
            "the program reads the rows as counting from 0, but the input counts from 1",
            |rows| Some(rows.map(|row| row + 1)),
        ),
    ];

    fn read(input: Input<'_>, _: bool) -> Result<Vec<Rows>, ReadError> {
        let (mut input, mut cases) = (input.numbers(), Vec::new());
        while cases.is_empty() || input.peek()?.is_some() {
            let mut rows = [0; 8];
            for row in &mut rows {
                *row = input.read("a queen's row", 1..=8)? as u32 - 1;
            }
            cases.push(rows);
        }
        Ok(cases)
    }

    fn write(cases: &[&Rows]) -> String {
        cases.iter().map(|rows| rows.iter().map(|row| row + 1).join(" ") + "\n").collect()
    }

    fn solve(rows: &Rows, _: Rules) -> usize {
        fewest_moves(rows)
    }

    fn write_answer(number: usize, answer: &usize, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Case {number}: {answer}")
    }

    fn check(number: usize, _: &Rows, answer: &usize, output: &mut Tokens<'_>) -> Checked {
        output.case_label(number)?;
        output.answer(*answer as u128)
    }

    fn generate(Order { kind, turn, dice, .. }: Order<'_, Rows>) -> Rows {
        let solution = SOLUTIONS[(turn % SOLUTIONS.len() as u64) as usize].columns();
        let band = dice.below(7);
        std::array::from_fn(|col| match kind {
            "crowded" => band + dice.below(2),
            "hardest" => band,
            "solved" => solution[col],
            "nearly-solved" if dice.below(4) > 0 => solution[col],
            _ => dice.below(8),
        })
    }

    fn simpler(rows: &Rows, _: Rules) -> Vec<Rows> {
        let moved = iproduct!(0..8, 0..8)
            .map(|(col, row)| std::array::from_fn(|i| if i == col { row } else { rows[i] }));
        moved.filter(|other| fewest_moves(other) < fewest_moves(rows)).collect()
    }

    fn subject(rows: &Rows) -> Option<Subject> {
        let board = Board::new(8, rows.iter().copied().zip(0..)).ok()?;
        Puzzle::new(board, [] as [Square; 0]).ok().map(Subject::Puzzle)
    }
}
