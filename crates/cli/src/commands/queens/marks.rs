//! One mark for a whole file: `queens check --all`, and `queens check FOLDER`.

use queentile_board::Placement;
use queentile_board::read::{Conventions, Coordinates, ErrorKind, Placements, ReadError};
use queentile_queens::{Check, Checklist, Error};

use crate::common::Common;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::marking::{Answers, Work};
use crate::reading::Wanted;
use crate::report;
use crate::verdict::CheckResult;

/// What a file must hold.
pub struct Task {
    wants_all: bool,
    size: Option<u32>,
    /// The empty list of all the solutions, if their side is known before the file is read.
    checklist: Option<Checklist>,
}

/// Why a file has no verdict.
enum Unmarked {
    Unreadable(ReadError),
    TooLarge(Error),
}

impl Task {
    pub fn new(wants_all: bool, size: Option<u32>) -> Result<Self, Failure> {
        let checklist = size.filter(|_| wants_all).map(Checklist::new).transpose();
        Ok(Self { wants_all, size, checklist: checklist.map_err(too_large)? })
    }

    pub fn mark(
        &self,
        answers: Answers,
        conventions: Conventions,
        format: Format,
        common: &Common,
    ) -> Outcome {
        let Answers::File(input) = answers else {
            return answers.mark(1..=1, conventions, format, common, |work| {
                match self.result(work) {
                    Ok(result) => Ok(vec![result]),
                    Err(Unmarked::Unreadable(error)) => {
                        Err(CheckResult::unreadable(Wanted::Placements.advised(error)))
                    }
                    Err(Unmarked::TooLarge(error)) => Err(CheckResult::unreadable(error)),
                }
            });
        };
        let name = &input.name;
        match self.result(Work { name, bytes: input.bytes, conventions: &conventions }) {
            Ok(result) => result.write_line(format, common),
            Err(Unmarked::Unreadable(error)) => Err(Wanted::Placements.failure(name, &error)),
            Err(Unmarked::TooLarge(error)) => Err(too_large(error)),
        }
    }

    /// Reads `work` up to its first fault, since a faulty program may print without end.
    fn result(&self, work: Work<'_>) -> Result<CheckResult, Unmarked> {
        let (mut checklist, mut cases) = (self.checklist.clone(), 0);
        let placements = Placements::new(work.bytes).conventions(work.conventions);
        let has_no_solution = checklist.as_ref().is_some_and(|it| it.verdict().is_ok());
        let mut placements = placements.may_be_empty(has_no_solution);
        while let Some(read) = placements.next() {
            let (placement, coordinates) = match read {
                Err(error) if cases == 0 && checklist.is_some() && says_none(&error) => break,
                read => read.map_err(Unmarked::Unreadable)?,
            };
            cases += 1;
            if self.wants_all && checklist.is_none() {
                checklist = Some(Checklist::new(placement.side()).map_err(Unmarked::TooLarge)?);
            }
            let fault = match &mut checklist {
                Some(checklist) => checklist.add(&placement, coordinates).err(),
                None => {
                    let fault = Check::new(&placement).coordinates(coordinates).fault();
                    fault.map(|fault| format!("case {cases}: {fault}"))
                }
            };
            if let Some(fault) = fault {
                // Above a grid that we cannot read, the labels of its columns look like a list.
                placements.next().transpose().map_err(Unmarked::Unreadable)?;
                // A right placement is a fault too, if it is a repeat.
                if !Check::new(&placement).is_right()
                    && let Some(hint) = counter_hint(cases, &placement, coordinates, self.size)
                {
                    report::note(&format!("in {}, {hint}", work.name));
                }
                return Ok(CheckResult::new(Some(false), fault));
            }
        }
        Ok(match (checklist.map(|it| it.verdict()), cases) {
            (Some(Ok(shown)), _) => CheckResult::new(Some(true), shown),
            (Some(Err(fault)), _) => CheckResult::new(Some(false), fault),
            (None, 1) => CheckResult::new(Some(true), "the placement is a solution"),
            (None, _) => {
                CheckResult::new(Some(true), format!("all {cases} placements are solutions"))
            }
        })
    }
}

/// Whether the input is one line with no placement, such as `0 solutions`. A longer one may hold
/// placements in a form that we do not read.
fn says_none(error: &ReadError) -> bool {
    error.kind() == ErrorKind::Missing && error.place().is_some_and(|end| end.line() <= 2)
}

fn too_large(error: Error) -> Failure {
    Failure::bad(error).help("without `--all`, each placement is checked at any side")
}

/// A note for a wrong list that is right without its first number, unless the `size` was given.
pub fn counter_hint(
    case: u64,
    placement: &Placement,
    coordinates: Coordinates,
    size: Option<u32>,
) -> Option<String> {
    let (rest, side) = (placement.queens().get(1..)?, placement.side() - 1);
    let least = rest.iter().map(|queen| queen.col()).min()?;
    let is_a_list = size.is_none() && !coordinates.is_drawn() && coordinates != Coordinates::CHESS;
    (is_a_list && side > 3 && rest[0].row() == 1).then_some(())?;
    let shorter = rest.iter().map(|queen| (queen.row() - 1, queen.col() - least));
    Check::new(&Placement::new(side, shorter).ok()?).is_right().then(|| {
        format!("case {case} is right without its first number; if that is a counter, add `--size {side}`")
    })
}
