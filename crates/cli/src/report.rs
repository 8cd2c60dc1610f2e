//! Writes notes and errors to standard error. A failure to write them is ignored, because there is
//! no other place to report it.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use queentile_board::read::Place;

/// `text` with the characters escaped that a terminal would not show, as in a title's excerpt.
pub fn printable(text: &str) -> String {
    const SHOWN: [char; 3] = ['\'', '"', '\\'];
    let escaped = |piece: &str| {
        let (start, end) = piece.split_at(piece.trim_end_matches(SHOWN).len());
        format!("{}{end}", start.escape_debug())
    };
    text.split_inclusive(SHOWN).map(escaped).collect()
}

pub fn line(text: &str) {
    let _ = writeln!(anstream::stderr(), "{}", printable(text));
}

pub fn note(text: &str) {
    line(&format!("note: {text}"));
}

pub fn error(message: &str, place: Option<&(String, Place)>, help: Option<&str>) {
    let mut group = Group::with_title(Level::ERROR.primary_title(printable(message)));
    let mut origins = None;
    if let Some((name, place)) = place {
        let (name, (excerpt, mark)) = (printable(name), place.excerpt());
        let marked = mark..mark + excerpt[mark..].chars().next().map_or(0, char::len_utf8);
        let columns = [excerpt[..mark].chars().count() + 1, place.column()];
        origins = Some(columns.map(|column| format!("{name}:{}:{column}\n", place.line())));
        let snippet = Snippet::source(excerpt).path(name).line_start(place.line() as usize);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    let group = group.elements(help.map(|help| Level::HELP.message(printable(help))));
    let mut text = Renderer::styled().render(&[group]);
    // The renderer counts columns in the excerpt, which may be cut or escaped.
    if let Some([in_excerpt, in_line]) = origins {
        text = text.replacen(&in_excerpt, &in_line, 1);
    }
    let _ = writeln!(anstream::stderr(), "{text}");
}
