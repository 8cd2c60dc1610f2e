use std::io::{self, Write};

use itertools::{Itertools, iproduct};
use queentile_board::Rules;
use queentile_board::read::ReadError;

use crate::families::moves::SOLUTIONS;
use crate::input::Input;
use crate::problem::{About, Order, Problem};
use crate::sizes::Sizes;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct SultansSuccessors;

/// The number on each square, row by row.
type Scores = [[u32; 8]; 8];

impl Problem for SultansSuccessors {
    type Case = Scores;
    type Answer = u32;
    const ABOUT: About = About {
        name: "uva-167",
        input: "k up to 20, then k boards, each 8 lines of 8 numbers from 1 to 99",
        output: "for each board, the largest sum under eight queens of which no two attack, right-aligned in width 5",
        kinds: &["uniform", "planted", "decoy", "extreme", "flat"],
        sizes: Sizes::EIGHT,
        most_cases: 20,
        has_rules: false,
        has_one_answer: true,
    };

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Scores>, ReadError> {
        // The statement says from 1, but the judge's own data has zeros.
        let lowest = if strict { 1 } else { 0 };
        let (mut input, mut boards) = (input.numbers(), Vec::new());
        for _ in 0..input.read("the number of boards", 1..=if strict { 20 } else { 100_000 })? {
            let mut scores = [[0; 8]; 8];
            for score in scores.as_flattened_mut() {
                *score = input.read("a square's number", lowest..=99)? as u32;
            }
            boards.push(scores);
        }
        input.finish().map(|()| boards)
    }

    fn write(boards: &[&Scores]) -> String {
        let rows = boards.iter().copied().flatten().map(|row| row.iter().join(" ") + "\n");
        format!("{}\n{}", boards.len(), rows.format(""))
    }

    fn solve(scores: &Scores, _: Rules) -> u32 {
        let sum = |cols: &[u32]| scores.iter().zip(cols).map(|(row, &col)| row[col as usize]).sum();
        SOLUTIONS.iter().map(|solution| sum(solution.columns())).max().unwrap_or(0)
    }

    fn write_answer(_: usize, sum: &u32, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{sum:5}")
    }

    fn check(_: usize, _: &Scores, &sum: &u32, output: &mut Tokens<'_>) -> Checked {
        output.answer(sum.into())
    }

    /// A planted board has one best solution, and each of the 92 takes its turn. A decoy has its
    /// high numbers on one diagonal, for a program that checks only the other.
    fn generate(Order { kind, turn, dice, .. }: Order<'_, Scores>) -> Scores {
        let planted = SOLUTIONS[(turn % SOLUTIONS.len() as u64) as usize].columns();
        let level = [1, 99, dice.between(2, 98)][(turn % 3) as usize];
        let mut scores = [[0; 8]; 8];
        for (row, col) in iproduct!(0..8, 0..8) {
            let on_diagonal = col == if turn % 2 == 0 { row } else { 7 - row };
            scores[row][col] = match kind {
                "planted" if planted[row] as usize == col => dice.between(90, 99),
                "decoy" if on_diagonal => dice.between(90, 99),
                "planted" | "decoy" => dice.between(1, 60),
                "extreme" => dice.pick(&[1, 99]),
                "flat" => level,
                _ => dice.between(1, 99),
            };
        }
        scores
    }

    /// The board with 1 on every square, then on one row, and then on one square.
    fn simpler(scores: &Scores, _: Rules) -> Vec<Scores> {
        let lowered = |(start, length): (usize, usize)| {
            let mut simpler = *scores;
            simpler.as_flattened_mut()[start..][..length].fill(1);
            simpler
        };
        let runs = [64, 8, 1].into_iter().flat_map(|n| (0..64).step_by(n).map(move |at| (at, n)));
        runs.map(lowered).filter(|simpler| simpler != scores).collect()
    }
}
