//! `queentile tile --check`

use queentile_board::read::{Label, read_labels_with};
use queentile_render::{Attempt, Picture};
use queentile_tromino::{Fault, check_labels};

use super::Args;
use super::floor::Surface;
use crate::common::Common;
use crate::failure::Outcome;
use crate::format::Format;
use crate::marking::Answers;
use crate::verdict::CheckResult;

impl Args {
    pub(super) fn check(
        &self,
        answers: Answers,
        floor: &Surface,
        format: Format,
        common: &Common,
    ) -> Outcome {
        let (region, conventions) = (floor.region()?, self.reading.conventions_of_answer());
        let Answers::File(file) = answers else {
            return answers.mark(1..=1, conventions, format, common, |bytes, conventions| {
                let rows = read_labels_with(bytes, conventions)?;
                Ok(vec![self.result(check_labels(&region, &rows).err())])
            });
        };
        let rows = file.parse(|bytes| read_labels_with(bytes, &conventions))?;
        let text = |label: &Label| (*label != Label::Bare).then(|| label.to_string());
        let attempt = Attempt::new(&region, rows.iter().map(|row| row.iter().map(text)));
        let fault = check_labels(&region, &rows).err();
        let attempt = fault.iter().cloned().fold(attempt, Attempt::fault);
        self.result(fault).write(format, self.numbered(Picture::attempt(&attempt)), common)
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
