//! The width and the colours of a terminal.

use anstyle::Ansi256Color;

use crate::palette::Colour;

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub(super) colour: bool,
    pub(super) width: usize,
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

    pub(super) fn paint(self, text: &str, ink: Colour, ground: Colour) -> String {
        if self.colour {
            let style = nearest(ink).on(nearest(ground));
            format!("{style}{text}{style:#}")
        } else {
            text.to_owned()
        }
    }
}

pub(super) fn text(lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The nearest colour in the 6×6×6 cube, which more terminals have than have true colour.
fn nearest(Colour(red, green, blue): Colour) -> Ansi256Color {
    let level = |value: u8| if value < 75 { 0 } else { (value - 35) / 40 };
    Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue))
}
