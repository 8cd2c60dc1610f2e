//! Writes PNG images. A scene is painted in memory, and a large cover is written one row at a time.

use std::io::{self, Write};

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use queentile_tromino::{Cell, Window};
use tiny_skia::{
    Color, ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap,
    PixmapPaint, Stroke, Transform,
};

use crate::palette::{Colour, INK, TILES};
use crate::scene::{Point, Scene, Shape};

/// Remembers the kind of a failed write, by which a closed pipe is known. The encoder loses it.
struct Watched<W> {
    out: W,
    failure: Option<io::ErrorKind>,
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).inspect_err(|error| self.failure = Some(error.kind()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().inspect_err(|error| self.failure = Some(error.kind()))
    }
}

/// Runs [`paint`] or [`stream`] on `out`.
pub(crate) fn encode(
    out: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut watched = Watched { out, failure: None };
    write(&mut watched)
        .map_err(|error| io::Error::new(watched.failure.unwrap_or(error.kind()), error))
}

pub(crate) fn paint(scene: &Scene, out: impl Write) -> io::Result<()> {
    let scale = if scene.width * scene.height < 4e6 { 2.0 } else { 1.0 };
    let (width, height) = ((scene.width * scale) as u32, (scene.height * scale) as u32);
    let mut canvas =
        Pixmap::new(width, height).ok_or_else(|| io::Error::other("the picture is empty"))?;
    canvas.fill(Color::WHITE);
    let view = Transform::from_scale(scale, scale);
    for shape in &scene.shapes {
        match *shape {
            Shape::Path { ref points, fill, line } => {
                draw(&mut canvas, path(points, fill.is_some()), fill, line, view)
            }
            Shape::Disc { centre: [x, y], radius, fill, line } => {
                draw(&mut canvas, PathBuilder::from_circle(x, y, radius), Some(fill), line, view);
            }
            Shape::Text { centre, size, ink, ref text } => {
                _ = letter(&mut canvas, centre, size, ink, text, view)
            }
        }
    }
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.data()).and_then(|()| writer.finish()).map_err(Into::into)
}

fn path(points: &[Point], closed: bool) -> Option<Path> {
    let (mut path, [x, y]) = (PathBuilder::new(), *points.first()?);
    path.move_to(x, y);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    if closed {
        path.close();
    }
    path.finish()
}

fn draw(
    canvas: &mut Pixmap,
    path: Option<Path>,
    fill: Option<Colour>,
    line: Option<(Colour, f32)>,
    view: Transform,
) {
    let Some(path) = path else { return };
    let paint = |Colour(red, green, blue)| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    if let Some(colour) = fill {
        canvas.fill_path(&path, &paint(colour), FillRule::Winding, view, None);
    }
    if let Some((colour, width)) = line {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        canvas.stroke_path(&path, &paint(colour), &stroke, view, None);
    }
}

fn letter(
    canvas: &mut Pixmap,
    [x, y]: Point,
    size: f32,
    ink: Colour,
    text: &str,
    view: Transform,
) -> Option<()> {
    let glyphs: Vec<_> = text
        .chars()
        .map(|c| match c {
            '×' => 'x',
            ' '..='~' => c,
            _ => '?',
        })
        .filter_map(|c| get_raster(c, FontWeight::Bold, RasterHeight::Size32))
        .collect();
    let (advance, height) = (glyphs.first()?.width(), glyphs.first()?.height());
    let width = advance * glyphs.len();
    let mut strip = Pixmap::new(width as u32, height as u32)?;
    for (index, pixel) in strip.pixels_mut().iter_mut().enumerate() {
        let (across, down) = (index % width, index / width);
        let alpha = glyphs[across / advance].pixel(across % advance, down)?;
        *pixel = ColorU8::from_rgba(ink.0, ink.1, ink.2, alpha).premultiply();
    }
    let scale = 0.58 * size / advance as f32;
    let place = view
        .pre_translate(x, y)
        .pre_scale(scale, scale)
        .pre_translate(-(width as f32) / 2.0, -(height as f32) / 2.0);
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    canvas.draw_pixmap(0, 0, strip.as_ref(), &paint, place, None);
    Some(())
}

/// Up to 8 pixels a square, with outlines from 4.
pub(crate) fn stream(window: Window<'_>, out: impl Write) -> io::Result<()> {
    const EDGE: u8 = Cell::COLOURS;
    let scale = (4096 / window.rows().max(window.cols())).clamp(1, 8);
    let mut encoder = png::Encoder::new(out, window.cols() * scale, window.rows() * scale);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(
        TILES.into_iter().chain([INK, INK]).flat_map(|c| [c.0, c.1, c.2]).collect::<Vec<_>>(),
    );
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut pixels = writer.stream_writer_with_size(1 << 16)?;
    let (cols, mut cells) = (window.cols() as usize, window.cells());
    let (mut above, mut line) = (vec![Cell::default(); cols], Vec::new());
    for _ in 0..window.rows() {
        let row: Vec<Cell> = cells.by_ref().take(cols).collect();
        for y in 0..scale {
            line.clear();
            let mut before = Cell::default();
            for (&cell, &above) in row.iter().zip(&above) {
                let is_edge =
                    |x: u32| scale >= 4 && (y == 0 && cell != above || x == 0 && cell != before);
                line.extend(
                    (0..scale)
                        .map(|x| if is_edge(x) { EDGE } else { cell.colour().unwrap_or(EDGE + 1) }),
                );
                before = cell;
            }
            pixels.write_all(&line)?;
        }
        above = row;
    }
    pixels.finish().and_then(|()| writer.finish()).map_err(Into::into)
}
