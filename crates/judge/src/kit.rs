//! A *kit* is a problem seen through a trait that hides the type of its cases, so that all the
//! problems fit in one list.

use queentile_board::Rules;
use queentile_board::read::ReadError;
use queentile_rearrange::deal::Dice;

use crate::input::Input;
use crate::problem::{About, Order, Problem};
use crate::test_file::{Cases, TestFile};

pub(crate) trait Kit: Sync {
    fn about(&self) -> &'static About;
    /// See [`Problem::sizes_of`].
    fn sizes_of(&self, kind: &str) -> Vec<u32>;
    /// See [`Problem::cases_at`].
    fn cases_at(&self, size: u32) -> usize;
    /// The cause of each of [`Problem::SLIPS`].
    fn slips(&self) -> Vec<&'static str>;
    /// See [`Problem::read`].
    fn read(
        &self,
        input: Input<'_>,
        strict: bool,
        rules: Rules,
    ) -> Result<Box<dyn TestFile>, ReadError>;
    fn generate(&self, recipe: &Recipe<'_>, rules: Rules) -> Box<dyn TestFile>;
}

/// All that decides a generated test. Whoever makes one has checked that its parts fit the problem.
pub(crate) struct Recipe<'a> {
    pub seed: u64,
    /// The cases take these in turn.
    pub kinds: &'a [&'static str],
    /// Where in `kinds` to start, going round as often as needed.
    pub first_kind: u64,
    /// Each round of the kinds takes the next of these. If there are none, the dice choose.
    pub sizes: &'a [u32],
    /// The answer that each case must have, or none.
    pub moves: &'a [u32],
    pub cases: usize,
}

impl<P: Problem> Kit for P {
    fn about(&self) -> &'static About {
        &P::ABOUT
    }

    fn sizes_of(&self, kind: &str) -> Vec<u32> {
        P::sizes_of(kind)
    }

    fn cases_at(&self, size: u32) -> usize {
        P::cases_at(size)
    }

    fn slips(&self) -> Vec<&'static str> {
        P::SLIPS.iter().map(|slip| slip.cause).collect()
    }

    fn read(
        &self,
        input: Input<'_>,
        strict: bool,
        rules: Rules,
    ) -> Result<Box<dyn TestFile>, ReadError> {
        Ok(Cases::<P>::boxed(P::read(input, strict)?, rules))
    }

    fn generate(&self, recipe: &Recipe<'_>, rules: Rules) -> Box<dyn TestFile> {
        let (mut dice, mut cases) = (Dice::new(recipe.seed), Vec::new());
        let period = recipe.kinds.len();
        let first_kind = (recipe.first_kind % period as u64) as usize;
        let first_turn = recipe.seed.wrapping_mul(recipe.cases.div_ceil(period) as u64);
        for index in 0..recipe.cases {
            let round = index / period;
            let case = P::generate(Order {
                kind: recipe.kinds[(first_kind + index) % period],
                size: round.checked_rem(recipe.sizes.len()).map(|at| recipe.sizes[at]),
                moves: recipe.moves.get(index).copied(),
                turn: first_turn.wrapping_add(round as u64),
                earlier: &cases,
                previous: index.checked_sub(period).map(|earlier| &cases[earlier]),
                dice: &mut dice,
            });
            cases.push(case);
        }
        Cases::<P>::boxed(cases, rules)
    }
}
