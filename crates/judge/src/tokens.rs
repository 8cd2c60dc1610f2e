//! Reads a contestant's output word by word.

use itertools::Itertools;

use crate::Verdict;
use crate::verdict::Checked;

#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    rest: &'a [u8],
    line: u64,
}

/// The start of a word, safe to print.
fn shown(word: &[u8]) -> String {
    format!(
        "`{}{}`",
        word[..word.len().min(30)].escape_ascii(),
        if word.len() > 30 { "…" } else { "" }
    )
}

impl<'a> Tokens<'a> {
    pub fn new(output: &'a [u8]) -> Self {
        Self { rest: output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output), line: 1 }
    }

    pub fn next_word(&mut self) -> Option<&'a [u8]> {
        let (space, rest) =
            self.rest.split_at(self.rest.len() - self.rest.trim_ascii_start().len());
        self.line += space.iter().filter(|&&byte| byte == b'\n').count() as u64;
        let word;
        (word, self.rest) =
            rest.split_at(rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    }

    /// The next word, as `parse` makes it. Messages call it `what`.
    pub fn read<T>(&mut self, what: &str, parse: impl FnOnce(&'a [u8]) -> Option<T>) -> Checked<T> {
        let word = self
            .next_word()
            .ok_or_else(|| Verdict::Malformed(format!("the output ends where {what} should be")))?;
        parse(word).ok_or_else(|| {
            Verdict::Malformed(format!(
                "line {}: expected {what}, but found {}",
                self.line,
                shown(word)
            ))
        })
    }

    /// A whole number of at most 30 characters, with no plus sign or leading zero.
    pub fn number(&mut self, what: &str) -> Checked<i128> {
        self.read(what, |word| {
            let is_plain =
                !matches!(word, [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..]) && word.len() <= 30;
            std::str::from_utf8(word).ok().filter(|_| is_plain)?.parse().ok()
        })
    }

    /// All that is left, for an output that is not made of words.
    pub fn take_rest(&mut self) -> &'a [u8] {
        std::mem::take(&mut self.rest)
    }

    /// Exactly the words of `text`.
    pub fn literal(&mut self, text: &str) -> Checked {
        text.split_whitespace().try_for_each(|wanted| {
            self.read(&format!("`{wanted}`"), |word| (word == wanted.as_bytes()).then_some(()))
        })
    }

    /// Exactly these numbers, which messages call `what`.
    pub fn numbers(&mut self, what: &str, expected: &[u32]) -> Checked {
        let number = format!("a number in {what}");
        let found: Vec<i128> = expected.iter().map(|_| self.number(&number)).try_collect()?;
        if found.iter().copied().eq(expected.iter().map(|&number| i128::from(number))) {
            return Ok(());
        }
        let (expected, found) = (expected.iter().join(" "), found.iter().join(" "));
        Err(Verdict::Wrong(format!("{what} should be `{expected}`, but is `{found}`")))
    }

    /// `Case number:`
    pub fn case_label(&mut self, number: usize) -> Checked {
        self.literal(&format!("Case {number}:"))
    }

    /// A number that must be `expected`.
    pub fn answer(&mut self, expected: u128) -> Checked {
        match self.number("a whole number")? {
            found if u128::try_from(found) == Ok(expected) => Ok(()),
            found => Err(Verdict::Wrong(format!("expected {expected}, but found {found}"))),
        }
    }

    pub fn finish(mut self) -> Checked {
        let extra = self.next_word();
        extra.map_or(Ok(()), |word| {
            Err(Verdict::Malformed(format!("line {}: extra output, {}", self.line, shown(word))))
        })
    }
}
