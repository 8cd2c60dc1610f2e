//! The fast path: valid 8×8 boards in the judge's own form, or with their rows joined by `/`.

const LOW_BITS: u64 = 0x0101_0101_0101_0101;
/// Eight rows, each with the byte that ends it.
const LENGTH: usize = 72;

/// Appends up to `most` boards from the start of `text` to `words`. Returns the bytes and the
/// lines that they take.
pub(crate) fn read(text: &[u8], most: u64, words: &mut Vec<u64>) -> (usize, u64) {
    let (mut used, mut lines) = (0, 0);
    for _ in 0..most {
        let gap = usize::from(text.get(used) == Some(&b'\n'));
        let Some(rows) = text[used + gap..].first_chunk::<LENGTH>() else { break };
        let Some(word) = word(rows) else { break };
        words.push(word);
        used += gap + LENGTH;
        lines += gap as u64 + if rows[8] == b'/' { 1 } else { 8 };
    }
    (used, lines)
}

#[inline(always)]
fn word(rows: &[u8; LENGTH]) -> Option<u64> {
    let joint = rows[8];
    let (mut word, mut stray, mut in_columns) = (0, 0, 0);
    for (row, line) in rows.as_chunks::<9>().0.iter().enumerate() {
        // Each byte becomes 0 for `.`, or an odd constant for `q`.
        let changed = u64::from_le_bytes(*line.first_chunk()?) ^ (LOW_BITS * u64::from(b'.'));
        let queens = changed & LOW_BITS;
        stray |= changed ^ (queens * u64::from(b'q' ^ b'.'));
        stray |= u64::from(line[8] ^ if row == 7 { b'\n' } else { joint });
        word |= queens << row;
        in_columns += queens;
    }
    let count = in_columns.wrapping_mul(LOW_BITS) >> 56;
    (stray == 0 && count == 8 && matches!(joint, b'\n' | b'/')).then(|| transposed(word))
}

/// Turns a byte for each column into a byte for each row, by exchanging blocks of 1, 2 and 4.
#[inline(always)]
fn transposed(word: u64) -> u64 {
    let blocks = [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)];
    blocks.into_iter().fold(word, |word, (mask, apart)| {
        let differing = (word ^ word >> apart) & mask;
        word ^ differing ^ differing << apart
    })
}
