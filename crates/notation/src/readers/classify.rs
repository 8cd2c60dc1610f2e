//! What a line among drawings is. It is the first of these that fits: data that a form reads,
//! something that is drawn around data, a title, or an error.

use crate::forms::{
    Header, Setting, Sketch, declared_side, dimensions, essence, fen, names, one_line,
};
use crate::shape::{
    Line, is_header_of_r, is_labels, starts_a_tree, without_code, without_label_of_r,
};
use crate::text::{
    Classes, Cursor, DASH, DIGIT, FOREIGN, OPENING, Result, SYMBOL, Topic, is_punctuation,
    is_separator, is_title, mixed, spelt_digit, whole, words,
};

pub(super) enum Form<'a> {
    End,
    /// An empty line.
    Gap,
    /// A comment or a border. It may stand among rows.
    Aside(&'a str),
    /// The labels of columns.
    Labels(&'a str),
    /// Words: a title, a header, a side or a label with its board.
    Words(&'a str),
    /// Squares or numbers. The lines around it show if it is a row, a count, a list or a rule.
    Cells(&'a str, Classes),
    /// The name of one square.
    Name(&'a str),
    /// A size such as `2^3` or `4x7`.
    Size(&'a str, [u64; 2]),
    /// A figure on one line, and that line.
    Whole(&'a str, Sketch),
    /// The start of nested lists, from their first bracket.
    Tree(&'a str),
    Essence(&'a str),
}

impl<'a> Form<'a> {
    #[inline]
    pub fn read(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Result<Self> {
        let start = cursor.rest;
        match Line::read(cursor)? {
            Line::End => Ok(Self::End),
            Line::Gap => Ok(Self::Gap),
            Line::Aside(text) => Ok(Self::Aside(text)),
            // No other form is only symbols and separators.
            Line::Text(text, classes) if classes & !DASH == SYMBOL => {
                Ok(Self::Cells(text, classes))
            }
            Line::Text(text, classes) => Self::of(text, classes, setting).or_else(|fault| {
                // In `8x8 (the hard one)`, the brackets are not a remark but most of a title.
                let line = &start[..start.len() - cursor.rest.len() - 1];
                let has_brackets =
                    line[text.len()..].starts_with(['(', '[']) && !fen::is_meant(text);
                (has_brackets && is_title(line, setting.alphabet))
                    .then_some(Self::Words(line))
                    .ok_or(fault)
            }),
        }
    }

    /// The next line that is not an aside.
    #[inline]
    pub fn read_past_asides(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Result<Self> {
        loop {
            match Self::read(cursor, setting)? {
                Self::Aside(_) => {}
                form => return Ok(form),
            }
        }
    }

    /// The next line that is not an aside or a gap, and whether a gap came before it. The labels
    /// of columns count as a gap.
    #[inline]
    pub fn read_past_gaps(cursor: &mut Cursor<'a>, setting: Setting<'_>) -> Result<(Self, bool)> {
        let mut after_gap = false;
        loop {
            match Self::read_past_asides(cursor, setting)? {
                Self::Gap | Self::Labels(_) => after_gap = true,
                form => return Ok((form, after_gap)),
            }
        }
    }

    pub fn of(line: &'a str, mut classes: Classes, setting: Setting<'_>) -> Result<Self> {
        let (alphabet, mut text) = (setting.alphabet, line);
        let has_queens = alphabet.has_queens();
        if has_queens && essence::starts(text) {
            return Ok(Self::Essence(text));
        }
        if classes & (OPENING | FOREIGN) != 0 && is_header_of_r(text) {
            return Ok(Self::Labels(text));
        }
        if classes & OPENING != 0 {
            text = without_label_of_r(text);
            match without_code(text, alphabet) {
                Some(list) if starts_a_tree(list, classes, alphabet) => {
                    return Ok(Self::Tree(list));
                }
                Some(list) if list.len() < text.trim_start().len() => text = list,
                _ => {}
            }
            classes = alphabet.first_line(text).1;
        }
        if classes & (SYMBOL | DIGIT | DASH | FOREIGN) == 0 {
            let has_cells =
                text.contains(|c| is_separator(c) || c == '\t') && !text.contains([']', ')', '}']);
            return Ok(if has_cells { Self::Cells(text, classes) } else { Self::Gap });
        }
        // On a large board, `123456` is a column.
        let is_column = || {
            !text.starts_with('0')
                && text.trim().parse().is_ok_and(|it: u32| it <= setting.max_side)
        };
        if is_labels(text, alphabet) && !is_column() {
            return Ok(Self::Labels(text));
        }
        if classes == DIGIT {
            return Ok(Self::Cells(text, classes));
        }
        let word = text.trim_matches(is_punctuation);
        if has_queens && names::is_name(word, alphabet) {
            return Ok(Self::Name(word));
        }
        let may_be_whole = classes & FOREIGN != 0 || word.starts_with(char::is_alphabetic);
        let fault = match may_be_whole.then(|| one_line::read(text, setting)).flatten() {
            Some(Ok(sketch)) => return Ok(Self::Whole(text, sketch)),
            Some(Err(fault)) if fen::is_meant(text) => return Err(fault),
            Some(Err(fault)) => Some(fault),
            None => None,
        };
        let is_cell = |word: &str| whole(word).is_some() || spelt_digit(word).is_some();
        if fault.is_none() && (classes & FOREIGN == 0 || words(text).all(is_cell)) {
            return Ok(Self::Cells(text, classes));
        }
        let is_header = || Header::parse(line).is_some_and(|header| header.is_pure);
        if is_title(line, alphabet) && !fen::is_meant(text)
            || is_header()
            || declared_side(line).is_some()
        {
            return Ok(Self::Words(line));
        }
        let is_allowed = |[rows, cols]: &[u64; 2]| {
            !has_queens || alphabet.topic == Topic::Puzzle && rows == cols
        };
        if let Some(size) = dimensions(text).filter(is_allowed) {
            return Ok(Self::Size(text, size));
        }
        let is_stray =
            |c: char| !is_punctuation(c) && !alphabet.is_square(c) && !c.is_ascii_digit();
        let stray = || alphabet.stray(&text[text.find(is_stray).unwrap_or(0)..]);
        let mixed =
            mixed(text, alphabet).filter(|_| text.trim().contains(' ') && !fen::is_meant(text));
        Err(mixed.or(fault).unwrap_or_else(stray))
    }
}
