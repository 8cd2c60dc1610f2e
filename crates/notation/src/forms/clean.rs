//! The fast path for the judge's own form: rows of `.` and `q`, with nothing else on their lines.
//! Boards of side 8 are read by vectors, and may also have their rows joined by `/`.

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use super::sketch::{LEAST_SIDE, MAX_GRID_SIDE, Sketch};
use crate::figure::Mark;
use crate::text::{Cursor, Role, Spot};

/// Eight rows, each with the byte that ends it.
const LENGTH: usize = 72;
/// The bit that turns `Q` into `q`.
const CASE: u8 = 0x20;

/// The grid of any side that comes next, if all of it has arrived. An empty line may come first.
pub(crate) fn any_side(cursor: &mut Cursor<'_>) -> Option<Sketch> {
    let text = cursor.rest.strip_prefix('\n').unwrap_or(cursor.rest);
    let side = text.bytes().position(|byte| byte != b'.' && byte | CASE != b'q')?;
    let is_usual = (LEAST_SIDE..=MAX_GRID_SIDE as usize).contains(&side);
    let (rows, rest) = text.split_at_checked(side * (side + 1)).filter(|_| is_usual)?;
    rows.bytes().skip(side).step_by(side + 1).all(|end| end == b'\n').then_some(())?;
    let mut marks = Vec::with_capacity(side);
    for at in memchr::memchr2_iter(b'q', b'Q', rows.as_bytes()).map(|at| at as u32) {
        marks.push(Mark {
            row: at / (side as u32 + 1),
            col: at % (side as u32 + 1),
            role: Role::Queen,
        });
    }
    let dots = memchr::memchr_iter(b'.', rows.as_bytes()).count();
    (dots + marks.len() == side * side).then(|| cursor.rest = rest)?;
    Some(Sketch::drawn(Spot::of(rows), side, side, marks))
}

/// Appends up to `most` boards from the start of `text` to `words`. Returns the bytes and the
/// lines that they take.
pub(crate) fn read(text: &[u8], most: u64, words: &mut Vec<u64>) -> (usize, u64) {
    dispatch!(Level::new(), simd => read_with(simd, text, most, words))
}

#[inline(always)]
fn read_with<S: Simd>(simd: S, text: &[u8], most: u64, words: &mut Vec<u64>) -> (usize, u64) {
    let (mut used, mut lines) = (0, 0);
    for _ in 0..most {
        let gap = usize::from(text.get(used) == Some(&b'\n'));
        let Some(rows) = text[used + gap..].first_chunk::<LENGTH>() else { break };
        let Some(word) = word(simd, rows) else { break };
        words.push(word);
        used += gap + LENGTH;
        lines += gap as u64 + if rows[8] == b'/' { 1 } else { 8 };
    }
    (used, lines)
}

/// Without the bytes that end the rows, a board is a vector of 64 bytes, and comparing that with
/// `q` gives its word.
#[inline(always)]
fn word<S: Simd>(simd: S, rows: &[u8; LENGTH]) -> Option<u64> {
    let joint = rows[8];
    let (mut squares, mut stray) = ([0; 8], 0);
    for (row, &[ref line @ .., end]) in rows.as_chunks::<9>().0.iter().enumerate() {
        squares[row] = u64::from_ne_bytes(*line);
        stray |= end ^ if row == 7 { b'\n' } else { joint };
    }
    let squares = u64x8::from_slice(simd, &squares).to_bytes();
    let queens = (squares | CASE).simd_eq(b'q').to_bitmask();
    let empty = squares.simd_eq(b'.').to_bitmask();
    let is_clean = stray == 0 && queens == !empty && matches!(joint, b'\n' | b'/');
    (is_clean && queens.count_ones() == 8).then_some(queens)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_reads_a_board_and_refuses_it_with_any_byte_changed() {
        for (level, seed) in ::tests::levels().into_iter().zip(0..) {
            let (mut text, mut board) = (b"........\n".repeat(8), 0);
            for (row, col) in ::tests::scatter(8, 8, seed) {
                text[(9 * row + col) as usize] = b'q';
                board |= 1 << (8 * row + col);
            }
            let rows = *text.first_chunk().unwrap();
            let read = |rows| dispatch!(level, simd => word(simd, &rows));
            assert_eq!(read(rows), Some(board));
            for (at, byte) in itertools::iproduct!(0..LENGTH, *b"qQ.\x0e/\n\r\0\xf1") {
                let mut changed = rows;
                changed[at] = byte;
                let is_same = changed.eq_ignore_ascii_case(&rows);
                assert_eq!(read(changed), is_same.then_some(board), "{byte} at {at}");
            }
        }
    }
}
