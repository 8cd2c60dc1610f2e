//! The classes of characters that every form shares.

/// What editors add unseen: byte-order marks, variation selectors, DOS's end of file.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}')
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

pub(crate) fn is_opening(c: char) -> bool {
    matches!(c, '[' | '(' | '{')
}

pub(crate) fn is_closing(c: char) -> bool {
    matches!(c, ']' | ')' | '}')
}

pub(crate) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│')
}

/// Whether `c` ends a field, so that two in a row hold an empty one.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || is_bar(c)
}

/// Whether `c` only parts data or wraps it.
pub(crate) fn is_punctuation(c: char) -> bool {
    is_space(c) || is_separator(c) || is_quote(c) || is_opening(c) || is_closing(c)
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The stretches of `text` between punctuation.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// The characters of `text` other than punctuation.
pub(crate) fn visible(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_punctuation(c))
}

/// `c` as it may stand in a message.
pub(crate) fn printable(c: char) -> String {
    match c {
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    }
}

/// The start of `word`, in backticks, as it may stand in a message.
pub(crate) fn quoted(word: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = word.chars().take(LONGEST).map(printable).collect();
    format!("`{shown}{}`", if word.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
