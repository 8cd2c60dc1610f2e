//! Writes web pages. Rust computes every position, cost and table, and puts them in the page as
//! JSON. The scripts only show that data. `page/data.js` gives its types.

mod boards;
mod cases;
mod document;
mod floor;
mod working;

use serde::Serialize;

pub use self::document::Document;
use crate::content::{Content, MARKED, Unfinished, Verdict};
use crate::picture::Picture;

/// What a picture's page is made from.
pub(crate) fn data(content: Content<'_>, first: u32) -> String {
    match content {
        Content::Plans(cases) => json(&cases::all(cases, first)),
        Content::Placements(cases) => json(&boards::Boards::of_placements(cases)),
        Content::Placed(placed) => json(&boards::Boards::new(placed, first)),
        Content::Cover(window) => json(&floor::FloorData::of_cover(window, first)),
        Content::Covers(windows) => {
            let floors = windows.iter().map(|&window| floor::FloorData::of_cover(window, first));
            json(&floors.collect::<Vec<_>>())
        }
        Content::Unfinished(floor) => json(&floor::FloorData::new(floor.captioned(first))),
    }
}

fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the data has no map, and no field that can fail")
}

/// The line that says on paper what the page is. The styles colour the page by its class.
fn purpose(content: Content<'_>, verdict: Option<Verdict>) -> String {
    let (class, words) = match verdict {
        Some(Verdict::Right) => ("right", MARKED),
        Some(Verdict::Wrong) => ("wrong", MARKED),
        Some(Verdict::Unproven) => ("unproven", MARKED),
        None => ("unmarked", content.purpose()),
    };
    format!("<p id=\"purpose\" class=\"{class}\">{words}</p>\n")
}

/// A picture's page.
pub(crate) fn document(Picture { content, title, first, verdict }: Picture<'_>) -> String {
    const SHEET: &str = include_str!("../../page/sheet.js");
    let page =
        Document::new(title).markup(&purpose(content, verdict)).data("data", &data(content, first));
    let page = match content {
        Content::Plans(_) => page
            .markup(include_str!("../../page/start/cases.html"))
            .case_views()
            .script(SHEET)
            .script(include_str!("../../page/handout.js"))
            .script(include_str!("../../page/start/cases.js")),
        Content::Placed(_) | Content::Placements(_) => page
            .markup(include_str!("../../page/start/boards.html"))
            .script(SHEET)
            .script(include_str!("../../page/chessboard.js"))
            .script(include_str!("../../page/start/boards.js")),
        Content::Cover(_) => page.cover_view().script(include_str!("../../page/start/cover.js")),
        Content::Covers(_) => page
            .markup(include_str!("../../page/start/covers.html"))
            .script(SHEET)
            .script(include_str!("../../page/floor.js"))
            .script(include_str!("../../page/start/covers.js")),
        Content::Unfinished(floor) => page
            .data("is-question", &json(&matches!(floor, Unfinished::Bare(_))))
            .markup(include_str!("../../page/start/floor.html"))
            .script(include_str!("../../page/floor.js"))
            .script(include_str!("../../page/start/floor.js")),
    };
    page.finish()
}
