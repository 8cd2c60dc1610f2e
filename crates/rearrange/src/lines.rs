//! The judge's line `Case 1234: 5`, for many answers in a row.
//!
//! Formatting each line would take about as long as solving its board. But most of a line changes
//! only once in 100 lines, so it is copied, and three digits are then filled in.

use crate::{Error, MoveCount};

/// Longer than any line.
const ROOM: usize = 32;

/// Appends to `text` the lines for `counts`, starting at case number `first`. It stops at the first
/// answer that is not one digit, or that differs between the rules, and does not write cases below
/// 100. Returns the number of lines.
pub fn append_case_lines(
    first: u64,
    counts: &[Result<MoveCount, Error>],
    text: &mut Vec<u8>,
) -> usize {
    if first < 100 {
        return 0;
    }
    let (mut model, mut length) = line_of_hundred(first);
    let (mut tens, mut units) = ((first / 10 % 10) as u8, (first % 10) as u8);
    for (index, count) in counts.iter().enumerate() {
        let moves = match count {
            Ok(count) if count.jump_moves() == Some(count.moves()) => count.moves(),
            _ => u32::MAX,
        };
        if moves > 9 {
            return index;
        }
        // Copying a fixed length takes two instructions. Copying the true length takes a call.
        let end = text.len() + length;
        text.extend_from_slice(&model);
        text.truncate(end);
        if let [.., a, b, _colon, _space, c, _newline] = &mut text[..] {
            [*a, *b, *c] = [tens, units, moves as u8].map(|digit| b'0' + digit);
        }
        (tens, units) = if units < 9 { (tens, units + 1) } else { (tens + 1, 0) };
        if tens == 10 {
            (tens, (model, length)) = (0, line_of_hundred(first + index as u64 + 1));
        }
    }
    counts.len()
}

/// The line for the round hundred at or below `case`, and its length.
fn line_of_hundred(case: u64) -> ([u8; ROOM], usize) {
    let (mut line, text) = ([0; ROOM], format!("Case {}00: 0\n", case / 100));
    line[..text.len()].copy_from_slice(text.as_bytes());
    (line, text.len())
}
