//! `queentile moves --check`

use std::path::Path;

use queentile_board::Board;
use queentile_board::read::{Boards, read_plan};
use queentile_rearrange::{Error, PlanFault, check_plan};
use queentile_render::{Case, Picture};

use super::{Args, TIME_LIMIT};
use crate::common::Common;
use crate::failure::{Failure, Outcome, Status};
use crate::format::Formats;
use crate::input::Input;
use crate::progress::Progress;
use crate::reading::Wanted;
use crate::verdict::CheckResult;

impl Args {
    pub(super) fn check(&self, plan: &Path, input: Input, common: &Common) -> Outcome {
        let (format, rules) = (Formats::QUEENS.choose(self.format, common)?, self.rules.into());
        let plan = Input::open_beside(plan, Some(&input))?;
        let (case, board) = (self.case.unwrap_or(1), self.only_board(input)?);
        let plan = plan
            .parse(|bytes| read_plan(bytes, board.side(), &self.reading.conventions_of_answer()))?;
        let limit = self.time_limit.unwrap_or(TIME_LIMIT);
        let answer =
            self.solver_for(&board).solve_within(&board, &Progress::bar().budget(limit), |_| {});
        let answer = answer.map_err(|error| match error {
            Error::NoSolution { .. } => {
                Failure::new(Status::NO_SOLUTION, format!("no plan is right: {error}"))
            }
            _ => Failure::bad(error),
        })?;
        let numbering = self.reading.numbering();
        let verdict = match check_plan(&board, &plan, rules, &answer) {
            Ok(()) => CheckResult {
                status: Status::ANSWERED,
                reason: "the plan is legal, and none is shorter".into(),
            },
            Err(fault) => CheckResult {
                status: if matches!(fault, PlanFault::Unproven { .. }) {
                    Status::UNPROVEN
                } else {
                    Status::NO_SOLUTION
                },
                reason: fault.map_squares(|at| numbering.named(at, board.side())).to_string(),
            },
        };
        let cases = [Case::attempt(case, &board, &plan, rules, &verdict.reason)];
        verdict.write(format, Picture::plans(&cases), common)
    }

    /// The input's one board, or the one that `--case` names.
    fn only_board(&self, input: Input) -> Result<Board, Failure> {
        let (mut chosen, mut seen) = (None, 0);
        for board in Boards::new(input.bytes).conventions(&self.reading.conventions()) {
            let board = board.map_err(|error| Wanted::Boards.failure(&input.name, &error))?;
            seen += 1;
            if seen == self.case.unwrap_or(1) {
                chosen = Some(board);
            } else if self.case.is_none() {
                return Err(Failure::bad(format!(
                    "{} has several boards, but a plan is for one",
                    input.name
                ))
                .help("choose a board with `--case N`"));
            }
        }
        chosen.ok_or_else(|| super::no_such_case(self.case.unwrap_or(1), seen))
    }
}
