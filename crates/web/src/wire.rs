//! The types and helpers that all requests and replies share.

use std::fmt::Display;
use std::time::Duration;

use queentile_board::{Board, Square};
use serde::{Deserialize, Serialize};

/// As for the command. The page can stop a search sooner.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// JSON, or why there is none.
pub type Reply = Result<String, Refusal>;

/// Any error, as its message.
pub struct Refusal(String);

impl<E: Display> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl Refusal {
    /// With a capital and a stop, and with quotation marks where a terminal has backticks.
    pub fn into_sentence(self) -> String {
        let mut quotes = ['“', '”'].into_iter().cycle();
        let mut letters =
            self.0.chars().filter_map(|c| if c == '`' { quotes.next() } else { Some(c) });
        let first = letters.next().map(|letter| letter.to_ascii_uppercase());
        first.into_iter().chain(letters).chain(['.']).collect()
    }
}

pub fn reply(value: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(value)?)
}

/// Row, then column.
pub type Pair = (u32, u32);

pub fn pair(square: Square) -> Pair {
    (square.row(), square.col())
}

/// A board with any number of queens.
#[derive(Serialize, Deserialize)]
pub struct Queens {
    pub side: u32,
    pub queens: Vec<Pair>,
}

impl Queens {
    pub fn of(board: &Board) -> Self {
        Self { side: board.side(), queens: board.queens().map(pair).collect() }
    }

    pub fn board(&self) -> Result<Board, Refusal> {
        Ok(Board::new(self.side, self.queens.iter().copied())?)
    }
}
