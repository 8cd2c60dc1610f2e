//! Makes a failing test smaller: first it removes cases, and then it makes the rest simpler.

use super::Symptom;
use super::runner::{Caught, Runner};
use crate::Error;
use crate::test_file::TestFile;

/// The simplest failure with the same symptom that turns up while `has_time` holds. A fault that
/// needs an earlier case keeps it.
pub(super) fn shrink(
    caught: Caught,
    runner: &mut Runner<'_>,
    has_time: &dyn Fn() -> bool,
) -> Result<Caught, Error> {
    let mut shrinker = Shrinker { best: caught, runner, has_time };
    shrinker.drop_cases()?;
    // A simpler case may fail alone where it needed another before.
    loop {
        shrinker.simplify_cases()?;
        let before = shrinker.case_count();
        shrinker.drop_cases()?;
        if shrinker.case_count() == before {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a, 'r> {
    best: Caught,
    runner: &'a mut Runner<'r>,
    has_time: &'a dyn Fn() -> bool,
}

impl Shrinker<'_, '_> {
    fn case_count(&self) -> usize {
        self.best.test.case_count()
    }

    /// Goes on from `test` if it fails too, and says whether it does.
    fn adopt(&mut self, test: Box<dyn TestFile>) -> Result<bool, Error> {
        // Only a board on which the two rules differ can show jumping.
        let is_useless =
            self.best.symptom == Symptom::Jumps && test.is_jump_answer(&test.answer()?);
        let caught =
            if !is_useless && (self.has_time)() { self.runner.try_new(test)? } else { None };
        let Some(caught) = caught else { return Ok(false) };
        // A program that is too slow, or jumps, may show on a smaller test that it is also wrong.
        let is_mild = |symptom: Symptom| matches!(symptom, Symptom::TimeLimit | Symptom::Jumps);
        let is_worse = is_mild(self.best.symptom) && !is_mild(caught.symptom);
        let is_adopted = caught.symptom == self.best.symptom || is_worse;
        if is_adopted {
            self.best = caught;
        }
        Ok(is_adopted)
    }

    /// Tries without each half, then each quarter, and so on down to each case.
    fn drop_cases(&mut self) -> Result<(), Error> {
        let mut chunk = self.case_count();
        while chunk > 1 {
            chunk = chunk.div_ceil(2);
            let mut end = self.case_count();
            while end > 0 {
                let from = end.saturating_sub(chunk);
                if end - from < self.case_count() {
                    self.adopt(self.best.test.without(from..end))?;
                }
                end = from;
            }
        }
        Ok(())
    }

    fn simplify_cases(&mut self) -> Result<(), Error> {
        for index in 0..self.case_count() {
            let mut candidates = Vec::new().into_iter();
            if (self.has_time)() {
                candidates = self.best.test.simpler(index).into_iter();
            }
            while let Some(candidate) = candidates.next() {
                if self.adopt(candidate)? {
                    candidates = self.best.test.simpler(index).into_iter();
                }
            }
        }
        Ok(())
    }
}
