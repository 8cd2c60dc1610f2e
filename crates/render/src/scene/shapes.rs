//! A list of shapes, and the calls that add to it.

use crate::palette::{Colour, INK, PAPER};

/// Across, then down.
pub(crate) type Point = [f32; 2];

pub(crate) enum Shape {
    /// Closed if it has a fill.
    Path {
        points: Vec<Point>,
        fill: Option<Colour>,
        line: Option<(Colour, f32)>,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: Colour,
        line: Option<(Colour, f32)>,
    },
    /// Centred. A PNG has only ASCII letters.
    Text {
        centre: Point,
        size: f32,
        ink: Colour,
        text: String,
    },
}

#[derive(Default)]
pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// Draws all of `part`, with its top left at `origin`.
    pub(super) fn insert(&mut self, part: Self, origin: Point) {
        let shift = |point: &mut Point| *point = [point[0] + origin[0], point[1] + origin[1]];
        for mut shape in part.shapes {
            match &mut shape {
                Shape::Path { points, .. } => points.iter_mut().for_each(shift),
                Shape::Disc { centre, .. } | Shape::Text { centre, .. } => shift(centre),
            }
            self.shapes.push(shape);
        }
    }

    pub(super) fn polygon(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        fill: Colour,
        line: Option<(Colour, f32)>,
    ) {
        self.shapes.push(Shape::Path {
            points: points.into_iter().collect(),
            fill: Some(fill),
            line,
        });
    }

    pub(super) fn rectangle(
        &mut self,
        [x, y]: Point,
        [width, height]: Point,
        fill: Colour,
        line: Option<(Colour, f32)>,
    ) {
        self.polygon(
            [[x, y], [x + width, y], [x + width, y + height], [x, y + height]],
            fill,
            line,
        );
    }

    pub(super) fn line(&mut self, points: [Point; 2], colour: Colour, width: f32) {
        self.shapes.push(Shape::Path {
            points: points.into(),
            fill: None,
            line: Some((colour, width)),
        });
    }

    /// An X in the square of side `size` around `centre`.
    pub(super) fn cross(&mut self, [x, y]: Point, size: f32, colour: Colour) {
        let arm = 0.2 * size;
        self.line([[x - arm, y - arm], [x + arm, y + arm]], colour, 0.08 * size);
        self.line([[x - arm, y + arm], [x + arm, y - arm]], colour, 0.08 * size);
    }

    /// A square of side `size` that must stay uncovered.
    pub(super) fn hole(&mut self, centre: Point, size: f32, line: Option<(Colour, f32)>) {
        self.rectangle(centre.map(|at| at - size / 2.0), [size; 2], INK, line);
        self.cross(centre, size, PAPER);
    }

    /// The scene with `text` across its top, if there is any.
    pub(super) fn headed(self, text: &str) -> Self {
        const MARGIN: f32 = 14.0;
        if text.is_empty() {
            return self;
        }
        let mut scene = Self { width: self.width, ..Self::default() };
        let room = self.width - 2.0 * MARGIN;
        let top = MARGIN + scene.paragraph([self.width / 2.0, MARGIN], room, INK, text);
        scene.height = top + self.height;
        scene.insert(self, [0.0, top]);
        scene
    }

    /// Centred lines of at most `width`, hanging from `top`. Returns their height.
    pub(super) fn paragraph(
        &mut self,
        [x, top]: Point,
        width: f32,
        ink: Colour,
        text: &str,
    ) -> f32 {
        const SIZE: f32 = 18.0;
        const LEADING: f32 = 24.0;
        let longest = (width / (0.6 * SIZE)) as usize;
        let mut lines: Vec<String> = Vec::new();
        // A no-break space joins its words, and then becomes a plain one, since a PNG has only ASCII.
        for word in text.split_ascii_whitespace().map(|word| word.replace('\u{a0}', " ")) {
            match lines.last_mut() {
                Some(line) if line.len() + word.len() < longest => *line += &format!(" {word}"),
                _ => lines.push(word),
            }
        }
        for (index, line) in lines.iter().enumerate() {
            self.text([x, top + (index as f32 + 0.5) * LEADING], SIZE, ink, line);
        }
        lines.len() as f32 * LEADING
    }

    pub(super) fn text(&mut self, centre: Point, size: f32, ink: Colour, text: impl ToString) {
        self.shapes.push(Shape::Text { centre, size, ink, text: text.to_string() });
    }
}
