//! The line `Case 1234: 5`, for runs of answers that need nothing more. `write!` would take longer
//! over it than the solver does, and all but its last few bytes change once in a hundred lines.

use queentile_rearrange::{Answer, Error};

/// Longer than any line.
const ROOM: usize = 32;

/// Appends to `text` the lines of the first `answers`, from number `first`, for as long as each is
/// one digit that is the same under both rules. Returns how many.
pub fn lines(first: u64, answers: &[Result<Answer, Error>], text: &mut Vec<u8>) -> usize {
    let (mut hundreds, mut line, mut length) = (0, [0; ROOM], 0);
    for (case, answer) in (first..).zip(answers) {
        let moves = match answer {
            Ok(answer) if answer.jump_moves() == Some(answer.moves()) => answer.moves(),
            _ => u32::MAX,
        };
        if moves > 9 || case < 100 {
            return (case - first) as usize;
        }
        if case / 100 != hundreds {
            hundreds = case / 100;
            let model = format!("Case {hundreds}00: 0\n");
            length = model.len();
            line[..length].copy_from_slice(model.as_bytes());
        }
        // A copy of fixed length takes two instructions, where one of the true length takes a call.
        let end = text.len() + length;
        text.extend_from_slice(&line);
        text.truncate(end);
        if let [.., tens, units, _colon, _space, digit, _newline] = &mut text[..] {
            let within_hundred = (case % 100) as u8;
            [*tens, *units, *digit] =
                [within_hundred / 10, within_hundred % 10, moves as u8].map(|value| b'0' + value);
        }
    }
    answers.len()
}
