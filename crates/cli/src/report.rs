//! Messages on standard error. If that fails there is nowhere left to say so.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use queentile_board::read::Place;

/// `text` with its control characters escaped.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() })
        .collect()
}

pub fn line(text: &str) {
    let _ = writeln!(anstream::stderr(), "{}", printable(text));
}

pub fn note(text: &str) {
    line(&format!("note: {text}"));
}

pub fn error(message: &str, place: Option<&(String, Place)>, help: Option<&str>) {
    let mut group = Group::with_title(Level::ERROR.primary_title(printable(message)));
    if let Some((name, place)) = place {
        let (excerpt, mark) = place.excerpt();
        let marked = mark..mark + excerpt[mark..].chars().next().map_or(0, char::len_utf8);
        // An excerpt may be cut or escaped, so the true column is given apart from it.
        let origin = annotate_snippets::Origin::path(printable(name)).line(place.line() as usize);
        let snippet = Snippet::source(excerpt).line_start(place.line() as usize);
        group = group.element(origin.char_column(place.column()));
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    let group = group.elements(help.map(|help| Level::HELP.message(printable(help))));
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}
