//! Pictures in text. Coloured squares set both their background and their ink, so they read the
//! same on a light or a dark terminal.

mod cover;
mod queens;

pub(crate) use cover::cover;
pub(crate) use queens::{plan, solution};

use crate::palette::Colour;

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    colour: bool,
    width: usize,
}

impl Default for Terminal {
    fn default() -> Self {
        Self { colour: false, width: usize::MAX }
    }
}

impl Terminal {
    /// No colour, and any width.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether to use 256-colour escape codes.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Sets the width in characters.
    #[must_use]
    pub fn width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    fn paint(self, text: &str, ink: Colour, ground: Colour) -> String {
        if self.colour {
            format!("\x1b[38;5;{};48;5;{}m{text}\x1b[0m", nearest(ink), nearest(ground))
        } else {
            text.to_owned()
        }
    }
}

/// The nearest colour in the 6×6×6 cube, which more terminals have than have true colour.
fn nearest(Colour(red, green, blue): Colour) -> u8 {
    let level = |value: u8| if value < 75 { 0 } else { (value - 35) / 40 };
    16 + 36 * level(red) + 6 * level(green) + level(blue)
}
