//! The things that a picture can show. Every format draws from these.

use queentile_board::Region;
use queentile_tromino::Window;

use crate::attempt::Attempt;
use crate::case::{Case, Kind, sentence};
use crate::mosaic::Mosaic;
use crate::placed::Placed;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Content<'a> {
    Plans(&'a [Case]),
    Placements(&'a [Case]),
    Placed(Placed<'a>),
    Cover(Window<'a>),
    Covers(&'a [Window<'a>]),
    Unfinished(Unfinished<'a>),
}

impl Content<'_> {
    /// What a printed page is for. One level of the recursion is only a picture.
    pub fn purpose(self) -> &'static str {
        let is_attempt = |case: &Case| matches!(case.kind, Kind::Attempt { .. });
        match self {
            Self::Plans(cases) if cases.iter().all(Case::is_question) => "Worksheet",
            Self::Unfinished(Unfinished::Bare(_)) => "Worksheet",
            Self::Plans(cases) if cases.iter().any(is_attempt) => MARKED,
            Self::Placements(_) | Self::Unfinished(Unfinished::Attempt(..)) => MARKED,
            Self::Plans(_) | Self::Placed(_) | Self::Cover(_) | Self::Covers(_) => "Answer key",
            Self::Unfinished(Unfinished::Level(..)) => "",
        }
    }
}

/// The purpose of a page that shows someone's own answer.
pub(crate) const MARKED: &str = "Marked answer";

/// The mark that an answer got.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Verdict {
    Right,
    Wrong,
    Unproven,
}

/// A floor that is not a finished cover.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unfinished<'a> {
    Bare(&'a Region),
    Level(Window<'a>, u32),
    /// With the most rows and columns to draw.
    Attempt(&'a Attempt, u32),
}

impl Unfinished<'_> {
    /// These are drawn square by square in every format.
    pub const LONGEST: u32 = 128;

    pub fn size(self) -> [u32; 2] {
        match self {
            Self::Bare(region) => [region.rows(), region.cols()],
            Self::Level(window, _) => [window.rows(), window.cols()],
            Self::Attempt(attempt, side) => attempt.size().map(|length| length.min(side)),
        }
    }

    pub fn mosaic(self, first: u32) -> Mosaic {
        match self {
            Self::Bare(region) => Mosaic::bare(region, first),
            Self::Level(window, level) => Mosaic::of_level(window, level, first),
            Self::Attempt(attempt, side) => attempt.mosaic(first, side),
        }
    }

    /// The mosaic, with a caption in whole sentences. The reader of an image or a page does not see
    /// the command that made it.
    pub fn captioned(self, first: u32) -> Mosaic {
        let mosaic = self.mosaic(first);
        let task = "Cover the board with L-shaped tiles of three squares each";
        let caption = match self {
            Self::Bare(_) if mosaic.holes.is_empty() => format!("{task}."),
            Self::Bare(_) => format!("{task}, but leave each crossed square uncovered."),
            _ if mosaic.quadrant_side.is_some() => {
                format!("{}. Purple lines show the quadrants that come next.", mosaic.caption)
            }
            _ => sentence(&mosaic.caption),
        };
        Mosaic { caption, ..mosaic }
    }
}
