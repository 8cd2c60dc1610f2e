use std::io::{self, Write};

use itertools::Itertools;
use queentile_board::read::ReadError;
use queentile_board::{Board, Puzzle, Rules, Square};

use crate::families::moves::SOLUTIONS;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct ThroughASquare;

const HEADER: &str = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n";

/// The lines of the output that hold a solution: its number, and eight rows.
fn solution_lines(lines: &mut [Vec<i128>]) -> impl Iterator<Item = &mut Vec<i128>> {
    lines.iter_mut().filter(|line| line.len() == 9)
}

impl Problem for ThroughASquare {
    type Case = Square;
    /// Each solution as the row, from 1, of each column's queen.
    type Answer = Vec<Vec<u32>>;
    const ABOUT: About = About {
        name: "uva-750",
        input: "T up to 200, then for each case an empty line and a line with a queen's row and column from 1 to 8",
        output: "a header of two lines, then each solution with that queen, numbered and in order, \
                 as the row of each column's queen",
        kinds: &["in-turn", "uniform", "edge"],
        sizes: Sizes::EIGHT,
        most_cases: 200,
        has_rules: false,
        has_one_answer: true,
    };
    const SLIPS: &'static [Slip<Square>] = &[
        Slip::misread(
            "rows and columns are swapped; the input's row comes first, and the output gives each column's row",
            |queen| Some(Square::new(queen.col(), queen.row())),
        ),
        Slip::miswritten("the rows are written from 0, but they must count from 1", |_, lines| {
            solution_lines(lines).flat_map(|line| &mut line[1..]).for_each(|row| *row += 1);
        }),
        Slip::miswritten(
            "the solutions are numbered from 0, but they must start at 1",
            |_, lines| {
                solution_lines(lines).for_each(|line| line[0] += 1);
            },
        ),
        Slip::misread(
            "the program reads the queen as counting from 0, but the input counts from 1",
            |queen| {
                Some(Square::new(queen.row() + 1, queen.col() + 1))
                    .filter(|at| at.row().max(at.col()) < 8)
            },
        ),
    ];

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Square>, ReadError> {
        let (mut input, mut queens) = (input.numbers(), Vec::new());
        for _ in 0..input.read("the number of cases", 1..=if strict { 200 } else { 100_000 })? {
            let row = input.read("the queen's row", 1..=8)? as u32;
            let col = input.read("the queen's column", 1..=8)? as u32;
            queens.push(Square::new(row - 1, col - 1));
        }
        input.finish().map(|()| queens)
    }

    fn write(queens: &[&Square]) -> String {
        let cases = queens.iter().map(|at| format!("\n{} {}\n", at.row() + 1, at.col() + 1));
        format!("{}\n{}", queens.len(), cases.format(""))
    }

    /// A solution's transpose is a solution, so its columns serve as rows, and stay in order.
    fn solve(queen: &Square, _: Rules) -> Self::Answer {
        let all = SOLUTIONS.iter().map(|solution| solution.columns());
        let through = all.filter(|rows| rows[queen.col() as usize] == queen.row());
        through.map(|rows| rows.iter().map(|row| row + 1).collect()).collect()
    }

    fn write_answer(case: usize, solutions: &Self::Answer, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}{HEADER}", if case > 1 { "\n" } else { "" })?;
        for (number, rows) in (1..).zip(solutions) {
            writeln!(out, "{number:2}      {}", rows.iter().join(" "))?;
        }
        Ok(())
    }

    fn check(_: usize, _: &Square, solutions: &Self::Answer, output: &mut Tokens<'_>) -> Checked {
        output.literal(HEADER)?;
        for (number, rows) in (1..).zip(solutions) {
            let line = [&[number], &rows[..]].concat();
            output.numbers(&format!("the line of solution {number}"), &line)?;
        }
        Ok(())
    }

    fn generate(Order { kind, turn, dice, .. }: Order<'_, Square>) -> Square {
        let (along, edge) = (dice.below(8), 7 * dice.below(2));
        Square::from(match kind {
            "in-turn" => ((turn / 8 % 8) as u32, (turn % 8) as u32),
            "edge" => dice.pick(&[(edge, along), (along, edge)]),
            _ => (along, dice.below(8)),
        })
    }

    /// The squares that come earlier in reading order.
    fn simpler(queen: &Square, _: Rules) -> Vec<Square> {
        (0..8 * queen.row() + queen.col()).map(|index| Square::new(index / 8, index % 8)).collect()
    }

    fn subject(queen: &Square) -> Option<Subject> {
        Puzzle::new(Board::new(8, [*queen]).ok()?, [] as [Square; 0]).ok().map(Subject::Puzzle)
    }
}
