use std::ops::RangeInclusive;

use queentile_rearrange::deal::{Dice, MOST_MOVES};

use crate::kit::Recipe;
use crate::sizes::is_a_size;
use crate::test_file::TestFile;
use crate::{Error, Judge};

/// The options for one generated test. [`Judge::generator`] makes one.
///
/// ```
/// use queentile_judge::Judge;
///
/// let carpet = Judge::named("luogu-p1228").unwrap();
/// assert!(carpet.generator(1).size(Some(9)).generate()?.starts_with("9\n"));
///
/// let queens = Judge::named("lightoj-1061").unwrap();
/// let test = queens.generator(1).moves(Some(2)).cases(Some(1)).generate()?;
/// let mut answer = Vec::new();
/// queens.solve(test.as_bytes(), &mut answer)?;
/// assert_eq!(answer, b"Case 1: 2\n");
/// # Ok::<(), queentile_judge::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    judge: Judge,
    seed: u64,
    kind: Option<String>,
    cases: Option<usize>,
    size: Option<u32>,
    moves: Option<RangeInclusive<u32>>,
}

impl Generator {
    pub(crate) fn new(judge: Judge, seed: u64) -> Self {
        Self { judge, seed, kind: None, cases: None, size: None, moves: None }
    }

    /// Uses one of the problem's [kinds](Judge::kinds), or with `None` a mix of them all.
    #[must_use]
    pub fn kind(self, kind: Option<&str>) -> Self {
        Self { kind: kind.map(Into::into), ..self }
    }

    /// Sets the number of cases, or with `None` takes the most allowed.
    #[must_use]
    pub fn cases(self, cases: Option<usize>) -> Self {
        Self { cases, ..self }
    }

    /// Sets the size of every case, in the measure that the crate's front page gives for the
    /// problem. With `None`, the seed and the kind choose.
    #[must_use]
    pub fn size(self, size: Option<u32>) -> Self {
        Self { size, ..self }
    }

    /// For `lightoj-1061`, makes boards that need exactly that many moves, from 0 to 8, when
    /// queens may not jump. It takes the place of a kind.
    #[must_use]
    pub fn moves(self, moves: Option<u32>) -> Self {
        self.moves_within(moves.map(|moves| moves..=moves))
    }

    /// As [`moves`](Self::moves), with answers that are spread evenly over a range, in a random
    /// order. Two boards or more include both ends.
    #[must_use]
    pub fn moves_within(self, moves: Option<RangeInclusive<u32>>) -> Self {
        Self { moves, ..self }
    }

    /// A valid test. The same options give the same test in every release. Most cases take a few
    /// steps for each square. A board with a rare answer is found by trying random ones: about 2,000
    /// for a board of 7 moves, and about 38,000 for the first board of the kind `traps`.
    ///
    /// # Errors
    /// [`Error::Kind`], [`Error::Cases`], [`Error::Size`] or [`Error::Moves`], if the problem has
    /// no such test.
    pub fn generate(&self) -> Result<String, Error> {
        self.test().map(|test| test.input())
    }

    pub(crate) fn test(&self) -> Result<Box<dyn TestFile>, Error> {
        let (judge, kind) = (self.judge, self.kind.as_deref());
        let mut kinds = judge.kinds_named(kind)?;
        let limit = judge.about().most_cases;
        let cases = self.cases.unwrap_or(limit);
        if !(1..=limit).contains(&cases) {
            return Err(Error::Cases { limit });
        }
        if let Some(size) = self.size {
            kinds.retain(|&known| kind.is_some() || !is_a_size(known));
            if !judge.sizes(kind).contains(&size) {
                return Err(judge.no_such_size(size, kind));
            }
        }
        self.check_moves()?;
        let recipe = Recipe {
            seed: self.seed,
            kinds: &kinds,
            first_kind: self.seed,
            sizes: self.size.as_slice(),
            moves: &self.moves.as_ref().map_or(Vec::new(), |range| spread(range, cases, self.seed)),
            cases,
        };
        Ok(judge.kit.generate(&recipe, judge.rules))
    }

    fn check_moves(&self) -> Result<(), Error> {
        let Some((least, moves)) = self.moves.clone().map(RangeInclusive::into_inner) else {
            return Ok(());
        };
        let reason = if !self.judge.has_rules() {
            "only lightoj-1061 has boards with a chosen number of moves".into()
        } else if self.kind.is_some() {
            "a test can have a kind or a number of moves, but not both".into()
        } else if moves > MOST_MOVES {
            format!("no 8×8 board needs {moves} moves; the most is {MOST_MOVES}")
        } else if least > moves {
            format!("the range {least}..{moves} is empty; put the smaller number first")
        } else {
            return Ok(());
        };
        Err(Error::Moves { reason })
    }
}

/// An answer for each of `cases`. They are shuffled, so that a board's place on a worksheet tells
/// nothing. The dice are not those of the boards, so a range of one number changes no test.
fn spread(range: &RangeInclusive<u32>, cases: usize, seed: u64) -> Vec<u32> {
    let (least, width, cases) = (*range.start(), range.end() - range.start(), cases as u32);
    let steps = width.min(cases - 1);
    let answer = |index: u32| least + index % (steps + 1) * width / steps.max(1);
    let (mut answers, mut dice) = ((0..cases).map(answer).collect::<Vec<_>>(), Dice::new(!seed));
    (1..cases).for_each(|last| answers.swap(last as usize, dice.below(last + 1) as usize));
    answers
}
