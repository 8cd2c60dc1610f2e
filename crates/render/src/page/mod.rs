//! Writes web pages. Rust computes every position, cost and table, and puts them in the page as
//! JSON. The scripts only show that data. `page/data.js` gives its types.

mod boards;
mod cases;
mod document;
mod floor;
mod working;

use serde::Serialize;

pub use self::document::Document;
use crate::content::{Content, Unfinished};

/// What a picture's page is made from.
pub(crate) fn data(content: Content<'_>, first: u32) -> String {
    match content {
        Content::Plans(cases) => json(&cases::all(cases)),
        Content::Placements(cases) => json(&boards::Boards::of_placements(cases)),
        Content::Placed(placed) => json(&boards::Boards::new(placed)),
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

/// A picture's page.
pub(crate) fn document(content: Content<'_>, first: u32, title: &str) -> String {
    const SHEET: &str = include_str!("../../page/sheet.js");
    let page = Document::new(title).data("data", &data(content, first));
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
