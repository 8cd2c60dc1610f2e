//! The line `Case 1234: 5`, for runs of answers that need nothing more. `write!` would take longer
//! over it than the solver does, and all but its last few bytes change once in a hundred lines.

use queentile_rearrange::{Answer, Error};

/// Longer than any line.
const ROOM: usize = 32;

/// Appends to `text` the lines of the first `answers`, from number `first`, for as long as each is
/// one digit that is the same under both rules. Returns how many.
pub fn lines(first: u64, answers: &[Result<Answer, Error>], text: &mut Vec<u8>) -> usize {
    if first < 100 {
        return 0;
    }
    let (mut model, mut length) = line_of_hundred(first);
    let (mut tens, mut units) = ((first / 10 % 10) as u8, (first % 10) as u8);
    for (index, answer) in answers.iter().enumerate() {
        let moves = match answer {
            Ok(answer) if answer.jump_moves() == Some(answer.moves()) => answer.moves(),
            _ => u32::MAX,
        };
        if moves > 9 {
            return index;
        }
        // A copy of fixed length takes two instructions, where one of the true length takes a call.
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
    answers.len()
}

/// The line for the round hundred at or below `case`, and its length.
fn line_of_hundred(case: u64) -> ([u8; ROOM], usize) {
    let (mut line, text) = ([0; ROOM], format!("Case {}00: 0\n", case / 100));
    line[..text.len()].copy_from_slice(text.as_bytes());
    (line, text.len())
}
