//! A test file that a problem is about to read.

use std::io::Read;

use queentile_board::read::{Boards, Conventions, Numbers, Puzzles};

pub(crate) struct Input<'a> {
    pub bytes: &'a mut dyn Read,
    /// They say where the readers report the titles that they skip.
    pub conventions: Conventions,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a mut dyn Read) -> Self {
        Self { bytes, conventions: Conventions::new() }
    }

    pub fn numbers(self) -> Numbers<&'a mut dyn Read> {
        Numbers::new(self.bytes).conventions(&self.conventions)
    }

    pub fn boards(self) -> Boards<&'a mut dyn Read> {
        Boards::new(self.bytes).conventions(&self.conventions)
    }

    pub fn puzzles(self) -> Puzzles<&'a mut dyn Read> {
        Puzzles::new(self.bytes).conventions(&self.conventions)
    }
}
