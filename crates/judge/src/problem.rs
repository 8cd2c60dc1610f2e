//! What each contest problem has to say for itself.

use std::io::{self, Read, Write};

use queentile_board::read::ReadError;
use queentile_board::{Board, Puzzle, Rectangle, Rules};

use crate::dice::Dice;
use crate::tokens::Tokens;
use crate::verdict::Checked;

/// One case of a problem, as something that can be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// Queens to move.
    Board(Board),
    /// Queens to place.
    Puzzle(Puzzle),
    /// A board to cover.
    Rectangle(Rectangle),
}

pub(crate) struct About {
    pub name: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    /// The order is part of what a seed means, so it never changes.
    pub kinds: &'static [&'static str],
    pub most_cases: usize,
    pub has_rules: bool,
}

/// What a generator knows about the case that it is to make.
pub(crate) struct Order<'a, C> {
    pub kind: &'a str,
    /// Counts the cases of this kind, on through consecutive seeds.
    pub turn: u64,
    /// The last case of this kind in the file.
    pub previous: Option<&'a C>,
    pub dice: &'a mut Dice,
}

pub(crate) trait Problem: Sync {
    type Case: Clone;
    const ABOUT: About;

    /// Reads a file in any accepted form: within the judge's limits if `strict`, else within ours.
    fn read(input: &mut dyn Read, strict: bool) -> Result<Vec<Self::Case>, ReadError>;

    /// The file in the judge's exact form.
    fn write(cases: &[Self::Case]) -> String;

    /// Writes the answer to case `number`, from 1.
    fn answer(
        number: usize,
        case: &Self::Case,
        rules: Rules,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// Reads and judges the answer to case `number`.
    fn check(number: usize, case: &Self::Case, rules: Rules, output: &mut Tokens<'_>) -> Checked;

    fn generate(order: Order<'_, Self::Case>) -> Self::Case;

    /// Valid cases that are strictly simpler, the simplest first.
    fn simpler(case: &Self::Case, rules: Rules) -> Vec<Self::Case>;

    fn subject(case: &Self::Case) -> Option<Subject>;
}
