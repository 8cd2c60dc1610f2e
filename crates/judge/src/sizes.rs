//! The sizes that a problem's cases can have. A size is the problem's n or k, or a board's side.

use itertools::Itertools;

/// A message lists no more sizes than this.
const LONGEST_LIST: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    /// What the measure is called: `n`, `k` or `side`.
    pub name: &'static str,
    pub least: u32,
    pub most: u32,
    /// Whether only the powers of 2 are sizes.
    pub doubles: bool,
    /// A size that is small enough to follow by hand, and large enough to show the problem.
    pub sample: u32,
}

impl Sizes {
    /// For a problem that is always on a chessboard.
    pub const EIGHT: Self = Self::range("side", 8, 8, 8);

    pub const fn range(name: &'static str, least: u32, most: u32, sample: u32) -> Self {
        Self { name, least, most, doubles: false, sample }
    }

    pub fn vary(self) -> bool {
        self.least < self.most
    }

    pub fn all(self) -> Vec<u32> {
        (self.least..=self.most).filter(|size| !self.doubles || size.is_power_of_two()).collect()
    }

    pub fn of_kind(self, kind: &str) -> Vec<u32> {
        match kind {
            "smallest" => vec![self.least],
            "largest" => vec![self.most],
            _ => self.all(),
        }
    }

    /// Some of the sizes, in words.
    pub fn describe(self, some: &[u32]) -> String {
        let name = self.name;
        match some {
            [only] => format!("{name} is always {only}"),
            [least, .., most] if (most - least) as usize + 1 == some.len() => {
                format!("{name} is from {least} to {most}")
            }
            [.., most] if some.len() > LONGEST_LIST => {
                format!(
                    "{name} is one of {}, …, {most}",
                    some[..LONGEST_LIST / 2].iter().join(", ")
                )
            }
            _ => format!("{name} is one of {}", some.iter().join(", ")),
        }
    }
}

/// Whether a kind says only how large its cases are, and nothing of their shape.
pub(crate) fn is_a_size(kind: &str) -> bool {
    matches!(kind, "smallest" | "largest")
}
