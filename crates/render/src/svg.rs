//! Writes a scene as an SVG image.

use itertools::Itertools;

use crate::palette::{Colour, PAPER};
use crate::scene::{Scene, Shape};

/// `text` as the content of an element or a quoted attribute, in XML or HTML.
pub(crate) fn escape(text: &str) -> String {
    let escaped = |c: char| match c {
        '<' | '>' | '&' | '"' | '\'' => format!("&#{};", u32::from(c)),
        '\u{fffe}' | '\u{ffff}' => c.escape_default().to_string(),
        _ if c.is_control() => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

fn short(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn paint(fill: Option<Colour>, line: Option<(Colour, f32)>) -> String {
    let fill = fill.map_or("none".into(), |colour| colour.to_string());
    let line = line
        .map(|(colour, width)| format!(r#" stroke="{colour}" stroke-width="{}""#, short(width)));
    format!(r#"fill="{fill}"{}"#, line.unwrap_or_default())
}

fn element(shape: &Shape) -> String {
    match *shape {
        Shape::Path { ref points, fill, line } => {
            let points = points.iter().flatten().map(|&value| short(value)).format(" ");
            format!(
                r#"<path d="M{points}{}" {}/>"#,
                if fill.is_some() { "Z" } else { "" },
                paint(fill, line)
            )
        }
        Shape::Disc { centre, radius, fill, line } => {
            let ([x, y], radius) = (centre.map(short), short(radius));
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint(Some(fill), line))
        }
        Shape::Text { centre: [x, y], size, ink, ref text } => {
            // Not every viewer can centre text vertically, so place its baseline.
            let [x, y, size] = [x, y + 0.36 * size, size].map(short);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{}</text>"#,
                escape(text)
            )
        }
    }
}

/// Opened by itself in a browser, a small image grows to fill the window, and any image prints on
/// one page. Inside another document it keeps its own size.
const STYLE: &str = "@media screen { svg:root { min-width: 100%; min-height: 100% } } \
    @media print { svg:root { width: 100%; height: 100% } }";

pub(crate) fn document(scene: &Scene, title: &str) -> String {
    let Scene { width, height, shapes } = scene;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">
<title>{}</title>
<style>{STYLE}</style>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{}
</svg>
"#,
        escape(title),
        shapes.iter().map(element).format("\n"),
    )
}
