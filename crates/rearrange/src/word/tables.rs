//! What the fast path looks up, computed once for each side. A target's *slot* is its place in
//! lexicographic order.

use std::array::from_fn;
use std::sync::OnceLock;

use bit_iter::BitIter;
use queentile_board::Square;

use crate::listed::targets;

/// Side 8 has the most targets, and they fit in three vectors of 32 bytes.
pub(super) const SLOTS: usize = 96;

/// One target. Rows past the side have no square: their words are 0.
pub(super) struct Layout {
    pub word: u64,
    /// Row by row, its square as a number and as a bit, and the squares on a line with that one.
    pub squares: [u8; 8],
    pub square_bits: [u64; 8],
    pub lines: [u64; 8],
}

pub(crate) struct Tables {
    pub(super) side: u8,
    pub(super) layouts: Vec<Layout>,
    /// Row by row, the column of each slot's square.
    pub(super) columns: [[u8; SLOTS]; 8],
    /// What each slot costs if nothing is saved. Unused slots are never the least.
    pub(super) ceilings: [u8; SLOTS],
    /// Each set of eight bits, as eight bytes of 0 or 1.
    pub(super) spread: [u64; 256],
    /// The squares that share a line with each square.
    pub(super) lines: [u64; 64],
    /// The same for every set of squares in each row.
    pub(super) row_lines: [[u64; 256]; 8],
    /// The squares strictly between two on a line.
    pub(super) between: [[u64; 64]; 64],
}

impl Tables {
    #[inline]
    pub fn of(side: u32) -> &'static Self {
        static TABLES: [OnceLock<Box<Tables>>; 8] = [const { OnceLock::new() }; 8];
        TABLES[side as usize - 1].get_or_init(|| Box::new(Self::new(side)))
    }

    fn new(side: u32) -> Self {
        let lines: [u64; 64] = from_fn(|from| lines_of(from, side));
        let layouts: Vec<Layout> =
            targets(side).map(|columns| Layout::new(columns, &lines)).collect();
        let column = |row: usize, slot: usize| layouts.get(slot).map_or(0, |t| t.squares[row] % 8);
        let lines_of_set = |row: usize, set: usize| {
            BitIter::from(set as u64).fold(0, |all, col| all | lines[8 * row + col])
        };
        Self {
            side: side as u8,
            columns: from_fn(|row| from_fn(|slot| column(row, slot))),
            ceilings: from_fn(|slot| if slot < layouts.len() { 2 * side as u8 } else { u8::MAX }),
            spread: from_fn(|set| u64::from_ne_bytes(from_fn(|bit| (set >> bit & 1) as u8))),
            row_lines: from_fn(|row| from_fn(|set| lines_of_set(row, set))),
            between: from_fn(|from| from_fn(|to| between(from, to, lines[from]))),
            lines,
            layouts,
        }
    }
}

impl Layout {
    fn new(columns: &[u8], lines: &[u64; 64]) -> Self {
        let mut layout = Self { word: 0, squares: [0; 8], square_bits: [0; 8], lines: [0; 8] };
        for (row, &col) in columns.iter().enumerate() {
            let square = 8 * row + usize::from(col);
            layout.word |= 1 << square;
            layout.squares[row] = square as u8;
            layout.square_bits[row] = 1 << square;
            layout.lines[row] = lines[square];
        }
        layout
    }
}

fn lines_of(from: usize, side: u32) -> u64 {
    let square = |index: usize| Square::new(index as u32 / 8, index as u32 % 8);
    let is_reached = |to: Square| to.row().max(to.col()) < side && square(from).attacks(to);
    (0..64).filter(|&to| is_reached(square(to))).map(|to| 1 << to).sum()
}

/// Along a line, the squares' numbers go in equal strides. `lines` are those of `from`.
fn between(from: usize, to: usize, lines: u64) -> u64 {
    if lines >> to & 1 == 0 {
        return 0;
    }
    let length = (from / 8).abs_diff(to / 8).max((from % 8).abs_diff(to % 8));
    let stride = from.abs_diff(to) / length;
    (1..length).map(|step| 1 << (from.min(to) + step * stride)).sum()
}
