//! The labels of tiles, sized and broken into lines to fit one square.

use super::shapes::{Point, Scene};
use crate::palette::INK;

#[derive(Clone, Copy)]
pub(super) struct Lettering {
    size: f32,
    per_line: usize,
}

impl Lettering {
    /// For labels of up to `length` characters in squares of side `unit`, unless they would be too
    /// small to read. A window of a vast board has long numbers, which take several lines.
    pub fn new(unit: f32, length: usize) -> Option<Self> {
        let on_lines = |lines: usize| {
            let per_line = length.div_ceil(lines).max(1);
            let fits = (1.35 / per_line as f32).min(0.8 / lines as f32);
            Self { size: (fits.min(0.42) * unit).min(22.0), per_line }
        };
        (1..=4).map(on_lines).find(|lettering| lettering.size >= 8.0)
    }

    pub fn write(self, scene: &mut Scene, [x, y]: Point, label: &str) {
        let characters: Vec<char> = label.chars().collect();
        let lines = characters.chunks(self.per_line);
        let top = y - (lines.len() as f32 - 1.0) * self.size / 2.0;
        for (index, line) in lines.enumerate() {
            scene.text(
                [x, top + index as f32 * self.size],
                self.size,
                INK,
                String::from_iter(line),
            );
        }
    }
}
