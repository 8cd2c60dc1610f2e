use queentile_board::Square;
use queentile_tromino::{Cell, Window};

use super::Terminal;
use crate::Error;
use crate::palette::{INK, TILES};
use crate::scene::window_caption;

/// Indexed by the lines that meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// Outlined tiles: three characters a square with numbers where there is room, else one.
pub(crate) fn cover(window: Window<'_>, screen: Terminal) -> Result<String, Error> {
    let (rows, cols, cover) = (window.rows(), window.cols(), window.cover());
    let fits = |inner: usize| (inner + 1) * (cols as usize) < screen.width;
    if !fits(1) {
        let limit = format!("{} columns at this width", screen.width.saturating_sub(1) / 2);
        return Err(Error::TooLarge { rows, cols, format: "the terminal", limit });
    }
    let inner = if fits(3) && cols <= 32 { 3 } else { 1 };
    // Squares just outside the window count too, so that a tile which it cuts stays open.
    let square = |row: i64, col: i64| {
        let at = |from: u32, by: i64| u32::try_from(i64::from(from) + by).unwrap_or(u32::MAX);
        Square::new(at(window.origin().row(), row), at(window.origin().col(), col))
    };
    // What a region leaves out is drawn as what is off the board: as nothing.
    let is_drawn = |cell: &Cell| cell.number() > 0 || cover.hole().is_some();
    let cell = |row: i64, col: i64| cover.cell(square(row, col)).filter(is_drawn);
    let fill = |text: String, cell: Option<Cell>| match cell.and_then(Cell::colour) {
        Some(colour) => screen.paint(&text, INK, TILES[usize::from(colour)]),
        None => text,
    };
    let mut text = window_caption(window).map_or(String::new(), |caption| caption + "\n");
    for row in 0..=i64::from(rows) {
        let (mut edges, mut middles) = (String::new(), String::new());
        for col in 0..=i64::from(cols) {
            let [corner, above, before, here] =
                [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(r, c)| cell(row - r, col - c));
            let lines = [corner != above, before != here, corner != before, above != here];
            let joint = lines.iter().rev().fold(0, |index, &line| 2 * index + usize::from(line));
            edges.push(JOINTS[joint]);
            middles += &if before == here { fill(" ".into(), here) } else { "│".into() };
            if col < i64::from(cols) {
                edges += &if above == here {
                    fill(" ".repeat(inner), here)
                } else {
                    "─".repeat(inner)
                };
                let is_elbow = |number| {
                    cover.tile(number).is_some_and(|tile| tile.elbow() == square(row, col))
                };
                let label = match here.map(Cell::number) {
                    Some(0) => "█".repeat(inner),
                    Some(number) if inner == 3 && cover.tile_count() < 1000 && is_elbow(number) => {
                        format!("{number:^3}")
                    }
                    _ => " ".repeat(inner),
                };
                middles += &fill(label, here);
            }
        }
        for line in [edges, middles].iter().take(if row < i64::from(rows) { 2 } else { 1 }) {
            text += line.trim_end();
            text.push('\n');
        }
    }
    Ok(text)
}
