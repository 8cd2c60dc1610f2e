//! The pages. Every position, cost and table is worked out here or in a library, and written into
//! the page as data for its script to show. `page/*.js` gives the data's types.

use itertools::Itertools;
use queentile_board::{Board, Move, Square};
use queentile_rearrange::{Explanation, TargetCost};
use queentile_tromino::{Tile, Window};

use crate::Case;
use crate::mosaic::window_caption;
use crate::palette::TILES;
use crate::scene::{CROWN, Scene, file_label, outline, rank_label};
use crate::svg::{self, escape};

const STYLE: &str = include_str!("../page/page.css");
const PLAYER: &str = include_str!("../page/player.js");

fn page(title: &str, body: &str) -> String {
    let title = escape(title);
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}</main>
</body>
</html>
"#
    )
}

/// `data` holds numbers and our own labels, and no text from a user.
fn scripted(title: &str, markup: &str, data: &str, script: &str) -> String {
    let data = format!(r#"<script type="application/json" id="data">{data}</script>"#);
    page(title, &format!("{markup}{data}\n<script>\n{PLAYER}\n{script}</script>\n"))
}

fn list<T: std::fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().format(","))
}

fn quoted(text: impl std::fmt::Display) -> String {
    format!("\"{text}\"")
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or_else(|| "null".into())
}

pub(crate) fn still(scene: &Scene, title: &str) -> String {
    page(title, &svg::document(scene, title))
}

pub(crate) fn plans(cases: &[Case], title: &str) -> String {
    let data = format!(r#"{{"crown":{CROWN:?},"cases":{}}}"#, list(cases.iter().map(case)));
    let script = concat!(include_str!("../page/chessboard.js"), include_str!("../page/queens.js"));
    scripted(title, include_str!("../page/queens.html"), &data, script)
}

fn queens(board: &Board) -> String {
    list(board.queens().map(|queen| format!("[{queen}]")))
}

fn step(step: Move, side: u32) -> String {
    format!(r#"{{"from":[{}],"to":[{}],"name":"{}"}}"#, step.from(), step.to(), step.name(side))
}

fn case(case: &Case) -> String {
    let side = case.before().side();
    format!(
        r#"{{"caption":"{}","files":{},"ranks":{},"positions":{},"plan":{},"why":{}}}"#,
        case.caption,
        list((0..side).map(|col| quoted(file_label(col, side)))),
        list((0..side).map(|row| quoted(rank_label(row, side)))),
        list(case.positions.iter().map(queens)),
        list(case.plan.iter().map(|&played| step(played, side))),
        or_null(case.explanation.as_ref().map(|why| explanation(why, case.before()))),
    )
}

fn explanation(why: &Explanation, board: &Board) -> String {
    let target = |target: &TargetCost| {
        let (matrix, matching) =
            (target.matrix(board).iter().join(""), list(target.matching(board)));
        let (columns, cost) = (list(target.columns()), target.cost());
        format!(
            r#"{{"columns":{columns},"cost":{cost},"matrix":"{matrix}","matching":{matching}}}"#
        )
    };
    let blocked = why.blocked().map(|blocked| {
        let (position, step) = (queens(blocked.board()), step(blocked.step(), board.side()));
        format!(r#"{{"position":{position},"move":{step},"blocker":[{}]}}"#, blocked.blocker())
    });
    let entry = |set: usize| format!("[{set},{},{}]", why.table()[set], why.choices()[set]);
    format!(
        r#"{{"targets":{},"best":{},"subsets":{},"blocked":{}}}"#,
        list(why.targets().iter().map(target)),
        why.best(),
        list((0..why.table().len()).sorted_by_key(|set| set.count_ones()).map(entry)),
        or_null(blocked),
    )
}

pub(crate) fn cover(window: Window<'_>, title: &str) -> String {
    let (cover, origin) = (window.cover(), window.origin());
    let local = |at: Square| {
        let offset = |at: u32, from: u32| i64::from(at) - i64::from(from);
        format!("[{},{}]", offset(at.row(), origin.row()), offset(at.col(), origin.col()))
    };
    let tile = |(number, tile): (u64, Tile)| {
        let call = cover.quadrant(number).map(|call| {
            let (level, side) = ((cover.rows() / call.side()).ilog2() + 1, call.side());
            let (corner, hole) = (local(call.origin()), local(call.hole()));
            let is_real = cover.hole() == Some(call.hole());
            format!(
                r#"{{"level":{level},"side":{side},"corner":{corner},"hole":{hole},"standIn":{}}}"#,
                !is_real
            )
        });
        let colour = cover.cell(tile.elbow()).and_then(|cell| cell.colour()).unwrap_or(0);
        format!(
            r#"{{"number":"{number}","colour":"{}","elbow":{},"outline":"{}","call":{}}}"#,
            TILES[usize::from(colour)],
            local(tile.elbow()),
            outline(tile, origin).iter().flatten().format(" "),
            or_null(call),
        )
    };
    let data = format!(
        r#"{{"caption":"{}×{}{}","rows":{},"cols":{},"hole":{},"tiles":{}}}"#,
        cover.rows(),
        cover.cols(),
        window_caption(window).map_or(String::new(), |part| format!(", {part}")),
        window.rows(),
        window.cols(),
        or_null(cover.hole().map(local)),
        list(window.tiles().map(tile)),
    );
    scripted(title, include_str!("../page/cover.html"), &data, include_str!("../page/cover.js"))
}
