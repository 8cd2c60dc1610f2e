//! A *slip* is a common mistake, such as counting from 0 and not from 1. Each one is described by
//! the change that corrects it.

use itertools::Itertools;

/// A program with this slip gives a right answer to another case than the one set, or writes a
/// right answer with other numbers, or both.
pub(crate) struct Slip<C> {
    /// The mistake, in words that tell its author what to change.
    pub cause: &'static str,
    /// The case that such a program answers. `None` if that is no valid case, so that the program
    /// may do anything.
    pub as_read: fn(&C) -> Option<C>,
    /// Corrects the numbers of each line of the output, given the file's first case as read.
    pub mend: fn(&C, &mut [Vec<i128>]),
}

impl<C: Clone> Slip<C> {
    /// For outputs whose lines are `Case i: answer`.
    pub const CASES_FROM_0: Self =
        Self::miswritten("the cases are numbered from 0, but they must start at 1", |_, lines| {
            lines.iter_mut().filter_map(|line| line.first_mut()).for_each(|number| *number += 1);
        });

    pub const fn misread(cause: &'static str, as_read: fn(&C) -> Option<C>) -> Self {
        Self { cause, as_read, mend: |_, _| {} }
    }

    pub const fn miswritten(cause: &'static str, mend: fn(&C, &mut [Vec<i128>])) -> Self {
        Self { cause, as_read: |case| Some(case.clone()), mend }
    }
}

/// What one run says about a slip.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Evidence {
    /// The slip predicts nothing for this test.
    Silent,
    /// With the slip undone, the output is right.
    Explains,
    /// With the slip undone, the run fails. This outweighs the others.
    Refutes,
}

/// `output` with its numbers changed by `mend`, and its other words as they were.
pub(crate) fn mended(output: &str, mend: &dyn Fn(&mut [Vec<i128>])) -> String {
    // Nothing wider than 64 bits is taken, so no correction can overflow.
    let number = |word: &str| word.trim_end_matches(':').parse::<i64>().ok().map(i128::from);
    let numbers_of = |line: &str| line.split_ascii_whitespace().filter_map(number).collect_vec();
    let mut numbers = output.lines().map(numbers_of).collect_vec();
    mend(&mut numbers);

    let mut corrected = numbers.into_iter().flatten();
    let rewrite = |word: &str| match number(word).and_then(|_| corrected.next()) {
        Some(value) if word.ends_with(':') => format!("{value}:"),
        Some(value) => value.to_string(),
        None => word.to_owned(),
    };
    output.split_ascii_whitespace().map(rewrite).join(" ")
}
