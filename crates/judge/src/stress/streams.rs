//! Notices a program that ignores standard input or output, often because it still uses its author's
//! test files. In one run this looks like any other fault, so all the runs are compared.

use super::process::{Ending, Execution};

/// What the runs so far show of how the program uses its standard streams.
#[derive(Default)]
pub(super) struct Streams {
    input: Input,
    has_written: bool,
}

#[derive(Default, PartialEq)]
enum Input {
    /// No run has read it, and none has ended well.
    #[default]
    Unread,
    /// No run has read it, and all that ended well gave this output.
    Ignored { output: Vec<u8> },
    /// A run has read it, or the output changes with the test. Only the second shows in a program
    /// that opens `/dev/stdin`, as that gives it a position of its own.
    Used,
}

impl Streams {
    pub fn watch(&mut self, run: &Execution) {
        self.has_written |= !run.output.is_empty();
        let ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
        match &self.input {
            _ if run.has_read => self.input = Input::Used,
            Input::Unread if ended_well => {
                self.input = Input::Ignored { output: run.output.clone() }
            }
            Input::Ignored { output } if ended_well && *output != run.output => {
                self.input = Input::Used;
            }
            _ => {}
        }
    }

    /// The stream that no run has used, in words. A crash is reason enough to write nothing.
    pub fn misuse(&self, has_crashed: bool) -> Option<String> {
        let sign = if self.input != Input::Used {
            "seems to have read none of its standard input"
        } else if !self.has_written && !has_crashed {
            "wrote nothing to its standard output"
        } else {
            return None;
        };
        Some(format!("the program {sign}; if it opens a file, as with `freopen`, remove that line"))
    }
}
