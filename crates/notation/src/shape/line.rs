//! A line without its remark. Every reader gets its lines from here.

use super::ruling::is_border;
use crate::error::ErrorKind;
use crate::text::{
    Alphabet, Classes, Cursor, DASH, DIGIT, FOREIGN, OPENING, Result, Role, SIGN, Spot, fault,
    visible, without_remark, words,
};

pub(crate) enum Line<'a> {
    /// The end of the input.
    End,
    /// An empty line, or a fence of Markdown.
    Gap,
    /// A comment or a border. It may stand anywhere. It may also be a header, as `# col,row` is.
    Aside(&'a str),
    /// The text before any remark, and the classes of its characters.
    Text(&'a str, Classes),
}

impl<'a> Line<'a> {
    #[inline]
    pub fn read(cursor: &mut Cursor<'a>) -> Result<Self> {
        let alphabet = cursor.alphabet();
        let Some((text, classes)) = cursor.line()? else { return Ok(Self::End) };
        let is_fence = || ["```", "~~~"].iter().any(|fence| text.trim_start().starts_with(fence));
        if classes == 0 && text.trim().is_empty() && !text.contains('\t')
            || classes & FOREIGN != 0 && is_fence()
        {
            return Ok(Self::Gap);
        }
        if classes & (FOREIGN | DASH) != 0 && classes & DIGIT == 0 && is_border(text, alphabet) {
            return Ok(Self::Aside(text));
        }
        let may_have_a_remark = classes & SIGN != 0 || !classes & (OPENING | FOREIGN) == 0;
        let data = if may_have_a_remark { without_remark(text, alphabet) } else { text };
        if data.len() == text.len() {
            return Ok(Self::Text(text, classes));
        }
        if visible(data).next().is_some() || data.contains([',', ';', '[', '(', '{']) {
            return Ok(Self::Text(data, alphabet.first_line(data).1));
        }
        let comment = &text[data.len()..];
        if comment.starts_with('#') {
            check_is_no_row(comment.trim_end(), alphabet)?;
            // `#N/A` is a spreadsheet's missing value, and in `# door` the sign may be a square.
            let is_plain = !comment.trim_start_matches('#').starts_with(|c: char| c > ' ');
            if !is_plain || alphabet.is_square('#') {
                cursor.skip(Spot::of(comment));
            }
        }
        Ok(Self::Aside(comment))
    }
}

/// Refuses `#..q` and `# Q # #`.
fn check_is_no_row(comment: &str, alphabet: &Alphabet) -> Result<()> {
    let is_symbol = |c: char| alphabet.is_square(c) && !c.is_ascii_digit() && c != '-';
    let is_queen = |c: char| is_symbol(c) && alphabet.role(c) == Some(Role::Queen);
    let is_packed =
        comment.chars().all(|c| c == '#' || is_symbol(c)) && comment.contains(is_symbol);
    let is_spaced = visible(comment).all(|c| c == '#' || is_queen(c))
        && comment.contains(is_queen)
        && words(comment).count() > 2;
    if is_packed || is_spaced {
        let message = "this line could be a comment, or a row with `#` as one of its squares";
        return Err(fault(comment, ErrorKind::Symbol, message)
            .help("put a space and words after the `#` of a comment; `#` is not a square here"));
    }
    Ok(())
}
