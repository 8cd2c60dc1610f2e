//! A picture as plain shapes, which `svg` and `raster` both draw.

mod cover;
mod queens;

pub(crate) use cover::{cover, outline, window_caption};
pub(crate) use queens::{CROWN, file_label, plans, rank_label, solution};

use crate::palette::Colour;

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
    /// ASCII, centred.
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
    fn polygon(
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

    fn rectangle(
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

    fn line(&mut self, points: [Point; 2], colour: Colour, width: f32) {
        self.shapes.push(Shape::Path {
            points: points.into(),
            fill: None,
            line: Some((colour, width)),
        });
    }

    /// An X in the square of side `size` around `centre`.
    fn cross(&mut self, [x, y]: Point, size: f32, colour: Colour) {
        let arm = 0.2 * size;
        self.line([[x - arm, y - arm], [x + arm, y + arm]], colour, 0.08 * size);
        self.line([[x - arm, y + arm], [x + arm, y - arm]], colour, 0.08 * size);
    }

    fn text(&mut self, centre: Point, size: f32, ink: Colour, text: impl ToString) {
        self.shapes.push(Shape::Text { centre, size, ink, text: text.to_string() });
    }
}
