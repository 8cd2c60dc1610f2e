use queentile_board::Rectangle;
use queentile_tromino::Fault;

/// The cover that a program wrote, as far as it can be read. It is kept for drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) board: Rectangle,
    pub(crate) rows: Vec<Vec<Option<String>>>,
    pub(crate) fault: Fault,
    pub(crate) counts_from_one: bool,
}

impl Attempt {
    /// The board that was to be covered.
    pub fn board(&self) -> Rectangle {
        self.board
    }

    /// The number or letter on each square, row by row from the top, with `None` where there is
    /// no tile. Rows may be missing, short or long.
    pub fn rows(&self) -> &[Vec<Option<String>>] {
        &self.rows
    }

    /// The first thing wrong with it. Its squares count from 0 at the top left.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }

    /// Whether the problem, and so the checker's message, counts rows and columns from 1.
    pub fn counts_from_one(&self) -> bool {
        self.counts_from_one
    }
}
