//! A floor in box-drawing characters.

use std::collections::{HashMap, HashSet};

use super::screen::{Terminal, text};
use crate::error::Error;
use crate::mosaic::{Mosaic, Place};
use crate::palette::{INK, MARK, PAPER, TILES};

/// Indexed by the lines that meet: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// What a place shows. A line runs between places that differ.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Outside,
    Bare,
    Hole,
    Piece(usize),
}

struct Drawing<'a> {
    mosaic: &'a Mosaic,
    screen: Terminal,
    grounds: HashMap<Place, Ground>,
    faults: HashSet<Place>,
    labelled: HashSet<Place>,
    /// The characters across a square, without its edges.
    inner: usize,
}

/// A whole cover: outlined tiles, with their numbers where there is room.
pub(crate) fn cover(mosaic: &Mosaic, tile_count: u64, screen: Terminal) -> Result<String, Error> {
    let mut drawing = Drawing::new(mosaic, screen, 0, 3)?;
    if tile_count >= 1000 {
        drawing.labelled.clear();
    }
    Ok(captioned(mosaic, drawing.lines()))
}

/// A floor with the numbers of its rows and columns.
pub(crate) fn floor(mosaic: &Mosaic, screen: Terminal) -> Result<String, Error> {
    let [top, left] = mosaic.first;
    let margin = (top + mosaic.rows - 1).to_string().len() + 1;
    let brackets = if mosaic.faults.is_empty() { 0 } else { 2 };
    let drawing = Drawing::new(mosaic, screen, margin, (mosaic.label_length() + brackets).max(3))?;
    let inner = drawing.inner;
    // Where a column's number is too long, its last digits are enough to find it by.
    let column = |col: u32| {
        let number = (left + col).to_string();
        format!(" {:^inner$}", &number[number.len().saturating_sub(inner)..])
    };
    let columns: String = (0..mosaic.cols).map(column).collect();
    let mut lines = vec![format!("{:margin$}{columns}", "")];
    for (index, line) in (0..).zip(drawing.lines()) {
        let row = if index % 2 == 1 { format!("{} ", top + index / 2) } else { String::new() };
        lines.push(format!("{row:>margin$}{line}"));
    }
    Ok(captioned(mosaic, lines))
}

fn captioned(mosaic: &Mosaic, lines: Vec<String>) -> String {
    let caption = Some(mosaic.caption.replace(char::is_control, "?")).filter(|c| !c.is_empty());
    text(caption.into_iter().chain(lines).collect())
}

impl<'a> Drawing<'a> {
    /// Squares are `wanted` characters across if that fits beside the `margin`, else one.
    fn new(
        mosaic: &'a Mosaic,
        screen: Terminal,
        margin: usize,
        wanted: usize,
    ) -> Result<Self, Error> {
        let (rows, cols, width) = (mosaic.rows, mosaic.cols, screen.width.saturating_sub(margin));
        let fits = |inner: usize| (inner + 1) * (cols as usize) < width;
        if !fits(1) {
            let limit = format!("{} columns at this width", width.saturating_sub(1) / 2);
            return Err(Error::TooLarge { rows, cols, format: "the terminal", limit });
        }
        let inner = if fits(wanted) && cols <= 32 { wanted } else { 1 };
        let mut grounds: HashMap<_, _> = mosaic.places().map(|at| (at, Ground::Bare)).collect();
        grounds.extend(mosaic.holes.iter().map(|&at| (at, Ground::Hole)));
        grounds.extend(mosaic.owners().into_iter().map(|(at, piece)| (at, Ground::Piece(piece))));
        let labelled = mosaic.pieces.iter().flat_map(|piece| &piece.label_places);
        let labelled = labelled.copied().filter(|_| inner > 1).collect();
        let faults = mosaic.faults.iter().copied().collect();
        Ok(Self { mosaic, screen, grounds, faults, labelled, inner })
    }

    fn ground(&self, place: Place) -> Ground {
        self.grounds.get(&place).copied().unwrap_or(Ground::Outside)
    }

    fn fill(&self, text: &str, ground: Ground) -> String {
        let Ground::Piece(piece) = ground else { return text.to_owned() };
        self.screen.paint(text, INK, TILES[usize::from(self.mosaic.pieces[piece].colour)])
    }

    fn square(&self, place: Place) -> String {
        let (ground, inner) = (self.ground(place), self.inner);
        let label = match ground {
            Ground::Piece(piece) if self.labelled.contains(&place) => {
                &self.mosaic.pieces[piece].label
            }
            Ground::Hole => &"█".repeat(inner),
            Ground::Bare => "·",
            _ => "",
        };
        if !self.faults.contains(&place) {
            self.fill(&format!("{label:^inner$}"), ground)
        } else if inner == 1 {
            self.screen.paint("!", PAPER, MARK)
        } else {
            self.screen.paint(&format!("[{label:^0$.0$}]", inner - 2), PAPER, MARK)
        }
    }

    /// By turns, a line of edges and a line of squares.
    fn lines(&self) -> Vec<String> {
        let (rows, cols) = (self.mosaic.rows as i32, self.mosaic.cols as i32);
        let mut lines = Vec::new();
        for row in 0..=rows {
            let (mut edges, mut squares) = (String::new(), String::new());
            for col in 0..=cols {
                let [corner, above, before, here] = [(1, 1), (1, 0), (0, 1), (0, 0)]
                    .map(|(up, back)| self.ground([row - up, col - back]));
                let meet = [corner != above, before != here, corner != before, above != here];
                let joint = meet.iter().rev().fold(0, |index, &line| 2 * index + usize::from(line));
                edges.push(JOINTS[joint]);
                squares += &if before == here { self.fill(" ", here) } else { "│".into() };
                if col < cols {
                    edges += &if above == here {
                        self.fill(&" ".repeat(self.inner), here)
                    } else {
                        "─".repeat(self.inner)
                    };
                    squares += &self.square([row, col]);
                }
            }
            lines.push(edges);
            lines.extend((row < rows).then_some(squares));
        }
        lines
    }
}
