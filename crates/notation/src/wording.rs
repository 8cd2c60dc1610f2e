//! Pieces of messages.

/// `c`, escaped if a terminal would not show it.
pub(crate) fn printable(c: char) -> String {
    match c {
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    }
}

/// The start of `word`, in backticks and safe to print.
pub(crate) fn quoted(word: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = word.chars().take(LONGEST).map(printable).collect();
    format!("`{shown}{}`", if word.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
