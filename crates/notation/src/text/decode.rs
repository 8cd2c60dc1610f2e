//! From bytes to plain text, in which every line ends in `\n`.

use std::borrow::Cow;

use super::literal::whole;

/// The symbols that Windows saves as one byte, which is not UTF-8.
const LONE_BYTES: [(u8, char); 4] = [(0xb7, '·'), (0xd7, '×'), (0xa0, ' '), (0x85, '…')];

/// DOS ends a file with this byte.
const END_OF_FILE: u8 = 0x1a;

#[derive(Default)]
pub(super) struct Decoder {
    /// The last line ended in CR, so an LF may still belong to it.
    pub after_cr: bool,
    /// UTF-16 without a byte-order mark has a NUL beside each Latin letter.
    pub saw_nul: bool,
}

impl Decoder {
    /// Appends the text of `bytes`, without the characters that nobody can see.
    pub fn append(&mut self, bytes: &[u8], text: &mut String) {
        let plain = bytes.is_ascii().then(|| str::from_utf8(bytes).ok()).flatten();
        let all = plain.map_or_else(|| Cow::Owned(symbols(bytes)), Cow::Borrowed);
        let (all, mut start) =
            (if all.contains("np.") { plain_numbers(&all).into() } else { all }, 0);
        for end in memchr::memchr3_iter(0, b'\r', END_OF_FILE, all.as_bytes()).chain([all.len()]) {
            let (piece, byte) = (&all[start..end], all.as_bytes().get(end));
            text.push_str(piece.strip_prefix('\n').filter(|_| self.after_cr).unwrap_or(piece));
            text.push_str(if byte == Some(&b'\r') { "\n" } else { "" });
            self.after_cr = self.after_cr && piece.is_empty() || byte == Some(&b'\r');
            self.saw_nul |= byte == Some(&0);
            start = end + 1;
        }
    }
}

/// The text of bytes that are not all ASCII. Word processors turn three dots into one character.
fn symbols(bytes: &[u8]) -> String {
    let lone = |byte: &u8| LONE_BYTES.iter().find(|(lone, _)| lone == byte).map(|&(_, c)| c);
    let spoilt = |byte: &u8| lone(byte).unwrap_or(char::REPLACEMENT_CHARACTER);
    let chunks = bytes.utf8_chunks();
    let chars = chunks.flat_map(|it| it.valid().chars().chain(it.invalid().iter().map(spoilt)));
    let is_seen = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}');
    chars.filter(is_seen).collect::<String>().replace('…', "...")
}

/// NumPy prints the number 4 in a list as `np.int64(4)`. All but the number becomes spaces, so
/// every reader takes it, and every column stays where it was.
fn plain_numbers(text: &str) -> String {
    let mut pieces = text.split("np.");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        if let Some((kind, argument)) = piece.split_once('(')
            && matches!(kind.trim_end_matches(char::is_numeric), "int" | "uint" | "float")
            && let Some((number, rest)) = argument.split_once(')')
            && whole(number).is_some()
        {
            plain.extend([&" ".repeat("np.(".len() + kind.len()), number, " ", rest]);
        } else {
            plain.extend(["np.", piece]);
        }
    }
    plain
}
