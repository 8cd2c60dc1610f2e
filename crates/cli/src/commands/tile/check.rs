//! `queentile tile --check`

use queentile_board::read::{Label, read_labels_with};
use queentile_render::{Attempt, Picture};
use queentile_tromino::check_labels;

use super::Args;
use super::floor::Surface;
use crate::common::Common;
use crate::failure::{Outcome, Status};
use crate::format::Format;
use crate::input::Input;
use crate::verdict::CheckResult;

impl Args {
    pub(super) fn check(
        &self,
        handed_in: Input,
        floor: &Surface,
        format: Format,
        common: &Common,
    ) -> Outcome {
        let (region, numbering) = (floor.region()?, self.reading.numbering());
        let rows = handed_in
            .parse(|bytes| read_labels_with(bytes, &self.reading.conventions_of_answer()))?;
        let text = |label: &Label| (*label != Label::Bare).then(|| label.to_string());
        let mut attempt = Attempt::new(&region, rows.iter().map(|row| row.iter().map(text)));
        let verdict = match check_labels(&region, &rows) {
            Ok(()) => CheckResult {
                status: Status::ANSWERED,
                reason: "L-shaped tiles cover every square, once".into(),
            },
            Err(fault) => {
                attempt = attempt.fault(fault.clone());
                let reason = fault.map_squares(|at| numbering.shown(at)).to_string();
                CheckResult { status: Status::NO_SOLUTION, reason }
            }
        };
        verdict.write(format, self.numbered(Picture::attempt(&attempt)), common)
    }
}
