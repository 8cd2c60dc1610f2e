use queentile_board::{Rectangle, ShapeError, Square};
use queentile_budget::Spent;

use crate::Neck;

/// The widest connected part that [`count_covers`](crate::count_covers) takes, measured across its
/// narrower side.
pub const MAX_COUNT_WIDTH: u32 = 20;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is proven that no cover exists.
    #[error(transparent)]
    NoCover(#[from] NoCover),
    /// The time limit came before an answer.
    #[error("the time limit was reached before an answer was found")]
    TimeLimit,
    /// A connected part is too wide to count.
    #[error(
        "counting works on boards up to {MAX_COUNT_WIDTH} squares across, but the narrower side here is {width}"
    )]
    TooWide {
        /// The part's narrower side.
        width: u32,
    },
    /// A count's table would pass 2 GiB.
    #[error("to count covers, a board that is {width} squares wide can be up to {limit} long")]
    TooLong {
        /// The part's narrower side.
        width: u32,
        /// The longest board of that width.
        limit: u64,
    },
    /// A window is empty, or passes the edge of the board.
    #[error(
        "a window must have at least one square, and lie inside the {rows}×{cols} board, counting from 0"
    )]
    Window {
        /// The board's height.
        rows: u32,
        /// The board's width.
        cols: u32,
    },
    /// The budget's work limit came before an answer.
    #[error("the work limit was reached before an answer was found")]
    WorkLimit,
    /// The budget's stop signal came before an answer.
    #[error("the search was stopped before an answer was found")]
    Stopped,
    /// A rectangle has too many squares for a call that works square by square.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The system refused the memory for a count's tables.
    #[error(
        "counting the covers of this board needs up to {} MB of memory, and the system refused it",
        bytes.div_ceil(1_000_000)
    )]
    #[non_exhaustive]
    Memory {
        /// The most that the tables need at once.
        bytes: u64,
    },
    /// A connected part is too wide for a uniform draw.
    #[error(
        "random covers work on boards up to {MAX_COUNT_WIDTH} squares across, but the narrower side here is {width}"
    )]
    #[non_exhaustive]
    TooWideToDraw {
        /// The part's narrower side.
        width: u32,
    },
    /// The tables for a uniform draw would pass 2 GiB.
    #[error("for a random cover, a board that is {width} squares wide can be up to {limit} long")]
    #[non_exhaustive]
    TooLongToDraw {
        /// The part's narrower side.
        width: u32,
        /// The longest board of that width.
        limit: u64,
    },
}

impl From<Spent> for Error {
    fn from(spent: Spent) -> Self {
        match spent {
            Spent::TimeLimit => Self::TimeLimit,
            Spent::WorkLimit => Self::WorkLimit,
            _ => Self::Stopped,
        }
    }
}

/// A proof that no cover exists. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoCover {
    /// The number of squares is not a multiple of 3.
    #[error("the {board} board has no cover: its {squares} squares are not a multiple of 3{}", area_advice(*board))]
    Area {
        /// The board.
        board: Rectangle,
        /// Its squares, without the hole.
        squares: u64,
    },
    /// The board has one row or one column.
    #[error("the {0} board has no cover: it is one square wide, and a tile needs two")]
    Thin(Rectangle),
    /// One side is 3 and the other is odd.
    #[error(
        "the {0} board has no cover: it is 3 by an odd number, and tiles can fill a strip of width 3 only in blocks of 3×2"
    )]
    ThreeByOdd(Rectangle),
    /// Another hole would do.
    #[error("the {} board has no cover with that hole; {}", .0, good_holes(*.0))]
    Hole(Rectangle),
    /// A connected part of a region, once forced tiles are placed, is not a multiple of 3.
    #[error(
        "the region has no cover: once any forced tiles are placed, the connected part at {at} has an area of {squares}, which is not a multiple of 3"
    )]
    PartArea {
        /// The part's first square.
        at: Square,
        /// Its area.
        squares: u64,
    },
    /// No tile fits on this square once forced tiles are placed.
    #[error(
        "the region has no cover: once any forced tiles are placed, no tile fits on square {0}"
    )]
    Stranded(Square),
    /// A complete search found no cover of the connected part that starts at this square.
    #[error("the region has no cover: a complete search finds none for the connected part at {0}")]
    Searched(Square),
    /// A few squares, often a door, rule out a cover once forced tiles are placed.
    #[error("the region has no cover: once any forced tiles are placed, {0}")]
    Neck(Neck),
}

impl NoCover {
    /// The same reason with the squares of a region mapped, for callers that count them another
    /// way. A reason about a rectangle stays as it is, and says that it counts from 0.
    #[must_use]
    pub fn map_squares(mut self, map: impl Fn(Square) -> Square) -> Self {
        match &mut self {
            Self::PartArea { at, .. } | Self::Stranded(at) | Self::Searched(at) => *at = map(*at),
            Self::Neck(neck) => neck.map_squares(&map),
            Self::Area { .. } | Self::Thin(_) | Self::ThreeByOdd(_) | Self::Hole(_) => {}
        }
        self
    }
}

fn area_advice(board: Rectangle) -> &'static str {
    match (board.area() % 3, board.rows().min(board.cols())) {
        (0, 2..) => "; leave out the hole",
        (1, 2..) => "; give it a hole",
        _ => "",
    }
}

/// In words, the holes that work on a board where some do not.
fn good_holes(board: Rectangle) -> String {
    let thirds = |line: &str| {
        format!("a hole works unless its {line} is 2, 5, 8 and so on, counting from 0")
    };
    match (board.rows(), board.cols()) {
        (2, _) => thirds("column"),
        (_, 2) => thirds("row"),
        (5, 5) => "a hole works if its row and column are both even, counting from 0".into(),
        (5, cols) => format!("every hole works but 2,1 and 2,{}", cols.saturating_sub(2)),
        (rows, _) => format!("every hole works but 1,2 and {},2", rows.saturating_sub(2)),
    }
}
