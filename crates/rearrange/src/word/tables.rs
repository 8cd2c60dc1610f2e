//! The tables of the fast path, computed once for each side. A target's *slot* is its index in
//! lexicographic order.

use std::array::from_fn;
use std::sync::OnceLock;

use queentile_board::Square;

use crate::listed::targets;

/// Side 8 has the most targets, and they fit in three vectors of 32 bytes.
pub(super) const SLOTS: usize = 96;
/// The bits in a set of slots. A table of this length needs no bounds check.
pub(super) const SLOT_BITS: usize = u128::BITS as usize;

/// One target. Rows past the side have no square: their words are 0.
#[derive(Default)]
pub(super) struct Layout {
    pub word: u64,
    /// Row by row, its square as a number and as a bit, and the squares on a line with that one.
    pub squares: [u8; 8],
    pub square_bits: [u64; 8],
    pub lines: [u64; 8],
}

/// The tables that are loaded as vectors come first, so that they are aligned.
#[repr(C, align(64))]
pub(super) struct Tables {
    /// Row by row, the column of each slot's square.
    pub columns: [[u8; SLOTS]; 8],
    /// For a queen on each square, 255 for each square that it is on or in line with. Entry 64
    /// stands for no queen.
    pub reach: [[u8; 64]; 65],
    /// For each slot, row by row, a mask of the byte in its square's column.
    pub column_bytes: [[u64; 8]; SLOT_BITS],
    /// What each slot costs if every square takes 2 moves. An unused slot costs much more.
    pub ceilings: [u8; SLOTS],
    /// The target in each slot, as a word.
    pub words: [u64; SLOT_BITS],
    /// The squares that share a line with each square.
    pub lines: [u64; 64],
    /// The squares strictly between two on a line.
    pub between: [[u64; 64]; 64],
    pub layouts: Vec<Layout>,
    pub side: u8,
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
        let column_byte = |row: usize, slot: usize| {
            (u64::from(row < side as usize) * (0xff << (8 * column(row, slot)))).to_le()
        };
        let reach = |from: usize| lines.get(from).map_or(0, |lines| lines | 1 << from);
        Self {
            side: side as u8,
            columns: from_fn(|row| from_fn(|slot| column(row, slot))),
            ceilings: from_fn(|slot| if slot < layouts.len() { 2 * side as u8 } else { u8::MAX }),
            reach: from_fn(|from| from_fn(|to| u8::MAX * (reach(from) >> to & 1) as u8)),
            column_bytes: from_fn(|slot| from_fn(|row| column_byte(row, slot))),
            words: from_fn(|slot| layouts.get(slot).map_or(0, |t| t.word)),
            between: from_fn(|from| from_fn(|to| between(from, to, lines[from]))),
            lines,
            layouts,
        }
    }
}

impl Layout {
    fn new(columns: &[u8], lines: &[u64; 64]) -> Self {
        let mut layout = Self::default();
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
