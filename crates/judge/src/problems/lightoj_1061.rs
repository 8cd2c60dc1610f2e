use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Board, Rules};

use crate::families::moves;
use crate::input::Input;
use crate::problem::{About, Order, Problem, Subject};
use crate::sizes::Sizes;
use crate::slip::Slip;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(super) struct NQueenAgain;

impl Problem for NQueenAgain {
    type Case = Board;
    type Answer = u32;
    const ABOUT: About = About {
        name: "lightoj-1061",
        input: "T up to 200, then for each case an empty line and 8 rows of 8 `.` or `q`, with eight `q`",
        output: "`Case i: m`, the fewest moves, without jumping, after which no two queens attack",
        kinds: moves::KINDS,
        sizes: Sizes::EIGHT,
        most_cases: 200,
        has_rules: true,
        has_one_answer: true,
    };
    const SLIPS: &'static [Slip<Board>] = &[Slip::CASES_FROM_0];

    fn read(input: Input<'_>, _: bool) -> Result<Vec<Board>, ReadError> {
        input.boards().only_side(8).collect()
    }

    fn write(boards: &[&Board]) -> String {
        boards
            .iter()
            .fold(format!("{}\n", boards.len()), |text, board| text + &format!("\n{board}\n"))
    }

    fn solve(board: &Board, rules: Rules) -> u32 {
        moves::fewest(std::slice::from_ref(board), rules)[0]
    }

    fn solve_together(boards: &[&Board], rules: Rules) -> Vec<u32> {
        moves::fewest(&boards.iter().copied().cloned().collect::<Vec<_>>(), rules)
    }

    fn write_answer(number: usize, answer: &u32, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Case {number}: {answer}")
    }

    fn check(number: usize, _: &Board, answer: &u32, output: &mut Tokens<'_>) -> Checked {
        output.case_label(number)?;
        output.answer((*answer).into())
    }

    fn generate(order: Order<'_, Board>) -> Board {
        moves::generate(order)
    }

    fn simpler(board: &Board, rules: Rules) -> Vec<Board> {
        moves::simpler(board, rules)
    }

    fn subject(board: &Board) -> Option<Subject> {
        Some(Subject::Board(board.clone()))
    }
}
