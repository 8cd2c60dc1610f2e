//! Cuts a file of answers into its headings and the text between them.
//!
//! ```text
//! heading = "Case" number ":"?
//! label   = "Fewest moves:" | "Moves:" | "Answer:"
//! ```

use crate::shape::{Line, statement};
use crate::text::{Cursor, Result, leading_digits};

/// The worksheet has the first two.
const LABELS: [&str; 3] = ["fewest moves", "moves", "answer"];
/// The second is the colon of a Chinese keyboard.
const COLONS: [char; 2] = [':', '：'];

#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// With the case that it names.
    Heading(Option<usize>),
    /// The first line of an object, with the case that the object names.
    Json(Option<usize>),
    /// What follows a heading or a label on its line.
    Labelled,
    Line,
    Comment,
}

pub(super) fn parts(mut cursor: Cursor<'_>) -> Result<Vec<Part<'_>>> {
    let mut parts = Vec::new();
    let mut add = |kind, text| parts.push(Part { kind, text });
    loop {
        let (line, is_comment) = match Line::read(&mut cursor)? {
            Line::End => return Ok(parts),
            Line::Gap => continue,
            Line::Aside(line) => (line.trim(), true),
            Line::Text(line, _) => (line.trim(), false),
        };
        // `# Case 1` and `## Case 1: 3` are headings of Markdown, but `# Case 1: 3` is a comment.
        let is_meant =
            |(_, rest): &(_, &str)| !is_comment || rest.is_empty() || line.starts_with("##");
        if let Some((case, rest)) = heading(line).filter(is_meant) {
            add(Kind::Heading(case), line);
            add(Kind::Labelled, without_label(rest).unwrap_or(rest));
        } else if is_comment {
            add(Kind::Comment, line);
        } else if line.starts_with('{') && (line == "{" || line.contains("\":")) {
            add(Kind::Json(case_of_json(line, &mut cursor)), line);
        } else if let Some(rest) = without_label(line) {
            add(Kind::Labelled, rest);
        } else if !line.starts_with("note:") && !line.starts_with("target ") {
            add(Kind::Line, line);
        }
    }
}

/// Passes the object that starts at `line`. One with a fault is left for its answer to report.
fn case_of_json(line: &str, cursor: &mut Cursor<'_>) -> Option<usize> {
    let mut ahead = *cursor;
    ahead.move_to(line);
    let tree = statement(&mut ahead).ok()?;
    *cursor = ahead;
    tree.root().under("case").next()?.raw().parse().ok()
}

/// The case that `Case 1:` or `case #1` names, and the rest of the line.
fn heading(line: &str) -> Option<(Option<usize>, &str)> {
    let is_edge = |c: char| c.is_whitespace() || "*\",;".contains(c);
    let (word, rest) =
        line.trim_start_matches(|c| is_edge(c) || "#-".contains(c)).split_at_checked(4)?;
    word.eq_ignore_ascii_case("case").then_some(())?;
    let (digits, after) = leading_digits(rest.trim_start().trim_start_matches('#'));
    let answer = match after.split_once(COLONS) {
        Some((_, answer)) if !digits.is_empty() || line.starts_with("Case ") => answer,
        _ if digits.is_empty() || after.trim_start().starts_with(char::is_alphabetic) => {
            return None;
        }
        _ => after.trim_start().strip_prefix(['.', ')', '-', '=']).unwrap_or(after),
    };
    Some((digits.parse().ok(), answer.trim_matches(is_edge)))
}

fn without_label(text: &str) -> Option<&str> {
    let (label, rest) = text.split_once(COLONS)?;
    LABELS.iter().any(|known| label.eq_ignore_ascii_case(known)).then(|| rest.trim())
}
