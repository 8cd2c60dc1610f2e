use crate::families::sides::{self, Counting};
use crate::problem::About;
use crate::sizes::Sizes;

pub(super) struct NQueen;

impl Counting for NQueen {
    const ABOUT: About = About {
        name: "boj-9663",
        input: "n from 1 to 14",
        output: "the number of ways to place n queens on a board of side n",
        kinds: sides::KINDS,
        sizes: Sizes::range("n", 1, 14, 8),
        most_cases: 1,
        has_rules: false,
        has_one_answer: true,
    };
}
