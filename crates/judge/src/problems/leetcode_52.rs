use crate::families::sides::{self, Counting};
use crate::problem::About;
use crate::sizes::Sizes;

pub(super) struct BoardCount;

impl Counting for BoardCount {
    const ABOUT: About = About {
        name: "leetcode-52",
        input: "n from 1 to 9",
        output: "the number of ways to place n queens on a board of side n",
        kinds: sides::KINDS,
        sizes: Sizes::range("n", 1, 9, 4),
        most_cases: 1,
        has_rules: false,
        has_one_answer: true,
    };
}
