//! `queentile moves --check`

use std::path::Path;

use queentile_board::Board;
use queentile_board::read::{Boards, Claim, HandedIn, read_answers};
use queentile_rearrange::{Answer, Error, Verdict};
use queentile_render::{Case, Picture};

use super::{Args, TIME_LIMIT, no_such_case, refused};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::Formats;
use crate::input::Input;
use crate::marking::Answers;
use crate::progress::Progress;
use crate::reading::Wanted;
use crate::report;
use crate::verdict::CheckResult;

/// What the solver says of a board. The only error is that it has no solution.
type Solved = Result<Answer, Error>;

impl Args {
    pub(super) fn check(&self, path: &Path, input: Input, common: &Common) -> Outcome {
        let format = Formats::QUEENS.choose(self.format, common)?;
        let (answers, conventions) =
            (Answers::open(path, Some(&input), common)?, self.reading.conventions());
        let task = input.title();
        let all: Vec<Board> = input.parse_as(Wanted::Boards, |bytes| {
            Boards::new(bytes).conventions(&conventions).collect()
        })?;
        let (case, total) = (self.case.unwrap_or(1), all.len() as u64);
        if case > total {
            return Err(no_such_case(case, total));
        }
        let (first, only) = (case as usize, self.case.map(|case| case as usize - 1));
        let boards = only.map_or(&all[..], |index| &all[index..=index]);
        let is_for_another = |it: &HandedIn| {
            total > 1 && only.is_some() && it.case().is_some_and(|named| named != first)
        };
        match (answers, boards) {
            (Answers::File(file), [board]) => {
                let (name, conventions) = (file.title(), self.reading.conventions_of_answer());
                let read =
                    |bytes| read_answers(bytes, &all, only, &conventions)?.remove(0).transpose();
                // A plan that was made from one board alone has the heading `Case 1`.
                let handed_in = file.parse(read)?.filter(|it| !is_for_another(it) || is_a_plan(it));
                if handed_in.as_ref().is_some_and(is_for_another) {
                    report::note(&format!(
                        "this plan names another case, but is marked as case {case}"
                    ));
                }
                let (result, drawn) = self.check_one(case, board, handed_in)?;
                let picture = Picture::plans(std::slice::from_ref(&drawn));
                result.write(format, self.reading.numbering().picture(picture), name, task, common)
            }
            (answers, _) => {
                let (cases, key) = (first..=first + boards.len() - 1, self.solve(case, boards)?);
                answers.mark(cases, conventions, format, common, |work| {
                    let read = read_answers(work.bytes, &all, only, work.conventions)
                        .map_err(CheckResult::unreadable)?;
                    let mark = |((read, board), solved)| match &read {
                        Some(Ok(it)) if !is_for_another(it) && !it.is_blank() => {
                            self.result(board, it, solved)
                        }
                        Some(Err(error)) => CheckResult::unreadable(error),
                        _ => CheckResult::missing(),
                    };
                    Ok(read.into_iter().zip(boards).zip(&key).map(mark).collect())
                })
            }
        }
    }

    /// The result for one answer, and its picture.
    fn check_one(
        &self,
        case: u64,
        board: &Board,
        handed_in: Option<HandedIn>,
    ) -> Result<(CheckResult, Case), Failure> {
        let solved = self.solve(case, std::slice::from_ref(board))?.remove(0);
        let result = match &handed_in {
            Some(handed_in) => self.result(board, handed_in, &solved),
            None => CheckResult::missing(),
        };
        if solved.is_err() && result.right == Some(false) {
            return Err(Failure::new(Status::NO_SOLUTION, result.reason));
        }
        let drawn = match handed_in.filter(is_a_plan) {
            Some(it) => Case::attempt(case, board, it.plan(), self.rules.into(), &result.reason),
            None => Case::claimed(case, board, format!("{}: {}", result.word, result.reason)),
        };
        Ok((result, drawn))
    }

    /// Solves `boards`, the first of which is case number `first`.
    fn solve(&self, first: u64, boards: &[Board]) -> Result<Vec<Solved>, Failure> {
        let (solver, progress) = (self.solver_for(&boards[0]), Progress::bar());
        let budget = progress.budget(self.time_limit.unwrap_or(TIME_LIMIT));
        let all = solver.solve_in_order(boards, &budget, &|_, _| {}).flatten();
        let accept = |(case, solved)| match solved {
            Ok(_) | Err(Error::NoSolution { .. }) => Ok(solved),
            Err(error) => Err(refused(case, error)),
        };
        (first..).zip(all).map(accept).collect()
    }

    fn result(&self, board: &Board, handed_in: &HandedIn, solved: &Solved) -> CheckResult {
        let numbering = self.reading.numbering();
        let verdict = Verdict::new(board, handed_in, self.rules.into(), solved)
            .map_squares(|at| numbering.named(at, board.side()));
        CheckResult::new(verdict.is_right(), verdict)
    }
}

/// Whether `answer` is moves, of which there may be none, and not only a number.
fn is_a_plan(answer: &HandedIn) -> bool {
    !answer.plan().is_empty() || matches!(answer.claim(), None | Some(Claim::Moves(0)))
}
