//! What the text cannot say for itself.

use super::symbols::Symbols;
use crate::skipped::Skipped;

/// The number of the first row and of the first column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// The top left square is 0,0.
    #[default]
    Zero,
    /// The top left square is 1,1.
    One,
}

impl Origin {
    /// The first number: 0 or 1.
    pub const fn first(self) -> u32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

/// The conventions of an input that does not follow the usual ones, or does not show which it
/// follows.
///
/// ```
/// # use queentile_notation::{Conventions, Origin};
/// let conventions = Conventions::new().origin(Origin::One).symbols("queen=*".parse()?);
/// # Ok::<(), queentile_notation::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub(crate) origin: Option<Origin>,
    pub(crate) symbols: Symbols,
    pub(crate) side: Option<u32>,
    pub(crate) report: Option<Skipped>,
}

impl Conventions {
    /// The usual conventions. A hole counts from 0. A list of columns or pairs counts from 0 if it
    /// holds a 0, and from 1 if it holds the side.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says where the numbers of rows and columns start.
    #[must_use]
    pub fn origin(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// Says what the characters of a grid mean.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Gives the side of the board, which pairs and square names do not tell. A board that shows
    /// another side is an error.
    #[must_use]
    pub fn side(self, side: u32) -> Self {
        Self { side: Some(side), ..self }
    }

    /// Makes the readers record in `report` what they skip.
    #[must_use]
    pub fn report_to(self, report: &Skipped) -> Self {
        Self { report: Some(report.clone()), ..self }
    }
}
