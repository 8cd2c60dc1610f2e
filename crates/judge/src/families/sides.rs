//! Problems whose whole input is n, the side of an empty board.

use std::io::{self, Write};

use queentile_board::read::ReadError;
use queentile_board::{Puzzle, Rules};

use super::puzzles;
use crate::input::Input;
use crate::problem::{About, Order, Problem};
use crate::sizes::Sizes;
use crate::tokens::Tokens;
use crate::verdict::Checked;

pub(crate) const KINDS: &[&str] = &["uniform", "smallest", "largest"];

/// The longest side that is counted outside a judge's limits.
pub(crate) const MOST_COUNTED: u32 = 16;

/// Reads n, which may go up to `most` unless the judge's own limit is `strict`.
pub(crate) fn read(
    input: Input<'_>,
    sizes: Sizes,
    strict: bool,
    most: u32,
) -> Result<Vec<u32>, ReadError> {
    let (mut input, most) = (input.numbers(), if strict { sizes.most } else { most });
    let side = input.read("n", sizes.least.into()..=most.into())?;
    input.finish().map(|()| vec![side as u32])
}

pub(crate) fn write(sides: &[&u32]) -> String {
    sides.iter().map(|side| format!("{side}\n")).collect()
}

pub(crate) fn empty(side: u32) -> Puzzle {
    Puzzle::empty(side).expect("the side is in range")
}

pub(crate) fn generate(Order { kind, size, dice, .. }: Order<'_, u32>, sizes: Sizes) -> u32 {
    size.unwrap_or_else(|| dice.pick(&sizes.of_kind(kind)))
}

/// A problem that asks only for the number of solutions. Such problems differ in their limits.
pub(crate) trait Counting: Sync + 'static {
    const ABOUT: About;
}

impl<C: Counting> Problem for C {
    type Case = u32;
    type Answer = u128;
    const ABOUT: About = <C as Counting>::ABOUT;

    fn read(input: Input<'_>, strict: bool) -> Result<Vec<u32>, ReadError> {
        read(input, <C as Counting>::ABOUT.sizes, strict, MOST_COUNTED)
    }

    fn write(cases: &[&u32]) -> String {
        write(cases)
    }

    fn solve(&side: &u32, _: Rules) -> u128 {
        puzzles::count(&empty(side))
    }

    fn write_answer(_: usize, count: &u128, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{count}")
    }

    fn check(_: usize, _: &u32, &count: &u128, output: &mut Tokens<'_>) -> Checked {
        output.answer(count)
    }

    fn generate(order: Order<'_, u32>) -> u32 {
        generate(order, <C as Counting>::ABOUT.sizes)
    }

    fn simpler(&side: &u32, _: Rules) -> Vec<u32> {
        (1..side).collect()
    }

    fn size(&side: &u32) -> u32 {
        side
    }
}
