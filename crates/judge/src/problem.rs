//! The trait that describes a contest problem. To add a problem, implement [`Problem`] in a new file
//! in `problems/`, and add it to the list in `problems/mod.rs`.

use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Board, Puzzle, Rectangle, Region, Rules};
use queentile_rearrange::deal::Dice;

use crate::Attempt;
use crate::input::Input;
use crate::sizes::Sizes;
use crate::slip::Slip;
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
    /// Any shape to cover.
    Region(Region),
}

pub(crate) struct About {
    pub name: &'static str,
    pub input: &'static str,
    pub output: &'static str,
    /// The order is part of what a seed means, so it never changes.
    pub kinds: &'static [&'static str],
    pub sizes: Sizes,
    pub most_cases: usize,
    /// Whether queens move, so that it matters if they may jump.
    pub has_rules: bool,
    /// Whether only one output is right, so that a judge may compare it byte for byte.
    pub has_one_answer: bool,
}

/// What a generator knows about the case that it is to make.
pub(crate) struct Order<'a, C> {
    pub kind: &'a str,
    /// One of the kind's sizes, or `None` to leave that to the dice.
    pub size: Option<u32>,
    /// The answer that the case must have, for a problem with rules.
    pub moves: Option<u32>,
    /// Counts the cases of this kind, on through consecutive seeds.
    pub turn: u64,
    /// The cases so far in the file.
    pub earlier: &'a [C],
    /// The last of those that is of this kind.
    pub previous: Option<&'a C>,
    pub dice: &'a mut Dice,
}

pub(crate) trait Problem: Sync + 'static {
    type Case: 'static;
    /// All the work that writing or judging an answer needs, so that it is done once.
    type Answer;
    const ABOUT: About;
    /// The mistakes that people make in reading this problem's statement.
    const SLIPS: &'static [Slip<Self::Case>] = &[];

    /// Reads a file in any accepted form: within the judge's limits if `strict`, else within ours.
    fn read(input: Input<'_>, strict: bool) -> Result<Vec<Self::Case>, ReadError>;

    /// The file in the judge's exact form.
    fn write(cases: &[&Self::Case]) -> String;

    fn solve(case: &Self::Case, rules: Rules) -> Self::Answer;

    /// The answers to `cases`, if it is quicker to find them together. Otherwise it gives none.
    fn solve_together(_cases: &[&Self::Case], _: Rules) -> Vec<Self::Answer> {
        Vec::new()
    }

    /// Writes the answer to case `number`, from 1.
    fn write_answer(number: usize, answer: &Self::Answer, out: &mut dyn Write) -> io::Result<()>;

    /// Reads and judges the output for case `number`.
    fn check(
        number: usize,
        case: &Self::Case,
        answer: &Self::Answer,
        output: &mut Tokens<'_>,
    ) -> Checked;

    fn generate(order: Order<'_, Self::Case>) -> Self::Case;

    /// Valid cases that are strictly simpler, the simplest first.
    fn simpler(case: &Self::Case, rules: Rules) -> Vec<Self::Case>;

    /// A problem with more than one size must say which one a case has.
    fn size(_: &Self::Case) -> u32 {
        Self::ABOUT.sizes.least
    }

    /// The sizes that cases of a kind can have, in rising order.
    fn sizes_of(kind: &str) -> Vec<u32> {
        Self::ABOUT.sizes.of_kind(kind)
    }

    /// How many cases of one size an accepted program can be expected to answer in a run.
    fn cases_at(_size: u32) -> usize {
        Self::ABOUT.most_cases
    }

    fn subject(_: &Self::Case) -> Option<Subject> {
        None
    }

    /// As much of a cover as can be made out in a rejected output.
    fn attempt(_: &Self::Case, _: &mut Tokens<'_>) -> Option<Attempt> {
        None
    }
}
