//! The pages. Every position, cost and table is worked out here or in a library, and written into
//! the page as data for its scripts to show. `page/data.js` gives the data's types.

mod boards;
mod cases;
mod document;
mod floor;
mod working;

use queentile_board::Square;
use serde::Serialize;

pub use self::document::Document;
use crate::picture::{Picture, Subject};

/// Row, then column.
type Pair = [u32; 2];

fn pair(square: Square) -> Pair {
    [square.row(), square.col()]
}

/// What a picture's page is made from.
pub(crate) fn data(picture: Picture<'_>) -> String {
    let first = picture.first;
    match picture.subject {
        Subject::Plans(cases) => json(&cases::all(cases)),
        Subject::Placed(placed) => json(&boards::Boards::new(placed)),
        Subject::Cover(window) => json(&floor::Floor::of_cover(window, first)),
        Subject::Covers(windows) => {
            let floors = windows.iter().map(|&window| floor::Floor::of_cover(window, first));
            json(&floors.collect::<Vec<_>>())
        }
        Subject::Floor(floor) => json(&floor::Floor::new(floor.captioned(first))),
    }
}

fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("the data has no map, and no field that can fail")
}

/// A picture's page.
pub(crate) fn document(picture: Picture<'_>) -> String {
    const SHEET: &str = include_str!("../../page/sheet.js");
    let page = Document::new(picture.title).data("data", &data(picture));
    let page = match picture.subject {
        Subject::Plans(_) => page
            .markup(include_str!("../../page/start/cases.html"))
            .case_views()
            .script(SHEET)
            .script(include_str!("../../page/handout.js"))
            .script(include_str!("../../page/start/cases.js")),
        Subject::Placed(_) => page
            .markup(include_str!("../../page/start/boards.html"))
            .script(SHEET)
            .script(include_str!("../../page/chessboard.js"))
            .script(include_str!("../../page/start/boards.js")),
        Subject::Cover(_) => page.cover_view().script(include_str!("../../page/start/cover.js")),
        Subject::Covers(_) => page
            .markup(include_str!("../../page/start/covers.html"))
            .script(SHEET)
            .script(include_str!("../../page/floor.js"))
            .script(include_str!("../../page/start/covers.js")),
        Subject::Floor(_) => page
            .markup(include_str!("../../page/start/floor.html"))
            .script(include_str!("../../page/floor.js"))
            .script(include_str!("../../page/start/floor.js")),
    };
    page.finish()
}
