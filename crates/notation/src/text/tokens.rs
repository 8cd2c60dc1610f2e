//! The tokenizer. A token is one mark of punctuation, or a word: the text between such marks.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Word,
    /// [`Tokens`] passes over these.
    Space,
    Tab,
    LineEnd,
    /// A comma, a semicolon or a bar.
    Separator,
    Quote,
    Opening,
    Closing,
}

impl Token {
    /// The token that `c` is, or is part of.
    pub const fn of(c: char) -> Self {
        match c {
            '\t' => Self::Tab,
            '\n' => Self::LineEnd,
            ',' | ';' | '|' | '│' => Self::Separator,
            '"' | '\'' | '“' | '”' | '‘' | '’' => Self::Quote,
            '[' | '(' | '{' => Self::Opening,
            ']' | ')' | '}' => Self::Closing,
            _ if c.is_whitespace() => Self::Space,
            _ => Self::Word,
        }
    }
}

/// The token of each byte that is a whole character.
const ASCII: [Option<Token>; 256] = {
    let (mut table, mut byte) = ([None; 256], 0u8);
    while byte < 128 {
        table[byte as usize] = Some(Token::of(byte as char));
        byte += 1;
    }
    table
};

/// The tokens of a text, each with its slice.
#[derive(Clone)]
pub(crate) struct Tokens<'a> {
    pub rest: &'a str,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (bytes, mut length) = (self.rest.as_bytes(), 1);
            let mut token = ASCII[usize::from(*bytes.first()?)];
            while token == Some(Token::Word) && length < bytes.len() {
                match ASCII[usize::from(bytes[length])] {
                    Some(Token::Word) => length += 1,
                    Some(_) => break,
                    None => token = None,
                }
            }
            let (token, length) = token.map_or_else(|| beyond_ascii(self.rest), |it| (it, length));
            let text;
            (text, self.rest) = self.rest.split_at(length);
            if token != Token::Space {
                return Some((token, text));
            }
        }
    }
}

/// The first token of `text` and its length, character by character.
fn beyond_ascii(text: &str) -> (Token, usize) {
    match text.chars().next().filter(|&c| is_punctuation(c)) {
        Some(c) => (Token::of(c), c.len_utf8()),
        None => (Token::Word, text.find(is_punctuation).unwrap_or(text.len())),
    }
}

pub(crate) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(text).filter_map(|(token, word)| (token == Token::Word).then_some(word))
}

/// The characters of the words of `text`.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> + Clone {
    words(text).flat_map(str::chars)
}

pub(crate) fn is_punctuation(c: char) -> bool {
    ASCII.get(c as usize).copied().flatten().unwrap_or_else(|| Token::of(c)) != Token::Word
}

pub(crate) fn is_separator(c: char) -> bool {
    Token::of(c) == Token::Separator
}

pub(crate) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│')
}

/// The byte of `text` at which its slice `part` starts.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// What follows the slice `part` in `text`.
pub(crate) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}
