//! What `moves` says beside its answers: the notes, and the exit status.

use queentile_rearrange::{Error, MoveCount};

use super::refused;
use crate::failure::{Failure, Status};
use crate::report;

/// The remarks about some cases that follow each other.
pub struct Remarks {
    pub status: Status,
    /// Notes that wait until the answers before them have been written.
    notes: Vec<String>,
    /// The number of cases that would take fewer moves if queens could jump.
    traps: u64,
    first_trap: Option<Trap>,
}

#[derive(Clone, Copy)]
struct Trap {
    case: u64,
    jump_moves: u32,
}

impl Remarks {
    pub fn new() -> Self {
        Self { status: Status::ANSWERED, notes: Vec::new(), traps: 0, first_trap: None }
    }

    /// Keeps the remarks about one result. It fails if the solver refused the board.
    #[inline]
    pub fn observe(&mut self, case: u64, count: Result<MoveCount, Error>) -> Result<(), Failure> {
        match count {
            Ok(count) => {
                if !count.is_proven() {
                    self.ran_out_of_time(&format!("case {case} was proven"));
                }
                if let Some(jump_moves) = count.jump_moves()
                    && jump_moves < count.lower_bound()
                {
                    self.traps += 1;
                    self.first_trap.get_or_insert(Trap { case, jump_moves });
                }
            }
            Err(error @ Error::NoSolution { .. }) => {
                self.status = self.status.max(Status::NO_SOLUTION);
                self.notes.push(format!("board {case} has no solution: {error}"));
            }
            Err(error) => return Err(refused(case, error)),
        }
        Ok(())
    }

    pub fn ran_out_of_time(&mut self, before: &str) {
        self.status = Status::UNPROVEN;
        self.notes
            .push(format!("the time ran out before {before}; give more time with `--time-limit`"));
    }

    /// Prints the notes about the cases that were just written, and keeps the rest for the end.
    pub fn report(&mut self, later: &Self) {
        later.notes.iter().for_each(|note| report::note(note));
        self.status = self.status.max(later.status);
        self.traps += later.traps;
        self.first_trap = self.first_trap.or(later.first_trap);
    }

    /// Prints one note about all the traps, if there were any.
    pub fn report_traps(&self) {
        let Some(Trap { case, jump_moves }) = self.first_trap else { return };
        let cases = match self.traps {
            1 => format!("case {case} would take only {jump_moves} moves"),
            traps => {
                format!("{traps} cases, of which case {case} is the first, would take fewer moves")
            }
        };
        report::note(&format!(
            "{cases} if queens could jump over each other, as the classic DP lets them; \
             `--rules jump` gives those answers"
        ));
    }
}
