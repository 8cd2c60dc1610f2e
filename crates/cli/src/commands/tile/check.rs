//! `queentile tile --check`

use queentile_board::read::{Label, read_cover};
use queentile_render::{Attempt, Picture};
use queentile_tromino::{Fault, check_labels};

use super::Args;
use super::floor::Surface;
use crate::common::Common;
use crate::failure::Outcome;
use crate::format::Format;
use crate::marking::Answers;
use crate::report;
use crate::verdict::CheckResult;

impl Args {
    pub(super) fn check(
        &self,
        answers: Answers,
        floor: &Surface,
        format: Format,
        task: Option<String>,
        common: &Common,
    ) -> Outcome {
        let (region, conventions) = (floor.region()?, self.reading.conventions_of_answer());
        if let Surface::Rectangle(board) = floor
            && board.hole().is_none()
            && board.area() % 3 == 1
        {
            report::note("this board has no cover without a hole; give one with `--hole ROW,COL`");
        }
        let Answers::File(file) = answers else {
            return answers.mark(1..=1, conventions, format, common, |work| {
                let rows = read_cover(work.bytes, &region, work.conventions)
                    .map_err(CheckResult::unreadable)?;
                Ok(vec![self.result(check_labels(&region, &rows).err())])
            });
        };
        let name = file.title();
        let rows = file.parse(|bytes| read_cover(bytes, &region, &conventions))?;
        let text = |label: &Label| (*label != Label::Bare).then(|| label.to_string());
        let attempt = Attempt::new(&region, rows.iter().map(|row| row.iter().map(text)));
        let fault = check_labels(&region, &rows).err();
        let attempt = fault.iter().cloned().fold(attempt, Attempt::fault);
        let picture = self.numbered(Picture::attempt(&attempt));
        self.result(fault).write(format, picture, name, task, common)
    }

    fn result(&self, fault: Option<Fault>) -> CheckResult {
        let numbering = self.reading.numbering();
        match fault {
            None => CheckResult::new(Some(true), "L-shaped tiles cover every square, once"),
            Some(fault) => {
                CheckResult::new(Some(false), fault.map_squares(|at| numbering.shown(at)))
            }
        }
    }
}
